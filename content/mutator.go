package content

import "crawler/maps"

// Mutator is a change to the rules of a whole game. Its abilities have no body.
type Mutator struct {
	Definition
	// Graphic is its icon.
	Graphic Ref `json:"graphic,omitzero" asset:"picture"`
	// Score multiplies the score of a game that has it.
	Score maps.Fixed `json:"score" default:"1" min:"0" max:"100" percent:"multiplier"`
	// Gold multiplies the purse at the start.
	Gold maps.Fixed `json:"gold" default:"1" min:"0" max:"100" percent:"multiplier"`
	// MaxLives is the most lives that the game starts with.
	MaxLives int `json:"max_lives,omitzero" min:"1" max:"1000000"`
	// Towers are what the player may build, in place of the hero's own. The lists of several mutators are joined.
	Towers []ID `json:"towers,omitempty" ref:"towers" max:"24"`
	// MaxTowers is the most towers that can stand at once.
	MaxTowers int `json:"max_towers,omitzero" min:"1" max:"10000"`
	// NoHero keeps the hero off the field. The player still builds its towers.
	NoHero bool `json:"no_hero,omitzero"`
	// NoUpgrades forbids upgrading a tower.
	NoUpgrades bool `json:"no_upgrades,omitzero"`
	// NoSelling forbids selling a tower or a trap.
	NoSelling bool `json:"no_selling,omitzero"`
	// Abilities hold from the start of the game.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
}

// ScoreOf returns what some mutators multiply a score by, together.
func ScoreOf(mutators []*Mutator) maps.Fixed {
	product := maps.One
	for _, m := range mutators {
		product = product.Mul(m.Score)
	}
	return product
}
