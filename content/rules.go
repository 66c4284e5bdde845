package content

import "crawler/maps"

// Rules is the numbers that belong to no one definition. Patch the base pack's `standard` through `extends`.
type Rules struct {
	Definition
	// Rarities is the loot table, with what else goes by rarity. Chances left over are a purse of gold.
	Rarities RarityTable `json:"rarities" need:"yes"`
	// Purse is the gold in a purse.
	Purse int `json:"purse" need:"yes" min:"0" max:"1000000"`
	// ChestChoices is how many items a chest offers.
	ChestChoices int `json:"chest_choices" need:"yes" min:"1" max:"5"`
	// ChestRarity is the least rarity that a chest offers.
	ChestRarity Rarity `json:"chest_rarity" need:"yes"`
	// RarerAfter lists the waves after which the least rarity of a pedlar's wares rises by one.
	RarerAfter []int `json:"rarer_after,omitempty" max:"5"`
	// StockConsumables is how many of a pedlar's wares are consumables, of any rarity. If it is set, no other ware is one.
	StockConsumables int `json:"stock_consumables,omitzero" min:"0" max:"6"`
	// SetChance is the luck that a chest, a pedlar's stock or a drop has a missing piece of a set that the hero has begun.
	SetChance Luck `json:"set_chance,omitzero"`
	// Respite restores the player's side at once when the field clears. It then recovers nothing more until the next wave.
	Respite bool `json:"respite,omitzero"`
	// Refund is the share of its cost that a tower or trap returns once it has seen a wave.
	Refund maps.Fixed `json:"refund" need:"yes" min:"0" max:"1"`
	// ItemRefund is the share of its price that an item sells for.
	ItemRefund maps.Fixed `json:"item_refund" need:"yes" min:"0" max:"1"`
	// EarlyCall is the gold for calling a wave while one runs.
	EarlyCall int `json:"early_call" need:"yes" min:"0" max:"1000000"`
	// EarlyCallShare adds this share of the called wave's reward.
	EarlyCallShare maps.Fixed `json:"early_call_share" need:"yes" min:"0" max:"10" percent:"fraction"`
	// WavesAtOnce is the most waves that can run together.
	WavesAtOnce int `json:"waves_at_once" need:"yes" min:"1" max:"100"`
	// EnrageAfter is the seconds from a wave's last scheduled spawn until its survivors enrage.
	EnrageAfter Seconds `json:"enrage_after" need:"yes" min:"0" max:"3600"`
	// TurnBacks is how often rerouting can turn an enemy back before it walks through towers.
	TurnBacks int `json:"turn_backs" need:"yes" min:"1" max:"100"`
	// SummonDepth is how many generations of summoned enemies there can be.
	SummonDepth int `json:"summon_depth" need:"yes" min:"1" max:"16"`
	// RepeatStrength is the share of its strength that a stun, push or taunt keeps for each second that its target has lately been held.
	RepeatStrength maps.Fixed `json:"repeat_strength" need:"yes" min:"0" max:"1"`
	// RepeatMemory is the seconds of freedom over which time spent held is forgotten.
	RepeatMemory Seconds `json:"repeat_memory" need:"yes" min:"0" max:"3600"`
	// MinFreedom is the share of the time for which an enemy is free, under any mix of stuns, pushes and taunts.
	MinFreedom maps.Fixed `json:"min_freedom" default:"0.2" min:"0" max:"0.9" percent:"fraction"`
	// MaxTotems is how many planted towers one side can have. The oldest crumbles to make room for another.
	MaxTotems int `json:"max_totems" default:"24" min:"1" max:"512"`
	// PushSpeed is how fast a pushed enemy slides, in tiles a second.
	PushSpeed maps.Fixed `json:"push_speed" need:"yes" min:"1" max:"100"`
	// MaxProtection is as far as effects and items can raise armor or resist.
	MaxProtection maps.Fixed `json:"max_protection" need:"yes" min:"0" max:"1"`
	// Leash is how far from home an NPC will chase, in tiles.
	Leash maps.Fixed `json:"leash" need:"yes" min:"0" max:"2000"`
	// Hero holds what all heroes share.
	Hero HeroRules `json:"hero" need:"yes"`
	// Score says how a game is scored.
	Score ScoreRules `json:"score" need:"yes"`
}

// RarityTable has a row for each rarity. Their chances total at most 1.
type RarityTable struct {
	// Common is the row of COMMON.
	Common RarityRow `json:"COMMON" need:"yes"`
	// Uncommon is the row of UNCOMMON.
	Uncommon RarityRow `json:"UNCOMMON" need:"yes"`
	// Rare is the row of RARE.
	Rare RarityRow `json:"RARE" need:"yes"`
	// Epic is the row of EPIC.
	Epic RarityRow `json:"EPIC" need:"yes"`
	// Legendary is the row of LEGENDARY.
	Legendary RarityRow `json:"LEGENDARY" need:"yes"`
	// Mythic is the row of MYTHIC.
	Mythic RarityRow `json:"MYTHIC" need:"yes"`
}

// Row returns a rarity's row.
func (t *RarityTable) Row(r Rarity) *RarityRow {
	return [...]*RarityRow{&t.Common, &t.Uncommon, &t.Rare, &t.Epic, &t.Legendary, &t.Mythic}[r]
}

// RarityRow is what goes by one rarity.
type RarityRow struct {
	// Chance is the luck of it on one loot roll, and an enemy's weight in generated waves.
	Chance Luck `json:"chance" need:"yes"`
	// Price is what an item with no price of its own costs.
	Price int `json:"price" need:"yes" min:"0" max:"1000000"`
	// Stars unlock a hero of this rarity in the menus, unless a stop of a campaign unlocks it.
	Stars int `json:"stars" need:"yes" min:"0" max:"1000"`
}

// HeroRules is what all heroes share.
type HeroRules struct {
	// Respawn is the seconds until a fallen hero returns.
	Respawn Seconds `json:"respawn" need:"yes" min:"0" max:"3600"`
	// Levels lists the experience needed for level 2, 3 and so on. A kill gives its bounty as experience.
	Levels []int `json:"levels,omitempty" max:"100"`
	// SharedExperience is the share that the hero gets from kills by towers, traps and NPCs.
	SharedExperience maps.Fixed `json:"shared_experience" need:"yes" min:"0" max:"1"`
	// DamagePerLevel is the share of its first damage that each level adds.
	DamagePerLevel maps.Fixed `json:"damage_per_level" need:"yes" min:"0" max:"100" percent:"fraction"`
	// HPPerLevel is the share of its first health that each level adds.
	HPPerLevel maps.Fixed `json:"hp_per_level" need:"yes" min:"0" max:"100" percent:"fraction"`
	// RestAfter is the seconds unhurt after which the hero, or an NPC, starts to recover.
	RestAfter Seconds `json:"rest_after" need:"yes" min:"0" max:"3600"`
	// RestHealing is the share of full health that resting restores a second.
	RestHealing maps.Fixed `json:"rest_healing" need:"yes" min:"0" max:"1"`
	// Leash is how far the hero steps from its post to answer a foe, in tiles. Without one, it keeps to its post.
	Leash maps.Fixed `json:"leash,omitzero" min:"0" max:"16"`
	// Alert is how near to its post a foe must come for the hero to step out before it is attacked.
	Alert maps.Fixed `json:"alert,omitzero" min:"0" max:"16"`
	// Caution is the share of health at or under which the hero keeps to its post.
	Caution maps.Fixed `json:"caution,omitzero" min:"0" max:"1"`
	// PickUp is the distance within which the hero takes loot and recruits NPCs. Other loot is gathered when the field is clear.
	PickUp maps.Fixed `json:"pick_up" need:"yes" min:"0" max:"2000"`
	// Trinkets is the number of trinket slots.
	Trinkets int `json:"trinkets" need:"yes" min:"0" max:"5"`
	// Belt is the number of slots for consumables. With none, they take trinket slots.
	Belt int `json:"belt,omitzero" min:"0" max:"4"`
	// Bag is how many spare items fit. Loot beyond that is sold at once.
	Bag int `json:"bag" need:"yes" min:"1" max:"18"`
}

// ScoreRules says how a game is scored.
type ScoreRules struct {
	// Kill is the points for each kill.
	Kill int `json:"kill" need:"yes" min:"0" max:"1000000"`
	// Wave is the points for each wave that has ended.
	Wave int `json:"wave" need:"yes" min:"0" max:"1000000"`
	// Life is the points for each life left at the victory.
	Life int `json:"life" need:"yes" min:"0" max:"1000000"`
	// TwoStars is the share of lives that a victory must keep for a second star.
	TwoStars maps.Fixed `json:"two_stars" need:"yes" min:"0" max:"1"`
	// ThreeStars is the share of lives for a third star.
	ThreeStars maps.Fixed `json:"three_stars" need:"yes" min:"0" max:"1"`
}

// Price returns what a pedlar asks for an item.
func (r *Rules) Price(item *Item) int {
	if item.Price > 0 {
		return item.Price
	}
	return r.Rarities.Row(item.Rarity).Price
}

// Difficulty is a set of multipliers for a game's numbers.
type Difficulty struct {
	Definition
	// HP multiplies enemies' health.
	HP maps.Fixed `json:"hp" default:"1" min:"0.01" max:"100" percent:"multiplier"`
	// Damage multiplies enemies' damage.
	Damage maps.Fixed `json:"damage" default:"1" min:"0" max:"100" percent:"multiplier"`
	// Gold multiplies the purse at the start.
	Gold maps.Fixed `json:"gold" default:"1" min:"0" max:"100" percent:"multiplier"`
	// Lives multiplies the lives.
	Lives maps.Fixed `json:"lives" default:"1" min:"0.01" max:"100" percent:"multiplier"`
	// Score multiplies the score.
	Score maps.Fixed `json:"score" default:"1" min:"0" max:"100" percent:"multiplier"`
	// Foresight lets the player see how the next wave would go.
	Foresight bool `json:"foresight" default:"true"`
	// Abilities hold in every game on this difficulty. They have no body.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
}
