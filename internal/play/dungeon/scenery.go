package dungeon

import (
	"slices"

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
		// A set piece may have brought one already.
		if dice.Happens(mark.Chance) && !slices.ContainsFunc(b.m.Props, func(p content.PlacedProp) bool { return p.Graphic == mark.Graphic }) {
			b.spread(dice, mark.Count, func(t maps.Tile) int { return b.landmarkScore(t, mark.On) }, func(at maps.Tile) { b.addProp(mark.Prop, at) })
		}
	}
	var lit []maps.Tile
	for _, light := range b.m.Lights {
		lit = append(lit, light.At)
	}
	for _, light := range b.def.Lights {
		b.spread(dice, light.Count, func(t maps.Tile) int { return b.lightScore(t, light.On, lit) }, func(at maps.Tile) {
			b.m.Lights, lit = append(b.m.Lights, content.PlacedLight{At: at, Light: light.Light}), append(lit, at)
		})
	}
}

// landmarkScore is above 0 where a large picture has its own ground all round it, and nothing else near.
func (b *builder) landmarkScore(t maps.Tile, on content.Ground) int {
	terrain := b.grid.At(t)
	if !b.isOn(t, on) || t.Y < 3 || t.X < 2 || t.X > b.grid.Width()-3 || on != content.OnWallFace && b.count(t, 1, terrain) < 9 || b.clearance(t, 4) < 4 {
		return 0
	}
	if terrain == maps.Wall { // deep in the rock, it would float in the dark
		return min(6, 25-b.count(t, 2, terrain)) * b.clearance(t, 8)
	}
	return 2*b.count(t, 2, terrain) + 3*b.clearance(t, 8)
}

// lightScore keeps the lights apart, so that each makes a pool of its own.
func (b *builder) lightScore(t maps.Tile, on content.Ground, lit []maps.Tile) int {
	if !b.isOn(t, on) || nearest(t, lit, 6) < 6 {
		return 0
	}
	return 4*b.count(t, 1, b.grid.At(t)) + 2*nearest(t, lit, 12)
}
