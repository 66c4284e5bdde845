package match

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// AdviceRolls is how often a promising change is played before it is advised. These rolls
// have fresh dice, so a change that was chosen for one lucky roll is found out.
const AdviceRolls = 10

// A change is advised if it saves lives in this many of the rolls, and at least one life on average.
const convincingRolls = 7

// Remedy is a kind of change to a defence.
type Remedy uint8

// The remedies.
const (
	Spend Remedy = iota
	MoveHero
	Retarget
	LearnTalent
)

// Advice is a change that helped when the fatal wave was played again.
type Advice struct {
	Remedy   Remedy
	Commands []ecs.Command
	// Cost may be more than the gold at the wave's start. Each command then waited until it could be paid for.
	Cost int
	// Before and After are the lives that the wave costs on average, counted on past a defeat.
	Before, After maps.Fixed
	// Survived counts the rolls in which the changed defence outlived the wave.
	Survived int
}

// Review is what playing the fatal wave again has shown.
type Review struct {
	// Wave is the earliest that was running at the defeat, and Start the game just before it was called.
	Wave  int
	Start *ecs.World
	// HeroFalls counts the hero's deaths from then until the defeat.
	HeroFalls int
	// Tried counts the changes that were played, and Advice lists those that helped, the best first.
	Tried  int
	Advice []Advice
}

// Adviser is a copy of a lost game's last wave, which can be played on another goroutine.
type Adviser struct {
	review Review
	// orders are those that the player gave, from the call of the wave on.
	orders   []Order
	defeat   content.Tick
	goldLeft int
	// unlearned is the choice of talents that was still open at the defeat, or nil.
	unlearned *content.TalentChoice
	// dealt is the damage of each tower that stood at the defeat.
	dealt map[maps.Tile]maps.Fixed
}

// Adviser copies what a review of a defeat needs.
func (m *Match) Adviser() (*Adviser, error) {
	l := m.world.Ledger()
	if l.Outcome != ecs.Lost {
		return nil, errors.New("the game is not lost")
	}
	wave := l.Wave
	if len(l.Running) > 0 {
		wave = max(l.Running[0].Plan.Number, m.history.firstWave())
	}
	start, err := m.beforeWave(wave)
	if err != nil {
		return nil, err
	}
	a := &Adviser{
		review: Review{Wave: wave, Start: start}, defeat: l.Tick, goldLeft: l.Gold, dealt: map[maps.Tile]maps.Fixed{},
		unlearned: m.world.OpenChoice(),
		orders:    slices.Clone(m.history.Orders[m.history.Waves[wave-m.history.firstWave()].Orders:]),
	}
	for _, tower := range m.world.All(components.Tower) {
		a.dealt[tower.Tile()] = tower.Fighter().Dealt
	}
	return a, nil
}

// Review plays the wave with each likely change, and keeps those that help. It returns a panic as a *Crash.
func (a *Adviser) Review(ctx context.Context) (*Review, error) {
	if crash := Guard(func() *Match { return nil }, func() { a.search(ctx) }); crash != nil {
		return nil, crash
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return &a.review, nil
}

func (a *Adviser) search(ctx context.Context) {
	actual := a.play(ctx, nil, 0)
	a.review.HeroFalls = actual.heroFalls
	var before [AdviceRolls]int
	for i := range before {
		before[i] = a.play(ctx, nil, i+1).lives
	}
	ways := leakingWays(a.review.Start, actual.lanes)
	for remedy, changes := range [...][]change{
		Spend:       a.shoppingList(ctx, ways, actual.harm),
		MoveHero:    a.promising(ctx, a.heroPosts(ways), actual.harm),
		Retarget:    a.promising(ctx, a.targetings(), actual.harm),
		LearnTalent: a.promising(ctx, a.talents(), actual.harm),
	} {
		const finalists = 3
		for _, c := range changes[:min(finalists, len(changes))] {
			if advice, helps := a.confirm(ctx, c, &before); helps {
				advice.Remedy = Remedy(remedy)
				a.review.Advice = append(a.review.Advice, advice)
				break
			}
		}
	}
	slices.SortStableFunc(a.review.Advice, func(x, y Advice) int { return cmp.Compare(x.After, y.After) })
}

// try plays a change once, with the game's own dice.
func (a *Adviser) try(ctx context.Context, c *change) {
	a.review.Tried++
	c.harm = a.play(ctx, c.commands, 0).harm
}

// promising tries each change, and returns those that lessen the harm, the best first.
func (a *Adviser) promising(ctx context.Context, changes []change, harm maps.Fixed) []change {
	for i := range changes {
		a.try(ctx, &changes[i])
	}
	slices.SortStableFunc(changes, func(x, y change) int { return cmp.Compare(x.harm, y.harm) })
	return slices.DeleteFunc(changes, func(c change) bool { return c.harm >= harm })
}

// shoppingList adds the best purchases to a list for as long as each makes it better. It returns one change or none.
func (a *Adviser) shoppingList(ctx context.Context, ways [][]maps.Tile, harm maps.Fixed) []change {
	const maxPurchases, maxTries = 4, 20
	budget, list := max(a.review.Start.Ledger().Gold, a.goldLeft), change{harm: harm}
	queue := a.promising(ctx, a.purchases(ways, budget), harm)
	for tries := 0; len(queue) > 0 && len(list.commands) < maxPurchases && tries < maxTries && list.harm > 0; {
		next, fits := queue[0].after(list.commands)
		if queue = queue[1:]; !fits || list.cost+next.cost > budget {
			continue
		}
		longer := change{commands: slices.Concat(list.commands, next.commands), cost: list.cost + next.cost}
		tries++
		if a.try(ctx, &longer); longer.harm < list.harm {
			// What helped once may help again on another tile, or when upgraded.
			list, queue = longer, slices.Concat([]change{next}, a.upgrades(next.commands[0].Tower, *next.commands[0].At), queue)
		}
	}
	if list.commands == nil {
		return nil
	}
	return []change{list}
}

func (a *Adviser) confirm(ctx context.Context, c change, before *[AdviceRolls]int) (advice Advice, helps bool) {
	advice = Advice{Commands: c.commands, Cost: c.cost}
	better := 0
	for i, was := range before {
		lives := a.play(ctx, c.commands, i+1).lives
		advice.Before, advice.After = advice.Before.Add(maps.Whole(was)/AdviceRolls), advice.After.Add(maps.Whole(lives)/AdviceRolls)
		if lives < was {
			better++
		}
		if lives < a.review.Start.Ledger().Lives {
			advice.Survived++
		}
	}
	return advice, better >= convincingRolls && advice.Before-advice.After >= maps.One
}

// trial is how the wave went once.
type trial struct {
	lives, heroFalls int
	// harm also counts the health that leaked, so that a purchase that only wounds is seen to be a step forward.
	harm maps.Fixed
	// lanes holds the lives that each lane cost.
	lanes []int
}

// play plays the wave to its end with the player's own orders, and gives each of some more commands as soon as the
// rules allow it. Roll 0 has the game's own dice.
func (a *Adviser) play(ctx context.Context, commands []ecs.Command, roll int) trial {
	w := a.review.Start.Fork()
	l, t := w.Ledger(), trial{lanes: make([]int, len(w.Map().Lanes()))}
	if l.Lives = spareLives; roll > 0 {
		w.Reseed(^uint64(l.CombatDice) + uint64(roll))
	}
	waiting, orders := slices.Clone(commands), a.orders
	for ticks := 0; ctx.Err() == nil && l.Outcome == ecs.Unfinished && (len(orders) > 0 || !w.FieldClear()); ticks++ {
		if ticks%content.TicksPerSecond == 0 {
			waiting = slices.DeleteFunc(waiting, func(c ecs.Command) bool { return systems.Apply(w, c) == nil })
		}
		for ; len(orders) > 0 && orders[0].Tick <= w.Now(); orders = orders[1:] {
			if !overruled(orders[0].Command, commands) {
				_ = systems.Apply(w, orders[0].Command) // The change may have made it impossible.
			}
		}
		post, leaks := NoteFallenPost(w), l.Leaks
		systems.Step(w)
		if post.tile == nil && !w.Hero().Alive() && w.Now() <= a.defeat {
			t.heroFalls++
		}
		for _, leak := range l.Leaked[max(0, len(l.Leaked)-(l.Leaks-leaks)):] {
			t.lanes[leak.Lane] += leak.Lives
			t.harm = t.harm.Add(maps.Whole(leak.Lives).Mul(leak.Health.Div(leak.MaxHealth)))
		}
		// Up to the defeat, the orders already hold the hero's walks back.
		if c, due := post.WalkBack(w); due && (w.Now() > a.defeat || roll > 0 || commands != nil) {
			_ = systems.Apply(w, c) // It has been checked.
		}
	}
	t.lives = max(0, spareLives-l.Lives)
	t.harm = t.harm.Add(maps.Whole(t.lives))
	return t
}

// overruled reports whether one of the player's orders would undo a change.
func overruled(order ecs.Command, change []ecs.Command) bool {
	return slices.ContainsFunc(change, func(c ecs.Command) bool {
		return c.Do == order.Do && (c.Do == ecs.Move || c.Do == ecs.Target && *c.At == *order.At)
	})
}
