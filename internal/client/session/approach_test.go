package session

import (
	"testing"
	"time"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

func TestTheHeroWalksIntoRangeCastsAndWalksBack(t *testing.T) {
	library, far, elsewhere := basePack(t), maps.Tile{X: 28, Y: 13}, maps.Tile{X: 30, Y: 13}
	for name, c := range map[string]struct {
		meanwhile func(s *Session, cast ecs.Command)
		casts     int
		moved     bool
		missed    bool
	}{
		"left alone":     {meanwhile: func(*Session, ecs.Command) {}, casts: 1},
		"aimed again":    {meanwhile: func(s *Session, c ecs.Command) { c.At = &elsewhere; do(t, s, c) }, casts: 1},
		"cast at hand":   {meanwhile: func(s *Session, c ecs.Command) { c.At = new(s.World().Hero().Tile()); do(t, s, c) }, casts: 1},
		"sent elsewhere": {meanwhile: func(s *Session, _ ecs.Command) { do(t, s, ecs.Command{Do: ecs.Move, To: &elsewhere}) }, moved: true},
		"felled": {meanwhile: func(s *Session, _ ecs.Command) {
			// The hero comes back only while a wave runs.
			do(t, s, ecs.Command{Do: ecs.StartWave})
			hero := s.World().Hero()
			hero.SetHealth(0)
			hero.Career().ReturnsAt, hero.Walker().Path = s.World().Now()+30, nil
		}},
		"no longer ready": {meanwhile: func(s *Session, _ ecs.Command) {
			systems.Castables(s.World().Hero())[0].Slot.ReadyAt = components.Forever
		}, missed: true},
	} {
		s := wardenWith(t, library)
		w := s.World()
		slot, post := systems.Castables(w.Hero())[0].Slot, w.Hero().Walker().Post
		cast := Tool{Do: ecs.Cast, ID: slot.Ability.ID}.Command(far)
		if s.Match().Check(cast) == nil {
			t.Fatal("the rules allow the cast from where the hero stands")
		}
		casts := 0
		s.seen = func(w *ecs.World) {
			for _, e := range w.Events() {
				if e.Kind == ecs.Used && e.Ability == slot.Ability {
					casts++
				}
			}
		}
		do(t, s, cast)
		for quarter := range 120 {
			if s.Advance(time.Second / 4); quarter == 2 {
				c.meanwhile(s, cast)
			}
		}
		if c.moved {
			post = elsewhere
		}
		pending, _ := s.Approaching()
		if missed := s.Missed(); casts != c.casts || w.Hero().Tile() != post || pending != nil || (missed != nil) != c.missed {
			t.Errorf("%s: it was cast %d times (%v), and the hero is at %v, not %v", name, casts, missed, w.Hero().Tile(), post)
		}
	}
}

func TestTheHeroStaysPutForATileThatNoWalkBringsIntoRange(t *testing.T) {
	s := wardenWith(t, basePack(t))
	hash, bash := s.Match().Hash(), Tool{Do: ecs.Cast, ID: systems.Castables(s.World().Hero())[0].Slot.Ability.ID}
	for _, tile := range []maps.Tile{{X: 0, Y: 0}, {X: -5, Y: 3}} {
		if err := s.Do(bash.Command(tile)); err == nil || s.Match().Hash() != hash {
			t.Errorf("aimed at %v, the answer is %v", tile, err)
		}
	}
}
