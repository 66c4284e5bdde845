package connect4

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/play/store"
)

func TestANewRoundOnASmallerBoardIsDrawnAtItsSizeInTheSameFrame(t *testing.T) {
	library, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	s, err := shell.New(library, store.At(t.TempDir()), sound.Silent())
	if err != nil {
		t.Fatal(err)
	}
	g := New(s, nil, nil, nil)
	s.Go(g)
	g.nextSize.Columns--
	s.Input.Keys = []ebiten.Key{ebiten.KeyN}
	if s.Draw(ebiten.NewImage(320, 180)); g.board().Size() != g.nextSize || g.table.size != g.nextSize {
		t.Errorf("the board is %v, and is drawn as %v", g.board().Size(), g.table.size)
	}
}
