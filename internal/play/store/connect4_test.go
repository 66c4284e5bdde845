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

func TestAConnect4SaveReplacesNoFileOfAnotherKind(t *testing.T) {
	m := connect4.NewMatch(connect4.Size{Columns: 5, Rows: 4}, connect4.Easy)
	for _, text := range []string{"my notes", `{"format": 1, "id": "pack"}`, `{"format": 2, "layers": 3}`, `{"format": 1, "columns": 4`} {
		folder := t.TempDir()
		path := filepath.Join(folder, "a.connect4")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		err := WriteConnect4(path, m)
		after, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(folder); err == nil || !strings.Contains(err.Error(), path+" is not a Connect 4 save") || string(after) != text || len(files) != 1 {
			t.Errorf("%s became %s, among %v, with %v", text, after, files, err)
		}
	}
}
