package edit

import (
	"cmp"
	"path/filepath"

	"crawler/internal/author"
)

// Start makes an empty pack whose id is from its folder's name, as is its name if it is given none.
// One that stands alone is a game of its own.
func Start(dir, name string, standsAlone bool) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	manifest := struct {
		ID   string `json:"id"`
		Name string `json:"name"`
		Base *bool  `json:"base,omitempty"`
	}{ID: author.IDFor(filepath.Base(dir)), Name: cmp.Or(name, filepath.Base(dir))}
	if standsAlone {
		manifest.Base = new(false)
	}
	return Create(dir, manifest)
}

// KeepUnsaved brings the recovery file up to date now, for a caller that will not call Poll for a while.
func (p *Pack) KeepUnsaved() { p.flushRecovery() }
