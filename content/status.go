package content

import "crawler/maps"

// Status is a condition that a STATUS effect puts on its target, such as wet or poisoned.
type Status struct {
	Definition
	// Graphic is the icon that shows over its bearer.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Color tints its bearer, and its icon if it has no picture.
	Color *Color `json:"color,omitzero"`
	// Visual is a picture that is drawn on its bearer. One whose name ends in .anim.png loops its frames.
	Visual Ref `json:"visual,omitzero" asset:"picture"`
	// Sound is played when someone gains it.
	Sound Ref `json:"sound,omitzero" asset:"sound"`
	// Duration is in seconds. Without one, it lasts for good.
	Duration Seconds `json:"duration,omitzero" min:"0" max:"1000000"`
	// MaxStacks is how many times over it can be borne.
	MaxStacks int `json:"max_stacks" default:"1" min:"1" max:"10000"`
	// Stats changes its bearer's numbers, for each stack, as in `{"SPEED": -0.1}`.
	Stats map[Stat]Change `json:"stats,omitempty"`
	Defences
	// Abilities are its bearer's, and work with the style and power of whoever gave it last.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`

	changes   StatChanges
	abilities []*Ability
	polled    bool
}

// Changes returns Stats as a table.
func (s *Status) Changes() *StatChanges { return &s.changes }

// AllAbilities is Abilities.All, with no allocation. The caller must not change the slice.
func (s *Status) AllAbilities() []*Ability { return s.abilities }

// Polled reports whether any of its abilities has a trigger that is.
func (s *Status) Polled() bool { return s.polled }

// Change is what one stack of a status adds to a stat.
type Change maps.Fixed

// MarshalJSON writes a decimal.
func (c Change) MarshalJSON() ([]byte, error) { return maps.Fixed(c).MarshalJSON() }

// UnmarshalJSON reads a decimal.
func (c *Change) UnmarshalJSON(data []byte) error { return (*maps.Fixed)(c).UnmarshalJSON(data) }

// Factor multiplies damage, by 0 to 10,000.
type Factor maps.Fixed

// MarshalJSON writes a decimal.
func (f Factor) MarshalJSON() ([]byte, error) { return maps.Fixed(f).MarshalJSON() }

// UnmarshalJSON reads a decimal.
func (f *Factor) UnmarshalJSON(data []byte) error { return (*maps.Fixed)(f).UnmarshalJSON(data) }

// Defences is what protects something, or lays it open, besides armor and resist. Those of a status, an item or a talent are its bearer's, and those of a map are every enemy's on it.
type Defences struct {
	// Takes multiplies the damage of hits that carry a tag, or of `all`, as in `{"fire": 2}`. Every entry that matches counts, and a status's once for each stack.
	Takes map[string]Factor `json:"takes,omitempty"`
	// Immune lists the statuses, statuses' tags and kinds of effect that do not take hold. The rest of an attack still lands.
	Immune []string `json:"immune,omitempty" max:"32"`
	// Hidden keeps `other`, of another side, from aiming at `self` while it holds. Splash, areas and floor traps still hit.
	Hidden Formula `json:"hidden,omitzero" formula:"condition"`

	takes       []Take
	immune      Tags
	immuneKinds uint32
}

// Take is one entry of Takes.
type Take struct {
	Tag    Tag
	Factor maps.Fixed
}

// AllTakes returns Takes in the order of their names. The caller must not change the slice.
func (d *Defences) AllTakes() []Take { return d.takes }

// Any reports whether it has anything to say.
func (d *Defences) Any() bool { return len(d.Takes) > 0 || len(d.Immune) > 0 || d.Hidden.Computed() }

// Stops reports whether Immune keeps an effect from taking hold.
func (d *Defences) Stops(e *Effect) bool {
	if d.immuneKinds>>e.Kind&1 == 1 {
		return true
	}
	for _, tag := range d.immune {
		if tag == e.Kind.BearerTag() || e.Kind != EffectDamage && e.tags.Has(tag) || e.Kind == EffectStatus && e.status.tags.Has(tag) {
			return true
		}
	}
	return false
}
