package content

// Delivery is how an attack is drawn when it has no projectile.
type Delivery uint8

// The values of Delivery.
const (
	Strike    Delivery = iota // a slash on the target
	Beam                      // a straight ray
	Lightning                 // a jagged bolt
	Flame                     // a jet of fire
)

func (Delivery) names() []string {
	return []string{"STRIKE", "BEAM", "LIGHTNING", "FLAME"}
}

// String gives the name used in packs.
func (d Delivery) String() string { return enumName(d) }

// MarshalText writes the name.
func (d Delivery) MarshalText() ([]byte, error) { return []byte(enumName(d)), nil }

// UnmarshalText reads the name.
func (d *Delivery) UnmarshalText(text []byte) error { return parseEnum(d, text) }

// Pattern is how a theme paints one kind of tile.
type Pattern uint8

// The values of Pattern.
const (
	PatternCobbles    Pattern = iota // small rounded stones
	PatternFlagstones                // large paving slabs
	PatternBricks                    // courses of masonry
	PatternDirt                      // bare earth
	PatternGrass                     // turf
	PatternSnow                      // lying snow
	PatternIce                       // a frozen sheet
	PatternRock                      // rough stone
	PatternHedge                     // dense leaves
	PatternPlates                    // metal plates
	PatternWater                     // open water
	PatternLava                      // molten rock
	PatternBasalt                    // volcanic stone
	PatternPlanks                    // wooden boards
	PatternTrees                     // a leafy wood
	PatternPines                     // a wood of conifers
	PatternTiles                     // a tiled floor
)

func (Pattern) names() []string {
	return []string{
		"COBBLES", "FLAGSTONES", "BRICKS", "DIRT", "GRASS", "SNOW", "ICE", "ROCK",
		"HEDGE", "PLATES", "WATER", "LAVA", "BASALT", "PLANKS", "TREES", "PINES", "TILES",
	}
}

// String gives the name used in packs.
func (p Pattern) String() string { return enumName(p) }

// MarshalText writes the name.
func (p Pattern) MarshalText() ([]byte, error) { return []byte(enumName(p)), nil }

// UnmarshalText reads the name.
func (p *Pattern) UnmarshalText(text []byte) error { return parseEnum(p, text) }

// Ground is a kind of tile that props can be scattered on.
type Ground uint8

// The values of Ground.
const (
	OnPlatform Ground = iota // a platform tile
	OnFloor                  // an open floor tile
	OnRoad                   // a road tile
	OnWater                  // a water tile
	OnWallFace               // a wall with open ground below it
	OnWallTop                // any other wall
)

func (Ground) names() []string {
	return []string{"PLATFORM", "FLOOR", "ROAD", "WATER", "WALL_FACE", "WALL_TOP"}
}

// String gives the name used in packs.
func (g Ground) String() string { return enumName(g) }

// MarshalText writes the name.
func (g Ground) MarshalText() ([]byte, error) { return []byte(enumName(g)), nil }

// UnmarshalText reads the name.
func (g *Ground) UnmarshalText(text []byte) error { return parseEnum(g, text) }
