package components

import (
	"crawler/content"
	"crawler/maps"
)

// Forever is the end of what does not end.
const Forever content.Tick = 1 << 52

// Status holds the effects in force on a fighter.
type Status struct {
	Conditions []Condition `json:"conditions,omitempty"`
	Stuns      Repeat      `json:"stuns,omitzero"`
	Pushes     Repeat      `json:"pushes,omitzero"`
	Taunts     Repeat      `json:"taunts,omitzero"`
}

// Has reports whether an effect of the kind is in force.
func (s *Status) Has(kind content.EffectKind) bool {
	for i := range s.Conditions {
		if s.Conditions[i].Kind == kind {
			return true
		}
	}
	return false
}

// Condition is a slow, burn, stun, taunt or stat change, with its own clock.
type Condition struct {
	Kind   content.EffectKind `json:"kind"`
	Stat   content.Stat       `json:"stat,omitzero"`
	Amount maps.Fixed         `json:"amount,omitzero"`
	// Listed is the amount before its source's power, by which a renewal knows it.
	Listed maps.Fixed `json:"listed,omitzero"`
	Magic  bool       `json:"magic,omitzero"`
	// Until is the last tick on which it counts.
	Until content.Tick `json:"until"`
	// By is set for burns and taunts.
	By Source `json:"by,omitzero"`
}

// Repeat remembers recent stuns, pushes or taunts, so that the next is weaker.
type Repeat struct {
	Strength maps.Fixed   `json:"strength"`
	Until    content.Tick `json:"until"`
}

// Caster holds an entity's abilities, and the towers that it has planted.
type Caster struct {
	Slots []Slot `json:"slots,omitempty"`
	// Cues has a bit for each content.Trigger that has happened since the last look.
	Cues uint16 `json:"cues,omitzero"`
	// Attacker hurt it last in that time, and Victim is whom it attacked.
	Attacker ID           `json:"attacker,omitzero"`
	Victim   ID           `json:"victim,omitzero"`
	Windup   Windup       `json:"windup,omitzero"`
	Planted  int          `json:"planted,omitzero"`
	PlantAt  content.Tick `json:"plant_at,omitzero"`
}

// Slot is one ability and its clock.
type Slot struct {
	ID      content.ID       `json:"id"`
	Ability *content.Ability `json:"-"`
	ReadyAt content.Tick     `json:"ready_at,omitzero"`
	// Item is the worn item that grants it, or 0.
	Item ID `json:"item,omitzero"`
}

// Windup is an ability that has been announced and has not landed. Ability is empty when there is none.
type Windup struct {
	Ability content.ID   `json:"ability"`
	LandsAt content.Tick `json:"lands_at"`
	Centre  maps.Point   `json:"centre"`
	Target  ID           `json:"target,omitzero"`
}
