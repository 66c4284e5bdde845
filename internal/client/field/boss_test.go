package field

import (
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
)

func (s *stage) showing(kind shape) bool {
	s.drawEffects(asLight)
	s.drawEffects(onFloor)
	s.drawEffects(onTop)
	return slices.ContainsFunc(s.effects, func(e effect) bool { return e.shape == kind && s.now(&e) >= e.born })
}

func TestEveryMoveOfAShippedBossHasItsOwnPicture(t *testing.T) {
	seen := map[content.Ref]bool{"": true}
	w := play(t, 0, nil).world
	for _, enemy := range w.Library().Enemies.All() {
		for _, ability := range w.Def(components.Enemy, enemy.ID).Abilities() {
			if ability.Trigger == content.Always {
				// It makes no move, and is seen by the status that it holds.
				for _, e := range ability.Effects {
					if status := w.Library().Statuses.Get(e.Status); enemy.Boss && (status == nil || status.Graphic == "") {
						t.Errorf("nothing shows %s's %s", enemy.ID, ability.ID)
					}
				}
				continue
			}
			if enemy.Boss && seen[ability.Visual] {
				t.Errorf("%s's %s has the picture %q", enemy.ID, ability.ID, ability.Visual)
			}
			seen[ability.Visual] = true
		}
	}
}

func TestAWebStaysForAsLongAsItHoldsAtAnySpeed(t *testing.T) {
	s := play(t, 5, map[string]string{"hero": `"abilities": [{"trigger": "ON_WAVE_START", "target": "TOWERS", "radius": 6,
		"visual": "base:art/visuals/web.png", "effects": [{"kind": "STUN", "duration": 5}]}]`})
	if s.Advance(1.1, 4, 0); !s.showing(visual) {
		t.Errorf("after 4.4 seconds of the game there is only %+v", s.effects)
	}
	if s.Advance(0.2, 4, 0); s.showing(visual) {
		t.Error("it is there after 5.2 seconds of the game")
	}
}

func TestABossReelsAndThenShattersEvenInAPause(t *testing.T) {
	s := play(t, 5, map[string]string{"enemy": `"boss": true,
		"abilities": [{"trigger": "ON_SPAWN", "effects": [{"kind": "DAMAGE", "amount": "self.hp", "pure": true}]}]`})
	for i, want := range [][3]bool{{true, false, false}, {false, true, false}, {false, true, false}, {}} {
		if got := [...]bool{s.showing(throes), s.showing(shards), s.showing(corpse)}; got != want {
			t.Errorf("at step %d, throes, shards and corpse are %v", i, got)
		}
		s.Advance(throesTime, 0, 0)
	}
}

func TestLabelsGiveWayToABossAndToNoOtherEnemy(t *testing.T) {
	for fields, want := range map[string]bool{`"boss": true`: true, "": false} {
		s := play(t, 5, map[string]string{"enemy": fields})
		chest := vec(s.world.All(components.Enemy)[0].At()).Up(0.2)
		if s.inTheWay(s.world, chest) != want || s.inTheWay(s.world, chest.Up(3)) {
			t.Errorf("with the fields {%s}, the bosses are %v", fields, s.bosses)
		}
	}
}
