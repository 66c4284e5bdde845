package content

import (
	"crawler/content/formula"
	"crawler/maps"
)

// Effect is one thing that a hit, an ability or an item does. Its kind says which fields count:
// a number that the kind needs cannot be 0, and a field that it does not use is refused.
type Effect struct {
	// Kind is what it does.
	Kind EffectKind `json:"kind" need:"yes"`
	// If must hold for a target, just before the effect lands on it.
	If Formula `json:"if,omitzero" formula:"condition"`
	// Amount is hit points for DAMAGE, HEAL, SHIELD and REVIVE, a share of speed for SLOW, and the change for STAT, GOLD and LIVES. Power multiplies plain hit points, and never a formula.
	Amount Formula `json:"amount,omitzero" min:"-1000000000" max:"1000000000" percent:"fraction"`
	// Fraction is a share of the target's full health, for HEAL, SHIELD and REVIVE.
	Fraction maps.Fixed `json:"fraction,omitzero" min:"0" max:"1"`
	// DamagePerSecond is a BURN's strength.
	DamagePerSecond maps.Fixed `json:"damage_per_second,omitzero" min:"0" max:"1000000000"`
	// Duration is in seconds. Without one, a STAT, a SHIELD or what is summoned lasts for good, and a STATUS as long as the status says.
	Duration Formula `json:"duration,omitzero" min:"0" max:"1000000"`
	// Distance is in tiles, for PUSH, TELEPORT and SHOVE.
	Distance maps.Fixed `json:"distance,omitzero" min:"0" max:"16"`
	// Stat is what a STAT changes.
	Stat Stat `json:"stat,omitzero"`
	// Status is what a STATUS gives, or a REMOVE takes away.
	Status ID `json:"status,omitzero" ref:"statuses"`
	// Stacks is how many a STATUS gives.
	Stacks Formula `json:"stacks" default:"1" min:"1" max:"10000" formula:"whole"`
	// Tag names the statuses that a REMOVE takes away, or what a SHOVE throws its target onto.
	Tag string `json:"tag,omitzero"`
	// Into is the id of what a TRANSFORM makes of its target.
	Into ID `json:"into,omitzero"`
	// Enemy is what a SUMMON adds to the wave.
	Enemy ID `json:"enemy,omitzero" ref:"enemies"`
	// NPC is what a SUMMON brings to fight on the summoner's side.
	NPC ID `json:"npc,omitzero" ref:"npcs"`
	// Trap is what a SUMMON lays as a patch of ground, which takes no room and works for whoever laid it last.
	Trap ID `json:"trap,omitzero" ref:"traps"`
	// Count is how many a SUMMON brings.
	Count Formula `json:"count" default:"1" min:"1" max:"100" formula:"whole"`
	// FightingStyle makes a DAMAGE or BURN physical or magic. Without one, the source's counts.
	FightingStyle FightingStyle `json:"fighting_style,omitzero"`
	// Pure lets a DAMAGE pass armor, resist, `takes` and shields.
	Pure bool `json:"pure,omitzero"`
	// Tags are carried by the hits of a DAMAGE or a BURN, and by the status that a SLOW, BURN, STUN, TAUNT, SHIELD or STAT leaves.
	Tags []string `json:"tags,omitempty" max:"16"`
	// Chance is the luck that the effect lands.
	Chance Formula `json:"chance" default:"1" min:"0" max:"1"`
	// Self turns the effect on its source, once for each attack or use.
	Self bool `json:"self,omitzero"`

	tags   Tags
	tag    Tag
	status *Status
}

// The most that a formula can make of an effect's count and stacks, as for a plain number.
const (
	MaxSummons = 100
	MaxStacks  = 10_000
)

// OwnTags returns Tags as the rules compare them.
func (e *Effect) OwnTags() Tags { return e.tags }

// Named returns Tag as the rules compare it.
func (e *Effect) Named() Tag { return e.tag }

// StatusDef returns the definition that Status names, or nil.
func (e *Effect) StatusDef() *Status { return e.status }

// WhileWorn reports whether an item's effect holds on the wearer, and does not land with hits.
func (e *Effect) WhileWorn() bool { return e.Kind == EffectStat && e.Duration.IsZero() }

// OncePerUse reports whether it lands once for each use of an ability, and not on each target.
func (e *Effect) OncePerUse() bool { return e.Self || e.Kind.Placed() }

// effectKind is what the loader knows of one kind of effect.
type effectKind struct {
	// needs and takes list its fields, besides kind, if, chance and self.
	needs, takes []string
	// placed is set if it needs no target.
	placed bool
	// bearer is the tag of whoever has the status that the effect is a short way to write.
	bearer Tag
}

var effectKinds = [EffectKinds]effectKind{
	EffectDamage:    {needs: []string{"amount"}, takes: []string{"fighting_style", "pure", "tags"}},
	EffectSlow:      {needs: []string{"amount", "duration"}, takes: []string{"tags"}, bearer: formula.NewTag("slowed")},
	EffectBurn:      {needs: []string{"damage_per_second", "duration"}, takes: []string{"fighting_style", "tags"}, bearer: formula.NewTag("burning")},
	EffectStun:      {needs: []string{"duration"}, takes: []string{"tags"}, bearer: formula.NewTag("stunned")},
	EffectPush:      {needs: []string{"distance"}},
	EffectHeal:      {takes: []string{"amount", "fraction"}},
	EffectShield:    {takes: []string{"amount", "fraction", "duration", "tags"}, bearer: formula.NewTag("shielded")},
	EffectSummon:    {takes: []string{"enemy", "npc", "trap", "count", "duration"}, placed: true},
	EffectTaunt:     {needs: []string{"duration"}, takes: []string{"tags"}, bearer: formula.NewTag("taunted")},
	EffectStat:      {needs: []string{"stat", "amount"}, takes: []string{"duration", "tags"}},
	EffectStatus:    {needs: []string{"status"}, takes: []string{"stacks", "duration"}},
	EffectRemove:    {takes: []string{"status", "tag"}},
	EffectGold:      {needs: []string{"amount"}, placed: true},
	EffectLives:     {needs: []string{"amount"}, placed: true},
	EffectTransform: {needs: []string{"into"}},
	EffectRevive:    {takes: []string{"amount", "fraction"}},
	EffectDismiss:   {takes: []string{}},
	EffectTeleport:  {needs: []string{"distance"}},
	EffectShove:     {needs: []string{"tag", "distance"}},
	EffectRally:     {takes: []string{}, placed: true},
}

// Placed reports whether the kind needs no target: it lands on a place, or on the player.
func (e EffectKind) Placed() bool { return effectKinds[e].placed }

// BearerTag returns the tag of whoever is under an effect of the kind, such as "slowed", or the zero Tag.
func (e EffectKind) BearerTag() Tag { return effectKinds[e].bearer }

// Hinders reports whether the kind holds an enemy up. The enraged ignore those.
func (e EffectKind) Hinders() bool {
	return e == EffectSlow || e == EffectStun || e == EffectPush || e == EffectTaunt || e == EffectShove
}
