package bot

import (
	"bytes"
	"io/fs"
	"path/filepath"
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
	embedded, _ := fs.Glob(source, "*.go")
	onDisk, _ := filepath.Glob("*.go")
	if below, _ := filepath.Glob("*/*.go"); !slices.Equal(embedded, onDisk) || below != nil {
		t.Errorf("the hash covers %v, but the bots are %v and %v", embedded, onDisk, below)
	}
}
