package balance

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/systems"
)

// Budget is how many whole games a run may play again, to measure what its choices do. With none, nothing is probed either.
type Budget int

// UsualBudget stands for a fifth of the games, or more where they are very short.
const UsualBudget Budget = -1

const (
	// trialSeeds is how many of a run's first seeds its trials depend on, so that merging long runs plays nothing.
	trialSeeds = 100
	// fullProbes is how many scenes a suspect is probed in, and suspects how many of each kind can be suspected of each fault.
	fullProbes, suspects = 8, 3
	// usualPart is the part of its games that a run plays again.
	usualPart = 5
	// fewestPairs is the fewest games that are worth playing again for one thing.
	fewestPairs = 5
)

// ErrOtherBots says that a run's trials cannot be played, since its games were played by another version.
var ErrOtherBots = errors.New("these games were played by another version of Crawler, so items, talents, relics and abilities are not measured")

// Trial is all that was played to measure one thing.
type Trial struct {
	Thing
	Probes []Probe `json:"probes,omitempty"`
	// Gift is set if the pairs are of games that were given it at the start, since too few came by it.
	Gift  bool   `json:"gift,omitzero"`
	Pairs []Pair `json:"pairs,omitempty"`
}

// Pair is one seed, played with a thing and without it.
type Pair struct {
	With    Ending `json:"with"`
	Without Ending `json:"without"`
}

// Ending is how a game ended.
type Ending struct {
	Won      bool `json:"won,omitzero"`
	Lives    int  `json:"lives,omitzero"`
	Survived int  `json:"survived,omitzero"`
}

func (g *Game) ending() Ending { return Ending{g.Outcome == ecs.Won, g.Lives, g.Survived} }

// mergeTrials keeps the trials of whichever run has all the first seeds of both.
func (r *Run) mergeTrials(part *Run) {
	leads := func(a, b *Run) bool {
		games := a.sides[0].results[0].Games
		return len(games) >= trialSeeds && games[trialSeeds-1].Seed < b.sides[0].results[0].Games[0].Seed
	}
	mine, theirs := leads(r, part), leads(part, r)
	r.tried = mine && r.tried || theirs && part.tried
	for i := range r.sides {
		if theirs {
			r.sides[i].trials = part.sides[i].trials
		} else if !mine {
			r.sides[i].trials = nil
		}
	}
}

// Try measures the run's items, talents, relics and abilities, unless that has been done. It probes each once and
// the suspects more, and then spends the budget on whole games. When the context ends, the run keeps what has been measured.
func (r *Run) Try(ctx context.Context, options Options) error {
	if r.tried || r.budget == 0 || len(r.sides[0].results[0].Games) < minSamples {
		return nil
	}
	here := Run{bot: r.bot, limits: r.limits, newBot: r.newBot, sides: r.sides}
	if r.bots != "" && (r.rules != systems.Revision || r.bots != here.fingerprint()) {
		return ErrOtherBots
	}
	for i := range r.sides {
		t := &trier{Run: r, side: &r.sides[i], options: options}
		if err := t.try(ctx); err != nil {
			return err
		}
	}
	r.tried = true
	return nil
}

// trier plays the trials of one side.
type trier struct {
	*Run
	*side
	options Options
	cells   []*cell
	// thorough is set if the budget has room for every thing, so that none is passed over.
	thorough bool
}

func (t *trier) try(ctx context.Context) error {
	t.cells, t.trials = cellsOf(*t.side), nil
	for _, c := range t.cells {
		c.Result = &Result{Setup: c.Setup, Games: c.Games[:min(len(c.Games), trialSeeds)]}
	}
	bars := t.limits.Bars(t.library)
	// The last defined come first, and so win ties: they are the newest.
	for _, thing := range slices.Backward(Things(t.limited)) {
		if !bars(thing) && t.cellsFor(thing) != nil {
			t.trials = append(t.trials, Trial{Thing: thing})
		}
	}
	t.thorough = t.games() >= fewestPairs*len(t.trials)
	for round := range fullProbes {
		if err := t.probe(ctx, round); err != nil {
			return err
		}
	}
	return t.replay(ctx)
}

// cellsFor lists the cells in which a thing can be probed.
func (t *trier) cellsFor(thing Thing) (numbers []int) {
	for i, c := range t.cells {
		if c.suits(thing) {
			numbers = append(numbers, i)
		}
	}
	return numbers
}

// suits reports whether the hero of a cell has an ability, or could have an item, a talent or a relic.
func (c *cell) suits(t Thing) bool {
	hero := c.library.Characters.Get(c.Setup.Character)
	switch t.Kind {
	case Item:
		_, weapon := c.library.Loot(t.ID)
		return weapon == nil || weapon.Suits(hero.Class)
	case Talent:
		return t.in(c.Setup) || slices.ContainsFunc(hero.Talents, func(choice content.TalentChoice) bool { return slices.Contains(choice.Choices, t.ID) })
	case Relic:
		return t.in(c.Setup) || c.library.Suits(c.library.Relics.Get(t.ID), c.families, c.Setup.Loadout.Clone().Relics)
	case Ability:
		return slices.ContainsFunc(hero.Abilities.All(), func(a *content.Ability) bool { return a.ID == t.ID })
	default:
		return false
	}
}

// due lists the trials that get a probe in a round: all in the first, and then the strongest and those that have yet to do anything.
func (t *trier) due(round int) (due []*Trial) {
	var all []*Trial
	for i := range t.trials {
		if len(t.trials[i].Probes) == round {
			all = append(all, &t.trials[i])
		}
	}
	if round == 0 || t.thorough {
		return all
	}
	strong, idle := map[Kind]int{}, map[Kind]int{}
	slices.SortStableFunc(all, func(a, b *Trial) int { return cmp.Compare(max(0, a.excess()), max(0, b.excess())) })
	for _, trial := range all {
		if trial.idle() && plain(t.limited, trial.Thing) && idle[trial.Kind] < suspects {
			due, idle[trial.Kind] = append(due, trial), idle[trial.Kind]+1
		}
	}
	slices.SortStableFunc(all, func(a, b *Trial) int { return cmp.Compare(b.excess(), a.excess()) })
	for _, trial := range all {
		if !slices.Contains(due, trial) && strong[trial.Kind] < suspects {
			due, strong[trial.Kind] = append(due, trial), strong[trial.Kind]+1
		}
	}
	return due
}

func (t *trier) probe(ctx context.Context, round int) error {
	due := t.due(round)
	var keys, missing [][2]int
	for _, trial := range due {
		cells := t.cellsFor(trial.Thing)
		// The stride takes a run of many maps and heroes through both.
		key := [2]int{cells[round*(len(cells)/fullProbes+1)%len(cells)], round}
		if keys = append(keys, key); !slices.Contains(missing, key) {
			missing = append(missing, key)
		}
	}
	staged, err := inParallel(ctx, Options{Jobs: t.options.Jobs}, len(missing), func(job int) (*scene, error) {
		c := t.cells[missing[job][0]]
		// The first scene is from the middle of a game, and the rest lie to either side.
		g, twelfths := &c.Games[round], [fullProbes]int{6, 4, 8, 3, 9, 5, 7, 10}[round]
		setup := c.Setup
		setup.Seed = g.Seed
		player, err := t.player(g.Seed)
		if err != nil {
			return nil, err
		}
		return sceneOf(ctx, c.library, setup, player, max(1, (len(g.Waves)*twelfths+6)/12))
	})
	if err != nil {
		return err
	}
	probes, err := inParallel(ctx, t.options, len(due), func(job int) (Probe, error) {
		return staged[slices.Index(missing, keys[job])].probe(due[job].Thing)
	})
	for job, p := range probes {
		due[job].Probes = append(due[job].Probes, p)
	}
	return err
}

func (t *trier) player(seed uint64) (bot.Bot, error) {
	if t.newBot != nil {
		return t.newBot(t.bot, seed)
	}
	return bot.NewPenned(t.bot, seed, t.limits.Within)
}
