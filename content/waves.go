package content

import (
	"cmp"
	"sort"

	"crawler/maps"
)

// MaxWaveEnemies is the most enemies that one wave may send.
const MaxWaveEnemies = 50_000

// WaveSet is the waves of a game: a list, a growth rule, or a list that the rule carries on.
type WaveSet struct {
	Definition
	// List gives the first waves one by one.
	List []Wave `json:"list,omitempty" max:"10000"`
	// Growth makes the waves after the list, without end.
	Growth *Growth `json:"growth,omitzero"`
	// Count is the number of waves to win. Without one, it is the list's length, or with a growth rule at least 20.
	Count int `json:"count,omitzero" min:"1" max:"10000"`
	// HPScale multiplies the health of every enemy in the set.
	HPScale Formula `json:"hp_scale" default:"1" min:"0.001" max:"1000" percent:"multiplier"`
	// DamageGrowth is the share of their first damage that enemies gain with each wave.
	DamageGrowth maps.Fixed `json:"damage_growth,omitzero" min:"0" max:"100" percent:"fraction"`
	// Tuning multiplies health wave by wave, listed or generated, on top of every `hp_scale`. `crawler tune` writes it.
	Tuning []TuningStep `json:"tuning,omitempty" max:"10000"`
}

// TuningStep multiplies health from one wave until the next step. The last step holds without end.
type TuningStep struct {
	// From is its first wave, which must come after that of the step before.
	From int `json:"from" need:"yes" min:"1" max:"10000"`
	// HP multiplies the enemies' health.
	HP maps.Fixed `json:"hp" default:"1" min:"0.001" max:"1000" percent:"multiplier"`
	// BossHP multiplies the bosses' health, in place of `hp`. Without one, `hp` holds for them too.
	BossHP maps.Fixed `json:"boss_hp,omitzero" min:"0.001" max:"1000" percent:"multiplier"`
}

// Wave is one wave.
type Wave struct {
	// Groups spawn side by side.
	Groups []Group `json:"groups" need:"yes" min:"1" max:"256"`
	// Reward is the gold paid when the wave ends, leaks or not.
	Reward Formula `json:"reward,omitzero" min:"0" max:"1000000" formula:"whole"`
	// HPScale multiplies the health of every enemy in the wave.
	HPScale Formula `json:"hp_scale" default:"1" min:"0.001" max:"1000000" percent:"multiplier"`
	// Abilities hold from the wave's call to its end. They have no body, and hear the start and the end of this wave alone.
	Abilities AbilityList `json:"abilities,omitempty" ref:"abilities" max:"24"`
}

// Group is a number of one kind of enemy, which come one after another.
type Group struct {
	// Enemy names the definition.
	Enemy ID `json:"enemy" need:"yes" ref:"enemies"`
	// Count is how many come.
	Count Formula `json:"count" default:"1" min:"1" max:"50000" formula:"whole"`
	// Interval is the seconds between two of them.
	Interval Seconds `json:"interval" default:"1" min:"0" max:"3600"`
	// Delay is the seconds before the first.
	Delay Seconds `json:"delay,omitzero" min:"0" max:"3600"`
	// Entry is where they come in. Without one, they take all entries in turn.
	Entry int `json:"entry,omitzero" min:"1" max:"9"`
	// HPScale multiplies their health.
	HPScale Formula `json:"hp_scale" default:"1" min:"0.001" max:"1000000" percent:"multiplier"`
}

// Growth is a rule that makes a wave from its number and the seed.
type Growth struct {
	// Budget is the hit points of the first generated wave, bosses aside. Without one, it grows on from the list, so a set with no list needs it.
	Budget maps.Fixed `json:"budget,omitzero" min:"1" max:"1000000000"`
	// BudgetGrowth multiplies the budget from each wave to the next.
	BudgetGrowth maps.Fixed `json:"budget_growth" default:"1.15" min:"1.001" max:"10" percent:"multiplier"`
	// MaxBudget is where the multiplying ends. From there each wave adds a thousandth of it.
	MaxBudget maps.Fixed `json:"max_budget" default:"1000000000" min:"1" max:"1000000000"`
	// Enemies is the head count of the first generated wave. Without one, it is that of the list's last wave, and at least 8.
	Enemies int `json:"enemies,omitzero" min:"1" max:"50000"`
	// EnemiesGrowth is added to the head count with each wave.
	EnemiesGrowth maps.Fixed `json:"enemies_growth" default:"2" min:"0" max:"50000"`
	// MaxEnemies caps the head count, but not below one that is carried on from the list.
	MaxEnemies int `json:"max_enemies" default:"200" min:"1" max:"49000"`
	// Kinds is how many kinds of enemy the first generated wave has. Without one, it has as many as the list's last wave, or one.
	Kinds int `json:"kinds,omitzero" min:"1" max:"64"`
	// KindsGrowth is added to the kinds with each wave.
	KindsGrowth maps.Fixed `json:"kinds_growth" default:"0.25" min:"0" max:"64"`
	// MaxKinds caps the kinds, but not below those that are carried on from the list, or that one wave has unlocked together.
	MaxKinds int `json:"max_kinds" default:"6" min:"1" max:"64"`
	// Pool is what the waves draw from, weighted by rarity. It holds no boss, and something in it must be unlocked by the rule's first wave.
	Pool []PoolEntry `json:"pool" need:"yes" min:"1" max:"1024"`
	// Bosses take turns. Each is an enemy with `boss`.
	Bosses []ID `json:"bosses,omitempty" ref:"enemies" max:"64"`
	// BossEvery is the number of waves from one boss to the next.
	BossEvery int `json:"boss_every" default:"5" min:"1" max:"10000"`
	// BossShare is a boss's health as a share of its wave's budget.
	BossShare maps.Fixed `json:"boss_share" default:"0.5" min:"0.001" max:"10" percent:"fraction"`
	// Duration is the seconds over which a wave spawns.
	Duration Seconds `json:"duration" default:"20" min:"0" max:"3600"`
	// Reward is the gold paid when the first generated wave ends.
	Reward int `json:"reward,omitzero" min:"0" max:"1000000"`
	// RewardGrowth is added to the reward with each wave.
	RewardGrowth int `json:"reward_growth,omitzero" min:"0" max:"10000"`
}

// PoolEntry is an enemy that generated waves may use.
type PoolEntry struct {
	// Enemy names the definition.
	Enemy ID `json:"enemy" need:"yes" ref:"enemies"`
	// From is the wave that unlocks it. That wave is sure to have it.
	From int `json:"from" default:"1" min:"1" max:"10000"`
}

// defaultWaveCount is the length of a game whose waves are generated.
const defaultWaveCount = 20

// Length returns the number of waves to win.
func (s *WaveSet) Length() int {
	switch {
	case s.Count > 0:
		return s.Count
	case s.Growth != nil:
		return max(len(s.List), defaultWaveCount)
	default:
		return len(s.List)
	}
}

// Has reports whether the set can give wave n, counted from 1.
func (s *WaveSet) Has(n int) bool { return n >= 1 && (n <= len(s.List) || s.Growth != nil) }

// Tuned returns what the tuning multiplies health by in wave n, for bosses or for the other enemies.
func (s *WaveSet) Tuned(n int, boss bool) maps.Fixed {
	switch i := s.stepAt(n); {
	case i < 0:
		return maps.One
	case boss:
		return cmp.Or(s.Tuning[i].BossHP, s.Tuning[i].HP)
	default:
		return s.Tuning[i].HP
	}
}

// stepAt returns the index of the tuning step that holds in wave n, or -1.
func (s *WaveSet) stepAt(n int) int {
	return sort.Search(len(s.Tuning), func(i int) bool { return s.Tuning[i].From > n }) - 1
}
