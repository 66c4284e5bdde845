// Generate writes the JSON Schema and the field reference from the types of package
// content, their tags and their comments. Its argument is the project's root.
package main

import (
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: generate ROOT")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func write(root string) error {
	files, err := generate(root)
	if err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(root, name), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// generate returns what each generated file should hold, by its path from the root.
func generate(root string) (map[string][]byte, error) {
	notes, err := readComments(filepath.Join(root, "content"))
	if err != nil {
		return nil, err
	}
	m, err := newModel(notes)
	if err != nil {
		return nil, err
	}
	schema, err := m.schema()
	if err != nil {
		return nil, err
	}
	return map[string][]byte{"internal/author/pack.schema.json": schema, "docs/authors/fields.md": m.reference()}, nil
}
