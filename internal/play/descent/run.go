// Package descent is a run of generated floors, with drafts and doors between them.
//
// A [Run] changes in two ways only. Between floors, [Run.Choose] takes one of the doors, offers or bargains.
// On a floor, its [Run.Match] is played to the end, and [Run.FinishFloor] reads the result. The same setup,
// choices and commands always give the same descent. Nothing here waits, except [Floors.Prepare] and [Record.Verify].
package descent

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/maps"
)

// Phase says what a run is waiting for.
type Phase string

// The phases, in the order in which they come round.
const (
	AtDoors  Phase = "doors"  // one of Doors; it cannot be passed
	AtPedlar Phase = "pedlar" // any number of Offers, and then Pass
	AtShrine Phase = "shrine" // one of Bargains, or Pass
	OnFloor  Phase = "floor"  // the end of Match
	AtChest  Phase = "chest"  // one of Offers, from a chest that the floor left unopened, or Pass
	AtDraft  Phase = "draft"  // one of Offers, or Pass for the draft's `skip` coins
	Over     Phase = "over"
)

// Run is one descent.
type Run struct {
	library *content.Library
	def     *content.Descent
	peril   content.Peril
	floors  *Floors
	state   state
	credit  match.Credit
	// floor is set from the choice of a door until its game is finished, and game while that is played.
	floor *Floor
	game  *match.Match
}

// state is all that is saved of a run, besides its floor.
type state struct {
	Setup    Setup       `json:"setup"`
	Phase    Phase       `json:"phase"`
	Outcome  ecs.Outcome `json:"outcome,omitzero"`
	Holdings Holdings    `json:"holdings"`
	Steps    []Step      `json:"steps"`
	Offers   []Offer     `json:"offers,omitempty"`
	Bargains []Bargain   `json:"bargains,omitempty"`
	// Chests holds the items of each chest that is still to be opened.
	Chests [][]content.ID `json:"chests,omitempty"`
	// Choices are all that Choose has taken.
	Choices []int `json:"choices"`
}

// clone shares only slices that are never written to again.
func (s state) clone() state {
	s.Holdings, s.Steps, s.Offers, s.Choices = s.Holdings.clone(), slices.Clone(s.Steps), slices.Clone(s.Offers), slices.Clone(s.Choices)
	return s
}

// Step is one door that was taken, with what came of it.
type Step struct {
	// Door is the door's name.
	Door     string           `json:"door"`
	Kind     content.DoorKind `json:"kind"`
	Map      string           `json:"map"`
	Theme    content.ID       `json:"theme,omitzero"`
	Waves    int              `json:"waves"`
	Boss     content.ID       `json:"boss,omitzero"`
	Mutators []content.ID     `json:"mutators,omitempty"`
	// Worth multiplies the floor's score.
	Worth maps.Fixed `json:"worth"`
	// Bought came from the pedlar or the shrine before the floor, and Paid went to the shrine.
	Bought []Thing `json:"bought,omitempty"`
	Paid   []Thing `json:"paid,omitempty"`
	// Reward is the door's, which is given if the floor is won.
	Reward []Thing `json:"reward,omitempty"`
	// Drafted was chosen after the floor.
	Drafted []Thing `json:"drafted,omitempty"`
	Result
}

// Gained lists all that the step has brought so far, in order.
func (s *Step) Gained() []Thing {
	if s.Outcome != ecs.Won {
		return s.Bought
	}
	return slices.Concat(s.Bought, s.Reward, s.Drafted)
}

// New begins a descent, at the doors to its first floor.
func New(library *content.Library, setup Setup) (*Run, error) {
	setup, err := setup.Resolve(library)
	if err != nil {
		return nil, err
	}
	r := open(library, state{Setup: setup, Phase: AtDoors})
	r.state.Holdings = Holdings{Lives: r.FullLives(), Level: 1, Luck: r.Hero().Luck, Towers: slices.Clone(r.def.StartOf(r.Hero()))}
	return r, nil
}

// open returns a run in a state whose setup has been resolved.
func open(library *content.Library, s state) *Run {
	def := library.Descents.Get(s.Setup.Descent)
	return &Run{library: library, def: def, peril: def.PerilAt(s.Setup.Peril), floors: newFloors(library, def, s.Setup), state: s}
}

// Library returns the definitions in play. A floor's map and waves are in its own.
func (r *Run) Library() *content.Library { return r.library }

// Def returns the shape of the descent.
func (r *Run) Def() *content.Descent { return r.def }

// Setup returns the run's choices, with the defaults filled in.
func (r *Run) Setup() Setup { return r.state.Setup }

// Hero returns the hero's definition.
func (r *Run) Hero() *content.Character { return r.library.Characters.Get(r.state.Setup.Character) }

// Rules returns the global rules of every floor.
func (r *Run) Rules() *content.Rules { return r.library.Rules.GetOrFirst(r.def.Rules) }

// Phase says what the run is waiting for.
func (r *Run) Phase() Phase { return r.state.Phase }

// Outcome says how the whole descent stands.
func (r *Run) Outcome() ecs.Outcome { return r.state.Outcome }

// Depth returns the number of the floor in hand, from 1. At doors, it is the one to which they lead.
func (r *Run) Depth() int {
	if r.state.Phase == AtDoors {
		return len(r.state.Steps) + 1
	}
	return len(r.state.Steps)
}

// Act returns the index of the act that Depth is in.
func (r *Run) Act() int {
	_, act := r.def.FloorAt(r.Depth())
	return act
}

// FullLives returns the lives at the start, past which nothing between floors heals.
func (r *Run) FullLives() int {
	return max(1, maps.Whole(r.floors.lives()).Mul(r.library.Difficulties.Get(r.def.Difficulty).Lives).Round())
}

// Holdings returns what the player carries. On a floor, it is what they brought to it.
func (r *Run) Holdings() Holdings { return r.state.Holdings.clone() }

// Steps lists the doors that have been taken. The caller must not change the slice.
func (r *Run) Steps() []Step { return r.state.Steps }

func (r *Run) step() *Step { return &r.state.Steps[len(r.state.Steps)-1] }

// Offers lists what a draft, a chest or a pedlar has. The caller must not change the slice.
func (r *Run) Offers() []Offer { return r.state.Offers }

// Bargains lists what a shrine offers. The caller must not change the slice.
func (r *Run) Bargains() []Bargain { return r.state.Bargains }

// Floor returns the floor behind the door that was taken, until its game is finished, and otherwise nil.
func (r *Run) Floor() *Floor { return r.floor }

// Match returns the game of the floor, to be played, or nil between floors.
func (r *Run) Match() *match.Match { return r.game }

// Credit returns whose score the descent is.
func (r *Run) Credit() match.Credit { return r.credit }

// SetCredit says whose score the descent is. What the computer has played stays its own.
func (r *Run) SetCredit(c match.Credit) {
	if r.credit.By != match.Computer {
		r.credit = c
	}
}
