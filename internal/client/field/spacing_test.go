package field

import (
	"math/rand/v2"
	"slices"
	"testing"

	"crawler/internal/client/gfx"
)

func TestSpacingAgreesWithComparingEveryPair(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	var s spacing
	for range 20 {
		area, gap := gfx.R(-30, 46, 1+600*dice.Float64(), 1+400*dice.Float64()), 8+60*dice.Float64()
		s.reset(area, gap)
		var marks []gfx.Vec
		for range 500 {
			at := gfx.V(area.X+area.W*dice.Float64(), area.Y+area.H*dice.Float64())
			free := !slices.ContainsFunc(marks, func(mark gfx.Vec) bool { return mark.Sub(at).Len() < gap })
			if s.claim(at) != free {
				t.Fatalf("with a gap of %v in %v, room at %v should be %v", gap, area, at, free)
			}
			if free {
				marks = append(marks, at)
			}
		}
	}
}
