package bot

import (
	"math"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

const (
	// reviewEvery is the waves between two reviews of the plan.
	reviewEvery = 2
	// maxTries bounds the other plans that one review tries.
	maxTries = 8
	// horizon is the most waves that a rehearsal looks ahead.
	horizon = 25
	// longestRehearsal ends one whose waves do not.
	longestRehearsal = 3600 * content.TicksPerSecond
	// maxWork ends one that a pack has swamped. A tick counts for the square of its entities and events, as they may all meet.
	maxWork = 2_000_000_000
	// A rehearsal is safe if its harm is within this share of the lives left.
	safeShare = 10 * percent
	// closeCall is the harm of one second that an enemy spends near the objective, for each life that it would cost.
	closeCall = 1 * percent
)

// planner is greedy with a plan, which it rehearses on copies of the game with other dice.
// When a rehearsal goes badly it tries other plans, and keeps the one that goes best.
type planner struct {
	seed   uint64
	dice   content.Dice
	player greedy
	// due is the wave of the next review, and expected the tick of the next call to Act.
	due      int
	expected content.Tick
}

// plan is a list of purchases, and a temper for all else.
type plan struct {
	temper
	list shoppingList
}

func newPlanner(seed uint64, pen Pen) *planner {
	const stream = 0x91a
	p := &planner{seed: seed, dice: content.NewDice(seed, stream)}
	p.player = greedy{temper: boldTemper(&p.dice), pen: pen}
	return p
}

func (p *planner) Act(w *ecs.World) []ecs.Command {
	if w.Ledger().Outcome != ecs.Unfinished {
		return nil
	}
	if w.Now() != p.expected {
		*p = *recall(w, p.seed, p.player.pen)
	}
	p.expected = w.Now() + 1
	if wave := w.Ledger().Wave; wave >= p.due {
		p.review(w)
		p.due = wave + reviewEvery
	}
	return p.player.Act(w)
}

// recall returns the planner for a game that is under way. If the game is its own, it plays that
// again to remember its plan, so that a save changes nothing. For anyone else's it starts afresh.
func recall(w *ecs.World, seed uint64, pen Pen) *planner {
	past, err := systems.Begin(w.Library(), w.Setup())
	if err != nil {
		return newPlanner(seed, pen)
	}
	p := newPlanner(seed, pen)
	for past.Now() < w.Now() && past.Ledger().Outcome == ecs.Unfinished {
		for _, c := range p.Act(past) {
			_ = systems.Apply(past, c) // A refusal changes nothing, here as in the game.
		}
		systems.Step(past)
	}
	if past.Snapshot().Hash() != w.Snapshot().Hash() {
		return newPlanner(seed, pen)
	}
	return p
}

// review rehearses the plan, and others if need be. All meet the same dice, so that the luckiest does not win.
func (p *planner) review(w *ecs.World) {
	luck := uint64(p.dice.Below(1 << 30))
	best, least := p.rehearse(w, plan{p.player.temper, p.player.list}, luck, math.MaxInt64)
	for try := 0; try < maxTries && least > maps.Whole(w.Ledger().Lives).Mul(safeShare); try++ {
		// Half of the tries change everything, and half only the later purchases.
		kept := p.dice.Below(len(best.list)+1) * (try % 2)
		if other, harm := p.rehearse(w, plan{boldTemper(&p.dice), best.list[:kept]}, luck, least); harm < least {
			best, least = other, harm
		}
	}
	p.player = greedy{temper: best.temper, pen: p.player.pen, list: best.list}
}

// rehearse plays a plan on a copy of the game, and returns it with all that was bought, and the lives that
// it lost, with a little for close calls. It gives up once that harm reaches a limit.
func (p *planner) rehearse(w *ecs.World, trial plan, luck uint64, limit maps.Fixed) (played plan, harm maps.Fixed) {
	future, player := w.Fork(), greedy{temper: trial.temper, pen: p.player.pen, list: trial.list}
	future.Reseed(luck)
	// The copy outlives a defeat, which tells a narrow one from a rout.
	l := future.Ledger()
	l.Lives += 3 * w.FullLives()
	lives, last := l.Lives, min(l.Wave+horizon, max(w.Waves().Length(), l.Wave+reviewEvery))
	var alarm maps.Fixed
	for work := 0; work < maxWork && l.Outcome == ecs.Unfinished && l.Ended < last && harm < limit && future.Now() < w.Now()+longestRehearsal; {
		crowd := len(future.All(components.Enemy)) + len(future.All(components.NPC)) + len(future.All(components.Shot)) + len(future.Events())
		work += crowd * crowd
		for _, c := range player.Act(future) {
			if gold := l.Gold; systems.Apply(future, c) == nil && listable(c) {
				played.list = append(played.list, purchase{c, gold - l.Gold})
			}
		}
		if systems.Step(future); future.Now()%content.TicksPerSecond == 0 {
			alarm = alarm.Add(closeCall.Scale(int64(atStake(future)), 1))
		}
		harm = maps.Whole(lives - l.Lives).Add(alarm)
	}
	if l.Outcome == ecs.Lost {
		// A wave that was never reached counts as lost outright.
		harm = harm.Add(maps.Whole(w.FullLives()).Scale(int64(last-l.Ended), 1))
	}
	played.temper = trial.temper
	return played, harm
}

// atStake is the lives that the enemies on their last stretch would cost.
func atStake(w *ecs.World) (lives int) {
	for _, e := range w.All(components.Enemy) {
		if e.Route().Remaining() < lastStretch {
			lives += e.Def().Enemy.Leak
		}
	}
	return lives
}
