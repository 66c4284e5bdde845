package descent

import (
	"crawler/content"
	"crawler/internal/play/dungeon"
	"crawler/maps"
)

// floorID is the id of every floor's map and of its waves.
const floorID content.ID = "descent_floor"

// generate makes a floor, whose enemies have their health multiplied.
func (f *Floors) generate(depth int, p plan, dice *content.Dice, health maps.Fixed) (*Floor, error) {
	def, _ := f.def.FloorAt(depth)
	seed := uint64(dice.Below(ShortSeeds))
	m, err := dungeon.Generate(f.library, dungeon.Order{Dungeon: p.dungeon.ID, Seed: seed, ID: floorID, MaxEntries: def.MaxEntries, OneFront: def.OneFront})
	if err != nil {
		return nil, err
	}
	m.Rules, m.Dungeon, m.Gold, m.Lives = f.def.Rules, def.Mythic, scaled(def.Gold, f.peril.Gold), f.lives()
	grid, mistakes := maps.ParseGrid(m.Tiles)
	if mistakes != nil {
		return nil, mistakes[0]
	}
	waves := f.listed(f.rule(depth, p.dungeon, seed, dice), seed, grid.Entries(), health.Mul(p.door.HP).Mul(f.peril.HP))
	waves.ID, waves.Name, waves.DamageGrowth = floorID, m.Name, def.DamageGrowth+f.peril.DamageGrowth
	library, err := f.library.With(m, waves)
	if err != nil {
		return nil, err
	}
	return &Floor{
		Library: library, Map: library.Maps.Get(floorID), Waves: library.Waves.Get(floorID),
		seed: seed, mutators: joined(f.peril.Mutators, p.mutators...),
	}, nil
}

// rule returns the waves of a floor as a growth rule.
func (f *Floors) rule(depth int, d *content.Dungeon, seed uint64, dice *content.Dice) *content.WaveSet {
	def, i := f.def.FloorAt(depth)
	act := &f.def.Acts[i]
	growth := &content.Growth{
		Budget: def.Budget, BudgetGrowth: def.BudgetGrowth, MaxBudget: maps.MaxFixed, Duration: def.Duration, Reward: def.Reward,
		Enemies: def.Enemies, EnemiesGrowth: def.EnemiesGrowth, MaxEnemies: content.MaxWaveEnemies,
		// The last wave has every kind.
		Kinds: 1, KindsGrowth: maps.Whole(def.Kinds).Scale(1, int64(max(1, def.Waves-1))), MaxKinds: def.Kinds,
		Pool: dungeon.Pool(d, seed, depth, def.Waves, def.Kinds), BossEvery: def.Waves, BossShare: act.BossShare,
	}
	bosses := act.Bosses
	if len(bosses) == 0 {
		bosses = dungeon.Bosses(d, seed, depth)
	}
	if f.def.BossAt(depth) && len(bosses) > 0 {
		growth.Bosses = []content.ID{bosses[dice.Below(len(bosses))]}
	}
	return &content.WaveSet{Growth: growth, Count: def.Waves, HPScale: content.Plain(maps.One)}
}

// listed writes a rule's waves out, so that they end with the floor. Each group keeps to one entry, and each wave opens another.
func (f *Floors) listed(rule *content.WaveSet, seed uint64, entries []int, health maps.Fixed) *content.WaveSet {
	const leastScale, mostScale = maps.One / 1000, 1_000_000 * maps.One
	whole := func(n int) content.Formula { return content.Plain(maps.Whole(n)) }
	rules, plain := f.library.Rules.GetOrFirst(f.def.Rules), &content.Difficulty{HP: maps.One, Damage: maps.One}
	set := &content.WaveSet{HPScale: whole(1)}
	for n := 1; n <= rule.Count; n++ {
		plan := f.library.PlanWave(rule, rules, plain, seed, n)
		wave, open := content.Wave{Reward: whole(plan.Reward), HPScale: whole(1)}, entries[:min(n, len(entries))]
		for i, g := range plan.Groups {
			scale := g.HPScale.Mul(health)
			if f.library.Enemies.Get(g.Enemy).Boss {
				scale = scale.Mul(f.peril.BossHP)
			}
			wave.Groups = append(wave.Groups, content.Group{
				Enemy: g.Enemy, Count: whole(g.Count), Interval: g.Interval, Delay: g.Delay, Entry: open[(n-1+i)%len(open)],
				HPScale: content.Plain(max(leastScale, min(mostScale, scale))),
			})
		}
		set.List = append(set.List, wave)
	}
	return set
}
