package jsonfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/rogpeppe/go-internal/robustio"
)

// ReadFile reads an ordinary file of at most limit bytes. Its errors leave out the path, for the caller to give.
// On Windows it waits up to two seconds for another program to let go of the file.
func ReadFile(path string, limit int64) ([]byte, error) {
	data, err := ReadFS(osFiles{}, path, limit)
	if robustio.IsEphemeralError(err) && !errors.Is(err, fs.ErrNotExist) {
		data, err = robustio.ReadFile(path) // Its size has passed, since a held file can still be looked at.
	}
	return data, Cause(err)
}

// ReadFS is ReadFile within a file system.
func ReadFS(files fs.FS, name string, limit int64) ([]byte, error) {
	// The look comes first, since opening a pipe would wait for a writer.
	switch info, err := fs.Stat(files, name); {
	case err != nil:
		return nil, Cause(err)
	case info.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a device or a pipe, not a file")
	case info.Size() > limit:
		return nil, tooLarge(limit)
	}
	return readStream(files, name, limit)
}

// ReadFileOrPipe is ReadFile for a path from the command line, which may also be a pipe such as /dev/stdin.
func ReadFileOrPipe(path string, limit int64) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return readStream(osFiles{}, path, limit)
	}
	return ReadFile(path, limit)
}

func readStream(files fs.FS, name string, limit int64) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, Cause(err)
	}
	defer func() { _ = file.Close() }() // it was only read
	return ReadAll(file, limit)
}

// ReadAll reads a stream of at most limit bytes.
func ReadAll(stream io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(stream, limit+1))
	if int64(len(data)) > limit {
		return nil, tooLarge(limit)
	}
	return data, Cause(err)
}

func tooLarge(limit int64) error {
	return fmt.Errorf("it is too large: the limit is %d MiB", limit>>20)
}

// Cause takes the system call and the path off an error, for a message that names the file itself.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}

// osFiles takes any path of the system, which os.DirFS does not.
type osFiles struct{}

func (osFiles) Open(path string) (fs.File, error)     { return os.Open(path) }
func (osFiles) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }
