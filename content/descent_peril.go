package content

import (
	"slices"

	"crawler/maps"
)

// Peril is one step by which a descent is made harder.
type Peril struct {
	// Name is shown to players.
	Name string `json:"name" need:"yes"`
	// Description is shown with it.
	Description string `json:"description,omitzero"`
	// HP multiplies the health of all enemies.
	HP maps.Fixed `json:"hp" default:"1" min:"0.1" max:"10" percent:"multiplier"`
	// BossHP multiplies that of bosses again.
	BossHP maps.Fixed `json:"boss_hp" default:"1" min:"0.1" max:"10" percent:"multiplier"`
	// DamageGrowth is added to that of every floor.
	DamageGrowth maps.Fixed `json:"damage_growth,omitzero" min:"0" max:"2" percent:"fraction"`
	// Gold multiplies the purse at the start of each floor.
	Gold maps.Fixed `json:"gold" default:"1" min:"0" max:"10" percent:"multiplier"`
	// Lives multiplies the descent's lives.
	Lives maps.Fixed `json:"lives" default:"1" min:"0.01" max:"10" percent:"multiplier"`
	// Healing multiplies the lives that doors, shrines and pedlars give.
	Healing maps.Fixed `json:"healing" default:"1" min:"0" max:"10" percent:"multiplier"`
	// Prices multiplies what the pedlar between floors asks.
	Prices maps.Fixed `json:"prices" default:"1" min:"0" max:"10" percent:"multiplier"`
	// FewerOffers is taken from the size of each draft, which keeps at least one.
	FewerOffers int `json:"fewer_offers,omitzero" min:"0" max:"4"`
	// MutatorChance is added to that of every door.
	MutatorChance Luck `json:"mutator_chance,omitzero"`
	// Mutators hold on every floor.
	Mutators []ID `json:"mutators,omitempty" ref:"mutators" max:"4"`
	// Score multiplies the score.
	Score maps.Fixed `json:"score" default:"1" min:"0" max:"10" percent:"multiplier"`
}

// PerilAt returns the first levels of peril as one, with no name. At level 0 it changes nothing.
func (d *Descent) PerilAt(level int) Peril {
	const one = maps.One
	sum := Peril{HP: one, BossHP: one, Gold: one, Lives: one, Healing: one, Prices: one, Score: one}
	for _, p := range d.Perils[:level] {
		sum.HP, sum.BossHP, sum.DamageGrowth, sum.Gold = sum.HP.Mul(p.HP), sum.BossHP.Mul(p.BossHP), sum.DamageGrowth+p.DamageGrowth, sum.Gold.Mul(p.Gold)
		sum.Lives, sum.Healing, sum.Prices, sum.Score = sum.Lives.Mul(p.Lives), sum.Healing.Mul(p.Healing), sum.Prices.Mul(p.Prices), sum.Score.Mul(p.Score)
		sum.FewerOffers, sum.MutatorChance = sum.FewerOffers+p.FewerOffers, sum.MutatorChance+p.MutatorChance
		for _, id := range p.Mutators {
			if !slices.Contains(sum.Mutators, id) {
				sum.Mutators = append(sum.Mutators, id)
			}
		}
	}
	return sum
}

// Tier is some relics that a descent offers only to a player who has earned this tier and those before it.
type Tier struct {
	// Name is shown to players.
	Name string `json:"name" need:"yes"`
	// Played is how many descents must have ended, won or lost.
	Played int `json:"played,omitzero" min:"0" max:"10000"`
	// Won is how many must have been won.
	Won int `json:"won,omitzero" min:"0" max:"10000"`
	// Peril is a level at or above which one must have been won.
	Peril int `json:"peril,omitzero" min:"0" max:"31"`
	// Relics are held back until then.
	Relics []ID `json:"relics" need:"yes" ref:"relics" min:"1" max:"1024"`
}

// TierFor counts the tiers that a player has earned. peril is the highest at which they have won, or 0.
func (d *Descent) TierFor(played, won, peril int) int {
	for i, tier := range d.Tiers {
		if played < tier.Played || won < tier.Won || peril < tier.Peril {
			return i
		}
	}
	return len(d.Tiers)
}
