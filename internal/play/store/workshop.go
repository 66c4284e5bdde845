package store

import (
	"path/filepath"
	"slices"

	"crawler/internal/format/pack"
)

// WorkshopDir is the folder in which the workshop makes new packs. The game does not load them.
func (s *Store) WorkshopDir() string { return filepath.Join(s.dir, "workshop") }

// UnsavedDir is the folder in which the workshop keeps work that has not been saved.
func (s *Store) UnsavedDir() string { return filepath.Join(s.dir, "unsaved") }

// Required lists the paths of the installed packs that a manifest requires, and of those that they require.
func Required(installed []Pack, manifest pack.Manifest) (paths []string) {
	for wanted := slices.Clone(manifest.Requires); len(wanted) > 0; wanted = wanted[1:] {
		i := slices.IndexFunc(installed, func(p Pack) bool { return p.Manifest.ID == wanted[0] })
		if i >= 0 && wanted[0] != manifest.ID && !slices.Contains(paths, installed[i].Path) {
			paths, wanted = append(paths, installed[i].Path), append(wanted, installed[i].Manifest.Requires...)
		}
	}
	return paths
}
