package content

import "crawler/maps"

// Theme is the look and sound of a map.
type Theme struct {
	Definition
	// Ambient is the light where no lamp reaches.
	Ambient Color `json:"ambient" need:"yes"`
	// Backdrop fills the window around the map.
	Backdrop Color `json:"backdrop" need:"yes"`
	// Road paints road, entry and objective tiles.
	Road Surface `json:"road" need:"yes"`
	// Floor paints open floor.
	Floor Surface `json:"floor" need:"yes"`
	// Platform paints platforms.
	Platform Surface `json:"platform" need:"yes"`
	// Wall paints walls.
	Wall Surface `json:"wall" need:"yes"`
	// Cover paints the tops of walls, as a forest might. Without one they sink into darkness, unless the wall is TREES or PINES.
	Cover *Surface `json:"cover,omitzero"`
	// Bridge paints road that has water on both sides. Without one, it looks like any road.
	Bridge *Surface `json:"bridge,omitzero"`
	// Water paints what only flyers cross.
	Water Surface `json:"water" need:"yes"`
	// Gate stands on each entry.
	Gate Prop `json:"gate" need:"yes"`
	// Objective stands on the objective.
	Objective Prop `json:"objective" need:"yes"`
	// Scatter places lamps and scenery by a hash of the tile.
	Scatter []Scatter `json:"scatter,omitempty" max:"64"`
	// Ambience is the sound of the build phase.
	Ambience Ref `json:"ambience,omitzero" asset:"sound" use:"ambience"`
	// Music takes the place of the game's own tunes.
	Music *Music `json:"music,omitzero"`
	// Chest is the picture of a chest. Without one, it is the game's own.
	Chest Ref `json:"chest,omitzero" asset:"picture"`
	// Lever is the picture of a trap's lever. Without one, it is the game's own.
	Lever Ref `json:"lever,omitzero" asset:"picture"`
}

// Music is a theme's own tunes. Each is a sound file, which loops.
type Music struct {
	// Build plays between waves, over the ambience. Without one, the ambience plays alone.
	Build Ref `json:"build,omitzero" asset:"sound" use:"music"`
	// Wave plays during a wave. Without one, a built-in tune does.
	Wave Ref `json:"wave,omitzero" asset:"sound" use:"music"`
	// Boss plays during a boss's wave. Without one, the wave's music does.
	Boss Ref `json:"boss,omitzero" asset:"sound" use:"music"`
	// Menu plays in the menus, if this is the theme of the first map. Without one, the built-in tune does.
	Menu Ref `json:"menu,omitzero" asset:"sound" use:"music"`
}

// Surface is how one kind of tile is painted.
type Surface struct {
	// Pattern is the texture.
	Pattern Pattern `json:"pattern" need:"yes"`
	// Color is the main colour.
	Color Color `json:"color" need:"yes"`
	// Accent is the colour of moss, tufts, foam or embers.
	Accent Color `json:"accent" need:"yes"`
	// Patches is how much of it the accent overgrows, from 0 to 1.
	Patches maps.Fixed `json:"patches,omitzero" min:"0" max:"1"`
	// Edge colours a platform's lip, a wall's cap, the water's bank or a bridge's rails. Without one, the main colour does.
	Edge *Color `json:"edge,omitzero"`
	// Graphic is a strip of square pictures, side by side. Each tile gets one of them, laid over the pattern.
	Graphic Ref `json:"graphic,omitzero" asset:"picture" use:"strip"`
	// Span is how many tiles wide and high one of those pictures is. Without one, it is one tile.
	Span int `json:"span,omitzero" min:"1" max:"16"`
}

// Light is a flickering pool.
type Light struct {
	// Color is its colour at the centre.
	Color Color `json:"color" need:"yes"`
	// Radius is its reach in tiles.
	Radius maps.Fixed `json:"radius" default:"4" min:"0.5" max:"32"`
}

// Prop is a piece of scenery.
type Prop struct {
	// Graphic is its picture.
	Graphic Ref `json:"graphic" need:"yes" asset:"picture"`
	// Size scales the drawing.
	Size maps.Fixed `json:"size" default:"1" min:"0.1" max:"8" percent:"multiplier"`
	// Light is what it casts.
	Light *Light `json:"light,omitzero"`
	// Flame is how far above its feet the light's halo is, in tiles at size 1. With 0 there is no halo.
	Flame maps.Fixed `json:"flame,omitzero" min:"0" max:"2"`
}

// Scatter strews one prop over one kind of ground.
type Scatter struct {
	Prop
	// On is the ground that it stands on.
	On Ground `json:"on" need:"yes"`
	// Chance is the luck that a tile gets one.
	Chance Luck `json:"chance" need:"yes"`
	// Spacing is the least distance between two of them, in tiles.
	Spacing int `json:"spacing,omitzero" min:"0" max:"32"`
}
