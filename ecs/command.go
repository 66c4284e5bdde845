package ecs

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// Command is one action of the player. Mouse, bot, script and replay all send these.
// Its action says which other fields count.
type Command struct {
	Do      Action               `json:"do" need:"yes"`
	Tower   content.ID           `json:"tower,omitzero"`
	Trap    content.ID           `json:"trap,omitzero"`
	Item    content.ID           `json:"item,omitzero"`
	Ability content.ID           `json:"ability,omitzero"`
	Talent  content.ID           `json:"talent,omitzero"`
	At      *maps.Tile           `json:"at,omitempty"`
	To      *maps.Tile           `json:"to,omitempty"`
	From    *maps.Tile           `json:"from,omitempty"`
	Mode    components.Targeting `json:"mode,omitzero"`
}

// Action is what a command does.
type Action uint8

// The actions, with the fields that each takes.
const (
	StartWave Action = iota
	Build            // tower, at
	Upgrade          // tower, at
	Sell             // at: a tower, or a trap from the kit
	Target           // at, mode
	Move             // to
	Cast             // ability, and at if it is aimed; without at, it aims itself. from names the tower or trap that casts it
	PlaceTrap        // trap, at
	Arm              // at
	Pull             // at: a lever or its trap
	Equip            // item, and at for a tower to wear it
	Unequip          // item, and at if a tower wears it
	Buy              // item
	SellItem         // item
	Pick             // item, and at to name the chest
	Learn            // talent
	Endless
)

// Names lists the names used in scripts, in the order of the values.
func (Action) Names() []string {
	return []string{
		"start_wave", "build", "upgrade", "sell", "target", "move", "cast", "place_trap",
		"arm", "pull", "equip", "unequip", "buy", "sell_item", "pick", "learn", "endless",
	}
}

// String gives the name used in scripts.
func (a Action) String() string {
	if a > Endless {
		return fmt.Sprintf("action %d", uint8(a))
	}
	return a.Names()[a]
}

// MarshalText writes the name.
func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads the name.
func (a *Action) UnmarshalText(text []byte) error {
	i := slices.Index(a.Names(), string(text))
	if i < 0 {
		return fmt.Errorf("%.40q is not one of %v", text, a.Names())
	}
	*a = Action(i)
	return nil
}

// Missing returns the JSON key of a field that the action needs and the command lacks, or "".
func (c *Command) Missing() string {
	is := func(actions ...Action) bool { return slices.Contains(actions, c.Do) }
	switch {
	case c.Tower == "" && is(Build, Upgrade):
		return "tower"
	case c.Trap == "" && is(PlaceTrap):
		return "trap"
	case c.Item == "" && is(Equip, Unequip, Buy, SellItem, Pick):
		return "item"
	case c.Ability == "" && is(Cast):
		return "ability"
	case c.Talent == "" && is(Learn):
		return "talent"
	case c.At == nil && is(Build, Upgrade, Sell, Target, PlaceTrap, Arm, Pull):
		return "at"
	case c.To == nil && is(Move):
		return "to"
	}
	return ""
}
