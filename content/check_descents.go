package content

import (
	"fmt"
	"slices"
)

func (l *loader) checkDescents() {
	for _, d := range l.library.Descents.All() {
		s := l.subject(d)
		s.checkDistinct("towers", d.Towers)
		s.checkDistinct("relics", d.Relics)
		s.checkDistinct("mutators", d.Mutators)
		s.checkStarts(d)
		s.checkActs(d)
		s.checkDoors(d)
		s.checkStops(d)
		s.checkTiers(d)
		if draft := &d.Draft; draft.Family+draft.Relic+draft.Change == 0 && s.node.Get("draft") != nil {
			s.refuse(fields{"draft"}, `a draft needs a weight above 0 for "family", "relic" or "change"`)
		}
	}
}

func (s subject) checkStarts(d *Descent) {
	for i, start := range d.Starts {
		s.checkDistinct(fmt.Sprintf("starts[%d].towers", i), start.Towers)
	}
	// A pack may take the towers from a hero and never mean to descend, so only a hero that is named is held to it.
	if hero := s.library.Characters.Get(d.ParHero); hero != nil && len(d.StartOf(hero)) == 0 {
		s.refuse(fields{"par_hero"}, `%s has no towers to prove a floor with; give it some in "starts"`, quoted(hero.ID))
	}
}

func (s subject) checkActs(d *Descent) {
	for i := range d.Acts {
		act, at := &d.Acts[i], fmt.Sprintf("acts[%d].", i)
		s.checkDistinct(at+"dungeons", act.Dungeons)
		if len(s.library.Dungeons.All()) == 0 {
			s.refuse(fields{"acts"}, `a descent needs a dungeon, and the packs have no "dungeons"`)
		}
		for k, id := range act.Bosses {
			if enemy := s.library.Enemies.Get(id); enemy != nil && !enemy.Boss {
				s.refuse(fields{fmt.Sprintf("%sbosses[%d]", at, k)}, `%s is not a boss; give it "boss": true`, quoted(id))
			}
		}
	}
}

func (s subject) checkDoors(d *Descent) {
	if d.FewestDoors > d.MostDoors {
		s.refuse(fields{"fewest_doors", "most_doors"}, `"fewest_doors" is %d, which is more than "most_doors"`, d.FewestDoors)
	}
	for i, door := range d.Doors {
		if at := fmt.Sprintf("doors[%d].", i); door.From > door.Until {
			s.refuse(fields{at + "from", at + "until"}, `"from" is %d, which is after "until"`, door.From)
		}
	}
	for depth := 1; depth <= d.Depth() && len(d.Doors) > 0; depth++ {
		if !slices.ContainsFunc(d.Doors, func(door Door) bool { return door.From <= depth && depth <= door.Until }) {
			s.refuse(fields{"doors", "acts"}, `no door leads to floor %d; widen the "from" or "until" of one`, depth)
			return
		}
	}
}

// checkStops refuses a pedlar or a shrine that could never have anything.
func (s subject) checkStops(d *Descent) {
	nothing := func(g Goods) bool { return g == Goods{Rarity: g.Rarity} }
	for i, door := range d.Doors {
		switch at := (fields{fmt.Sprintf("doors[%d].kind", i)}); {
		case door.Kind == PedlarDoor && nothing(d.Pedlar.Wares):
			s.refuse(at, `a door to a pedlar needs a "pedlar" with "wares"`)
		case door.Kind == ShrineDoor && len(d.Bargains) == 0:
			s.refuse(at, `a door to a shrine needs "bargains"`)
		}
	}
	if d.Pedlar.Wares.Coins > 0 {
		s.refuse(fields{"pedlar.wares.coins"}, "a pedlar cannot sell coins")
	}
	for i, bargain := range d.Bargains {
		if nothing(bargain.Gives) {
			s.refuse(fields{fmt.Sprintf("bargains[%d].gives", i)}, `a bargain must give something, such as "relics": 1`)
		}
	}
}

func (s subject) checkTiers(d *Descent) {
	held := map[ID]bool{}
	for i, tier := range d.Tiers {
		for k, id := range tier.Relics {
			if id != "" && held[id] {
				s.refuse(fields{fmt.Sprintf("tiers[%d].relics[%d]", i, k)}, "%s is held back twice", quoted(id))
			}
			held[id] = true
		}
	}
}
