package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/internal/play/match"
	"crawler/internal/tavern/connect4"
)

func TestAConnect4SaveFallsBackOnItsPreviousCopy(t *testing.T) {
	path, m := filepath.Join(At(t.TempDir()).Connect4Folder(), "a.connect4"), connect4.NewMatch(connect4.Size{Columns: 5, Rows: 4}, connect4.Easy)
	for column := range 2 {
		if err := errors.Join(m.Drop(column), WriteConnect4(path, m)); err != nil {
			t.Fatal(err)
		}
	}
	if back, notices, err := ReadConnect4(path); err != nil || notices != nil || len(back.Board().Pieces()) != 2 {
		t.Fatalf("read %v, %v, %v", back, notices, err)
	}
	if err := os.Truncate(path, 30); err != nil {
		t.Fatal(err)
	}
	if back, notices, err := ReadConnect4(path); err != nil || len(notices) != 1 || !strings.Contains(notices[0], "a.connect4:1:") || len(back.Board().Pieces()) != 1 {
		t.Errorf("read %v, %v, %v", back, notices, err)
	}
	if err := os.WriteFile(path, []byte(`{"format": 2, "layers": 3}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, _, err := ReadConnect4(path); !errors.Is(err, match.ErrNewer) {
		t.Errorf("a newer save gave %v", err)
	}
}
