package client

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// builtFolder holds the program, once a test has needed it.
var builtFolder string

// realProgram returns the path of cmd/crawler, which is linked once for all tests. They must not run in parallel.
func realProgram(tb testing.TB) string {
	tb.Helper()
	if builtFolder == "" {
		var err error
		if builtFolder, err = os.MkdirTemp("", "crawler"); err != nil {
			tb.Fatal(err)
		}
		if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", builtFolder, "../../cmd/crawler").CombinedOutput(); err != nil {
			tb.Fatalf("%v: %s", err, out)
		}
	}
	return filepath.Join(builtFolder, "crawler")
}

func removeProgram() { _ = os.RemoveAll(builtFolder) }
