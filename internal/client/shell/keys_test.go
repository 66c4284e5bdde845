package shell

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestAKeyThatThePlayerHasBoundDoesOnlyThat(t *testing.T) {
	var s Shell
	s.Settings.Keys = map[string]string{string(Sell): "S"}
	if key, bound := s.keyFor(ExtraKey(1)); bound {
		t.Errorf("S sells, and the action whose usual key it is has %v", key)
	}
	s.Bind(ExtraKey(1), ebiten.KeyS)
	extra, _ := s.keyFor(ExtraKey(1))
	if sell, _ := s.keyFor(Sell); extra != ebiten.KeyS || sell != ebiten.KeyX {
		t.Errorf("once it has S, it has %v and selling has %v", extra, sell)
	}
}
