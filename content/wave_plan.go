package content

import (
	"slices"

	"crawler/maps"
)

// Plan is one wave, worked out in full.
type Plan struct {
	Number int `json:"number"`
	// Groups carry their final hp_scale.
	Groups []Group `json:"groups"`
	Reward int     `json:"reward"`
	// Power multiplies the enemies' damage.
	Power maps.Fixed `json:"power"`
}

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

// Census sums up a wave.
type Census struct {
	Wave    int `json:"wave"`
	Enemies int `json:"enemies"`
	Kinds   int `json:"kinds"`
	// HP is the total without bosses.
	HP     maps.Fixed `json:"hp"`
	BossHP maps.Fixed `json:"boss_hp"`
}

// Census counts what a plan sends.
func (l *Library) Census(p *Plan) Census {
	c, kinds := Census{Wave: p.Number}, map[ID]bool{}
	for _, g := range p.Groups {
		enemy, total := l.Enemies.Get(g.Enemy), &c.HP
		if enemy.Boss {
			total = &c.BossHP
		}
		*total = total.Add(enemy.HP.Mul(g.HPScale).Scale(int64(g.Count), 1))
		c.Enemies += g.Count
		kinds[g.Enemy] = true
	}
	c.Kinds = len(kinds)
	return c
}

// PlanWave works out wave n, which the set must have. It depends on nothing but its arguments.
func (l *Library) PlanWave(set *WaveSet, rules *Rules, difficulty *Difficulty, seed uint64, n int) Plan {
	var plan Plan
	if n <= len(set.List) {
		plan = listed(set, n)
	} else {
		plan = l.generate(set, rules, NewDice(seed, waveStreams+uint64(n)), n)
	}
	for i := range plan.Groups {
		g := &plan.Groups[i]
		g.HPScale = max(1, g.HPScale.Mul(set.HPScale).Mul(set.Tuned(n, l.Enemies.Get(g.Enemy).Boss)).Mul(difficulty.HP))
	}
	plan.Power = maps.One.Add(set.DamageGrowth.Scale(int64(n-1), 1)).Mul(difficulty.Damage)
	return plan
}

// waveStreams keeps the waves' dice apart from a game's other streams, which have small numbers.
const waveStreams = 1 << 32

func listed(set *WaveSet, n int) Plan {
	wave := &set.List[n-1]
	plan := Plan{Number: n, Groups: slices.Clone(wave.Groups), Reward: wave.Reward}
	for i := range plan.Groups {
		plan.Groups[i].HPScale = plan.Groups[i].HPScale.Mul(wave.HPScale)
	}
	return plan
}

// generate picks the kinds and counts, then scales health so that the wave meets its budget exactly.
func (l *Library) generate(set *WaveSet, rules *Rules, dice Dice, n int) Plan {
	g, step := set.Growth, n-len(set.List)-1
	heads := grown(g.Enemies, g.EnemiesGrowth, step, g.MaxEnemies)
	kinds := l.drawKinds(g.Pool, rules, &dice, n, min(heads, grown(g.Kinds, g.KindsGrowth, step, g.MaxKinds)))
	plan := Plan{Number: n, Groups: spread(kinds, max(heads, len(kinds)), g.Duration), Reward: g.Reward + g.RewardGrowth*step}

	budget := l.budget(set, step)
	scale := budget.Div(l.Census(&plan).HP)
	for i := range plan.Groups {
		plan.Groups[i].HPScale = scale
	}
	if len(g.Bosses) > 0 && n%g.BossEvery == 0 {
		boss := l.Enemies.Get(g.Bosses[(n/g.BossEvery-1)%len(g.Bosses)])
		plan.Groups = append(plan.Groups, Group{Enemy: boss.ID, Count: 1, Delay: g.Duration / 2, HPScale: budget.Mul(g.BossShare).Div(boss.HP)})
	}
	return plan
}

func grown(first int, perWave maps.Fixed, step, limit int) int {
	return min(first+perWave.Scale(int64(step), 1).Int(), limit)
}

// budget grows by a factor up to its cap and by a fixed sum from there, so it never overflows or stalls.
func (l *Library) budget(set *WaveSet, step int) maps.Fixed {
	g := set.Growth
	budget := g.Budget
	if budget == 0 {
		last := listed(set, len(set.List))
		budget = max(maps.One, l.Census(&last).HP).Mul(g.BudgetGrowth)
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
func spread(kinds []*Enemy, heads int, duration Seconds) []Group {
	var mean, total maps.Fixed
	for _, enemy := range kinds {
		mean += enemy.HP / maps.Fixed(len(kinds))
	}
	weight := func(e *Enemy) maps.Fixed { return max(1, mean.Div(mean+e.HP)) }
	for _, enemy := range kinds {
		total += weight(enemy)
	}
	groups, spare := make([]Group, len(kinds)), heads-len(kinds)
	for i, enemy := range kinds {
		extra := int(weight(enemy).Scale(int64(spare), int64(total)))
		spare, total = spare-extra, total-weight(enemy)
		delay := duration * Seconds(i) / Seconds(2*len(kinds))
		groups[i] = Group{Enemy: enemy.ID, Count: 1 + extra, Delay: delay, Interval: (duration - delay) / Seconds(1+extra), HPScale: maps.One}
	}
	return groups
}
