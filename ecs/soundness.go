package ecs

import (
	"errors"
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// A restored state comes from a file, so these checks cover whatever the rules index or follow without looking.

func (w *World) checkShape(p *parts) error {
	if p.Identity == nil || p.Identity.Kind >= kindCount {
		return errors.New("has no known kind")
	}
	if id := p.Identity.ID; id < 1 || id > w.store.lastID || w.Get(id) != nil {
		return fmt.Errorf("has the impossible id %d", id)
	}
	if slices.ContainsFunc(layouts[p.Identity.Kind], func(c column) bool { return c != statsColumn && !c.present(p) }) {
		return errors.New("lacks a component")
	}
	if !w.Grid().Contains(p.Body.At.Tile()) {
		return errors.New("is off the map")
	}
	return nil
}

func (w *World) checkValues(e *Entity) error {
	lanes, offMap := w.field.Lanes(), func(t maps.Tile) bool { return !w.Grid().Contains(t) }
	route, flight, walker, caster := e.Route(), e.Flight(), e.Walker(), e.Caster()
	switch {
	case route != nil && (route.Lane < 0 || route.Lane >= len(lanes) || route.Leg < 0 || route.Leg > len(lanes[route.Lane].Via)):
		return errors.New("is on a route that the map lacks")
	case route != nil && (route.Heading > 7 || offMap(route.From) || offMap(route.To()) || route.Along < 0 || route.Along > route.Heading.Length()):
		return errors.New("is stepping off the map")
	case route != nil && w.ledger.RunningWave(route.Wave) == nil:
		return errors.New("belongs to no running wave")
	case flight != nil && (e.def.Attack == nil || offMap(flight.Aim.Tile())):
		return errors.New("is an impossible shot")
	case walker != nil && (offMap(walker.Post) || slices.ContainsFunc(walker.Path, offMap)):
		return errors.New("is walking off the map")
	case e.Career() != nil && (e.Career().Level < 1 || e.Career().Level > len(w.rules.Hero.Levels)+1):
		return errors.New("has an impossible level")
	case caster != nil && (caster.Planted < 0 || caster.Windup.Ability != "" && w.library.Abilities.Get(caster.Windup.Ability) == nil):
		return errors.New("is using something unknown")
	}
	return nil
}

func (w *World) checkLedger() error {
	l, lanes := &w.ledger, len(w.field.Lanes())
	if len(w.All(components.Hero)) != 1 {
		return errors.New("must have one hero")
	}
	if l.Tick < 0 || l.Wave < 0 || l.Gold < 0 {
		return errors.New("has a negative count")
	}
	for _, wave := range l.Running {
		if len(wave.Spawned) != len(wave.Plan.Groups) || len(wave.Sent) != lanes || slices.ContainsFunc(wave.Plan.Groups, w.impossibleGroup) ||
			slices.ContainsFunc(wave.Spawned, func(n int) bool { return n < 0 }) {
			return fmt.Errorf("has an impossible wave %d", wave.Plan.Number)
		}
	}
	for _, leak := range l.Leaked {
		if w.library.Enemies.Get(leak.Enemy) == nil || leak.Lane < 0 || leak.Lane >= lanes {
			return errors.New("has an impossible leak")
		}
	}
	return nil
}

func (w *World) impossibleGroup(g content.Group) bool {
	return w.library.Enemies.Get(g.Enemy) == nil || g.Count > content.MaxWaveEnemies || g.Entry != 0 && !slices.Contains(w.entries, g.Entry)
}
