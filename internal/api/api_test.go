package api

import (
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "add the new exported names to "+promises)

const (
	module   = "crawler/"
	promises = "testdata/api.txt"
)

var importable = []string{"maps", "content", "components", "ecs", "systems"}

func TestWhatIsExportedIsWhatWasPromised(t *testing.T) {
	data, err := os.ReadFile(promises)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	var exported []string
	source := &sourceImporter{token.NewFileSet(), map[string]*types.Package{}}
	for _, name := range importable {
		pkg, err := source.Import(module + name)
		if err != nil {
			t.Fatal(err)
		}
		exported = append(exported, describe(pkg)...)
	}

	for _, line := range promised {
		if !slices.Contains(exported, line) {
			t.Errorf("gone or changed, which breaks programs written for an earlier release; keep it, and add a new name beside it:\n%s", line)
		}
	}
	for _, line := range exported {
		switch {
		case strings.Contains(line, "invalid type") || strings.Contains(line, "internal/"):
			t.Errorf("shows an internal type, or one of a package that sourceImporter does not read:\n%s", line)
		case !*update && !slices.Contains(promised, line):
			t.Errorf("new; unexport it, or promise it for good with `go test ./internal/api -update`:\n%s", line)
		}
	}
	if *update && !t.Failed() {
		slices.Sort(exported)
		if err := os.WriteFile(promises, []byte(strings.Join(exported, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// sourceImporter reads the declarations of this module's packages. Of the others it
// knows only those that an exported name may mention, which keeps the test quick.
type sourceImporter struct {
	files *token.FileSet
	read  map[string]*types.Package
}

func (s *sourceImporter) Import(path string) (pkg *types.Package, err error) {
	switch folder, ours := strings.CutPrefix(path, module); {
	case s.read[path] != nil:
		return s.read[path], nil
	case ours:
		pkg, err = s.check(path, filepath.Join("..", "..", folder))
	case path == "iter":
		pkg, err = importer.Default().Import(path)
	default:
		err = errors.New("not read")
	}
	s.read[path] = pkg
	return pkg, err
}

func (s *sourceImporter) check(path, folder string) (*types.Package, error) {
	listed, err := build.ImportDir(folder, 0)
	if err != nil {
		return nil, err
	}
	files := make([]*ast.File, len(listed.GoFiles))
	for i, name := range listed.GoFiles {
		if files[i], err = parser.ParseFile(s.files, filepath.Join(folder, name), nil, parser.SkipObjectResolution); err != nil {
			return nil, err
		}
	}
	// An import that was not read is an error here, and matters only where it leaves an "invalid type" in a line.
	config := types.Config{Importer: s, IgnoreFuncBodies: true, Error: func(error) {}}
	pkg, _ := config.Check(path, s.files, files, nil)
	return pkg, nil
}

// describe gives a line for each exported name, field and method of a package.
func describe(pkg *types.Package) (lines []string) {
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		object, full := pkg.Scope().Lookup(name), pkg.Name()+"."+name
		switch object := object.(type) {
		case *types.TypeName:
			lines = append(lines, describeType(full, object.Type())...)
		case *types.Const:
			line := full + " const " + spell(object.Type())
			// Rising is this one's purpose.
			if full != "systems.Revision" {
				line += " = " + object.Val().ExactString()
			}
			lines = append(lines, line)
		case *types.Var:
			lines = append(lines, full+" var "+spell(object.Type()))
		default:
			lines = append(lines, full+" "+spell(object.Type()))
		}
	}
	return lines
}

func describeType(name string, t types.Type) (lines []string) {
	shape := spell(t.Underlying())
	if fields, ok := t.Underlying().(*types.Struct); ok {
		shape = "struct"
		for i := range fields.NumFields() {
			if field := fields.Field(i); field.Exported() {
				lines = append(lines, name+"."+describeField(field, reflect.StructTag(fields.Tag(i))))
			}
		}
	}
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if m := method.Obj(); m.Exported() {
			kind := "pointer method"
			if types.NewMethodSet(t).Lookup(m.Pkg(), m.Name()) != nil {
				kind = "method"
			}
			lines = append(lines, fmt.Sprintf("%s.%s %s %s", name, m.Name(), kind, spell(m.Type())))
		}
	}
	return append(lines, name+" type "+shape)
}

func describeField(field *types.Var, tag reflect.StructTag) string {
	line := field.Name() + " field " + spell(field.Type())
	if field.Embedded() {
		line += " embedded"
	}
	if key, _, _ := strings.Cut(tag.Get("json"), ","); key != "" {
		line += " json:" + key
	}
	return line
}

// spell writes a type, without the names of a function's parameters, which no caller depends on.
func spell(t types.Type) string {
	if f, ok := t.(*types.Signature); ok {
		t = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(t, func(pkg *types.Package) string { return strings.TrimPrefix(pkg.Path(), module) })
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var variables []*types.Var
	for v := range tuple.Variables() {
		variables = append(variables, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(variables...)
}
