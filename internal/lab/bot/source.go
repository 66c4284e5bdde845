package bot

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"strings"
)

// The source is embedded so that a change to a bot is noticed with nobody having to raise a number.
//
//go:embed *.go trial/*.go
var source embed.FS

// SourceHash returns a hash of the bots' code. Comments, layout and tests have no part in it.
func SourceHash() []byte { return hashOfCode(source) }

func hashOfCode(files fs.FS) []byte {
	hash := sha256.New()
	names, _ := fs.Glob(files, "*.go") // The patterns are sound.
	below, _ := fs.Glob(files, "*/*.go")
	for _, name := range append(names, below...) {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		code, _ := fs.ReadFile(files, name) // An embedded file can always be read.
		var words scanner.Scanner
		words.Init(token.NewFileSet().AddFile(name, -1, len(code)), code, nil, 0)
		for _, kind, text := words.Scan(); kind != token.EOF; _, kind, text = words.Scan() {
			_, _ = fmt.Fprintln(hash, kind, text) // A hash never fails.
		}
	}
	return hash.Sum(nil)
}
