package desk

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
)

// Ctrl reports whether a letter or digit was just pressed with Ctrl, and uses that press up.
// Ebitengine names keys by their places, but Ctrl+Z is wherever the layout prints a Z.
func Ctrl(s *shell.Shell, label string) bool {
	i := slices.IndexFunc(s.Input.Keys, func(key ebiten.Key) bool { return latinLabel(key) == label })
	return s.Input.Ctrl && !s.Input.Alt && i >= 0 && s.Key(s.Input.Keys[i])
}

// latinLabel is a key's label, or its name in the US where the layout has another alphabet.
func latinLabel(key ebiten.Key) string {
	if label := ui.KeyLabel(key); len(label) == 1 {
		return label
	}
	return key.String()
}
