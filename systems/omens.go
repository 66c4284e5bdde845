package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// omenHorizon is how many waves ahead an event is looked for in endless play.
const omenHorizon = 20

// Omen is an event of the map that is still to come.
type Omen struct {
	Ability *content.Ability
	Wave    int
	// Tiles are those of the towers and traps that it would touch, were it to come now. They are not told if dice choose them.
	Tiles []maps.Tile
	// Ways are the walkers' routes that it would change, as they would be afterwards.
	Ways [][]maps.Tile
}

// Omens lists the next event of each of the map's abilities, the soonest first. It tries each on a copy of the world.
func Omens(w *ecs.World) (omens []Omen) {
	now, last := w.Ledger().Wave, w.Waves().Length()
	if w.Ledger().Endless {
		last = now + omenHorizon
	}
	for _, ability := range w.Map().Abilities.All() {
		from := now + 1
		if running := w.Ledger().Running; ability.Trigger == content.OnWaveEnd && len(running) > 0 {
			from = running[0].Plan.Number
		}
		if wave, found := ability.NextEvent(from, last); found {
			omens = append(omens, foretell(w, ability, wave))
		}
	}
	slices.SortStableFunc(omens, func(a, b Omen) int { return a.Wave - b.Wave })
	return omens
}

func foretell(w *ecs.World, ability *content.Ability, wave int) Omen {
	omen := Omen{Ability: ability, Wave: wave}
	if ability.Pick == content.PickRandom || slices.ContainsFunc(ability.Effects, chancy) {
		return omen
	}
	after, cue, slot := w.Fork(), components.Cue{Trigger: ability.Trigger, Wave: wave}, components.NewSlot(ability)
	a := prepare(after, after.All(components.Map)[0], &slot, nil, &cue)
	if a.takeAim(&after.Ledger().CombatDice) != "" {
		return omen
	}
	for _, target := range a.touched() {
		if target.Has(components.HasFooting) {
			omen.Tiles = append(omen.Tiles, target.Tile())
		}
	}
	a.release(&cue)
	settle(after)
	for i, lane := range w.Map().Lanes() {
		if way := after.Ground().Path(i); !lane.Flying && !slices.Equal(way, w.Ground().Path(i)) {
			omen.Ways = append(omen.Ways, way)
		}
	}
	return omen
}

// Greeting returns the statuses that auras, a map's among them, would hold on a tower as soon as it was built.
func Greeting(w *ecs.World, build ecs.Command) (held []components.Status) {
	after := w.Fork()
	if Apply(after, build) != nil || after.Standing(*build.At) == nil {
		return nil
	}
	for _, status := range after.Standing(*build.At).Statuses().List {
		if status.Def != nil && status.Held > 0 {
			held = append(held, status)
		}
	}
	return held
}

func chancy(e content.Effect) bool { return e.Chance != content.Plain(maps.One) }
