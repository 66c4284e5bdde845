package content

import (
	"cmp"
	"slices"

	"crawler/maps"
)

// Plan is one wave, worked out in full.
type Plan struct {
	Number int            `json:"number"`
	Groups []PlannedGroup `json:"groups"`
	Reward int            `json:"reward"`
	// Power multiplies the enemies' damage.
	Power maps.Fixed `json:"power"`
}

// PlannedGroup is a Group with its formulas worked out, and its final hp_scale.
type PlannedGroup struct {
	Enemy    ID         `json:"enemy"`
	Count    int        `json:"count"`
	Interval Seconds    `json:"interval"`
	Delay    Seconds    `json:"delay,omitzero"`
	Entry    int        `json:"entry,omitzero"`
	HPScale  maps.Fixed `json:"hp_scale"`
}

// SpawnTick returns when the group's enemy number i, from 0, comes, counted from the wave's start.
func (g *PlannedGroup) SpawnTick(i int) Tick { return (g.Delay + g.Interval*Seconds(i)).Ticks() }

// Entry returns where a group's enemy number i comes in, given the map's entries.
func (p *Plan) Entry(group, i int, entries []int) int {
	if entry := p.Groups[group].Entry; entry != 0 {
		return entry
	}
	return entries[(group+i)%len(entries)]
}

// LastSpawn returns when the last enemy comes, counted from the wave's start.
func (p *Plan) LastSpawn() (last Tick) {
	for i := range p.Groups {
		last = max(last, p.Groups[i].SpawnTick(p.Groups[i].Count-1))
	}
	return last
}

// PlanWave works out wave n, which the set must have. It depends on nothing but its arguments.
func (l *Library) PlanWave(set *WaveSet, rules *Rules, difficulty *Difficulty, seed uint64, n int) Plan {
	var plan Plan
	if n <= len(set.List) {
		plan = listed(set, n)
	} else {
		plan = l.generate(set, rules, NewDice(seed, waveStreams+uint64(n)), n)
	}
	scale := set.HPScale.InWave(n)
	for i := range plan.Groups {
		g := &plan.Groups[i]
		g.HPScale = max(1, g.HPScale.Mul(scale).Mul(set.Tuned(n, l.Enemies.Get(g.Enemy).Boss)).Mul(difficulty.HP))
	}
	plan.Power = plan.Power.Mul(difficulty.Damage)
	return plan
}

// InWave works out one of a wave's formulas, which know only its number.
func (f Formula) InWave(n int) maps.Fixed { return f.Eval(plannedFacts{wave: n}) }

func (s *WaveSet) power(n int) maps.Fixed { return maps.One.Add(s.DamageGrowth.Scale(int64(n-1), 1)) }

// planned works out a group of wave n. Its count may come to 0.
func (g *Group) planned(n int) PlannedGroup {
	return PlannedGroup{g.Enemy, g.Count.InWave(n).Floor().Int(), g.Interval, g.Delay, g.Entry, g.HPScale.InWave(n)}
}

// waveStreams keeps the waves' dice apart from a game's other streams, which have small numbers.
const waveStreams = 1 << 32

func listed(set *WaveSet, n int) Plan {
	wave := &set.List[n-1]
	plan := Plan{Number: n, Reward: wave.Reward.InWave(n).Int(), Power: set.power(n)}
	for i := range wave.Groups {
		if g := wave.Groups[i].planned(n); g.Count > 0 {
			g.HPScale = g.HPScale.Mul(wave.HPScale.InWave(n))
			plan.Groups = append(plan.Groups, g)
		}
	}
	return plan
}

// generate picks the kinds and counts, then scales health so that the wave meets its budget exactly.
func (l *Library) generate(set *WaveSet, rules *Rules, dice Dice, n int) Plan {
	g, step := set.Growth, n-len(set.List)-1
	heads, variety := l.headCount(set, n)
	kinds := l.drawKinds(g.Pool, rules, &dice, n, variety)
	plan := Plan{Number: n, Groups: spread(kinds, heads, g.Duration), Reward: g.Reward + g.RewardGrowth*step, Power: set.power(n)}

	budget := l.budget(set, rules, step)
	l.fit(plan, rules, budget)
	if len(g.Bosses) > 0 && n%g.BossEvery == 0 {
		boss := plan
		boss.Groups = []PlannedGroup{{Enemy: g.Bosses[(n/g.BossEvery-1)%len(g.Bosses)], Count: 1, Delay: g.Duration / 2}}
		l.fit(boss, rules, budget.Mul(g.BossShare))
		plan.Groups = append(plan.Groups, boss.Groups...)
	}
	return plan
}

// fit scales the health of a plan's groups so that its census comes to a budget. Shields of a plain
// amount do not scale, and where they alone would fill the budget, health still gets half of it.
func (l *Library) fit(plan Plan, rules *Rules, budget maps.Fixed) {
	at := func(scale maps.Fixed) maps.Fixed {
		for i := range plan.Groups {
			plan.Groups[i].HPScale = scale
		}
		c := l.Census(&plan, rules)
		return c.HP.Add(c.BossHP)
	}
	fixed := at(0)
	at(max(budget-fixed, budget/2).Div(max(1, at(maps.One)-fixed)))
}

// headCount gives the numbers of enemies and of kinds in generated wave n. Neither falls from one wave to the next.
func (l *Library) headCount(set *WaveSet, n int) (heads, kinds int) {
	const usualHeads = 8
	g, step := set.Growth, n-len(set.List)-1
	listedHeads, listedKinds := 0, map[ID]bool{}
	if last := len(set.List); last > 0 {
		for _, group := range listed(set, last).Groups {
			if !l.Enemies.Get(group.Enemy).Boss {
				listedHeads, listedKinds[group.Enemy] = listedHeads+group.Count, true
			}
		}
	}
	heads = grown(cmp.Or(g.Enemies, max(usualHeads, listedHeads)), g.EnemiesGrowth, step, g.MaxEnemies)
	if g.Enemies == 0 {
		heads = max(heads, listedHeads)
	}
	kinds = grown(cmp.Or(g.Kinds, max(1, len(listedKinds))), g.KindsGrowth, step, g.MaxKinds)
	if g.Kinds == 0 {
		kinds = max(kinds, len(listedKinds))
	}
	kinds = min(kinds, heads)
	// A wave has all that it unlocks, so those after it have as many kinds.
	unlocked := map[int]int{}
	for _, entry := range g.Pool {
		if entry.From > max(1, len(set.List)) && entry.From <= n {
			unlocked[entry.From]++
			kinds = max(kinds, unlocked[entry.From])
		}
	}
	return max(heads, kinds), kinds
}

func grown(first int, perWave maps.Fixed, step, limit int) int {
	return min(first+perWave.Scale(int64(step), 1).Int(), limit)
}

// budget grows by a factor up to its cap and by a fixed sum from there, so it never overflows or stalls.
func (l *Library) budget(set *WaveSet, rules *Rules, step int) maps.Fixed {
	g := set.Growth
	budget := g.Budget
	if budget == 0 {
		last := listed(set, len(set.List))
		budget = max(maps.One, l.Census(&last, rules).HP).Mul(g.BudgetGrowth)
	}
	for ; step > 0 && budget < g.MaxBudget; step-- {
		budget = budget.Mul(g.BudgetGrowth)
	}
	return budget.Add(budget.Scale(int64(step), 1000))
}

// drawKinds takes all the enemies that wave n unlocks, and fills up from the older ones by rarity.
func (l *Library) drawKinds(pool []PoolEntry, rules *Rules, dice *Dice, n, want int) []*Enemy {
	var drawn, older []*Enemy
	for _, entry := range pool {
		if enemy := l.Enemies.Get(entry.Enemy); entry.From == n && n > 1 {
			drawn = append(drawn, enemy)
		} else if entry.From <= n {
			older = append(older, enemy)
		}
	}
	weight := func(e *Enemy) int { return max(1, int(rules.Rarities.Row(e.Rarity).Chance)) }
	for len(drawn) < want && len(older) > 0 {
		total := 0
		for _, enemy := range older {
			total += weight(enemy)
		}
		i := 0
		for roll := dice.Below(total); roll >= weight(older[i]); i++ {
			roll -= weight(older[i])
		}
		drawn, older = append(drawn, older[i]), slices.Delete(older, i, i+1)
	}
	return drawn
}

// spread shares the heads out, more to the frail kinds, and staggers the groups so that the first is seen alone.
func spread(kinds []*Enemy, heads int, duration Seconds) []PlannedGroup {
	var mean, total maps.Fixed
	for _, enemy := range kinds {
		mean += enemy.HP / maps.Fixed(len(kinds))
	}
	weight := func(e *Enemy) maps.Fixed { return max(1, mean.Div(mean+e.HP)) }
	for _, enemy := range kinds {
		total += weight(enemy)
	}
	groups, spare := make([]PlannedGroup, len(kinds)), heads-len(kinds)
	for i, enemy := range kinds {
		extra := int(weight(enemy).Scale(int64(spare), int64(total)))
		spare, total = spare-extra, total-weight(enemy)
		delay := duration * Seconds(i) / Seconds(2*len(kinds))
		groups[i] = PlannedGroup{Enemy: enemy.ID, Count: 1 + extra, Delay: delay, Interval: (duration - delay) / Seconds(1+extra), HPScale: maps.One}
	}
	return groups
}
