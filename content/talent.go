package content

// Talent is something that a hero has learned.
type Talent struct {
	Definition
	// Graphic is its icon.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	Defences
	// Abilities are the hero's.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
}
