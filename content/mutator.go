package content

import "crawler/maps"

// Mutator is a change to the rules of a whole game. Its abilities have no body.
type Mutator struct {
	Definition
	// Graphic is its icon.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Score multiplies the score of a game that has it.
	Score maps.Fixed `json:"score" default:"1" min:"0" max:"100" percent:"multiplier"`
	// Abilities hold from the start of the game.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
}
