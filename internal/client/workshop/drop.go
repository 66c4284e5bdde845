package workshop

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"crawler/internal/author/edit"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
)

// TakeDrop copies the pictures and sounds that are dropped on the window into the pack. A drop with none of them is left to be installed.
func (w *Workshop) TakeDrop(s *shell.Shell, dropped fs.FS) bool {
	entries, err := fs.ReadDir(dropped, ".")
	if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return edit.AssetFolder(e.Name()) != "" }) {
		return false
	}
	var copied []string
	for _, entry := range entries {
		path, failure := edit.CopyAsset(w.desk.Pack.Dir(), dropped, entry.Name())
		if err = errors.Join(err, failure); failure == nil {
			copied = append(copied, path)
		}
	}
	if s.Report(nil, err); len(copied) > 0 {
		s.Notify("The pack now has "+strings.Join(copied, ", "), ui.Green)
	}
	return true
}
