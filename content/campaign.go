package content

import (
	"slices"

	"crawler/maps"
)

// Campaign is a series of maps on a map of the world.
type Campaign struct {
	Definition
	// Graphic is the map of the world, which is shown at 4 by 3. Without one, the stops lie on a plain chart.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Stops are its maps, in the order in which Next map offers them.
	Stops []Stop `json:"stops" need:"yes" min:"1" max:"40"`
}

// Stop is one map of a campaign.
type Stop struct {
	// Map is played here. A campaign has each map once.
	Map ID `json:"map" need:"yes" ref:"maps"`
	// X is its place across the world, from 0 at the left to 1 at the right.
	X maps.Fixed `json:"x" need:"yes" min:"0" max:"1" percent:"fraction"`
	// Y is its place down the world, from 0 at the top to 1 at the bottom.
	Y maps.Fixed `json:"y" need:"yes" min:"0" max:"1" percent:"fraction"`
	// After lists maps of earlier stops, and a victory on any one of them opens this stop. Without any, it is open from the start.
	After []ID `json:"after,omitempty" ref:"maps" max:"8"`
	// Stars is how many stars of this campaign it needs as well.
	Stars int `json:"stars,omitzero" min:"0" max:"120"`
	// Intro is the story that is told before it.
	Intro string `json:"intro,omitzero"`
	// Outro is the story that is told after a victory.
	Outro string `json:"outro,omitzero"`
	// Challenges are mutators. Once the map has been won, it can be played with each of them.
	Challenges []ID `json:"challenges,omitempty" ref:"mutators" max:"3"`
	// Unlocks lists heroes who are locked until a victory here, whatever their rarity.
	Unlocks []ID `json:"unlocks,omitempty" ref:"characters" max:"3"`
}

// Stop returns the stop of a map, or nil.
func (c *Campaign) Stop(id ID) *Stop {
	if i := slices.IndexFunc(c.Stops, func(s Stop) bool { return s.Map == id }); i >= 0 {
		return &c.Stops[i]
	}
	return nil
}

// InFirstRelease reports whether the base pack of version 1.0 had an id in a section.
func InFirstRelease(section string, id ID) bool { return !newSinceFirst(section, string(id)) }
