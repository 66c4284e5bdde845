package content

import "crawler/maps"

// Dungeon says how to generate a map and its waves.
type Dungeon struct {
	Definition
	// Theme gives the look and the ambience. Without one, the first theme does.
	Theme ID `json:"theme,omitzero" ref:"themes"`
	// Rules names the global rules of its maps. Without one, the first set counts.
	Rules ID `json:"rules,omitzero" ref:"rules"`
	// Underground makes its maps dungeons, where MYTHIC items occur.
	Underground bool `json:"underground,omitzero"`
	// Width is the number of tiles in a row.
	Width int `json:"width" default:"48" min:"40" max:"64"`
	// Height is the number of rows.
	Height int `json:"height" default:"27" min:"23" max:"36"`
	// Gold is the purse at the start.
	Gold int `json:"gold" default:"280" min:"0" max:"1000000000"`
	// Lives is how many leaks the objective can take.
	Lives int `json:"lives" default:"20" min:"1" max:"1000000000"`
	// Layouts are the kinds of ground plan, of which each map draws one.
	Layouts []DungeonLayout `json:"layouts" need:"yes" min:"1" max:"32"`
	// Epithets are the first parts of a map's name, such as "The Drowned". Its layout gives the last part.
	Epithets []string `json:"epithets,omitempty" max:"256"`
	// Traps are laid where enemies pass.
	Traps []DungeonTrap `json:"traps,omitempty" max:"32"`
	// Kit lists the traps that can be bought onto any road tile.
	Kit []ID `json:"kit,omitempty" ref:"traps" max:"8"`
	// Dwellers each get a place of their own, off the road.
	Dwellers []Dweller `json:"dwellers,omitempty" max:"16"`
	// Props are landmarks, which add to those that the theme scatters.
	Props []Landmark `json:"props,omitempty" max:"32"`
	// Lights add to those that the theme scatters.
	Lights []DungeonLight `json:"lights,omitempty" max:"32"`
	// Pieces are set pieces, of which each map has those that fit.
	Pieces []SetPiece `json:"pieces,omitempty" max:"64"`
	// MaxPieces is the most set pieces on one map. A symmetrical map has most of them twice, and may have one more for that.
	MaxPieces int `json:"max_pieces" default:"3" min:"0" max:"16"`
	// Waves names a set with a growth rule, which gives the strength of the waves but not who is in them. Without one, the first set does.
	Waves ID `json:"waves,omitzero" ref:"waves"`
	// Enemies is the pool that the waves draw from. It holds no boss, and something in it must have a depth of 1.
	Enemies []DungeonEnemy `json:"enemies" need:"yes" min:"1" max:"256"`
	// Bosses are enemies with `boss`.
	Bosses []DungeonEnemy `json:"bosses,omitempty" max:"64"`
}

// DungeonLayout is one kind of ground plan that a dungeon's maps may have.
type DungeonLayout struct {
	// Layout is the kind.
	Layout Layout `json:"layout" need:"yes"`
	// Weight is how often it is drawn, against the dungeon's others.
	Weight int `json:"weight" default:"1" min:"1" max:"1000"`
	// Water is how much of the spare ground lies under water, from 0 to 1.
	Water maps.Fixed `json:"water" default:"0.4" min:"0" max:"1" percent:"fraction"`
	// Symmetry is the luck that one half of the map repeats the other.
	Symmetry Luck `json:"symmetry" default:"0.5"`
	// TwoFronts is the luck that the map has two objectives, each with roads of its own. RINGS always has one.
	TwoFronts Luck `json:"two_fronts" default:"0.35"`
	// Names are the last parts of a map's name, such as "Cistern". Without any, the dungeon's name is used.
	Names []string `json:"names,omitempty" max:"256"`
	// Descriptions are sentences, of which one begins a map's description.
	Descriptions []string `json:"descriptions,omitempty" max:"256"`
}

// DungeonTrap is a trap that a dungeon lays.
type DungeonTrap struct {
	// Trap names the definition, which must not have `blocks`. A lever is put near one that has `lever`.
	Trap ID `json:"trap" need:"yes" ref:"traps"`
	// On is the ground that it stands on: ROAD, or beside the road on PLATFORM or WALL_FACE.
	On Ground `json:"on" default:"\"ROAD\""`
	// Count is how many a map has, if there is room. A map with two objectives rounds it up to an even number.
	Count int `json:"count" default:"1" min:"1" max:"16"`
	// Chance is the luck that a map has them.
	Chance Luck `json:"chance" default:"1"`
}

// Dweller is an NPC that may live in a dungeon.
type Dweller struct {
	// NPC names the definition.
	NPC ID `json:"npc" need:"yes" ref:"npcs"`
	// Chance is the luck that a map has it. A map that would have no dweller gets one of them anyway.
	Chance Luck `json:"chance" default:"1"`
	// Chest gives it a chest that opens when it dies.
	Chest bool `json:"chest,omitzero"`
}

// Landmark is a prop that a dungeon puts in the middle of a wide stretch of some ground.
type Landmark struct {
	Prop
	// On is the ground that it stands on.
	On Ground `json:"on" need:"yes"`
	// Count is how many a map has, if there is room.
	Count int `json:"count" default:"1" min:"1" max:"16"`
	// Chance is the luck that a map has them.
	Chance Luck `json:"chance" default:"1"`
}

// DungeonLight is a pool of light that a dungeon puts over some ground, far from its other lights.
type DungeonLight struct {
	Light
	// On is the ground under its centre.
	On Ground `json:"on" need:"yes"`
	// Count is how many a map has, if there is room.
	Count int `json:"count" default:"1" min:"1" max:"16"`
}

// SetPiece is a small authored place, which is turned and mirrored to fit on a generated map.
type SetPiece struct {
	// Tiles holds one string a row, of up to 15 by 15: `#` wall, `_` platform, `~` water, `.` where the map must have road already, and `?` to leave a tile as it is.
	Tiles []string `json:"tiles" need:"yes" min:"1" max:"15"`
	// Description is a sentence that may end the description of a map that has it.
	Description string `json:"description,omitzero"`
	// Chance is the luck that a map tries to fit it.
	Chance Luck `json:"chance" default:"1"`
	// Upright lets it be mirrored from left to right, but not turned.
	Upright bool `json:"upright,omitzero"`
	// Traps stand on its tiles, counted from its top left. None may have `blocks`.
	Traps []PlacedTrap `json:"traps,omitempty" max:"16"`
	// NPCs live on its platforms. A map has each NPC once.
	NPCs []PlacedNPC `json:"npcs,omitempty" max:"4"`
	// Props are its scenery.
	Props []PlacedProp `json:"props,omitempty" max:"32"`
	// Lights are its pools of light.
	Lights []PlacedLight `json:"lights,omitempty" max:"8"`
}

// DungeonEnemy is an enemy that lives in a dungeon.
type DungeonEnemy struct {
	// Enemy names the definition.
	Enemy ID `json:"enemy" need:"yes" ref:"enemies"`
	// Depth is the first floor of a descent that may have it. On a single map, the deeper ones come in later waves.
	Depth int `json:"depth" default:"1" min:"1" max:"1000"`
}

// Layout is a kind of ground plan.
type Layout uint8

// The values of Layout.
const (
	LayoutHalls   Layout = iota + 1 // straight passages through built rooms
	LayoutCaves                     // winding ways among ledges and pools
	LayoutBridges                   // causeways and islands in a lake
	LayoutOpen                      // yards of open floor, in which to build a maze
	LayoutRiver                     // a road that crosses a river again and again
	LayoutRings                     // roads that circle an objective in the middle
)

func (Layout) names() []string {
	return []string{"", "HALLS", "CAVES", "BRIDGES", "OPEN", "RIVER", "RINGS"}
}

// String gives the name used in packs.
func (l Layout) String() string { return enumName(l) }

// MarshalText writes the name.
func (l Layout) MarshalText() ([]byte, error) { return []byte(enumName(l)), nil }

// UnmarshalText reads the name.
func (l *Layout) UnmarshalText(text []byte) error { return parseEnum(l, text) }
