package store

import (
	"fmt"
	"path/filepath"

	"crawler/internal/format/jsonfile"
	"crawler/internal/tavern/connect4"
)

func connect4File(path string) file[*connect4.Match] {
	decode := func(path string, data []byte) (*connect4.Match, error) {
		if err := refuseNewer(data, connect4.SaveFormat); err != nil {
			return nil, err
		}
		return connect4.Decode(path, data)
	}
	return file[*connect4.Match]{path: path, limit: jsonfile.MaxBytes, decode: decode}
}

// Connect4Folder returns where a game of Connect 4 is saved, unless the player chooses another place.
func (s *Store) Connect4Folder() string { return filepath.Join(s.dir, "connect4") }

// WriteConnect4 writes a game of Connect 4, and makes its folder if need be.
func WriteConnect4(path string, m *connect4.Match) error {
	data, err := m.Encode()
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return connect4File(path).write(data)
}

// ReadConnect4 reads a game of Connect 4. A notice says that the previous file was used.
func ReadConnect4(path string) (m *connect4.Match, notices []string, err error) {
	return connect4File(path).read()
}
