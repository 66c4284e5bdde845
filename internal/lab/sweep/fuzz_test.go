package sweep

import (
	"strings"
	"testing"

	"crawler/internal/dev/testpack"
	"crawler/internal/lab/knob"
)

// FuzzAxis wants a value for each that is written. FuzzFind, in knob, goes deeper into the path.
func FuzzAxis(f *testing.F) {
	library := testpack.Base(f)
	f.Add("towers.ballista.damage=10,15.5, 2e1")
	f.Add("enemies.goblin.takes.a=b=50%,1")
	f.Fuzz(func(t *testing.T, text string) {
		axis, err := readAxis(&knob.Board{Library: library}, text)
		if written := 1 + strings.Count(text[strings.LastIndex(text, "=")+1:], ","); err == nil && len(axis.Values) != written {
			t.Errorf("%d values of %d", len(axis.Values), written)
		}
	})
}
