package store

import (
	"fmt"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
	"crawler/internal/play/match"
)

// refuseNewer reads a file's format alone, since a later one may give the other keys other shapes.
func refuseNewer(data []byte, known int) error {
	if root := jsonfile.NewReader().Parse("", data); root != nil {
		if format, written := jsonfile.Newer(root, known); written != nil {
			return fmt.Errorf("%w (format %g; this one reads up to %d)", match.ErrNewer, format, known)
		}
	}
	return nil
}

// decodeJSON reads a file of a known format into the value that into points at. After an error, that value is unchanged.
func decodeJSON(path string, data []byte, known int, into any) error {
	if err := refuseNewer(data, known); err != nil {
		return err
	}
	if problems := jsonfile.Decode(path, data, into); problems.Failed() {
		return problems
	}
	return nil
}

// writeJSON replaces the file with a value, laid out for people to read.
func (f file[T]) writeJSON(value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return f.write(append(data, '\n'))
}
