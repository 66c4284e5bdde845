package trial

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// Outfit is a hero with its things, and some towers that stand for its defence.
type Outfit struct {
	Hero content.ID
	// Loadout counts for its items, talents and relics.
	Loadout ecs.Loadout
	Towers  []content.ID
}

// OutfitOf returns a bare hero, with a tower of the second level from each of some families.
func OutfitOf(library *content.Library, hero content.ID, families []content.ID) Outfit {
	o := Outfit{Hero: hero}
	for _, id := range slices.SortedFunc(slices.Values(families), byUsualID) {
		if next := library.Towers.Get(id).Upgrades; len(next) > 0 {
			id = next[0]
		}
		o.Towers = append(o.Towers, id)
	}
	return o
}

// How the results of an outfit's fight are weighed.
const (
	// heroWeight is for all damage but the towers', since the yard has far fewer towers than a game.
	heroWeight = 45 * percent
	// These are shares of the whole defence: for a gold and a life in each wave, and for twice the hero's toughness, reach or pace.
	goldWorth, lifeWorth              = percent / 5, 8 * percent
	toughWorth, reachWorth, paceWorth = 10 * percent, 12 * percent, 5 * percent
)

// Gain is the share by which one outfit's defence is stronger than another's, of the same hero.
func (b *Bench) Gain(with, without Outfit) maps.Fixed {
	health := grade(3 * b.muster(Outfit{Hero: without.Hero, Towers: without.Towers}, 1024*maps.One, glance).damage)
	// Where enemies die, much can show that waits for a kill or for low health, but two such fights also drift apart by chance.
	steady, deadly := b.gainAt(4*health, with, without), b.gainAt(health, with, without)
	return deadly - max(-noise, min(deadly-steady, noise))
}

func (b *Bench) gainAt(health maps.Fixed, with, without Outfit) maps.Fixed {
	more, less := b.muster(with, health, spell), b.muster(without, health, spell)
	const scratch = 50 * percent // keeps a hero that is hardly hurt from counting as many times as tough
	return more.outdoes(less, goldWorth) +
		change(less.wounds+scratch, more.wounds+scratch).Mul(toughWorth) +
		change(more.reach, less.reach).Mul(reachWorth) + change(more.pace, less.pace).Mul(paceWorth)
}

// change is the share by which one number is above another, up to twice that one.
func change(got, usual maps.Fixed) maps.Fixed { return min(ratio(got, usual)-maps.One, maps.One) }

func (b *Bench) muster(o Outfit, health maps.Fixed, seconds int) result {
	t := &bout{hero: o.Hero, column: mixed(health), idleWaves: 3, seconds: seconds}
	t.loadout = ecs.Loadout{Items: o.Loadout.Items, Talents: o.Loadout.Talents, Relics: o.Loadout.Relics}
	t.loadout.Level = (len(b.library.Rules.GetOrFirst(b.library.Maps.Get(bareYard).Rules).Hero.Levels) + 2) / 2
	for _, id := range o.Towers[:min(len(o.Towers), roadEnd-1)] {
		p := b.Profile(Piece{Kind: components.Tower, ID: id})
		t.pieces, t.casts = append(t.pieces, p.Piece), append(t.casts, p.casts...)
	}
	for _, id := range o.Loadout.Relics {
		for _, a := range b.library.Relics.Get(id).Abilities.All() {
			if a.Manual && b.Use(components.Relic, id, "", a.ID) != Never {
				t.casts = append(t.casts, a.ID)
			}
		}
	}
	return b.play(t)
}

func mixed(health maps.Fixed) column {
	return column{foes: []content.ID{walker, plated, brawler, warded, flyer, walker}, count: 8, health: health, half: 6 * maps.One}
}

// outdoes is the share by which one fight went better than another.
func (r result) outdoes(other result, gold maps.Fixed) maps.Fixed {
	strength := func(r result) maps.Fixed {
		// The yard is short, so what holds enemies up there holds up only a part of a real wave.
		return r.towers.Add((r.damage - r.towers).Mul(heroWeight)).Mul(maps.One + hold(r.delay)/2)
	}
	return (strength(r) - strength(other)).Div(max(strength(other), maps.One)).
		Add((r.income() - other.income()).Mul(gold)).Add((r.lives - other.lives).Mul(lifeWorth))
}

// Use says when a manual ability is worth casting.
type Use uint8

// The uses.
const (
	Never    Use = iota
	OnACrowd     // it adds to the defence
	AtOnce       // it pays
)

// Use tries a manual ability of a tower, a trap or a relic, against a fight in which it is not cast.
// The status is the one from which the owner has it, if any.
func (b *Bench) Use(kind components.Kind, owner, status, ability content.ID) Use {
	key := manual{Piece{Kind: kind, ID: owner}, status, ability}
	use, known := b.uses[key]
	if !known {
		use = b.findUse(kind, owner, status, ability)
		b.uses[key] = use
	}
	return use
}

// manual is an ability and its owner.
type manual struct {
	owner           Piece
	status, ability content.ID
}

func (b *Bench) findUse(kind components.Kind, owner, status, ability content.ID) Use {
	t := bout{pieces: []Piece{{Kind: kind, ID: owner}, witness()}, status: status, column: mixed(1024 * maps.One), seconds: 30}
	switch kind {
	case components.Tower, components.Trap:
	case components.Relic:
		t.pieces[0], t.loadout.Relics = witness(), []content.ID{owner}
	case components.Mutator:
		t.pieces[0], t.loadout.Mutators = witness(), []content.ID{owner}
	default:
		return Never
	}
	unused := b.play(&t)
	t.casts = []content.ID{ability}
	// Two towers are a small part of a defence, so a gold is worth more of them.
	switch used := b.play(&t); {
	case used.outdoes(unused, 5*goldWorth) < 2*percent:
		return Never
	case used.outdoes(unused, 0) < 2*percent && used.lives >= unused.lives:
		return AtOnce
	}
	return OnACrowd
}
