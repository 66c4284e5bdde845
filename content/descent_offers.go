package content

import "crawler/maps"

// Draft is the choice that follows each floor of a descent.
type Draft struct {
	// Size is how many things are offered.
	Size int `json:"size" default:"3" min:"1" max:"5"`
	// Family weighs the chance that one of them is a new family of towers.
	Family int `json:"family" default:"1" min:"0" max:"1000"`
	// Relic weighs the chance that it is a relic.
	Relic int `json:"relic" default:"1" min:"0" max:"1000"`
	// Change weighs the chance that it is a change to a family that the player owns.
	Change int `json:"change" default:"1" min:"0" max:"1000"`
	// FamilyUntil makes the first offer a family for as long as the player has fewer than this.
	FamilyUntil int `json:"family_until,omitzero" min:"0" max:"16"`
	// MaxFamilies is the most families that a player is offered in all, those of the start included.
	MaxFamilies int `json:"max_families" default:"8" min:"1" max:"16"`
	// Skip is the coins for taking nothing.
	Skip int `json:"skip,omitzero" min:"0" max:"1000000"`
}

// Door is a kind of way to the next floor of a descent.
type Door struct {
	// Name is shown on it.
	Name string `json:"name" need:"yes"`
	// Description is shown with it.
	Description string `json:"description,omitzero"`
	// Kind says what lies behind it, besides a floor.
	Kind DoorKind `json:"kind"`
	// Weight weighs it against the other doors.
	Weight int `json:"weight" default:"1" min:"1" max:"1000"`
	// From is the first floor to which it can lead.
	From int `json:"from" default:"1" min:"1" max:"256"`
	// Until is the last floor to which it can lead.
	Until int `json:"until" default:"256" min:"1" max:"256"`
	// HP multiplies the health of the floor's enemies.
	HP maps.Fixed `json:"hp" default:"1" min:"0.1" max:"10" percent:"multiplier"`
	// Score multiplies the floor's score.
	Score maps.Fixed `json:"score" default:"1" min:"0" max:"100" percent:"multiplier"`
	// MutatorChance is the luck that the floor has a mutator.
	MutatorChance Luck `json:"mutator_chance,omitzero"`
	// Reward is given when the floor is won. The last floor has none.
	Reward Goods `json:"reward,omitzero"`
}

// DoorKind says what lies behind a door.
type DoorKind uint8

// The values of DoorKind.
const (
	PlainDoor  DoorKind = iota // only the floor
	EliteDoor                  // a floor that is marked as harder, whose mutator is never one that lowers the score
	PedlarDoor                 // a pedlar, before the floor
	ShrineDoor                 // a shrine with bargains, before the floor
)

func (DoorKind) names() []string { return []string{"PLAIN", "ELITE", "PEDLAR", "SHRINE"} }

// String gives the name used in packs.
func (k DoorKind) String() string { return enumName(k) }

// MarshalText writes the name.
func (k DoorKind) MarshalText() ([]byte, error) { return []byte(enumName(k)), nil }

// UnmarshalText reads the name.
func (k *DoorKind) UnmarshalText(text []byte) error { return parseEnum(k, text) }

// Goods is what a door, a shrine or a pedlar has to give. The dice choose the relics, families and items.
type Goods struct {
	// Relics is how many relics there are.
	Relics int `json:"relics,omitzero" min:"0" max:"4"`
	// Changes is how many changes to families that the player owns. Where none is left, a relic stands in.
	Changes int `json:"changes,omitzero" min:"0" max:"4"`
	// Families is how many new families of towers. Where none is left, a relic stands in.
	Families int `json:"families,omitzero" min:"0" max:"4"`
	// Items is how many items or weapons.
	Items int `json:"items,omitzero" min:"0" max:"4"`
	// Rarity is the least rarity of the relics and items, as far as there are any.
	Rarity Rarity `json:"rarity,omitzero"`
	// Lives are healed.
	Lives int `json:"lives,omitzero" min:"0" max:"1000000"`
	// Levels are gained by the hero.
	Levels int `json:"levels,omitzero" min:"0" max:"100"`
	// Coins are for pedlars and shrines.
	Coins int `json:"coins,omitzero" min:"0" max:"1000000"`
}

// Pedlar is the shop between two floors of a descent.
type Pedlar struct {
	// Wares are for sale one by one, except that the lives go together and so do the levels. They hold no coins.
	Wares Goods `json:"wares,omitzero"`
	// Markup multiplies the rules' prices by rarity, to give those of relics and changes. Items have their own.
	Markup maps.Fixed `json:"markup" default:"1" min:"0" max:"100" percent:"multiplier"`
	// FamilyPrice is the coins for a family.
	FamilyPrice int `json:"family_price,omitzero" min:"0" max:"1000000"`
	// LifePrice is the coins for each life.
	LifePrice int `json:"life_price,omitzero" min:"0" max:"10000"`
	// LevelPrice is the coins for each level.
	LevelPrice int `json:"level_price,omitzero" min:"0" max:"10000"`
}

// Bargain is a trade that a shrine offers, to a player who can pay for it.
type Bargain struct {
	// Name is shown to players.
	Name string `json:"name" need:"yes"`
	// Description is shown with it.
	Description string `json:"description,omitzero"`
	// Gives is what the player gets.
	Gives Goods `json:"gives" need:"yes"`
	// Takes is what the player pays.
	Takes Toll `json:"takes" need:"yes"`
}

// Toll is the price of a bargain.
type Toll struct {
	// Lives are lost. The last one never is.
	Lives int `json:"lives,omitzero" min:"0" max:"1000000"`
	// Coins are paid.
	Coins int `json:"coins,omitzero" min:"0" max:"1000000"`
	// Relics is how many of the player's relics are lost. The shrine says which.
	Relics int `json:"relics,omitzero" min:"0" max:"4"`
	// Curse is a mutator that holds on every floor from here on.
	Curse ID `json:"curse,omitzero" ref:"mutators"`
}
