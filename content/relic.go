package content

// Relic is a treasure that a whole game is played with. Its abilities have no body.
type Relic struct {
	Definition
	// Graphic is its icon.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Rarity says how seldom a descent offers it.
	Rarity Rarity `json:"rarity"`
	// Family makes it a change to the family of towers that begins with this one. A descent offers it only to a player who owns that family.
	Family ID `json:"family,omitzero" ref:"towers"`
	// Abilities hold from the start of the game.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
}
