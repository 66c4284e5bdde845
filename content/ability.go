package content

import "crawler/maps"

// Effect is one thing that a hit, an ability or an item does. Its kind says which fields count:
// a number that the kind needs cannot be 0, and a field that it does not use is refused.
type Effect struct {
	// Kind is what it does.
	Kind EffectKind `json:"kind" need:"yes"`
	// Amount is hit points for DAMAGE, HEAL and SHIELD, a share of speed for SLOW, and the change for STAT.
	Amount maps.Fixed `json:"amount,omitzero" min:"-1" max:"1000000000" percent:"fraction"`
	// Fraction is a share of the target's full health, for HEAL and SHIELD.
	Fraction maps.Fixed `json:"fraction,omitzero" min:"0" max:"1"`
	// DamagePerSecond is a BURN's strength.
	DamagePerSecond maps.Fixed `json:"damage_per_second,omitzero" min:"0" max:"1000000000"`
	// Duration is in seconds. Without one, a STAT, a SHIELD or a summoned NPC lasts for good.
	Duration Seconds `json:"duration,omitzero" min:"0" max:"1000000"`
	// Distance is a PUSH's length in tiles.
	Distance maps.Fixed `json:"distance,omitzero" min:"0" max:"16"`
	// Stat is what a STAT changes.
	Stat Stat `json:"stat,omitzero"`
	// Enemy is what a SUMMON adds to the wave.
	Enemy ID `json:"enemy,omitzero" ref:"enemies"`
	// NPC is what a SUMMON brings to fight on the summoner's side.
	NPC ID `json:"npc,omitzero" ref:"npcs"`
	// Count is how many a SUMMON brings.
	Count int `json:"count" default:"1" min:"1" max:"100"`
	// FightingStyle makes a DAMAGE or BURN physical or magic. Without one, the source's counts.
	FightingStyle FightingStyle `json:"fighting_style,omitzero"`
	// Chance is the luck that the effect lands.
	Chance Luck `json:"chance" default:"1"`
	// Self turns the effect on its source, once for each attack or use.
	Self bool `json:"self,omitzero"`
}

// WhileWorn reports whether an item's effect holds on the wearer, and does not land with hits.
func (e *Effect) WhileWorn() bool { return e.Kind == Change && e.Duration == 0 }

// Ability is something that a character, tower or item does besides attacking.
type Ability struct {
	Definition
	// Graphic is its icon.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Trigger says when it is used.
	Trigger Trigger `json:"trigger"`
	// Cooldown is the least seconds between uses.
	Cooldown Seconds `json:"cooldown,omitzero" min:"0" max:"1000000"`
	// Windup is the seconds for which the user stands and shows where it will land. A stun breaks it.
	Windup Seconds `json:"windup,omitzero" min:"0" max:"60"`
	// Below keeps it unused until the user's health is at or under this share.
	Below maps.Fixed `json:"below" default:"1" min:"0" max:"1"`
	// Target is whom it touches.
	Target Target `json:"target"`
	// Range is how far from the user it can be aimed. Without one, it is centred on the user.
	Range maps.Fixed `json:"range,omitzero" min:"0" max:"2000"`
	// Radius is the size of the area. Without one, it touches only the target that it is aimed at.
	Radius maps.Fixed `json:"radius,omitzero" min:"0" max:"2000"`
	// Effects land on each target. A SUMMON happens once for each use.
	Effects []Effect `json:"effects" need:"yes" min:"1" max:"16"`
	// Color tints its ring and sparks. The warning ring of an enemy's windup is always red.
	Color *Color `json:"color,omitzero"`
	// Sound is played when it lands.
	Sound Ref `json:"sound,omitzero" asset:"sound"`
}
