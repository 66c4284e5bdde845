package tune

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/balance"
	"crawler/maps"
)

const (
	modelLives = 20
	modelBoss  = content.ID("boss")
	bossLeak   = 8
	// scatter sets neighbouring seeds far apart.
	scatter = 0x9e3779b97f4a7c15
)

// model is a game that takes no time to play. Like the real one, it has players of uneven
// skill, waves that are harder or easier than their health suggests, and bosses that leak in lumps.
type model struct {
	seed        uint64
	healthCurve healthCurve
	// edge is the logarithm of the multiplier at which a wave begins to leak past a middling player, and bossEdge its boss's.
	edge, bossEdge []float64
	// luck is the spread of skill between games, and from wave to wave.
	luck float64
	// hopeless is the share of games that are lost in the first wave, whatever it is.
	hopeless float64
	// seen counts the games that were played with each number.
	seen map[int]int
}

func newModel(seed uint64, waves int) *model {
	m, dice := &model{seed: seed, luck: 0.12, seen: map[int]int{}}, rand.New(rand.NewPCG(seed, 0))
	for n := range waves {
		r := waveHealth{hp: 300 * math.Pow(1.3, float64(n)), scale: maps.One, bossScale: maps.One}
		if n%5 == 4 {
			r.bossHP, r.bosses = r.hp/2, []content.ID{modelBoss}
		}
		edge := 0.8 - 0.6*float64(n)/float64(waves)
		m.healthCurve, m.edge, m.bossEdge = append(m.healthCurve, r), append(m.edge, edge+0.1*dice.NormFloat64()), append(m.bossEdge, edge+0.15*dice.NormFloat64())
	}
	return m
}

// multiply changes a wave's health, as an author might.
func (m *model) multiply(n int, factor float64) {
	m.healthCurve[n].hp, m.healthCurve[n].bossHP = m.healthCurve[n].hp*factor, m.healthCurve[n].bossHP*factor
	m.edge[n], m.bossEdge[n] = m.edge[n]-math.Log(factor), m.bossEdge[n]-math.Log(factor)
}

func (m *model) multiplyAll(factor float64) {
	for n := range m.healthCurve {
		m.multiply(n, factor)
	}
}

func (m *model) play(ctx context.Context, _ Phase, steps []content.TuningStep, first, games int) (played []balance.Game, err error) {
	set, wave, boss := content.WaveSet{Tuning: steps}, slices.Clone(m.edge), slices.Clone(m.bossEdge)
	for n := range wave {
		wave[n], boss[n] = math.Log(set.Tuned(n+1, false).Float())-wave[n], math.Log(set.Tuned(n+1, true).Float())-boss[n]
	}
	for i := first; i < first+games && ctx.Err() == nil; i++ {
		m.seen[i]++
		played = append(played, m.game(rand.New(rand.NewPCG(m.seed*scatter, uint64(i+1)*scatter)), wave, boss))
	}
	return played, ctx.Err()
}

// game plays waves and bosses that are so far over their edges.
func (m *model) game(dice *rand.Rand, wave, boss []float64) balance.Game {
	g := balance.Game{Outcome: ecs.Won, Lives: modelLives, Enemies: []balance.EnemyTally{{ID: modelBoss}}, Waves: make([]balance.Wave, 0, len(wave))}
	skill, doomed := m.luck*dice.NormFloat64(), dice.Float64() < m.hopeless
	for n := range wave {
		skill += m.luck / 4 * dice.NormFloat64()
		over, lost := wave[n]-skill+m.luck*dice.NormFloat64(), 0
		if m.healthCurve[n].bossHP > 0 && boss[n]-skill+m.luck*dice.NormFloat64() > 0 {
			lost = min(g.Lives, bossLeak)
			g.Enemies[0].LivesLost += lost
		}
		if lost = min(g.Lives, lost+int(math.Ceil(60*max(0, over)))); doomed {
			lost = g.Lives
		}
		g.Waves = append(g.Waves, balance.Wave{LivesLost: lost, Advance: maps.Fixed(min(1, math.Exp(over)) * float64(maps.One))})
		if g.Lives -= lost; g.Lives == 0 {
			g.Outcome = ecs.Lost
			break
		}
		g.Survived++
	}
	return g
}

func (m *model) fitter(target float64) *fitter {
	return &fitter{simulator: m, healthCurve: m.healthCurve, lives: modelLives, target: target, budget: DefaultGames}
}

// truth plays so many new games that luck hardly counts.
func (m *model) truth(f *fitter, steps []content.TuningStep) *Result {
	games, _ := m.play(context.Background(), checking, steps, 1_000_000, 4000)
	return f.report(fitted{after: games})
}
