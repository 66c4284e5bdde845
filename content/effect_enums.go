package content

// EffectKind is one of the closed set of things that attacks, abilities and items do.
type EffectKind uint8

// The values of EffectKind.
const (
	Hurt   EffectKind = iota + 1 // deals `amount` at once. May have `fighting_style`
	Slow                         // takes `amount` (up to 1) of the speed away for `duration`. The strongest in force applies
	Burn                         // deals `damage_per_second` for `duration`. May have `fighting_style`
	Stun                         // stops all action for `duration`, and breaks a windup
	Push                         // drives an enemy `distance` tiles back the way it came
	Heal                         // restores `amount`, a `fraction` of full health, or both
	Shield                       // absorbs `amount`, a `fraction` of full health, or both. May have `duration`
	Summon                       // brings either an `enemy` or an `npc`. May have `count`, and for an NPC `duration`
	Taunt                        // makes the target stand and fight the source for `duration`
	Change                       // changes `stat` by `amount`, which may be negative. May have `duration`
)

func (EffectKind) names() []string {
	return []string{"", "DAMAGE", "SLOW", "BURN", "STUN", "PUSH", "HEAL", "SHIELD", "SUMMON", "TAUNT", "STAT"}
}

// String gives the name used in packs.
func (e EffectKind) String() string { return enumName(e) }

// MarshalText writes the name.
func (e EffectKind) MarshalText() ([]byte, error) { return []byte(enumName(e)), nil }

// UnmarshalText reads the name.
func (e *EffectKind) UnmarshalText(text []byte) error { return parseEnum(e, text) }

// Stat is a number that a STAT effect can change. Armor, resist and luck
// change by addition; the others by a share, so 0.25 is a quarter more.
type Stat uint8

// The values of Stat.
const (
	StatDamage Stat = iota + 1 // damage, and the strength of burns, heals and shields
	StatRate                   // attacks a second
	StatRange                  // the reach of attacks
	StatSpeed                  // the speed of moving
	StatHP                     // full health
	StatArmor                  // the share of physical damage that is stopped
	StatResist                 // the share of magic damage that is stopped
	StatLuck                   // the chance of a double-damage hit
	StatBounty                 // gold from a kill; counts on the killer and on the killed
)

func (Stat) names() []string {
	return []string{"", "DAMAGE", "RATE", "RANGE", "SPEED", "HP", "ARMOR", "RESIST", "LUCK", "BOUNTY"}
}

// String gives the name used in packs.
func (s Stat) String() string { return enumName(s) }

// MarshalText writes the name.
func (s Stat) MarshalText() ([]byte, error) { return []byte(enumName(s)), nil }

// UnmarshalText reads the name.
func (s *Stat) UnmarshalText(text []byte) error { return parseEnum(s, text) }

// Trigger says when an ability is used.
type Trigger uint8

// The values of Trigger.
const (
	Active      Trigger = iota // on the player's command; anyone but the hero uses it as AUTO. Needs a `cooldown` of at least 0.1
	Auto                       // whenever it is ready and would do something. Needs a `cooldown` of at least 0.1
	OnAttack                   // when its owner attacks
	OnHurt                     // when its owner is hurt
	OnKill                     // when its owner kills
	OnDeath                    // when its owner dies
	OnSpawn                    // when its owner appears
	OnLowHealth                // once, when health falls to `below`, which must be under 1: a boss's phase
)

func (Trigger) names() []string {
	return []string{"ACTIVE", "AUTO", "ON_ATTACK", "ON_HURT", "ON_KILL", "ON_DEATH", "ON_SPAWN", "ON_LOW_HEALTH"}
}

// String gives the name used in packs.
func (t Trigger) String() string { return enumName(t) }

// MarshalText writes the name.
func (t Trigger) MarshalText() ([]byte, error) { return []byte(enumName(t)), nil }

// UnmarshalText reads the name.
func (t *Trigger) UnmarshalText(text []byte) error { return parseEnum(t, text) }

// Target says whom an ability touches.
type Target uint8

// The values of Target.
const (
	Self   Target = iota // the user alone
	Foes                 // those whom the user fights
	Allies               // those on the user's side, the user included
	Towers               // the player's towers, to help or to hinder
)

func (Target) names() []string {
	return []string{"SELF", "FOES", "ALLIES", "TOWERS"}
}

// String gives the name used in packs.
func (t Target) String() string { return enumName(t) }

// MarshalText writes the name.
func (t Target) MarshalText() ([]byte, error) { return []byte(enumName(t)), nil }

// UnmarshalText reads the name.
func (t *Target) UnmarshalText(text []byte) error { return parseEnum(t, text) }
