package content

import (
	"reflect"

	json "github.com/goccy/go-json"

	"crawler/maps"
)

// Ability is something that its owner does besides attacking: when `trigger`, if `if`, to `target`, do `effects`.
type Ability struct {
	Definition
	// Graphic is its icon.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Trigger says when it is used.
	Trigger Trigger `json:"trigger"`
	// Of makes it hear the trigger of every `actor` for whom this holds. Without it, it hears only its owner's, and the wave triggers.
	Of Formula `json:"of,omitzero" formula:"condition"`
	// Status is the one that an ON_STATUS or ON_EXPIRE waits for. In a status, it defaults to that status.
	Status ID `json:"status,omitzero" ref:"statuses"`
	// If must hold for it to be used.
	If Formula `json:"if,omitzero" formula:"condition"`
	// Cooldown is the least seconds between uses.
	Cooldown Seconds `json:"cooldown,omitzero" min:"0" max:"1000000"`
	// Windup is the seconds for which the user stands and shows where it will land. A stun breaks it.
	Windup Seconds `json:"windup,omitzero" min:"0" max:"60"`
	// Below keeps it unused until the user's health is at or under this share. What cannot be hurt is always at 1.
	Below maps.Fixed `json:"below" default:"1" min:"0" max:"1"`
	// Every makes it fire only each Nth time that it would.
	Every int `json:"every,omitzero" min:"1" max:"1000000"`
	// Uses is how often it can fire in its owner's life. Without one, there is no limit.
	Uses int `json:"uses,omitzero" min:"1" max:"1000000"`
	// Cost is the gold for each use of an ACTIVE one.
	Cost int `json:"cost,omitzero" min:"0" max:"1000000"`
	// Manual leaves the ACTIVE ability of a tower, a trap or a relic for the player to cast. The hero's always are.
	Manual bool `json:"manual,omitzero"`
	// Replaces names another ACTIVE ability, which the player cannot cast while its owner has this one too. This one takes its key.
	Replaces ID `json:"replaces,omitzero" ref:"abilities"`
	// Target is whom it touches.
	Target Target `json:"target"`
	// Only must hold for each `target`.
	Only Formula `json:"only,omitzero" formula:"condition"`
	// Range is how far from the user it can be aimed. Without one, it is centred on the user.
	Range maps.Fixed `json:"range,omitzero" min:"0" max:"2000"`
	// Radius is the size of the area. Without one, it touches only the target that it is aimed at.
	Radius maps.Fixed `json:"radius,omitzero" min:"0" max:"2000"`
	// Around is the centre of `radius`. Without it, that is where a `range` aims it, or else the owner. With no body either, it reaches the whole field.
	Around Centre `json:"around,omitzero"`
	// MaxTargets is the most that it touches.
	MaxTargets int `json:"max_targets,omitzero" min:"1" max:"1000"`
	// Pick chooses among them. Without it, the closest are taken, except that one ally is the worst hurt.
	Pick Pick `json:"pick,omitzero"`
	// Effects land on each target. SUMMON, GOLD, LIVES and RALLY happen once for each use.
	Effects []Effect `json:"effects" need:"yes" min:"1" max:"24"`
	// Color tints its ring and sparks. The warning ring of an enemy's windup is always red.
	Color *Color `json:"color,omitzero"`
	// Visual is a picture that shows where it lands, as large as its area. One whose name ends in .anim.png plays its frames once.
	Visual Ref `json:"visual,omitzero" asset:"picture"`
	// Sound is played when it lands.
	Sound Ref `json:"sound,omitzero" asset:"sound"`

	key     AbilityKey
	implied bool
	steady  bool
	needs   Tags
}

// AbilityKey names an ability within a library, whether it is in the section or written in place.
type AbilityKey string

// Key returns the name by which a saved game knows it.
func (a *Ability) Key() AbilityKey { return a.key }

// Implied reports whether it stands for an item's `effects`. Such an ability has no look or words of its own.
func (a *Ability) Implied() bool { return a.implied }

// NeededTags lists those of which a hit must have one for its "if" to hold. It is nil if any hit may do.
func (a *Ability) NeededTags() Tags { return a.needs }

// Overhears reports whether it hears more than what happens to its owner.
func (a *Ability) Overhears() bool { return a.Of.Computed() || a.Trigger.OfWave() }

// Spreads reports whether its targets are found as it lands, and not as it is aimed.
func (a *Ability) Spreads(bodiless bool) bool {
	unbounded := bodiless && a.Range == 0 && a.Target != TargetGround
	return !a.Target.Single() && (a.Radius > 0 || a.MaxTargets > 1 || a.MaxTargets == 0 && unbounded)
}

// AimsArea reports whether its area is aimed, and does not lie around someone.
func (a *Ability) AimsArea(bodiless bool) bool {
	return a.Around == 0 && (a.Range > 0 || a.Manual && bodiless)
}

// PrefersOther reports whether it leaves the choice of a target to its trigger, and so is aimed at the `other` if that suits it.
func (a *Ability) PrefersOther() bool { return a.Pick == 0 && a.MaxTargets == 0 && a.Around == 0 }

// AbilityEntry is one of an owner's abilities: an id, or an ability written in place, which needs no id.
type AbilityEntry struct {
	// Ability is set for both. One that is written in place with no id or name has an id made from its owner's, and no name.
	Ability *Ability
	id      ID
}

// InPlace tells the JSON reader what may stand for the id.
func (AbilityEntry) InPlace() reflect.Type { return reflect.TypeFor[Ability]() }

// Inline reports whether it is written in place.
func (e AbilityEntry) Inline() bool { return e.id == "" }

// MarshalJSON writes the id, or the whole ability.
func (e AbilityEntry) MarshalJSON() ([]byte, error) {
	if e.Inline() {
		return json.MarshalWithOption(e.Ability, json.DisableHTMLEscape())
	}
	return json.Marshal(e.id)
}

// UnmarshalJSON reads either.
func (e *AbilityEntry) UnmarshalJSON(data []byte) error {
	if *e = (AbilityEntry{}); data[0] == '"' {
		return json.Unmarshal(data, &e.id)
	}
	e.Ability = new(Ability)
	return json.Unmarshal(data, e.Ability)
}

// AbilityList is an owner's abilities, in the order written.
type AbilityList []AbilityEntry

// All returns the abilities themselves.
func (l AbilityList) All() (all []*Ability) {
	for _, entry := range l {
		if entry.Ability != nil {
			all = append(all, entry.Ability)
		}
	}
	return all
}
