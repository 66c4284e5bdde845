package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"strings"
)

// comments holds the first paragraph of a package's comments.
type comments struct {
	// docs is keyed by "Type" and "Type.Field".
	docs map[string]string
	// values holds what stands beside each of a type's constants, in order.
	values map[string][]string
}

func readComments(dir string) (comments, error) {
	c := comments{map[string]string{}, map[string][]string{}}
	paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return c, err
	}
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			return c, err
		}
		for _, declaration := range file.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok {
				c.addGroup(group)
			}
		}
	}
	return c, nil
}

func (c comments) addGroup(group *ast.GenDecl) {
	enum := ""
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			c.docs[spec.Name.Name] = firstParagraph(group.Doc)
			c.addFields(spec)
		case *ast.ValueSpec:
			if name, ok := spec.Type.(*ast.Ident); ok {
				enum = name.Name
			}
			if group.Tok == token.CONST {
				c.values[enum] = append(c.values[enum], firstParagraph(spec.Comment))
			}
		}
	}
}

func (c comments) addFields(spec *ast.TypeSpec) {
	body, ok := spec.Type.(*ast.StructType)
	if !ok {
		return
	}
	for _, f := range body.Fields.List {
		for _, name := range f.Names {
			c.docs[spec.Name.Name+"."+name.Name] = firstParagraph(f.Doc)
		}
	}
}

func firstParagraph(comment *ast.CommentGroup) string {
	first, _, _ := strings.Cut(comment.Text(), "\n\n")
	return strings.Join(strings.Fields(first), " ")
}

// reword takes the Go name off the front of a comment. Where the sentence needs its subject, it gets the one given.
func reword(comment, goName, subject string) string {
	rest := strings.TrimPrefix(comment, goName+" ")
	if predicate, ok := strings.CutPrefix(rest, "is "); ok {
		return capital(predicate)
	}
	return subject + " " + rest
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

var wordStart = regexp.MustCompile(`[a-z][A-Z][a-z]?`)

// spaced turns "PlacedTrap" into "Placed trap", and "PlacedNPC" into "Placed NPC".
func spaced(goName string) string {
	return wordStart.ReplaceAllStringFunc(goName, func(joint string) string {
		if len(joint) == 2 {
			return joint[:1] + " " + joint[1:]
		}
		return joint[:1] + " " + strings.ToLower(joint[1:])
	})
}
