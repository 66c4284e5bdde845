package content

import "crawler/maps"

// EffectKind is one of the things that attacks, abilities and items do.
type EffectKind uint8

// The values of EffectKind.
const (
	EffectDamage    EffectKind = iota + 1 // deals `amount` at once. May have `fighting_style`, `pure` and `tags`
	EffectSlow                            // takes `amount` (up to 1) of the speed away for `duration`. The strongest in force applies
	EffectBurn                            // deals `damage_per_second` for `duration`. May have `fighting_style` and `tags`
	EffectStun                            // stops all action for `duration`, and breaks a windup
	EffectPush                            // drives an enemy `distance` tiles back the way it came
	EffectHeal                            // restores `amount`, a `fraction` of full health, or both
	EffectShield                          // absorbs `amount`, a `fraction` of full health, or both. May have `duration`
	EffectSummon                          // brings an `enemy`, an `npc`, or a `trap` as a patch of ground. May have `count`, and for the last two `duration`
	EffectTaunt                           // makes the target stand and fight the source for `duration`
	EffectStat                            // changes `stat` by `amount`, which may be negative. May have `duration`
	EffectStatus                          // gives `stacks` of `status`, and starts its time again. May have a `duration` of its own
	EffectRemove                          // takes away `status`, or every status with `tag`
	EffectGold                            // changes the player's gold by `amount`, once for each use
	EffectLives                           // changes the player's lives by `amount`, once for each use
	EffectTransform                       // turns the target `into` another definition of its section, with the same share of health
	EffectRevive                          // on a death, brings the target back with `amount`, a `fraction` of full health, or both
	EffectDismiss                         // takes the target off the field, with no death, bounty or refund. The hero stays
	EffectTeleport                        // moves an enemy `distance` tiles on along its route, at once
	EffectShove                           // throws an enemy onto the nearest thing with `tag` within `distance`, as if it had stepped there
	EffectRally                           // makes the place where it lands the post of its owner's summoned NPCs, now and later
)

func (EffectKind) names() []string {
	return []string{
		"", "DAMAGE", "SLOW", "BURN", "STUN", "PUSH", "HEAL", "SHIELD", "SUMMON", "TAUNT", "STAT",
		"STATUS", "REMOVE", "GOLD", "LIVES", "TRANSFORM", "REVIVE", "DISMISS", "TELEPORT", "SHOVE", "RALLY",
	}
}

// EffectKinds is one more than the last kind, for tables that have an entry for each.
const EffectKinds = int(EffectRally) + 1

// String gives the name used in packs.
func (e EffectKind) String() string { return enumName(e) }

// MarshalText writes the name.
func (e EffectKind) MarshalText() ([]byte, error) { return []byte(enumName(e)), nil }

// UnmarshalText reads the name.
func (e *EffectKind) UnmarshalText(text []byte) error { return parseEnum(e, text) }

// Stat is a number that a STAT effect or a status can change. Armor, resist, luck, targets and splash
// change by addition; the others by a share, so 0.25 is a quarter more.
type Stat uint8

// The values of Stat.
const (
	StatDamage  Stat = iota + 1 // damage, and the strength of burns, heals and shields
	StatRate                    // attacks a second
	StatRange                   // the reach of attacks
	StatSpeed                   // the speed of moving
	StatHP                      // full health
	StatArmor                   // the share of physical damage that is stopped
	StatResist                  // the share of magic damage that is stopped
	StatLuck                    // the chance of a double-damage hit
	StatBounty                  // gold from a kill; counts on the killer and on the killed
	StatTargets                 // how many an attack aims at, rounded down; a pulse and a floor trap have no use for it
	StatSplash                  // the radius of an attack's splash, in tiles; a pulse has none
)

func (Stat) names() []string {
	return []string{"", "DAMAGE", "RATE", "RANGE", "SPEED", "HP", "ARMOR", "RESIST", "LUCK", "BOUNTY", "TARGETS", "SPLASH"}
}

// String gives the name used in packs.
func (s Stat) String() string { return enumName(s) }

// MarshalText writes the name.
func (s Stat) MarshalText() ([]byte, error) { return []byte(enumName(s)), nil }

// UnmarshalText reads the name.
func (s *Stat) UnmarshalText(text []byte) error { return parseEnum(s, text) }

// StatChanges holds a change for each Stat.
type StatChanges [StatSplash + 1]maps.Fixed
