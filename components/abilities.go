package components

import (
	"crawler/content"
	"crawler/maps"
)

// Caster holds an entity's abilities: its definition's, and then those of its items and talents.
type Caster struct {
	Slots  []Slot `json:"slots,omitempty"`
	Windup Windup `json:"windup,omitzero"`
	// Rally is the post of its summons, once Rallied.
	Rally   maps.Tile `json:"rally,omitzero"`
	Rallied bool      `json:"rallied,omitzero"`
}

// Slot is one ability and its clock.
type Slot struct {
	Key     content.AbilityKey `json:"key"`
	Ability *content.Ability   `json:"-"`
	ReadyAt content.Tick       `json:"ready_at,omitzero"`
	// Fired counts its uses in this life, where those are limited, and Passed the times that `every` has let go by.
	Fired  int `json:"fired,omitzero"`
	Passed int `json:"passed,omitzero"`
	// Item is the item or talent that grants it, or 0.
	Item ID `json:"item,omitzero"`
}

// NewSlot returns a slot that is ready.
func NewSlot(a *content.Ability) Slot { return Slot{Key: a.Key(), Ability: a} }

// Limit returns how often it can fire in one life, or 0 if without end.
func (s *Slot) Limit() int {
	if a := s.Ability; a.Trigger == content.OnLowHealth && !a.Overhears() {
		return 1
	}
	return s.Ability.Uses
}

// Spent reports whether it has no uses left.
func (s *Slot) Spent() bool { return s.Fired > 0 && s.Fired >= s.Limit() }

// Windup is an ability that has been announced and has not landed. Ability is nil when there is none.
type Windup struct {
	Key     content.AbilityKey `json:"key"`
	Ability *content.Ability   `json:"-"`
	Item    ID                 `json:"item,omitzero"`
	LandsAt content.Tick       `json:"lands_at"`
	Centre  maps.Point         `json:"centre"`
	Target  ID                 `json:"target,omitzero"`
	// Cue is what set it off.
	Cue Cue `json:"cue,omitzero"`
}

// Cue is a trigger that has happened, for abilities to hear.
type Cue struct {
	Trigger content.Trigger `json:"trigger"`
	Actor   ID              `json:"actor,omitzero"`
	Other   ID              `json:"other,omitzero"`
	// Wave is the one that a wave trigger is about.
	Wave int `json:"wave,omitzero"`
	Hit  Hit `json:"hit,omitzero"`
	// Status was gained or has run out. One that has run out had Stacks, from Giver.
	Status content.ID `json:"status,omitzero"`
	Stacks int        `json:"stacks,omitzero"`
	Giver  Source     `json:"giver,omitzero"`
	// The actor's health has fallen to the share Low, and had not been under High before.
	Low  maps.Fixed `json:"low,omitzero"`
	High maps.Fixed `json:"high,omitzero"`
	// Cause is the number, from 1, of the use of an ability that led to it, or 0.
	Cause int `json:"cause,omitzero"`
}

// Hit is a blow: what is dealt, or in a Cue what the victim lost.
type Hit struct {
	Damage maps.Fixed   `json:"damage"`
	Tags   content.Tags `json:"tags,omitempty"`
	Magic  bool         `json:"magic,omitzero"`
	Pure   bool         `json:"pure,omitzero"`
}

// Has reports whether the hit carries a tag.
func (h *Hit) Has(tag content.Tag) bool {
	return h.Tags.Has(tag) || h.Magic && tag == content.TagMagic || !h.Magic && tag == content.TagPhysical
}

// Cause is one use of an ability in a chain of consequences.
type Cause struct {
	Ability content.AbilityKey `json:"ability"`
	Actor   ID                 `json:"actor,omitzero"`
	// Parent is the number of the use before it, or 0.
	Parent int `json:"parent,omitzero"`
}

// Planter is on an enemy or NPC that has towers to plant.
type Planter struct {
	Planted int          `json:"planted,omitzero"`
	PlantAt content.Tick `json:"plant_at,omitzero"`
}
