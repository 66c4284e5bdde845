// Command release builds the archives of a release, and SHA256SUMS beside them. Run it from the top of the repository:
//
//	go run ./internal/dev/release                 # every system, into dist
//	go run ./internal/dev/release linux/amd64     # only some
//
// Each holds the program with its icon, the manual, and the licences of all that is linked in.
// The same source and the same Go give the same bytes.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"crawler/internal/cli"
)

const program = "./cmd/crawler"

// target is a system and a processor, as Go names them.
type target struct{ os, arch string }

var everyTarget = []target{{"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"darwin", "amd64"}, {"darwin", "arm64"}}

func (t target) String() string { return t.os + "/" + t.arch }

// goTool runs the go command for the target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0")
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

func main() {
	out := flag.String("out", "dist", "write the archives into `folder`")
	flag.Parse()
	targets, err := chosenTargets(flag.Args())
	if err == nil {
		err = release(*out, targets)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func chosenTargets(names []string) (chosen []target, err error) {
	if len(names) == 0 {
		return everyTarget, nil
	}
	for _, name := range names {
		system, arch, ok := strings.Cut(name, "/")
		if !ok {
			return nil, fmt.Errorf("%q is not a target such as %v", name, everyTarget)
		}
		chosen = append(chosen, target{system, arch})
	}
	return chosen, nil
}

func release(out string, targets []target) error {
	pages, err := manual(os.DirFS("."))
	if err != nil {
		return fmt.Errorf("%w; run this from the top of the repository", err)
	}
	emblem, err := readEmblem(os.DirFS("."))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, t := range targets {
		name, data, err := t.archive(pages, emblem)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), data, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Printf("%s  %.1f MB\n", filepath.Join(out, name), float64(len(data))/1e6)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

func (t target) archive(pages []file, emblem image.Image) (name string, data []byte, err error) {
	modules, err := t.linkedModules()
	if err != nil {
		return "", nil, err
	}
	notices, err := licences(modules)
	if err != nil {
		return "", nil, err
	}
	binary, err := t.build()
	if err != nil {
		return "", nil, err
	}
	files, err := t.forDesktop(binary, emblem)
	if err != nil {
		return "", nil, err
	}
	return t.pack(slices.Concat(files, notices, pages))
}

func (t target) build() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "crawler-release")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "crawler")
	if _, err := t.goTool("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, program); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// pack puts everything in one folder, in the kind of archive that the system opens by itself.
func (t target) pack(files []file) (name string, data []byte, err error) {
	folder := fmt.Sprintf("crawler-%s-%s-%s", cli.Version, strings.Replace(t.os, "darwin", "macos", 1), t.arch)
	extension, write := ".tar.gz", writeTarGz
	if t.os == "windows" {
		extension, write = ".zip", writeZip
	}
	var archive bytes.Buffer
	err = write(&archive, inFolder(folder, files))
	return folder + extension, archive.Bytes(), err
}

func readEmblem(top fs.FS) (image.Image, error) {
	data, err := fs.ReadFile(top, emblemFile)
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}

// manual returns the Readme and docs, without hidden files.
func manual(top fs.FS) (pages []file, err error) {
	for _, root := range []string{"Readme.md", "docs"} {
		err := fs.WalkDir(top, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.Contains(name, "/.") {
				return err
			}
			data, err := fs.ReadFile(top, name)
			pages = append(pages, file{name: name, data: data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return pages, nil
}
