package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"testing/fstest"
	"time"
)

// file is one entry of an archive. Its name has forward slashes.
type file struct {
	name string
	data []byte
	runs bool
	// linksTo makes it a symbolic link.
	linksTo string
}

// inFolder lays files out in memory, so that no mode, owner or time comes from the machine that makes the archive.
func inFolder(folder string, files []file) fs.FS {
	tree, stamp := fstest.MapFS{}, time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, f := range files {
		name := path.Join(folder, f.name)
		if tree[name] = (&fstest.MapFile{Data: f.data, Mode: 0o644, ModTime: stamp}); f.runs {
			tree[name].Mode = 0o755
		} else if f.linksTo != "" {
			tree[name].Mode, tree[name].Data = fs.ModeSymlink|0o755, []byte(f.linksTo)
		}
		// A folder that is only implied would be read-only once unpacked.
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			tree[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: stamp}
		}
	}
	return tree
}

func writeTarGz(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
