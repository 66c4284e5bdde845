package session

import (
	"cmp"
	"errors"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// approach is a cast that waits for the hero to walk into range. The rules see only a move, a cast and a move back.
type approach struct {
	cast    ecs.Command
	ability *content.Ability
	post    maps.Tile
}

// Approaching returns the ability that the hero is walking to cast and its target, or nil.
func (s *Session) Approaching() (*content.Ability, maps.Tile) {
	if s.approach == nil || !s.World().Hero().Alive() {
		return nil, maps.Tile{}
	}
	return s.approach.ability, *s.approach.cast.At
}

// OutOfRange returns the hero's ability if a command casts it, ready as it is, at a tile that is too far. Otherwise it returns nil.
func (s *Session) OutOfRange(c ecs.Command) *content.Ability {
	w := s.World()
	if c.Do != ecs.Cast || c.At == nil || c.From != nil || !w.Grid().Contains(*c.At) {
		return nil
	}
	for _, castable := range systems.Castables(w.Hero()) {
		a := castable.Slot.Ability
		if a.ID == c.Ability && a.Range > 0 && !w.Hero().At().Within(c.At.Centre(), a.Range) && castable.Aimed() && castable.Hindrance(w) == nil {
			return a
		}
	}
	return nil
}

func (s *Session) beginApproach(c ecs.Command, ability *content.Ability) error {
	w, reach := s.World(), ability.Range
	// One that is aimed at somebody may find them a little beyond the tile.
	if ability.Radius == 0 && ability.Target != content.TargetGround {
		reach = max(min(reach, maps.One), reach-maps.One*3/2)
	}
	stand, found := nearestWithin(w, *c.At, reach)
	move := ecs.Command{Do: ecs.Move, To: &stand}
	if !found || s.match.Check(move) != nil {
		return errors.New("the hero cannot get within reach of that")
	}
	post := w.Hero().Walker().Post
	if s.approach != nil {
		post = s.approach.post
	}
	c.At = new(*c.At)
	s.approach = &approach{c, ability, post}
	return s.apply(move)
}

// nearestWithin returns the tile within reach of a target to which the hero has the shortest walk.
func nearestWithin(w *ecs.World, target maps.Tile, reach maps.Fixed) (best maps.Tile, found bool) {
	const maxSearches = 200
	from := w.Hero().Tile()
	var tiles []maps.Tile
	for t, terrain := range w.Grid().Tiles() {
		if terrain != maps.Wall && t.Centre().Within(target.Centre(), reach) {
			tiles = append(tiles, t)
		}
	}
	slices.SortStableFunc(tiles, func(a, b maps.Tile) int {
		return cmp.Compare(from.Centre().DistanceSquared(a.Centre()), from.Centre().DistanceSquared(b.Centre()))
	})
	var shortest maps.Fixed
	for _, t := range tiles[:min(len(tiles), maxSearches)] {
		if found && from.Centre().Distance(t.Centre()) >= shortest {
			break
		}
		if path := w.Climb(from, t); len(path) > 0 && (!found || maps.PathLength(path) < shortest) {
			best, shortest, found = t, maps.PathLength(path), true
		}
	}
	return best, found
}

// continueApproach follows a tick. It casts as soon as it can, and gives up at the end of the walk.
func (s *Session) continueApproach() {
	a, hero := s.approach, s.World().Hero()
	if a == nil || !hero.Alive() {
		return
	}
	err := s.match.Check(a.cast)
	switch {
	case err == nil:
		s.missed = s.apply(a.cast)
	case len(hero.Walker().Path) > 0:
		return
	default:
		s.missed = err
	}
	s.endApproach()
}

// endApproach sends the hero back to the post that the walk began from, if there was a walk.
func (s *Session) endApproach() {
	if s.approach == nil {
		return
	}
	back := ecs.Command{Do: ecs.Move, To: &s.approach.post}
	if s.approach = nil; s.match.Check(back) == nil {
		_ = s.apply(back) // It has been checked.
	}
}

// Missed returns, once, why the hero walked into range and then could not cast.
func (s *Session) Missed() (why error) {
	why, s.missed = s.missed, nil
	return why
}
