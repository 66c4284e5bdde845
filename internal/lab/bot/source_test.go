package bot

import (
	"bytes"
	"io/fs"
	"os"
	"slices"
	"testing"
	"testing/fstest"
)

func TestTheSourceHashFollowsTheCodeAlone(t *testing.T) {
	hash := func(code, test string) []byte {
		return hashOfCode(fstest.MapFS{"a.go": {Data: []byte(code)}, "a_test.go": {Data: []byte(test)}})
	}
	first := hash("package a\nconst crowd = 3\n", "")
	if !bytes.Equal(first, hash("// Package a.\r\npackage a\r\n\r\nconst crowd  = 3 // Enough.\r\n", "package a")) {
		t.Error("a comment, a line's end or a test changes the hash")
	}
	if bytes.Equal(first, hash("package a\nconst crowd = 4\n", "")) {
		t.Error("a number does not change the hash")
	}
	for _, pattern := range []string{"*.go", "*/*.go"} {
		embedded, _ := fs.Glob(source, pattern)
		if onDisk, _ := fs.Glob(os.DirFS("."), pattern); !slices.Equal(embedded, onDisk) {
			t.Errorf("the hash covers %v, but the bots are %v", embedded, onDisk)
		}
	}
}
