package content

// Rarity ranks items, heroes and enemies, from the most common.
type Rarity uint8

// The values of Rarity.
const (
	Common    Rarity = iota // the most frequent
	Uncommon                // the second rank
	Rare                    // the third rank
	Epic                    // the fourth rank
	Legendary               // the highest rank outside dungeons
	Mythic                  // the rarest; such items occur only on dungeon maps
)

func (Rarity) names() []string {
	return []string{"COMMON", "UNCOMMON", "RARE", "EPIC", "LEGENDARY", "MYTHIC"}
}

// String gives the name used in packs.
func (r Rarity) String() string { return enumName(r) }

// MarshalText writes the name.
func (r Rarity) MarshalText() ([]byte, error) { return []byte(enumName(r)), nil }

// UnmarshalText reads the name.
func (r *Rarity) UnmarshalText(text []byte) error { return parseEnum(r, text) }

// Hostility says when an NPC or enemy attacks.
//
// Its zero value is unset, which loading replaces.
type Hostility uint8

// The values of Hostility.
const (
	Passive   Hostility = iota + 1 // never attacks, even when hurt
	Triggered                      // attacks once hurt
	Hostile                        // attacks unprovoked
)

func (Hostility) names() []string {
	return []string{"", "PASSIVE", "TRIGGERED", "HOSTILE"}
}

// String gives the name used in packs.
func (h Hostility) String() string { return enumName(h) }

// MarshalText writes the name.
func (h Hostility) MarshalText() ([]byte, error) { return []byte(enumName(h)), nil }

// UnmarshalText reads the name.
func (h *Hostility) UnmarshalText(text []byte) error { return parseEnum(h, text) }

// FightingStyle is physical or magic, at low or high distance.
//
// Its zero value is unset.
type FightingStyle uint8

// The values of FightingStyle.
const (
	PhysicalLow  FightingStyle = iota + 1 // physical, at low distance: cut by armor, and cannot reach flyers
	PhysicalHigh                          // physical, at high distance: cut by armor
	MagicLow                              // magic, at low distance: cut by resist
	MagicHigh                             // magic, at high distance: cut by resist
)

func (FightingStyle) names() []string {
	return []string{"", "PL", "PH", "ML", "MH"}
}

// String gives the name used in packs.
func (f FightingStyle) String() string { return enumName(f) }

// MarshalText writes the name.
func (f FightingStyle) MarshalText() ([]byte, error) { return []byte(enumName(f)), nil }

// UnmarshalText reads the name.
func (f *FightingStyle) UnmarshalText(text []byte) error { return parseEnum(f, text) }

// Magic reports whether resist, and not armor, cuts the damage.
func (f FightingStyle) Magic() bool { return f == MagicLow || f == MagicHigh }

// Class decides the fighting styles and weapons that a character may have.
//
// Its zero value is unset.
type Class uint8

// The values of Class.
const (
	ClassTank    Class = iota + 1 // fights as PL (its default) or PH
	ClassDamage                   // fights as PL (its default) or in any other style
	ClassMage                     // fights as MH (its default) or ML
	ClassSupport                  // fights as PL (its default) or in any other style
)

func (Class) names() []string {
	return []string{"", "TANK", "DAMAGE", "MAGE", "SUPPORT"}
}

// String gives the name used in packs.
func (c Class) String() string { return enumName(c) }

// MarshalText writes the name.
func (c Class) MarshalText() ([]byte, error) { return []byte(enumName(c)), nil }

// UnmarshalText reads the name.
func (c *Class) UnmarshalText(text []byte) error { return parseEnum(c, text) }

// styles lists the styles that the class allows, its default first.
func (c Class) styles() []FightingStyle {
	switch c {
	case ClassTank:
		return []FightingStyle{PhysicalLow, PhysicalHigh}
	case ClassMage:
		return []FightingStyle{MagicHigh, MagicLow}
	default:
		return []FightingStyle{PhysicalLow, PhysicalHigh, MagicLow, MagicHigh}
	}
}
