// Command reference prints the API reference of the importable packages as Markdown. Run it from the top of the repository:
//
//	go run ./internal/reference > api.md
package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/build"
	"go/doc"
	"go/doc/comment"
	"go/format"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"

	"crawler/internal/version"
)

// importable lists the packages, each after those that it imports.
var importable = []string{"maps", "content", "components", "ecs", "systems"}

func main() {
	text, err := reference(".")
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "reference:", err)
		os.Exit(1)
	}
}

func reference(top string) ([]byte, error) {
	w := &writer{positions: token.NewFileSet()}
	fmt.Fprintf(&w.Buffer, "# Crawler %s API\n\n", version.Number)
	for _, name := range importable {
		fmt.Fprintf(&w.Buffer, "- [%[1]s](#%[1]s)\n", name)
	}
	for _, name := range importable {
		if err := w.read(filepath.Join(top, name), "crawler/"+name); err != nil {
			return nil, err
		}
		w.writePackage()
	}
	return w.Bytes(), w.err
}

// writer gathers the page, one package at a time.
type writer struct {
	bytes.Buffer
	positions *token.FileSet
	pkg       *doc.Package
	err       error
}

func (w *writer) read(dir, importPath string) error {
	found, err := build.ImportDir(dir, 0)
	if err != nil {
		return err
	}
	files := make([]*ast.File, len(found.GoFiles))
	for i, name := range found.GoFiles {
		if files[i], err = parser.ParseFile(w.positions, filepath.Join(dir, name), nil, parser.ParseComments); err != nil {
			return err
		}
	}
	w.pkg, err = doc.NewFromFiles(w.positions, files, importPath)
	return err
}

func (w *writer) writePackage() {
	fmt.Fprintf(&w.Buffer, "\n## %s\n\n`import %q`\n\n", w.pkg.Name, w.pkg.ImportPath)
	w.prose(w.pkg.Doc)
	w.values(w.pkg.Consts, w.pkg.Vars)
	w.funcs("###", w.pkg.Funcs)
	for _, t := range w.pkg.Types {
		fmt.Fprintf(&w.Buffer, "\n### %s.%s\n", w.pkg.Name, t.Name)
		w.declaration(t.Decl, t.Doc)
		w.values(t.Consts, t.Vars)
		w.funcs("####", append(t.Funcs, t.Methods...))
	}
}

func (w *writer) values(consts, vars []*doc.Value) {
	for _, v := range append(consts, vars...) {
		w.declaration(v.Decl, v.Doc)
	}
}

func (w *writer) funcs(level string, funcs []*doc.Func) {
	for _, f := range funcs {
		owner := w.pkg.Name
		if f.Recv != "" {
			owner, _, _ = strings.Cut(strings.TrimPrefix(f.Recv, "*"), "[")
		}
		fmt.Fprintf(&w.Buffer, "\n%s %s.%s\n", level, owner, f.Name)
		w.declaration(f.Decl, f.Doc)
	}
}

func (w *writer) declaration(node ast.Node, text string) {
	w.WriteString("\n```go\n")
	if err := format.Node(w, w.positions, node); err != nil {
		w.err = err
	}
	w.WriteString("\n```\n\n")
	w.prose(text)
}

func (w *writer) prose(text string) {
	printer := w.pkg.Printer()
	printer.DocLinkURL = func(*comment.DocLink) string { return "" }
	printer.HeadingID = func(*comment.Heading) string { return "" }
	w.Write(printer.Markdown(w.pkg.Parser().Parse(text)))
}
