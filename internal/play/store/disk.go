package store

import (
	"errors"
	"fmt"
	"os"

	"github.com/rogpeppe/go-internal/robustio"

	"crawler/internal/format/disk"
)

// readFile reads an ordinary file of at most limit bytes.
func readFile(path string, limit int64) ([]byte, error) {
	// The look comes first, since opening a pipe would wait for a writer.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, disk.Cause(err)
	case info.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a device or a pipe, not a file")
	case info.Size() > limit:
		return nil, fmt.Errorf("it is too large: the limit is %d MiB", limit>>20)
	}
	data, err := robustio.ReadFile(path)
	return data, disk.Cause(err)
}
