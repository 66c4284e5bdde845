package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// loadDrawings reads the drawings under dir. Each name picks a folder ("towers"), a
// drawing ("towers/frost") or an id in any folder ("frost"); no names pick all.
func loadDrawings(dir string, names ...string) ([]*drawing, error) {
	tree := os.DirFS(dir)
	found, err := sourceNames(tree)
	if err != nil {
		return nil, fmt.Errorf("listing drawings in %s: %w", dir, err)
	}
	if found, err = pick(found, names); err != nil {
		return nil, err
	}
	drawings := make([]*drawing, len(found))
	for i, name := range found {
		source, err := fs.ReadFile(tree, name+".svg")
		if err != nil {
			return nil, err
		}
		if drawings[i], err = parseDrawing(name, source); err != nil {
			return nil, fmt.Errorf("%s.svg: %w", name, err)
		}
	}
	return drawings, nil
}

func sourceNames(tree fs.FS) ([]string, error) {
	var names []string
	err := fs.WalkDir(tree, ".", func(file string, _ fs.DirEntry, err error) error {
		if name, ok := strings.CutSuffix(file, ".svg"); ok {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

// pick keeps the order of wanted, so that a contact sheet can be arranged.
func pick(all, wanted []string) ([]string, error) {
	if len(wanted) == 0 {
		return all, nil
	}
	var picked []string
	for _, want := range wanted {
		want = strings.TrimSuffix(path.Clean(want), ".svg")
		matched := false
		for _, name := range all {
			if name != want && path.Base(name) != want && !strings.HasPrefix(name, want+"/") {
				continue
			}
			matched = true
			if !slices.Contains(picked, name) {
				picked = append(picked, name)
			}
		}
		if !matched {
			return nil, fmt.Errorf("no folder or drawing is named %q", want)
		}
	}
	return picked, nil
}
