package field

import (
	"math/rand/v2"
	"slices"
	"testing"

	"crawler/components"
	"crawler/internal/client/gfx"
	"crawler/maps"
	"crawler/systems"
)

func TestKeysAreSortedAsByComparison(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	var spare []uint64
	for _, count := range []int{0, 1, 500, 30, 3000} {
		keys := make([]uint64, count)
		for i := range keys {
			keys[i] = dice.Uint64N(1<<depthBits)>>dice.IntN(depthBits)<<indexBits | uint64(i)
		}
		want := slices.Sorted(slices.Values(keys))
		if keys, spare = sortKeys(keys, spare); !slices.Equal(keys, want) {
			t.Errorf("%d keys are out of order", count)
		}
	}
}

func TestTheDepthsOfTheLargestMapFitTheirKeys(t *testing.T) {
	v := &View{}
	for _, plane := range []float64{flat, 0, aloft, 2 * aloft, 3 * aloft} {
		v.figures = append(v.figures, figure{depth: plane - 2}, figure{depth: plane + maps.MaxSide + 2})
	}
	if lying := v.sortFigures(); lying != 2 || !slices.IsSortedFunc(v.depths, func(a, b uint64) int { return int(a&indexMask) - int(b&indexMask) }) {
		t.Errorf("%d lie flat, and the keys are %x", lying, v.depths)
	}
}

func TestEachEnemyKeepsItsOwnActorAsOthersComeAndGo(t *testing.T) {
	s := play(t, 0, map[string]string{"enemy": `"abilities": [{"trigger": "AUTO", "cooldown": 0.3, "effects": [{"kind": "DAMAGE", "chance": 0.5, "amount": "self.hp", "pure": true}]}]`,
		"group": `"count": 300, "interval": 0.005`})
	for range 60 {
		systems.Step(s.world)
		s.Observe(s.world)
		s.gatherFigures(s.world, &Marks{})
		if len(s.sightings) != len(s.world.All(components.Enemy)) {
			t.Fatalf("%d of %d enemies are seen", len(s.sightings), len(s.world.All(components.Enemy)))
		}
		for _, seen := range s.sightings {
			if seen.actor != s.actors[seen.id] || seen.head.Sub(s.screen(s.place(seen.entity).Up(s.stature(seen.entity)))).Len() > 1e-6 {
				t.Fatalf("enemy %d has the actor %+v and its head at %v", seen.id, seen.actor, seen.head)
			}
		}
	}
	if left := len(s.sightings); left == 0 || left > 200 {
		t.Errorf("%d enemies are left, so the crowd has not turned over", left)
	}
}

func TestLeaksThatComeTogetherAddUp(t *testing.T) {
	s := play(t, 0, nil)
	s.effects = nil
	s.countLeak(gfx.V(7, 1), maps.One)
	s.countLeak(gfx.V(7, 1.2), maps.Whole(2))
	s.countLeak(gfx.V(1, 1), maps.One)
	s.Advance(1, 1, 0)
	s.countLeak(gfx.V(7, 1), maps.Whole(5))
	var texts []string
	for _, e := range s.effects {
		if e.shape == number {
			texts = append(texts, e.text)
		}
	}
	if !slices.Equal(texts, []string{"−3", "−1", "−5"}) {
		t.Errorf("the numbers are %q", texts)
	}
}

func TestOnlyAVitalNameRunsIntoAnother(t *testing.T) {
	s := play(t, 0, nil)
	for i, c := range []struct {
		at    gfx.Vec
		vital bool
		want  int
	}{{gfx.V(1, 0), false, 1}, {gfx.V(4, 0), false, 1}, {gfx.V(4, 1), false, 2}, {gfx.V(4, 0), true, 3}} {
		if s.drawName("Forked lightning!", s.screen(c.at), c.vital); len(s.names) != c.want {
			t.Errorf("after name %d, %d are shown", i, len(s.names))
		}
	}
}
