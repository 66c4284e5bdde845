package components

import (
	"crawler/content"
	"crawler/maps"
)

// Forever is the end of what does not end.
const Forever content.Tick = 1 << 52

// Statuses holds all that is in force on an entity, oldest first.
type Statuses struct {
	List []Status `json:"list,omitempty"`
}

// Has reports whether one that an effect of the kind leaves is in force.
func (s *Statuses) Has(kind content.EffectKind) bool { return s.First(kind) != nil }

// First returns the oldest of a kind, or nil.
func (s *Statuses) First(kind content.EffectKind) *Status {
	for i := range s.List {
		if s.List[i].Kind == kind {
			return &s.List[i]
		}
	}
	return nil
}

// Of returns the one with a definition, or nil.
func (s *Statuses) Of(def *content.Status) *Status {
	for i := range s.List {
		if s.List[i].Def == def {
			return &s.List[i]
		}
	}
	return nil
}

// Status is one condition, with its own clock.
type Status struct {
	// Kind is STATUS for one with a definition, and otherwise the short way in which it was written, such as SLOW.
	Kind content.EffectKind `json:"kind"`
	Stat content.Stat       `json:"stat,omitzero"`
	ID   content.ID         `json:"id,omitzero"`
	Def  *content.Status    `json:"-"`
	// Until is the last tick on which it counts.
	Until content.Tick `json:"until"`
	// Stacks have been given, and Held are kept up by ALWAYS abilities.
	Stacks int `json:"stacks,omitzero"`
	Held   int `json:"held,omitzero"`
	// Amount is a slow's or a stat's share, a burn's damage a second, or what a shield has left.
	Amount maps.Fixed `json:"amount,omitzero"`
	// Listed is the amount before its source's power, by which a renewal knows it.
	Listed maps.Fixed `json:"listed,omitzero"`
	// By gave it last.
	By Source `json:"by,omitzero"`
	// Tags are the effect's own, and Carries those of a burn's hits.
	Tags    content.Tags `json:"tags,omitempty"`
	Carries content.Tags `json:"carries,omitempty"`
	// Slots holds the definition's abilities.
	Slots []Slot `json:"slots,omitempty"`
}

// Count returns its stacks.
func (s *Status) Count() int {
	if s.Def == nil {
		return 1
	}
	return min(s.Stacks+s.Held, s.Def.MaxStacks)
}

// Polled reports whether it has an ability that waits for no cue. It does not read the Slots, which in a crowd are slow to fetch.
func (s *Status) Polled() bool { return s.Def != nil && s.Def.Polled() }

// Has reports whether it gives its bearer a tag.
func (s *Status) Has(tag content.Tag) bool {
	if s.Def != nil {
		return s.Def.OwnTags().Has(tag)
	}
	return s.Kind.BearerTag() == tag || s.Tags.Has(tag)
}

// Hold remembers the time lost to stuns, taunts and pushes, so that the next hold is weaker.
type Hold struct {
	// The latest unbroken spell covers the ticks after Since, up to Until.
	Since content.Tick `json:"since"`
	Until content.Tick `json:"until"`
	// Before is the ticks of earlier spells that were still remembered when it began.
	Before maps.Fixed `json:"before,omitzero"`
}
