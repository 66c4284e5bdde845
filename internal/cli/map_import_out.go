package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/format/disk"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
	"crawler/internal/format/tiled"
)

// importTo puts a map in a new file, in a pack's file, or in whichever file of a pack's folder has it.
func (a *app) importTo(out string, draft *tiled.Draft) error {
	root := a.packOf(out)
	switch holder := fileWithMap(root, draft); {
	case sameFile(out, root) && pack.ManifestIn(root) != "":
		out = cmp.Or(holder, pack.ManifestIn(root))
	case holder != "" && !sameFile(holder, out):
		return fmt.Errorf("cannot import into %s: the pack has this map in %s already; name that file, or give the map another id", out, holder)
	}
	if err := checkWritable(out); err != nil {
		return err
	}
	if info, err := os.Stat(out); err == nil && info.Mode().IsRegular() {
		old, err := jsonfile.ReadFile(out, jsonfile.MaxBytes)
		if err != nil {
			return cannotWrite(out, err)
		} else if len(bytes.TrimSpace(old)) > 0 {
			return a.importInto(root, out, old, draft)
		}
	}
	file := draft.Pack()
	if root != out && !pack.IsManifest(filepath.Base(out)) {
		file = draft.Part()
		a.notify(fmt.Sprintf("%s is part of the pack %s, so it has no manifest of its own", out, root))
	}
	if err := disk.Write(out, file); err != nil {
		return err
	}
	if info, err := os.Stat(out); err == nil && info.Mode().IsRegular() {
		a.review(root, out)
	} else {
		a.reviewCopy(draft.Pack())
	}
	return nil
}

// importInto changes one map in a file of the pack at root.
func (a *app) importInto(root, out string, old []byte, draft *tiled.Draft) error {
	library, _ := content.Load(a.packsUpTo(root)...) // A pack that does not load yet can still be edited.
	imported, err := edit.ImportMap(old, draft, library)
	if err != nil {
		return fmt.Errorf("cannot import into %s: %w", out, err)
	}
	if err := disk.Write(out, imported.File); err != nil {
		return err
	}
	if id := jsonfile.Quote(string(imported.Map)); imported.Added {
		a.notify(fmt.Sprintf("%s had no map %s, so it was added", out, id))
	} else if imported.Kept != nil {
		a.notify(fmt.Sprintf("the map %s keeps the fields that the imported file does not hold: %s", id, strings.Join(imported.Kept, ", ")))
	}
	a.review(root, "")
	return nil
}

// packOf returns the pack that a path belongs to: itself, or the folder around it.
func (a *app) packOf(path string) string {
	switch {
	case pack.ManifestIn(path) != "", slices.ContainsFunc(a.shared.packs, func(given string) bool { return sameFile(given, path) }):
		return path
	case pack.FolderOf(path) != path:
		return pack.FolderOf(path)
	}
	return cmp.Or(packAround(path), path)
}

// fileWithMap returns the file in a pack's folder that defines a draft's map, or "".
func fileWithMap(folder string, draft *tiled.Draft) (found string) {
	if pack.ManifestIn(folder) == "" {
		return ""
	}
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		switch path := filepath.Join(folder, name); {
		case err != nil || name == ".": // What cannot be read is for the loader to report.
		case pack.Hidden(name) && entry.IsDir():
			return fs.SkipDir
		case !pack.Hidden(name) && strings.EqualFold(filepath.Ext(name), ".json"):
			if data, _ := jsonfile.ReadFile(path, jsonfile.MaxBytes); edit.HasMap(data, draft) {
				found = path
				return fs.SkipAll
			}
		}
		return nil
	})
	return found
}

// packsUpTo returns the stack that ends in a pack: those of --pack as far as that one, or all of them and then it.
func (a *app) packsUpTo(root string) []string {
	if i := slices.IndexFunc(a.shared.packs, func(given string) bool { return sameFile(given, root) }); i >= 0 {
		return a.shared.packs[:i+1]
	}
	return append(slices.Clone(a.shared.packs), root)
}

// packAround returns the folder of the pack that would read a file as one of its parts, if there is one.
func packAround(file string) string {
	file, err := filepath.Abs(file)
	if err != nil || pack.IsManifest(filepath.Base(file)) {
		return ""
	}
	for inner := file; filepath.Dir(inner) != inner && !strings.HasPrefix(filepath.Base(inner), "."); inner = filepath.Dir(inner) {
		if pack.ManifestIn(filepath.Dir(inner)) != "" {
			return filepath.Dir(inner)
		}
	}
	return ""
}
