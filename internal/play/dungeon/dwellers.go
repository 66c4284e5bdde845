package dungeon

import (
	"slices"

	"crawler/content"
	"crawler/maps"
	"crawler/maps/layout"
)

// admits reports whether an NPC may still move in: it is not here already, and sells nothing unless the order allows that.
func (b *builder) admits(id content.ID) bool {
	return (b.Pedlar || b.library.NPCs.Get(id).Stock == 0) && !slices.ContainsFunc(b.m.NPCs, func(n content.PlacedNPC) bool { return n.NPC == id })
}

func (b *builder) addNPC(npc content.PlacedNPC) {
	if b.m.NPCs, b.taken = append(b.m.NPCs, npc), append(b.taken, npc.At); npc.Chest != nil {
		b.taken = append(b.taken, *npc.Chest)
	}
}

func (b *builder) drawDwellers() (drawn []content.Dweller) {
	dice := b.dice(dwellerStream)
	admitted := slices.DeleteFunc(slices.Clone(b.def.Dwellers), func(d content.Dweller) bool { return !b.admits(d.NPC) })
	for _, d := range admitted {
		if dice.Happens(d.Chance) && !slices.ContainsFunc(drawn, func(other content.Dweller) bool { return other.NPC == d.NPC }) {
			drawn = append(drawn, d)
		}
	}
	if len(drawn)+len(b.m.NPCs) == 0 && len(admitted) > 0 {
		drawn = append(drawn, oneOf(dice, admitted))
	}
	return drawn
}

// houseDwellers gives each dweller a lair, and returns those for whom there is no room.
func (b *builder) houseDwellers(site *layout.Site) (homeless []content.Dweller) {
	var lairs []layout.Lair
	dwellers := b.drawDwellers()
	for i, d := range dwellers {
		if len(lairs) == 0 {
			if lairs = site.Lairs(); len(lairs) == 0 {
				return dwellers[i:]
			}
		}
		b.settle(d, lairs[0])
		lairs = lairs[1:]
	}
	return nil
}

func (b *builder) settle(d content.Dweller, lair layout.Lair) {
	npc := content.PlacedNPC{NPC: d.NPC, At: lair.Home}
	if d.Chest {
		npc.Chest = &lair.Chest
	}
	b.addNPC(npc)
}

// lodge puts each dweller with no lair on the quietest platform that the hero can reach.
func (b *builder) lodge(homeless []content.Dweller) {
	if len(homeless) == 0 {
		return
	}
	ways, dice := maps.NewGraph(b.grid, maps.Climber), b.dice(dwellerStream)
	for _, d := range homeless {
		at, found := b.best(dice, func(t maps.Tile) int {
			if b.grid.At(t) != maps.Platform || b.grid.At(t.Step(0)) != maps.Platform || b.clearance(t, 3) < 3 ||
				len(ways.Path(nil, *b.m.Start, t)) == 0 {
				return 0
			}
			return 200 + 10*b.clearance(t, 8) - 4*b.count(t, 2, maps.Road)
		})
		if found {
			b.settle(d, layout.Lair{Home: at, Chest: at.Step(0)})
		}
	}
}
