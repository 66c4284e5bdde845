package dungeon

import (
	"crawler/content"
	"crawler/maps"
)

func (b *builder) addProp(prop content.Prop, at maps.Tile) {
	if prop.Light != nil {
		prop.Light = new(*prop.Light)
	}
	b.m.Props, b.taken = append(b.m.Props, content.PlacedProp{At: at, Prop: prop}), append(b.taken, at)
}

// decorate adds the landmarks and the lights.
func (b *builder) decorate() {
	dice := b.dice(sceneryStream)
	for _, mark := range shuffled(dice, b.def.Props) {
		if !dice.Happens(mark.Chance) {
			continue
		}
		for range mark.Count {
			if spots := b.rank(dice, func(t maps.Tile) int { return b.landmarkScore(t, mark.On) }); len(spots) > 0 {
				b.addProp(mark.Prop, spots[0])
			}
		}
	}
	for _, light := range b.def.Lights {
		for range light.Count {
			b.addLight(light, dice)
		}
	}
}

// landmarkScore is above 0 where a large picture has its own ground all round it, and nothing else near.
func (b *builder) landmarkScore(t maps.Tile, on content.Ground) int {
	terrain := b.grid.At(t)
	if !b.isOn(t, on) || t.Y < 3 || on != content.OnWallFace && b.count(t, 1, terrain) < 9 || b.clearance(t, 4) < 4 {
		return 0
	}
	if terrain == maps.Wall { // deep in the rock, it would float in the dark
		return min(6, 25-b.count(t, 2, terrain)) * b.clearance(t, 8)
	}
	return 2*b.count(t, 2, terrain) + 3*b.clearance(t, 8)
}

func (b *builder) addLight(light content.DungeonLight, dice *content.Dice) {
	var lit []maps.Tile
	for _, other := range b.m.Lights {
		lit = append(lit, other.At)
	}
	spots := b.rank(dice, func(t maps.Tile) int {
		if !b.isOn(t, light.On) || nearest(t, lit, 6) < 6 {
			return 0
		}
		return 4*b.count(t, 1, b.grid.At(t)) + 2*nearest(t, lit, 12) + b.clearance(t, 5)
	})
	if len(spots) > 0 {
		b.m.Lights = append(b.m.Lights, content.PlacedLight{At: spots[0], Light: light.Light})
	}
}
