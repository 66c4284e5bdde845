package content

// Trigger says when an ability is used.
type Trigger uint8

// The values of Trigger.
const (
	Active      Trigger = iota // on the player's command, if it is the hero's or `manual`, and otherwise as AUTO. Needs a `cooldown` of at least 0.1
	Auto                       // whenever it is ready and would do something. Needs a `cooldown` of at least 0.1
	OnAttack                   // when the actor attacks; `other` is its target
	OnHurt                     // when the actor is hurt and lives; `other` is the attacker
	OnKill                     // for each one that the actor kills; `other` is the victim
	OnDeath                    // when the actor dies; `other` is the attacker
	OnSpawn                    // when the actor appears, is built, upgraded or transformed, or returns
	OnLowHealth                // once a life, when the actor's health falls to `below`, which must be under 1: a boss's phase
	OnHit                      // for each one that the actor's attack hits, after its damage and effects; `other` is the one hit
	OnStatus                   // when the actor gains a stack of `status`; `other` is who gave it
	OnExpire                   // when the time of `status` runs out on the actor, but not when it is removed
	OnLeak                     // when the actor reaches the objective
	OnSell                     // when the actor is sold
	OnCast                     // when the actor uses an ACTIVE ability
	OnWaveStart                // when a wave is called
	OnWaveEnd                  // when a wave ends, after its reward and before a victory
	Always                     // its STAT and STATUS effects hold on each target for as long as its conditions do
)

func (Trigger) names() []string {
	return []string{
		"ACTIVE", "AUTO", "ON_ATTACK", "ON_HURT", "ON_KILL", "ON_DEATH", "ON_SPAWN", "ON_LOW_HEALTH",
		"ON_HIT", "ON_STATUS", "ON_EXPIRE", "ON_LEAK", "ON_SELL", "ON_CAST", "ON_WAVE_START", "ON_WAVE_END", "ALWAYS",
	}
}

// Timed reports whether a cooldown sets the pace, and no event.
func (t Trigger) Timed() bool { return t == Active || t == Auto }

// Polled reports whether it waits for no cue, so that the rules have to keep asking.
func (t Trigger) Polled() bool { return t.Timed() || t == OnLowHealth }

// OfWave reports whether it is about a wave, and so is heard by every owner.
func (t Trigger) OfWave() bool { return t == OnWaveStart || t == OnWaveEnd }

// HasActor reports whether it happens to someone.
func (t Trigger) HasActor() bool { return !t.Timed() && !t.OfWave() && t != Always }

// HasOther reports whether it has a second party.
func (t Trigger) HasOther() bool {
	return t == OnAttack || t == OnKill || t == OnDeath || t == OnStatus || t.HasHit()
}

// HasHit reports whether it comes with a hit.
func (t Trigger) HasHit() bool { return t == OnHit || t == OnHurt }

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
	TargetSelf    Target = iota // the user alone
	TargetFoes                  // those whom the user fights
	TargetAllies                // those with health on the user's side, the user included
	TargetTowers                // the player's towers but the user, to help or to hinder
	TargetOther                 // the trigger's `other`, at any distance unless there is a `range`
	TargetActor                 // the trigger's `actor`, likewise
	TargetHero                  // the hero, likewise
	TargetEnemies               // those of the waves, whoever owns the ability
	TargetTraps                 // the traps but the user
	TargetGround                // nobody: it lands on a place within `range`, for a SUMMON or a RALLY
)

func (Target) names() []string {
	return []string{"SELF", "FOES", "ALLIES", "TOWERS", "OTHER", "ACTOR", "HERO", "ENEMIES", "TRAPS", "GROUND"}
}

// Single reports whether it names one, who needs no searching for.
func (t Target) Single() bool {
	return t == TargetSelf || t == TargetOther || t == TargetActor || t == TargetHero
}

// String gives the name used in packs.
func (t Target) String() string { return enumName(t) }

// MarshalText writes the name.
func (t Target) MarshalText() ([]byte, error) { return []byte(enumName(t)), nil }

// UnmarshalText reads the name.
func (t *Target) UnmarshalText(text []byte) error { return parseEnum(t, text) }

// Centre says around whom an ability looks for its targets.
//
// Its zero value is unset.
type Centre uint8

// The values of Centre.
const (
	AroundSelf  Centre = iota + 1 // its owner
	AroundActor                   // the trigger's `actor`
	AroundOther                   // the trigger's `other`
)

func (Centre) names() []string { return []string{"", "SELF", "ACTOR", "OTHER"} }

// String gives the name used in packs.
func (c Centre) String() string { return enumName(c) }

// MarshalText writes the name.
func (c Centre) MarshalText() ([]byte, error) { return []byte(enumName(c)), nil }

// UnmarshalText reads the name.
func (c *Centre) UnmarshalText(text []byte) error { return parseEnum(c, text) }

// Pick is a way of choosing among targets.
//
// Its zero value is unset.
type Pick uint8

// The values of Pick.
const (
	PickClosest   Pick = iota + 1 // the nearest
	PickFirst                     // the one with the least way left
	PickLast                      // the one with the most way left
	PickStrongest                 // the one with the most health left
	PickWeakest                   // the one with the least health left
	PickRandom                    // by the combat dice; only for an ability
)

func (Pick) names() []string {
	return []string{"", "CLOSEST", "FIRST", "LAST", "STRONGEST", "WEAKEST", "RANDOM"}
}

// String gives the name used in packs.
func (p Pick) String() string { return enumName(p) }

// MarshalText writes the name.
func (p Pick) MarshalText() ([]byte, error) { return []byte(enumName(p)), nil }

// UnmarshalText reads the name.
func (p *Pick) UnmarshalText(text []byte) error { return parseEnum(p, text) }
