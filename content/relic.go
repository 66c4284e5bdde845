package content

// Relic is a treasure that a whole game is played with. Its abilities have no body.
type Relic struct {
	Definition
	// Graphic is its icon.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Rarity is shown with it.
	Rarity Rarity `json:"rarity"`
	// Abilities hold from the start of the game.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
}

// Mutator is a change to the rules of a whole game. Its abilities have no body.
type Mutator struct {
	Definition
	// Graphic is its icon.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Abilities hold from the start of the game.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
}

// Talent is something that a hero has learned.
type Talent struct {
	Definition
	// Graphic is its icon.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	Defences
	// Abilities are the hero's.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
}
