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
	Scale maps.Fixed `json:"scale"`
	// Lowest is the least share of health that it has had in this life.
	Lowest maps.Fixed `json:"lowest"`
	// Incoming is what the shots on their way to it are expected to take.
	Incoming maps.Fixed   `json:"incoming,omitzero"`
	HurtAt   content.Tick `json:"hurt_at,omitzero"`
	// Provoked is set by damage, and Grudge is the side that dealt it last.
	Provoked bool `json:"provoked,omitzero"`
	Grudge   Side `json:"grudge,omitzero"`
	// Killer dealt the last blow, and KilledFor is its first summoner, if it has one.
	Killer    ID         `json:"killer,omitzero"`
	KilledFor ID         `json:"killed_for,omitzero"`
	Taken     maps.Fixed `json:"taken,omitzero"`
	// Armored and Resisted are the damage that armor and resist have stopped.
	Armored  maps.Fixed `json:"armored,omitzero"`
	Resisted maps.Fixed `json:"resisted,omitzero"`
}

// Share returns the health left, from 0 to 1.
func (h *Health) Share() maps.Fixed { return h.Now.Div(h.Max) }

// Attack is on whatever attacks.
type Attack struct {
	// ReadyAt is the tick of the next attack. It keeps fractions, so the listed rate is the true rate.
	ReadyAt maps.Fixed `json:"ready_at,omitzero"`
	// Streak counts the attacks that it has made on Target, one after another and without a pause.
	Target ID  `json:"target,omitzero"`
	Streak int `json:"streak,omitzero"`
}

// Fighter is on whatever can deal damage.
type Fighter struct {
	// Power multiplies the definition's damage.
	Power     maps.Fixed `json:"power"`
	Hold      Hold       `json:"hold,omitzero"`
	Targeting Targeting  `json:"targeting,omitzero"`
	// Dealt leaves out overkill. It and Kills include those of its summons.
	Dealt maps.Fixed `json:"dealt,omitzero"`
	Kills int        `json:"kills,omitzero"`
}

// Stats are a fighter's numbers after its level, items and statuses. They are derived, and never saved.
type Stats struct {
	Power, Damage, Range, Armor, Resist maps.Fixed
	// Speed is in tiles a second.
	Speed    maps.Fixed
	Cooldown content.Seconds
	Luck     content.Luck
	// Bounty is the extra share of gold from a kill.
	Bounty maps.Fixed
	// Splash and Targets are the attack's.
	Splash  maps.Fixed
	Targets int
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

// TargetingOf returns the way that a definition names. RANDOM is none, and gives Closest.
func TargetingOf(pick content.Pick) Targeting {
	switch pick {
	case content.PickFirst:
		return First
	case content.PickLast:
		return Last
	case content.PickStrongest:
		return Strongest
	case content.PickWeakest:
		return Weakest
	default:
		return Closest
	}
}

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

// Blow is one attack on its way to landing.
type Blow struct {
	By       Source `json:"by"`
	Hit      Hit    `json:"hit"`
	Critical bool   `json:"critical,omitzero"`
	// Against is the side of whom it was aimed at, among which it chains and pierces.
	Against Side `json:"against,omitzero"`
}

// Flight is a shot on its way.
type Flight struct {
	Blow Blow `json:"blow"`
	// Target is 0 for a shot that flies straight. Expected is its share of the target's Incoming.
	Target   ID         `json:"target,omitzero"`
	Expected maps.Fixed `json:"expected,omitzero"`
	From     maps.Point `json:"from"`
	// Aim follows the target for as long as it lives.
	Aim maps.Point `json:"aim"`
	// Pierces is how many more a shot that flies straight can hit.
	Pierces int `json:"pierces,omitzero"`
	// The shots of one attack have the ids from First to Last. The oldest of them
	// that is still flying holds, in Struck, all whom that attack has hit so far.
	First  ID   `json:"first,omitzero"`
	Last   ID   `json:"last,omitzero"`
	Struck []ID `json:"struck,omitempty"`
}
