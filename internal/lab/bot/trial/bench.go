// Package trial finds out what a tower, trap, item, talent, relic or ability is worth by trying it on the real rules.
//
// Each trial is a short fight in a yard: one straight road, along which a column of enemies keeps passing. Only what
// happens is measured, so a mechanic needs no code here. A result depends on the content alone, and is cached by it.
package trial

import (
	"cmp"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

const percent = maps.One / 100

// Bench tries the things of one library, under the rules of one map. It is not safe for concurrent use.
type Bench struct {
	library *content.Library
	prints  *prints
	// rules and home are the fingerprints of the map's rules and of its defences.
	rules, home uint64
	// loadout has the game's relics and mutators.
	loadout  ecs.Loadout
	profiles map[Piece]*Profile
	veils    map[content.ID]bool
	uses     map[manual]Use
	scratch  []byte
	// yard is the world of the last fight, whose storage the next takes over.
	yard *ecs.World
}

// New returns a bench for a game on a map, which starts with a loadout.
func New(library *content.Library, home *content.Map, loadout ecs.Loadout) *Bench {
	b := &Bench{
		library: withYard(library, home), prints: printsOf(library), loadout: ecs.Loadout{Relics: loadout.Relics, Mutators: loadout.Mutators},
		profiles: map[Piece]*Profile{}, veils: map[content.ID]bool{}, uses: map[manual]Use{},
	}
	b.rules, b.home = b.prints.read(library.Rules.GetOrFirst(home.Rules)).print, b.prints.ofPart(&home.Defences)
	return b
}

// byUsualID orders things alike whether or not a pack has taken their ids.
func byUsualID(a, b content.ID) int {
	return cmp.Or(cmp.Compare(content.UsualID(a), content.UsualID(b)), cmp.Compare(a, b))
}

// ratio is 1 where there is nothing to compare with.
func ratio(got, usual maps.Fixed) maps.Fixed {
	if usual <= 0 {
		return maps.One
	}
	return max(0, got).Div(usual)
}

// hold turns the share of their walk that enemies lose into the share that it adds to the fire on them.
func hold(delay maps.Fixed) maps.Fixed {
	delay = max(-50*percent, min(delay, 50*percent))
	return delay.Div(maps.One - delay)
}

// grade rounds a health to a power of four, so that few trials serve all.
func grade(health maps.Fixed) maps.Fixed {
	graded := maps.One
	for 2*graded < health && graded < 1e9*maps.One {
		graded *= 4
	}
	return graded
}
