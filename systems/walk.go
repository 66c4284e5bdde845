package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

const errHeroFallen = refusal("the hero has fallen")

func moveHero(w *ecs.World, c *ecs.Command, commit bool) error {
	hero := w.Hero()
	if !hero.Alive() {
		return errHeroFallen
	}
	path := pathFor(w, hero, *c.To)
	if len(path) == 0 || hero.Def().Character.Speed == 0 {
		return refusal("the hero cannot get there")
	}
	if commit {
		*hero.Walker() = components.Walker{Post: *c.To, Path: slices.Clone(path)}
	}
	return nil
}

// pathFor leaves out the tile that the walker is on, so that a new order never starts with a step back.
func pathFor(w *ecs.World, e *ecs.Entity, to maps.Tile) []maps.Tile {
	path := w.Climb(e.Tile(), to)
	if len(path) > 1 {
		return path[1:]
	}
	return path
}

// walk moves the hero and the NPCs along their paths.
func walk(w *ecs.World) {
	for _, e := range w.Each(walkers) {
		walker := e.Walker()
		if len(walker.Path) == 0 || busy(e) {
			continue
		}
		at := e.At()
		for stride := e.Stats().Speed / content.TicksPerSecond; stride > 0 && len(walker.Path) > 0; {
			next := walker.Path[0].Centre()
			if at, stride = at.Toward(next, stride); at == next {
				walker.Path = slices.Delete(walker.Path, 0, 1)
			}
		}
		w.Move(e, at)
	}
}

// busy reports whether a fighter can neither move nor act.
func busy(e *ecs.Entity) bool {
	return !e.Alive() || e.Stats() != nil && e.Stats().Stunned || e.Windup() != nil
}

// returnHero brings the fallen hero back to the start, whole.
func returnHero(w *ecs.World) {
	hero := w.Hero()
	if due := hero.Career().ReturnsAt; due == 0 || w.Now() < due {
		return
	}
	start := w.Map().HeroStart()
	w.Move(hero, start.Centre())
	hero.Body().Was, hero.Career().ReturnsAt, hero.Walker().Post, hero.Health().Lowest = start.Centre(), 0, start, maps.One
	hero.SetHealth(hero.Health().Max)
	renewUses(w, hero)
	raise(w, content.OnSpawn, hero, 0)
	w.Report(ecs.Returned, hero)
}

// rest heals the hero and the NPCs once they have gone unhurt for a while.
func rest(w *ecs.World) {
	rules := &w.Rules().Hero
	for _, e := range w.Each(walkers) {
		if h := e.Health(); e.Alive() && h.Now < h.Max && w.Now() >= h.HurtAt+rules.RestAfter.Ticks() && !unrested(w, e) {
			e.SetHealth(min(h.Max, h.Now+h.Max.Mul(rules.RestHealing)/content.TicksPerSecond))
		}
	}
}
