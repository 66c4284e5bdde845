package store

import "path/filepath"

// WorkshopDir is the folder in which the workshop makes new packs. The game does not load them.
func (s *Store) WorkshopDir() string { return filepath.Join(s.dir, "workshop") }

// UnsavedDir is the folder in which the workshop keeps work that has not been saved.
func (s *Store) UnsavedDir() string { return filepath.Join(s.dir, "unsaved") }
