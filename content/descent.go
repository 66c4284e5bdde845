package content

import (
	"slices"

	"crawler/maps"
)

// Descent is a run of generated floors, with drafts and doors between them.
type Descent struct {
	Definition
	// Rules names the global rules of every floor. Without one, the first set counts.
	Rules ID `json:"rules,omitzero" ref:"rules"`
	// Difficulty is that of every floor.
	Difficulty ID `json:"difficulty" need:"yes" ref:"difficulties"`
	// Lives are for the whole descent. Nothing between floors heals past them.
	Lives int `json:"lives" default:"20" min:"1" max:"1000000"`
	// Families is how many families of towers a hero starts with, if `starts` does not name it: the first of its own.
	Families int `json:"families" default:"2" min:"1" max:"16"`
	// Starts name the families with which heroes start.
	Starts []Start `json:"starts,omitempty" max:"256"`
	// Towers are the families that can be offered, each by its first tower. Without any, those are all that some hero builds.
	Towers []ID `json:"towers,omitempty" ref:"towers" max:"256"`
	// Relics are those that can be offered, changes to families included. Without any, all can be.
	Relics []ID `json:"relics,omitempty" ref:"relics" max:"4096"`
	// Mutators are those that a door can have. Without any, those are all with the tag `floor`.
	Mutators []ID `json:"mutators,omitempty" ref:"mutators" max:"1024"`
	// Acts are played in order.
	Acts []Act `json:"acts" need:"yes" min:"1" max:"16"`
	// Draft says what is offered after each floor.
	Draft Draft `json:"draft" need:"yes"`
	// Doors are the kinds of door. One choice never has a kind twice.
	Doors []Door `json:"doors" need:"yes" min:"1" max:"64"`
	// FewestDoors is the least number of doors to choose between, as far as there are kinds.
	FewestDoors int `json:"fewest_doors" default:"2" min:"1" max:"3"`
	// MostDoors is the greatest number.
	MostDoors int `json:"most_doors" default:"3" min:"1" max:"3"`
	// Savings is the share of the gold left on a won floor that becomes coins. Pedlars and shrines take coins.
	Savings maps.Fixed `json:"savings,omitzero" min:"0" max:"1" percent:"fraction"`
	// Pedlar says what is for sale between floors.
	Pedlar Pedlar `json:"pedlar,omitzero"`
	// Bargains are what shrines offer.
	Bargains []Bargain `json:"bargains,omitempty" max:"256"`
	// ShrineChoices is how many bargains a shrine offers.
	ShrineChoices int `json:"shrine_choices" default:"2" min:"1" max:"3"`
	// Perils are the levels of peril, from 1 up. Each holds together with all before it.
	Perils []Peril `json:"perils,omitempty" max:"31"`
	// Tiers hold relics back until a player has earned them, in order.
	Tiers []Tier `json:"tiers,omitempty" max:"31"`
	// ParHero is the hero with which bots prove each floor, whoever will play it. Without one, it is the first.
	ParHero ID `json:"par_hero,omitzero" ref:"characters"`
	// Victory is the points for winning, on top of the floors' scores.
	Victory int `json:"victory,omitzero" min:"0" max:"1000000"`
}

// Start is what one hero begins a descent with.
type Start struct {
	// Character names the hero.
	Character ID `json:"character" need:"yes" ref:"characters"`
	// Towers are its families, each by its first tower.
	Towers []ID `json:"towers" need:"yes" ref:"towers" min:"1" max:"16"`
}

// Act is some floors that belong together.
type Act struct {
	// Name is shown to players.
	Name string `json:"name" need:"yes"`
	// Description is shown with it.
	Description string `json:"description,omitzero"`
	// Dungeons are what its floors are generated from. Without any, all are.
	Dungeons []ID `json:"dungeons,omitempty" ref:"dungeons" max:"64"`
	// Bosses are those of which one comes in the last wave of its last floor. Each is an enemy with `boss`. Without any, the dungeon's own do.
	Bosses []ID `json:"bosses,omitempty" ref:"enemies" max:"64"`
	// BossShare is the boss's health as a share of its wave's budget.
	BossShare maps.Fixed `json:"boss_share" default:"0.4" min:"0.001" max:"10" percent:"fraction"`
	// Floors are played in order.
	Floors []Floor `json:"floors" need:"yes" min:"1" max:"16"`
}

// Floor says how hard and how rich one floor of a descent is.
type Floor struct {
	// Waves is how many it has.
	Waves int `json:"waves" need:"yes" min:"1" max:"30"`
	// Budget is the hit points of its first wave.
	Budget maps.Fixed `json:"budget" need:"yes" min:"1" max:"1000000"`
	// BudgetGrowth multiplies the budget from each wave to the next.
	BudgetGrowth maps.Fixed `json:"budget_growth" default:"1.3" min:"1.001" max:"2" percent:"multiplier"`
	// Enemies is the head count of its first wave.
	Enemies int `json:"enemies" default:"12" min:"1" max:"200"`
	// EnemiesGrowth is added to the head count with each wave.
	EnemiesGrowth maps.Fixed `json:"enemies_growth" default:"3" min:"0" max:"50"`
	// Duration is the seconds over which each wave spawns.
	Duration Seconds `json:"duration" default:"18" min:"0" max:"600"`
	// Kinds is how many kinds of enemy it has, of those that its dungeon has at this depth.
	Kinds int `json:"kinds" default:"4" min:"1" max:"16"`
	// DamageGrowth is the share of their first damage that enemies gain with each wave.
	DamageGrowth maps.Fixed `json:"damage_growth,omitzero" min:"0" max:"10" percent:"fraction"`
	// MaxEntries is the most entries that its map has. One more opens with each wave.
	MaxEntries int `json:"max_entries" default:"4" min:"2" max:"4"`
	// OneFront keeps its map to one objective.
	OneFront bool `json:"one_front,omitzero"`
	// Mythic lets MYTHIC items occur on it. Its boss's chest is then sure to offer one.
	Mythic bool `json:"mythic,omitzero"`
	// Gold is the purse at its start.
	Gold int `json:"gold" need:"yes" min:"0" max:"1000000"`
	// Reward is the gold paid when each wave ends.
	Reward int `json:"reward,omitzero" min:"0" max:"100000"`
	// Coins are paid for winning it.
	Coins int `json:"coins,omitzero" min:"0" max:"1000000"`
	// Par is what the hero that proves it has gained since the floor before.
	Par Par `json:"par,omitzero"`
}

// Par is what an ordinary player might have gained by some floor.
type Par struct {
	// Level is the hero's from here on.
	Level int `json:"level,omitzero" min:"1" max:"101"`
	// Towers are added to its families.
	Towers []ID `json:"towers,omitempty" ref:"towers" max:"16"`
	// Relics are added to its relics.
	Relics []ID `json:"relics,omitempty" ref:"relics" max:"16"`
}

// Depth counts the floors of all the acts.
func (d *Descent) Depth() (floors int) {
	for _, act := range d.Acts {
		floors += len(act.Floors)
	}
	return floors
}

// FloorAt returns the floor at a depth from 1 to Depth, and the index of its act.
func (d *Descent) FloorAt(depth int) (floor *Floor, act int) {
	for ; depth > len(d.Acts[act].Floors); act++ {
		depth -= len(d.Acts[act].Floors)
	}
	return &d.Acts[act].Floors[depth-1], act
}

// BossAt reports whether the floor at a depth is the last of its act, which ends with a boss.
func (d *Descent) BossAt(depth int) bool {
	floor, i := d.FloorAt(depth)
	act := &d.Acts[i]
	return floor == &act.Floors[len(act.Floors)-1]
}

// StartOf lists the families with which a hero starts. The caller must not change the slice.
func (d *Descent) StartOf(hero *Character) []ID {
	for _, start := range slices.Backward(d.Starts) {
		if start.Character == hero.ID {
			return start.Towers
		}
	}
	return hero.Towers[:min(d.Families, len(hero.Towers))]
}

// FamilyPool lists the families that a descent can offer.
func (l *Library) FamilyPool(d *Descent) []ID {
	if len(d.Towers) > 0 {
		return slices.Clone(d.Towers)
	}
	var pool []ID
	seen := map[ID]bool{}
	for _, hero := range l.Characters.All() {
		for _, id := range hero.Towers {
			if !seen[id] {
				pool, seen[id] = append(pool, id), true
			}
		}
	}
	return pool
}

// RelicPool lists the relics that a descent can offer to a player who has earned some of its tiers.
func (l *Library) RelicPool(d *Descent, tier int) []*Relic {
	// open holds those that the descent names, and is false for one that a tier holds back.
	open := map[ID]bool{}
	for _, id := range d.Relics {
		open[id] = true
	}
	for _, t := range d.Tiers[tier:] {
		for _, id := range t.Relics {
			open[id] = false
		}
	}
	return slices.DeleteFunc(slices.Clone(l.Relics.All()), func(r *Relic) bool {
		offered, named := open[r.ID]
		return !offered && (named || len(d.Relics) > 0)
	})
}

// floorTag marks the mutators that suit a door.
const floorTag = "floor"

// MutatorPool lists the mutators that a descent's doors can have.
func (l *Library) MutatorPool(d *Descent) []*Mutator {
	return slices.DeleteFunc(slices.Clone(l.Mutators.All()), func(m *Mutator) bool {
		if len(d.Mutators) > 0 {
			return !slices.Contains(d.Mutators, m.ID)
		}
		return !slices.Contains(m.Tags, floorTag)
	})
}

// DungeonPool lists the dungeons from which an act's floors are generated.
func (l *Library) DungeonPool(act *Act) []*Dungeon {
	return slices.DeleteFunc(slices.Clone(l.Dungeons.All()), func(d *Dungeon) bool {
		return len(act.Dungeons) > 0 && !slices.Contains(act.Dungeons, d.ID)
	})
}
