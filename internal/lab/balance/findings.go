package balance

import (
	"fmt"
	"math"
	"slices"

	"crawler/content"
	"crawler/ecs"
)

// Finding is something in a report that an author should look at.
type Finding struct {
	Kind FindingKind `json:"kind"`
	// Map, Character, Wave and ID say what it is about, where they apply. ID is a tower, trap, enemy, item, talent, relic or ability.
	Map       content.ID `json:"map,omitempty"`
	Character content.ID `json:"character,omitempty"`
	Wave      int        `json:"wave,omitempty"`
	ID        content.ID `json:"id,omitempty"`
	Text      string     `json:"text"`
}

// FindingKind names a kind of finding, for scripts.
type FindingKind string

// The kinds of finding. docs/balancers/balancing.md gives the threshold of each.
const (
	stalledGames FindingKind = "unfinished"
	overflowed   FindingKind = "overflow"
	fewGames     FindingKind = "few_games"
	alwaysWon    FindingKind = "always_won"
	neverWon     FindingKind = "never_won"
	Spike        FindingKind = "spike"
	leakingEnemy FindingKind = "leaker"
	goldPilesUp  FindingKind = "unspent_gold"
	heroCarries  FindingKind = "hero_carries"
	outlierHero  FindingKind = "outlier"
	tooStrong    FindingKind = "dominant"
	tooWeak      FindingKind = "weak"
	neverUsed    FindingKind = "unused"
)

// minSamples is the fewest samples on which anything is said.
const minSamples = 10

type finder struct {
	// player is who played, as a sentence begins.
	player  string
	library *content.Library
	// several is set when there is more than one map, so that a finding must name its own.
	several  bool
	findings []Finding
}

func (f *finder) say(about Finding, format string, args ...any) {
	about.Text = fmt.Sprintf(format, args...)
	if f.several && about.Map != "" {
		about.Text = f.library.Maps.Get(about.Map).Name + ": " + about.Text
	}
	f.findings = append(f.findings, about)
}

func find(o *Overview, bot string, cells []*cell) []Finding {
	f := &finder{player: "The " + bot + " bot", library: cells[0].library, several: len(o.Maps) > 1, findings: []Finding{}}
	few := "--games %d or more"
	if bot == people {
		f.player, few = "The player", "%d saves or more of one map and character"
	}
	f.stalls(cells)
	f.overflows(cells)
	if samples(cells) < minSamples {
		f.say(Finding{Kind: fewGames}, "Too few games to tell a fault from luck: findings need "+few+".", minSamples)
		return f.findings
	}
	for _, field := range o.ByMap() {
		f.extremes(&field)
		f.spikes(&field)
		f.leaker(&field)
		f.unspentGold(&field)
	}
	f.outliers(o)
	if slices.ContainsFunc(o.Towers, func(u Usage) bool { return u.picked > 0 }) {
		f.towers(&o.Summary)
		f.heroes(o)
	}
	f.choices(&o.Choices, cells)
	return f.findings
}

func (f *finder) stalls(cells []*cell) {
	for _, c := range cells {
		if i := slices.IndexFunc(c.Games, func(g Game) bool { return g.Outcome == ecs.Unfinished && !g.open }); i >= 0 {
			g := &c.Games[i]
			f.say(Finding{Kind: stalledGames, Map: c.Setup.Map, Character: c.Setup.Character, Wave: g.Survived + 1},
				"A game as %s stalled at wave %d and was given up; such games count as not won. Its seed is %d.", f.hero(c.Setup.Character), g.Survived+1, g.Seed)
		}
	}
}

func (f *finder) overflows(cells []*cell) {
	for _, c := range cells {
		games := slices.DeleteFunc(slices.Clone(c.Games), func(g Game) bool { return g.Overflow == ecs.Overflow{} })
		if len(games) > 0 {
			f.say(Finding{Kind: overflowed, Map: c.Setup.Map, Character: c.Setup.Character}, "The rules' limits cut short %d of %d games as %s. With seed %d, %s.",
				len(games), len(c.Games), f.hero(c.Setup.Character), games[0].Seed, games[0].Overflow)
		}
	}
}

func (f *finder) hero(id content.ID) string { return f.library.Characters.Get(id).Name }

func (f *finder) extremes(s *Summary) {
	worst := slices.MaxFunc(s.Waves, func(a, b WaveRow) int { return a.Defeats - b.Defeats })
	switch {
	case s.Games < 2*minSamples:
	case s.Wins == s.Games:
		f.say(Finding{Kind: alwaysWon, Map: s.Map}, "%s wins all %d games, with %.1f lives left on average.", f.player, s.Games, *s.Lives)
	case s.Wins == 0 && worst.Defeats > 0:
		f.say(Finding{Kind: neverWon, Map: s.Map, Wave: worst.Wave}, "%s wins none of %d games. Wave %d ends the most: %d.", f.player, s.Games, worst.Wave, worst.Defeats)
	}
}

// spikes finds the waves that stand far above those around them, in lives taken or in health.
func (f *finder) spikes(s *Summary) {
	const minLivesTaken, times, finaleDefeats = 0.15, 3, 0.5
	for i, row := range s.Waves {
		livesTaken, lives := math.Inf(-1), 0.0
		for _, near := range s.Waves[max(0, i-2):min(len(s.Waves), i+3)] {
			if near.Wave != row.Wave && near.Reached >= minSamples {
				livesTaken, lives = max(livesTaken, near.livesTaken.value()), max(lives, near.LivesLost)
			}
		}
		deadly := livesTaken >= 0 && row.livesTaken.value() >= minLivesTaken && row.livesTaken.low() > times*livesTaken
		// The last wave is meant to be the hardest.
		finale := i == len(s.Waves)-1 && share(row.Defeats, row.Reached) < finaleDefeats
		switch about, bulge := (Finding{Kind: Spike, Map: s.Map, Wave: row.Wave}), healthSpike(s.Waves, i); {
		case row.Reached < minSamples:
		case bulge > 0:
			f.say(about, "Wave %d is a spike, with %.1f times the health of the waves beside it. It %s.", row.Wave, bulge, cost(&row, lives))
		case deadly && !finale:
			f.say(about, "Wave %d is a spike: it %s.", row.Wave, cost(&row, lives))
		}
	}
}

// cost words what a wave does, beside the most lives that any wave near it takes.
func cost(row *WaveRow, nearby float64) string {
	const nothing = 0.05
	if row.LivesLost < nothing {
		return fmt.Sprintf("takes hardly a life, but its enemies get %s of the way", Percent(row.Advance))
	}
	text := fmt.Sprintf("takes %.1f lives a game", row.LivesLost)
	if nearby >= nothing {
		text += fmt.Sprintf(" (those nearby take %.1f at most)", nearby)
	}
	if row.Defeats > 0 {
		text += fmt.Sprintf(", and ends %s of the games that reach it", Percent(share(row.Defeats, row.Reached)))
	}
	return text
}

// healthSpike returns how many times the health of the waves beside it a wave has, or 0 if that is in line.
// Their bosses count and its own do not, so that neither a boss wave nor its neighbour is blamed for one.
func healthSpike(waves []WaveRow, i int) float64 {
	const between, atAnEnd = 2, 2.5
	var beside []float64
	for _, j := range []int{i - 1, i + 1} {
		if j >= 0 && j < len(waves) {
			beside = append(beside, waves[j].HP+waves[j].BossHP)
		}
	}
	if beside == nil || waves[i].HP <= slices.Max(beside) {
		return 0
	}
	// Health grows by a factor, so the geometric mean is what a smooth curve would have.
	bulge := share(waves[i].HP, math.Sqrt(beside[0]*beside[len(beside)-1]))
	if bulge < between || len(beside) == 1 && bulge < atAnEnd {
		return 0
	}
	return bulge
}

// leaker finds an enemy that takes most of the lives though it is a small part of what comes.
func (f *finder) leaker(s *Summary) {
	const majority, smallPart = 0.5, 0.25
	var heads float64
	for _, e := range s.Enemies {
		heads += e.Kills + e.Leaks
	}
	for _, e := range s.Enemies {
		if e.lossShare.n >= minSamples && e.lossShare.low() > majority && e.Kills+e.Leaks < smallPart*heads {
			f.say(Finding{Kind: leakingEnemy, Map: s.Map, ID: e.ID}, "%s takes %s of all the lives lost, and %s of them get through.",
				label(e.Name, e.ID), Percent(e.lossShare.value()), Percent(e.LeakRate))
		}
	}
}

// unspentGold finds the wave from which the purse always holds far more than anything costs.
func (f *finder) unspentGold(s *Summary) {
	const times, minWaves = 3, 3
	dearest, bought := 0, false
	for _, family := range s.Towers {
		for _, u := range family.Levels {
			dearest, bought = max(dearest, f.library.Towers.Get(u.ID).Cost), bought || u.picked > 0
		}
	}
	rich := slices.DeleteFunc(slices.Clone(s.Waves), func(row WaveRow) bool { return row.Reached < minSamples })
	for i, row := range slices.Backward(rich) {
		if row.Gold <= float64(times*dearest) {
			rich = rich[i+1:]
			break
		}
	}
	if bought && len(rich) >= minWaves {
		last := rich[len(rich)-1]
		f.say(Finding{Kind: goldPilesUp, Map: s.Map, Wave: rich[0].Wave}, "Gold piles up from wave %d: %.0f is unspent by wave %d, and the dearest tower costs %d.",
			rich[0].Wave, last.Gold, last.Wave, dearest)
	}
}

func (f *finder) heroes(o *Overview) {
	heroes := o.Characters
	if heroes == nil {
		heroes = []Summary{o.Summary}
	}
	for _, s := range heroes {
		if s.hero.low() > 0.5 {
			f.say(Finding{Kind: heroCarries, Character: s.Character}, "%s deals %s of all damage: more than every tower together.", f.hero(s.Character), Percent(s.HeroShare))
		}
	}
}

// outliers finds a character who fares far better or worse on a map than the others do.
func (f *finder) outliers(o *Overview) {
	const gap, errors = 0.2, 3
	for _, field := range o.Maps {
		for _, c := range o.Cells {
			others := field.Games - c.Games
			if c.Map != field.Map || others == 0 {
				continue
			}
			rest := share(field.Wins-c.Wins, others)
			// The test of two rates, with Yates's correction, since cells are small.
			grain := 1/float64(c.Games) + 1/float64(others)
			noise := grain/2 + errors*math.Sqrt(field.WinRate*(1-field.WinRate)*grain)
			if math.Abs(c.WinRate-rest) > max(gap, noise) {
				f.say(Finding{Kind: outlierHero, Map: c.Map, Character: c.Character}, "%s wins %s of the games, and the other characters %s.", f.hero(c.Character), Percent(c.WinRate), Percent(rest))
			}
		}
	}
}
