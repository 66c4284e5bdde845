package components

import (
	"fmt"
	"slices"

	"crawler/content"
	"crawler/maps"
)

// Health is on whatever can be hurt.
type Health struct {
	Now maps.Fixed `json:"now"`
	Max maps.Fixed `json:"max"`
	// Scale multiplies the definition's hit points.
	Scale       maps.Fixed   `json:"scale"`
	Shield      maps.Fixed   `json:"shield,omitzero"`
	ShieldUntil content.Tick `json:"shield_until,omitzero"`
	HurtAt      content.Tick `json:"hurt_at,omitzero"`
	// Provoked is set by damage, and Grudge is the side that dealt it last.
	Provoked bool `json:"provoked,omitzero"`
	Grudge   Side `json:"grudge,omitzero"`
	// Killer dealt the last blow, and KillerKind says what it was.
	Killer     ID         `json:"killer,omitzero"`
	KillerKind Kind       `json:"killer_kind,omitzero"`
	Taken      maps.Fixed `json:"taken,omitzero"`
	// Armored and Resisted are the damage that armor and resist have stopped.
	Armored  maps.Fixed `json:"armored,omitzero"`
	Resisted maps.Fixed `json:"resisted,omitzero"`
}

// Share returns the health left, from 0 to 1.
func (h *Health) Share() maps.Fixed { return h.Now.Div(h.Max) }

// Fighter is on whatever attacks.
type Fighter struct {
	// Power multiplies the definition's damage.
	Power maps.Fixed `json:"power"`
	// Wait is the ticks until the next attack. It keeps fractions, so the listed rate is the true rate.
	Wait      maps.Fixed `json:"wait,omitzero"`
	Targeting Targeting  `json:"targeting,omitzero"`
	// Dealt leaves out overkill.
	Dealt maps.Fixed `json:"dealt,omitzero"`
	Kills int        `json:"kills,omitzero"`
}

// Stats are a fighter's numbers after its level, items and conditions. They are derived, and never saved.
type Stats struct {
	Power, Damage, Range, Armor, Resist maps.Fixed
	// Speed is in tiles a second.
	Speed    maps.Fixed
	Cooldown content.Seconds
	Luck     content.Luck
	// Bounty is the extra share of gold from a kill.
	Bounty  maps.Fixed
	Stunned bool
	// Taunter is whom it must fight, or 0.
	Taunter ID
}

// Targeting is how an attacker chooses among those in range.
type Targeting uint8

// The ways of targeting.
const (
	First Targeting = iota // nearest to the objective
	Last
	Strongest // most health left
	Weakest
	Closest
)

// Names lists the names used in scripts, in the order of the values.
func (Targeting) Names() []string {
	return []string{"first", "last", "strongest", "weakest", "closest"}
}

// MarshalText writes the name.
func (t Targeting) MarshalText() ([]byte, error) {
	if t > Closest {
		return nil, fmt.Errorf("%d is not a way of targeting", t)
	}
	return []byte(t.Names()[t]), nil
}

// UnmarshalText reads the name.
func (t *Targeting) UnmarshalText(text []byte) error {
	i := slices.Index(t.Names(), string(text))
	if i < 0 {
		return fmt.Errorf("%.40q is not one of %v", text, t.Names())
	}
	*t = Targeting(i)
	return nil
}

// Flight is a shot on its way.
type Flight struct {
	By       Source     `json:"by"`
	Damage   maps.Fixed `json:"damage"`
	Critical bool       `json:"critical,omitzero"`
	Target   ID         `json:"target"`
	From     maps.Point `json:"from"`
	// Aim follows the target for as long as it lives.
	Aim maps.Point `json:"aim"`
}
