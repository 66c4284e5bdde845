package descent

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
)

// unfinished is what a summary calls a game that goes on.
const unfinished ecs.Outcome = "unfinished"

// Summary is how a descent stands: the way taken, the build and what did the damage. It is what `crawler sim --descent` prints.
type Summary struct {
	Setup
	Code string `json:"code"`
	// Outcome is "won", "lost" or "unfinished", here and in each of Floors.
	Outcome  ecs.Outcome  `json:"outcome"`
	Phase    Phase        `json:"phase"`
	Ticks    content.Tick `json:"ticks"`
	Score    int          `json:"score"`
	Assisted bool         `json:"assisted"`
	Hash     string       `json:"hash"`
	Lives    int          `json:"lives"`
	Coins    int          `json:"coins"`
	Level    int          `json:"level"`
	Kills    int          `json:"kills"`
	Towers   []content.ID `json:"towers"`
	Relics   []content.ID `json:"relics"`
	Items    []content.ID `json:"items"`
	Talents  []content.ID `json:"talents"`
	Curses   []content.ID `json:"curses"`
	// Damage is over all the floors, the greatest first.
	Damage []Damage `json:"damage"`
	// Floors leave out their commands.
	Floors []Step `json:"floors"`
}

// Summary sums the descent up, with the floor that is being played.
func (r *Run) Summary() Summary {
	now := *r
	now.state = r.state.clone()
	if r.game != nil {
		now.step().Result = r.resultSoFar()
		now.carry(r.game.World())
	} else if r.floor != nil {
		now.step().Lives = r.state.Holdings.Lives
	}
	h := &now.state.Holdings
	list := func(ids []content.ID) []content.ID { return append([]content.ID{}, ids...) }
	s := Summary{
		Setup: r.Setup(), Code: r.Setup().Code(), Outcome: cmp.Or(r.Outcome(), unfinished), Phase: r.Phase(), Ticks: r.Ticks(), Score: r.Score(),
		Assisted: r.Assisted(), Hash: r.Hash(), Lives: h.Lives, Coins: h.Coins, Level: h.Level, Damage: []Damage{}, Floors: []Step{},
		Towers: list(h.Towers), Relics: list(h.Relics), Items: list(h.Items), Talents: list(h.Talents), Curses: list(h.Curses),
	}
	for _, step := range now.state.Steps {
		step.Orders, step.Outcome = nil, cmp.Or(step.Outcome, unfinished)
		s.Floors, s.Kills, s.Damage = append(s.Floors, step), s.Kills+step.Kills, added(s.Damage, step.Damage...)
	}
	return s
}

// Assisted reports whether any floor has been rewound.
func (r *Run) Assisted() bool {
	return r.game != nil && r.game.Assisted() || slices.ContainsFunc(r.state.Steps, func(s Step) bool { return s.Assisted })
}

// Hash returns a fingerprint of the whole descent so far, which is the same on every processor.
func (r *Run) Hash() string {
	if r.game == nil {
		return r.state.hash("")
	}
	return r.state.hash(r.game.Hash())
}

// hash leaves out what the game does not depend on, so that a replay and a shared code come to the same.
func (s state) hash(floor string) string {
	s = s.clone()
	s.Setup.Daily = ""
	for i := range s.Steps {
		s.Steps[i].Assisted, s.Steps[i].Orders = false, nil
	}
	// An empty list and no list are the same.
	s.Steps, s.Choices = append([]Step{}, s.Steps...), append([]int{}, s.Choices...)
	data, err := json.Marshal(&s)
	if err != nil {
		panic(err) // Every value in a state has a JSON form.
	}
	sum := sha256.Sum256(append(data, floor...))
	return hex.EncodeToString(sum[:16])
}
