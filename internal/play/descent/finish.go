package descent

import (
	"errors"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/maps"
)

// Result is how a floor went.
type Result struct {
	Outcome ecs.Outcome `json:"outcome,omitzero"`
	// Lives were left at its end, and LivesLost is how many fewer that is than at its start.
	Lives     int          `json:"lives"`
	LivesLost int          `json:"lives_lost"`
	Wave      int          `json:"wave"`
	Ticks     content.Tick `json:"ticks"`
	Kills     int          `json:"kills"`
	Score     int          `json:"score"`
	// Coins were paid for it, savings included.
	Coins int `json:"coins,omitzero"`
	// Assisted marks a floor that was rewound.
	Assisted bool     `json:"assisted,omitzero"`
	Damage   []Damage `json:"damage,omitempty"`
	// Hash is that of its last state.
	Hash string `json:"hash,omitzero"`
	// Orders are all of its commands.
	Orders []match.Order `json:"commands,omitempty"`
}

// resultSoFar sums up the floor that is being played.
func (r *Run) resultSoFar() Result {
	w := r.game.World()
	l := w.Ledger()
	return Result{
		Outcome: l.Outcome, Lives: r.livesNow(), LivesLost: r.state.Holdings.Lives - r.livesNow(), Wave: l.Wave, Ticks: l.Tick, Kills: l.Kills,
		Score: scaled(w.Score(), r.step().Worth), Assisted: r.game.Assisted(), Damage: damageIn(w), Hash: r.game.Hash(), Orders: r.game.Orders(),
	}
}

// livesNow counts those on the floor, and those that a mutator has kept off it.
func (r *Run) livesNow() int {
	w := r.game.World()
	if w.Ledger().Outcome == ecs.Lost {
		return 0
	}
	return r.state.Holdings.Lives - w.Loadout().Lives + w.Ledger().Lives
}

// FinishFloor reads the result of a Match that is over, and moves on: to a chest or the draft, or to the end.
func (r *Run) FinishFloor() error {
	if r.game == nil || !r.game.Over() {
		return errors.New("no floor has just been won or lost")
	}
	s, w, step := &r.state, r.game.World(), r.step()
	if r.game.Credit().By == match.Computer {
		r.SetCredit(r.game.Credit())
	}
	step.Result = r.resultSoFar()
	r.carry(w)
	r.floor, r.game = nil, nil
	if step.Outcome == ecs.Lost || r.Depth() == r.def.Depth() {
		s.Phase, s.Outcome = Over, step.Outcome
		return nil
	}
	floor, _ := r.def.FloorAt(r.Depth())
	step.Coins = floor.Coins + scaled(w.Ledger().Gold, r.def.Savings)
	s.Holdings.Coins += step.Coins
	r.give(step.Reward...)
	s.Chests = chestsIn(w)
	r.afterFloor()
	return nil
}

// carry takes from a finished game what goes down to the next.
func (r *Run) carry(w *ecs.World) {
	h, career := &r.state.Holdings, w.Hero().Career()
	h.Lives, h.Level, h.Experience = r.livesNow(), career.Level, career.Experience.Int()
	if h.Level > 1 {
		h.Experience -= w.Rules().Hero.Levels[h.Level-2]
	}
	h.Luck, h.Talents, h.Items = w.Hero().Stats().Luck, w.Learned(), nil
	for _, place := range []components.Place{components.Worn, components.Lent, components.InBag, components.OnGround} {
		for item := range w.Items(place) {
			h.Items = append(h.Items, item.Def().ID)
		}
	}
}

// chestsIn lists the items of each chest that could be opened. A boss leaves its own as the floor ends.
func chestsIn(w *ecs.World) (chests [][]content.ID) {
	for _, chest := range w.All(components.Chest) {
		var items []content.ID
		for item := range w.Items(components.InChest) {
			if item.Loot().Holder == chest.ID() {
				items = append(items, item.Def().ID)
			}
		}
		if len(items) > 0 && !w.Locked(chest) {
			chests = append(chests, items)
		}
	}
	return chests
}

// Score returns the points so far: those of the floors and of the victory, multiplied for the peril.
func (r *Run) Score() int {
	var points maps.Fixed
	for _, step := range r.state.Steps {
		points = points.Add(maps.Whole(step.Score))
	}
	if r.game != nil {
		points = points.Add(maps.Whole(scaled(r.game.World().Score(), r.step().Worth)))
	}
	if r.state.Outcome == ecs.Won {
		points = points.Add(maps.Whole(r.def.Victory))
	}
	return points.Mul(r.peril.Score).Round()
}

// Ticks counts those of all the floors.
func (r *Run) Ticks() (ticks content.Tick) {
	for _, step := range r.state.Steps {
		ticks += step.Ticks
	}
	if r.game != nil {
		ticks += r.game.World().Now()
	}
	return ticks
}
