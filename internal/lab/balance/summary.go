package balance

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/ecs"
)

// cell is a result, with what its setup put on offer.
type cell struct {
	*Result
	library *content.Library
	lives   int
	// waves are as the first seed plans them.
	waves []content.Census
	offer
}

func cellsOf(s side) []*cell {
	cells := make([]*cell, len(s.results))
	for i := range s.results {
		w, err := ecs.New(s.limited, s.results[i].Setup)
		if err != nil {
			panic(err) // Play and Decode have both made this world.
		}
		waves := make([]content.Census, w.Waves().Length())
		for n := range waves {
			plan := w.PlanWave(n + 1)
			waves[n] = w.Census(&plan)
		}
		cells[i] = &cell{&s.results[i], s.limited, w.FullLives(), waves, offerOf(w, s.library)}
	}
	return cells
}

// bySeed estimates a ratio with each seed as one sample. A bot has the same tastes in every
// cell that it plays with a seed, so those games are not independent of each other.
func bySeed(cells []*cell, measure func(*cell, *Game) (x, y float64)) (r ratio) {
	for i := range samples(cells) {
		var sumX, sumY float64
		for _, c := range cells {
			if i < len(c.Games) {
				x, y := measure(c, &c.Games[i])
				sumX, sumY = sumX+x, sumY+y
			}
		}
		r.add(sumX, sumY)
	}
	return r
}

// samples counts the games of the fullest cell. Only cells of saved games differ in that.
func samples(cells []*cell) (most int) {
	for _, c := range cells {
		most = max(most, len(c.Games))
	}
	return most
}

func summariseBy(cells []*cell, key func(*cell) content.ID) (summaries []Summary) {
	groups := map[content.ID][]*cell{}
	for _, c := range cells {
		groups[key(c)] = append(groups[key(c)], c)
	}
	for _, c := range cells {
		if group := groups[key(c)]; group[0] == c {
			summaries = append(summaries, summarise(group))
		}
	}
	return summaries
}

func summarise(cells []*cell) Summary {
	score := scoreOf(cells)
	s := Summary{Score: score, Waves: waveRows(cells, score.designEffect), Towers: towerRows(cells), Traps: trapRows(cells), Enemies: enemyRows(cells), Economy: economyOf(cells)}
	if s.Map != "" {
		for _, c := range cells {
			s.Heat = s.Heat.plus(c.Heat)
		}
	}
	return s
}

func scoreOf(cells []*cell) Score {
	s := Score{Map: cells[0].Setup.Map, Character: cells[0].Setup.Character}
	var minutes, lives, cluster ratio
	decided := 0
	for _, c := range cells {
		if c.Setup.Map != s.Map {
			s.Map = ""
		}
		if c.Setup.Character != s.Character {
			s.Character = ""
		}
		for _, g := range c.Games {
			s.Games, s.Ticks = s.Games+1, s.Ticks+g.Ticks
			if !g.open {
				decided++
			}
			switch g.Outcome {
			case ecs.Won:
				s.Wins++
				minutes.add(float64(g.Ticks)/ticksPerMinute, 1)
				lives.add(float64(g.Lives), 1)
				if g.Cluster.Share > 0 {
					cluster.add(g.Cluster.Share.Float(), 1)
				}
			case ecs.Unfinished:
				s.Unfinished++
			case ecs.Lost:
			}
		}
	}
	s.designEffect = designEffect(bySeed(cells, func(_ *cell, g *Game) (float64, float64) {
		if g.open {
			return 0, 0
		}
		win, _ := Won(g)
		return win, 1
	}))
	s.WinRate, s.Interval = share(s.Wins, decided), interval(s.Wins, decided, s.designEffect)
	s.hero = bySeed(cells, func(_ *cell, g *Game) (float64, float64) { return g.Damage.Hero.Float(), g.allDamage() })
	s.Minutes, s.Lives, s.HeroShare = known(minutes), known(lives), rounded(s.hero.value())
	traps := bySeed(cells, func(_ *cell, g *Game) (float64, float64) {
		return g.Damage.Traps.Add(g.Damage.NPCs).Float(), g.allDamage()
	})
	s.TrapShare, s.ClusterShare = rounded(traps.value()), known(cluster)
	return s
}

func (g *Game) allDamage() float64 {
	return g.Damage.Hero.Float() + g.Damage.Towers.Float() + g.Damage.Traps.Float() + g.Damage.NPCs.Float() + g.Damage.Relics.Float()
}

func waveRows(cells []*cell, designEffect float64) []WaveRow {
	rows := make([]WaveRow, len(slices.MaxFunc(cells, func(a, b *cell) int { return len(a.waves) - len(b.waves) }).waves))
	for i := range rows {
		rows[i] = waveRow(cells, i+1, designEffect)
	}
	return rows
}

func waveRow(cells []*cell, number int, designEffect float64) WaveRow {
	row := WaveRow{Wave: number}
	var games, survivors int
	var hp, bossHP, leaks, lost, advance, gold, seconds ratio
	for _, c := range cells {
		if number > len(c.waves) {
			continue
		}
		games += len(c.Games)
		hp.add(c.waves[number-1].HP.Float(), 1)
		bossHP.add(c.waves[number-1].BossHP.Float(), 1)
		for i := range c.Games {
			g := &c.Games[i]
			switch {
			case g.Survived >= number:
				survivors++
			case g.open:
				games--
			case g.Survived == number-1 && g.Outcome == ecs.Lost:
				row.Defeats++
			}
			if number > len(g.Waves) {
				continue
			}
			wave := g.Waves[number-1]
			leaks.add(float64(wave.Leaks), 1)
			lost.add(float64(wave.LivesLost), 1)
			gold.add(float64(wave.Gold), 1)
			row.livesTaken.add(share(wave.LivesLost, c.lives), 1)
			advance.add(wave.Advance.Float(), 1)
			if wave.Ticks > 0 {
				seconds.add(float64(wave.Ticks)/content.TicksPerSecond, 1)
			}
		}
	}
	row.Survival, row.Interval = share(survivors, games), interval(survivors, games, min(designEffect, max(1, share(games, samples(cells)))))
	if games == 0 { // All are saved games that have yet to meet it.
		row.Survival = 1
	}
	row.Reached, row.Seconds = leaks.n, known(seconds)
	row.HP, row.BossHP = rounded(hp.value()), rounded(bossHP.value())
	row.Leaks, row.LivesLost = rounded(leaks.value()), rounded(lost.value())
	row.Advance, row.Gold = rounded(advance.value()), rounded(gold.value())
	return row
}

// enemyRows lists the enemies that died or leaked, the costliest first.
func enemyRows(cells []*cell) []EnemyRow {
	totals, games := map[content.ID]EnemyTally{}, 0
	for _, c := range cells {
		for i := range c.Games {
			games++
			for _, enemy := range c.Games[i].Enemies {
				sum := totals[enemy.ID]
				totals[enemy.ID] = EnemyTally{enemy.ID, sum.Kills + enemy.Kills, sum.Leaks + enemy.Leaks, sum.LivesLost + enemy.LivesLost}
			}
		}
	}
	rows := []EnemyRow{}
	for id, sum := range totals {
		rows = append(rows, EnemyRow{
			ID: id, Name: cells[0].library.Enemies.Get(id).Name,
			Kills: rounded(share(sum.Kills, games)), Leaks: rounded(share(sum.Leaks, games)), LivesLost: rounded(share(sum.LivesLost, games)),
			LeakRate: rounded(share(sum.Leaks, sum.Leaks+sum.Kills)),
			lossShare: bySeed(cells, func(c *cell, g *Game) (float64, float64) {
				return float64(g.enemy(id).LivesLost), float64(c.lives - g.Lives)
			}),
		})
	}
	slices.SortFunc(rows, func(a, b EnemyRow) int {
		return cmp.Or(cmp.Compare(b.LivesLost, a.LivesLost), cmp.Compare(b.Leaks, a.Leaks), cmp.Compare(a.ID, b.ID))
	})
	return rows
}

func (g *Game) enemy(id content.ID) EnemyTally {
	if i := slices.IndexFunc(g.Enemies, func(f EnemyTally) bool { return f.ID == id }); i >= 0 {
		return g.Enemies[i]
	}
	return EnemyTally{}
}
