package content

import (
	"slices"

	"crawler/maps"
)

// Definition is what every section's entries have.
type Definition struct {
	// ID is unique within the section.
	ID ID `json:"id" need:"yes"`
	// Name is shown to players. Without one, the id stands in.
	Name string `json:"name"`
	// Description is shown in tooltips and the codex.
	Description string `json:"description,omitzero"`
	// Link is a web page about it. The codex shows the address and never opens it.
	Link Ref `json:"link,omitzero"`
	// Tags are names of your own, which formulas can ask about. Its hits carry them, and a status's bearer has them.
	Tags []string `json:"tags,omitempty" max:"16"`
	// Untagged keeps its id from counting as a tag. The game sets it where an id is a tag that only the base pack asks about.
	Untagged bool `json:"untagged,omitzero"`

	tags Tags
}

// OwnTags returns the id and Tags, as the rules compare them.
func (d *Definition) OwnTags() Tags { return d.tags }

func (d *Definition) definition() *Definition { return d }

// Look is how something that can be seen is drawn.
type Look struct {
	// Graphic is a PNG. One whose name ends in .anim.png holds 4×4 frames. Without one, a placeholder is drawn.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Size scales the drawing on the field, where an enemy's frame is 1.35 tiles wide, a hero's, NPC's or boss's 1.9 and a trap's 1.7. At 1, a tower is fitted to its tile.
	Size maps.Fixed `json:"size" default:"1" min:"0.1" max:"8" percent:"multiplier"`
	// Glow is the colour of the light that it casts.
	Glow *Color `json:"glow,omitzero"`
}

// Attack is how a character, tower or trap fights.
type Attack struct {
	// FightingStyle is how it hits. PL cannot reach flyers. Without one, a character has its class's default.
	FightingStyle FightingStyle `json:"fighting_style,omitzero"`
	// Damage is dealt by each hit, before armor or resist.
	Damage maps.Fixed `json:"damage,omitzero" min:"0" max:"1000000000"`
	// Range is the reach in tiles.
	Range maps.Fixed `json:"range" min:"0" max:"2000"`
	// MinRange is the distance within which it aims at nothing.
	MinRange maps.Fixed `json:"min_range,omitzero" min:"0" max:"2000"`
	// CanHit must hold for each `target`, those of splash and chains included.
	CanHit Formula `json:"can_hit,omitzero" formula:"condition"`
	// Targeting is the mode that it starts in. Without one, that is FIRST for the hero, towers and traps, and otherwise CLOSEST.
	Targeting Pick `json:"targeting,omitzero"`
	// Cooldown is the seconds between attacks: at least 0.01 if it has damage or effects, except for floor and lever traps.
	Cooldown Seconds `json:"cooldown" default:"1" min:"0" max:"1000000"`
	// ProjectileSpeed is in tiles a second. Without one, an attack lands at once.
	ProjectileSpeed maps.Fixed `json:"projectile_speed,omitzero" min:"0" max:"1000"`
	// Splash is the radius around the target within which all are hit in full.
	Splash maps.Fixed `json:"splash,omitzero" min:"0" max:"2000"`
	// Targets is how many it attacks at once.
	Targets int `json:"targets" default:"1" min:"1" max:"32"`
	// Pulse makes each attack hit everything in range.
	Pulse bool `json:"pulse,omitzero"`
	// Pierce makes the shot fly straight for its range, and hit this many more within half a tile of its line.
	Pierce int `json:"pierce,omitzero" min:"0" max:"1000"`
	// Chain makes a hit jump on to others.
	Chain *Chain `json:"chain,omitzero"`
	// GroundOnly keeps any style from reaching flyers.
	GroundOnly bool `json:"ground_only,omitzero"`
	// Effects land with each hit.
	Effects []Effect `json:"effects,omitempty" max:"24"`
	// Projectile is the picture of the shot, pointing right.
	Projectile Ref `json:"projectile,omitzero" asset:"picture"`
	// Arc is how high the shot is lobbed, as a share of the distance. It changes only the look.
	Arc maps.Fixed `json:"arc,omitzero" min:"0" max:"2" percent:"fraction"`
	// Delivery is the look of an attack that has no projectile.
	Delivery Delivery `json:"delivery,omitzero"`
	// Color tints the attack's trails and sparks.
	Color *Color `json:"color,omitzero"`
	// Sound is played with each attack.
	Sound Ref `json:"sound,omitzero" asset:"sound"`
}

// Chain is a hit that jumps from its target to the nearest other.
type Chain struct {
	// Jumps is how many more are hit.
	Jumps int `json:"jumps" need:"yes" min:"1" max:"32"`
	// Range is the longest jump, in tiles.
	Range maps.Fixed `json:"range" default:"2" min:"0" max:"2000"`
	// Keep is the share of the damage that each jump keeps.
	Keep maps.Fixed `json:"keep" default:"1" min:"0" max:"1"`
}

// ReachesFlyers reports whether the attack can hit something in the air.
func (a *Attack) ReachesFlyers() bool { return a.FightingStyle != PhysicalLow && !a.GroundOnly }

// Character is a hero, and the base of NPCs and enemies.
type Character struct {
	Definition
	Look
	// Rarity sets the stars that unlock a hero, and an enemy's weight in generated waves.
	Rarity Rarity `json:"rarity"`
	// HP is full health.
	HP maps.Fixed `json:"hp" need:"yes" min:"0.001" max:"1000000000000"`
	// Class decides the styles allowed and the weapons that may be wielded.
	Class Class `json:"class" default:"\"DAMAGE\""`
	Attack
	// Luck is the chance of a double-damage hit. A hero's is also the chance of a second loot roll.
	Luck Luck `json:"luck,omitzero"`
	// Speed is in tiles a second. An enemy's is at least 0.01.
	Speed maps.Fixed `json:"speed" default:"2" min:"0" max:"100"`
	// Armor is the share of physical damage that is stopped.
	Armor maps.Fixed `json:"armor,omitzero" min:"0" max:"1"`
	// Resist is the share of magic damage that is stopped.
	Resist maps.Fixed `json:"resist,omitzero" min:"0" max:"1"`
	Defences
	// Abilities are used as their triggers say.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
	// Towers are what a hero may build. An enemy or NPC plants each of its own once.
	Towers []ID `json:"towers,omitempty" ref:"towers" max:"80"`
	// Talents are the choices that a hero makes as it gains levels, from the lowest level up. An enemy or NPC learns none.
	Talents []TalentChoice `json:"talents,omitempty" max:"16"`
}

// TalentChoice is some talents, of which a hero may learn one.
type TalentChoice struct {
	// Level is the one from which the hero may choose. The choice waits until it is made.
	Level int `json:"level" need:"yes" min:"1" max:"101"`
	// Choices are the talents to choose between.
	Choices []ID `json:"choices" need:"yes" ref:"talents" min:"1" max:"4"`
}

// NPC is a character that lives on a map, or is summoned onto it.
type NPC struct {
	Character
	// Hostility says when it attacks.
	Hostility Hostility `json:"hostility"`
	// PlantDelay is the seconds before it plants each of its towers.
	PlantDelay Seconds `json:"plant_delay" default:"10" min:"0" max:"1000000"`
	// Replants makes it start on its towers again after the last, for as long as it lives.
	Replants bool `json:"replants,omitzero"`
	// Stock is how many items an NPC on a map offers for sale. It restocks after each wave. An enemy has none.
	Stock int `json:"stock,omitzero" min:"0" max:"6"`
	// Joins lets the hero recruit an NPC that a map places, by walking to its tile. It then follows the hero.
	Joins *Joining `json:"joins,omitzero"`
}

// Joining is the terms on which an NPC comes over to the player's side.
type Joining struct {
	// As is the NPC that it is while it serves. That one should be HOSTILE, or it will not fight.
	As ID `json:"as" need:"yes" ref:"npcs"`
	// Cost is the gold that it asks.
	Cost int `json:"cost,omitzero" min:"0" max:"1000000"`
	// Waves is how many waves end before it goes home and is itself again. Without one, it stays until it is beaten.
	Waves int `json:"waves,omitzero" min:"1" max:"1000"`
	// InWave lets it join only while a wave runs.
	InWave bool `json:"in_wave,omitzero"`
}

// Enemy is an NPC that comes in waves.
type Enemy struct {
	NPC
	// Bounty is the gold for killing it.
	Bounty int `json:"bounty,omitzero" min:"0" max:"1000000"`
	// Leak is the lives lost when it reaches the objective.
	Leak int `json:"leak" default:"1" min:"0" max:"1000000"`
	// Drop is the chance of a loot roll when it dies.
	Drop Luck `json:"drop,omitzero"`
	// Flying lets it cross everything but walls.
	Flying bool `json:"flying,omitzero"`
	// Retreats makes it walk from where it is summoned or transformed back to its entry, and leak there.
	Retreats bool `json:"retreats,omitzero"`
	// Boss gives it a health bar, and makes it leave a chest.
	Boss bool `json:"boss,omitzero"`
}

// Item is loot that the hero wears in a trinket slot, or a tower in one of its `slots`.
type Item struct {
	Definition
	// Graphic is its icon.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Rarity decides how often it drops.
	Rarity Rarity `json:"rarity"`
	// Price is what a pedlar asks. Without one, the rules give a price by rarity.
	Price int `json:"price,omitzero" min:"0" max:"1000000"`
	// Effects land with each of the wearer's hits, except that a STAT with no duration holds on the wearer.
	Effects []Effect `json:"effects,omitempty" max:"24"`
	Defences
	// Abilities are the wearer's for as long as it is worn.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
	// Consumable makes it vanish once one of its abilities has no `uses` left. The hero wears it on the `belt`.
	Consumable bool `json:"consumable,omitzero"`
	// Set makes it a piece of a set, with all other items that name the same bonus.
	Set *ItemSet `json:"set,omitzero"`

	implied []*Ability
}

// ItemSet is what the pieces of a set give when they are worn together.
type ItemSet struct {
	// Bonus is the status that their wearer bears. It gives the set its name.
	Bonus ID `json:"bonus" need:"yes" ref:"statuses"`
	// Pieces is how many must be worn.
	Pieces int `json:"pieces" default:"2" min:"2" max:"6"`

	holder *Ability
}

// Holder returns the implied ability that holds the bonus on the wearer.
func (s *ItemSet) Holder() *Ability { return s.holder }

// InSet reports whether it is a piece of the set with a bonus.
func (i *Item) InSet(bonus ID) bool { return i.Set != nil && i.Set.Bonus == bonus }

// Implied returns the abilities that its Effects and its Set stand for. The caller must not change the slice.
func (i *Item) Implied() []*Ability { return i.implied }

// Weapon is an item for the weapon slot. It cannot share an id with an item.
type Weapon struct {
	Item
	// Damage is added to the wielder's.
	Damage maps.Fixed `json:"damage" need:"yes" min:"0" max:"1000000000"`
	// Classes may wield it. Without any, all may.
	Classes []Class `json:"classes,omitempty"`
}

// Suits reports whether a class may wield the weapon.
func (w *Weapon) Suits(class Class) bool {
	return len(w.Classes) == 0 || slices.Contains(w.Classes, class)
}
