package descent

import (
	"errors"
	"fmt"
	"slices"

	"crawler/content"
	"crawler/internal/play/match"
)

// Pass is the choice that takes nothing, and moves on.
const Pass = -1

// ErrNotReady is why a door cannot be taken until [Floors.Prepare] has proven its floor.
var ErrNotReady = errors.New("the floor behind that door is not ready")

// Door is one way on.
type Door struct {
	*content.Door
	// Mutators are the door's own. Those of the peril and the player's curses hold too.
	Mutators []content.ID
	// Reward is given if the floor is won.
	Reward []Thing
	// Floor is nil until it has been proven.
	Floor *Floor
}

// Doors lists the ways on, or nothing if the run is not at its doors. It rolls their rewards afresh, so keep the result.
func (r *Run) Doors() (doors []Door) {
	if r.state.Phase != AtDoors {
		return nil
	}
	depth, dealer := r.Depth(), r.dealer(rewardStream)
	for i, plan := range r.floors.plans(depth) {
		door := Door{Door: plan.door, Mutators: plan.mutators, Floor: r.floors.proven(depth, i)}
		if depth < r.def.Depth() {
			door.Reward = dealer.goods(&plan.door.Reward)
		}
		doors = append(doors, door)
	}
	return doors
}

// Ready reports whether every door in front of the run has its floor.
func (r *Run) Ready() bool { return r.state.Phase != AtDoors || r.floors.Ready(r.Depth()) }

// Options counts the things between which Choose chooses, not counting Pass.
func (r *Run) Options() int {
	if r.state.Phase == AtDoors {
		return len(r.floors.plans(r.Depth()))
	}
	return len(r.state.Offers) + len(r.state.Bargains)
}

// Check returns why Choose would refuse a choice, or nil.
func (r *Run) Check(choice int) error {
	s := &r.state
	switch {
	case s.Phase == Over:
		return errors.New("the descent is over")
	case s.Phase == OnFloor:
		return errors.New("the floor is not finished")
	case choice == Pass && s.Phase == AtDoors:
		return errors.New("the only way on is through a door")
	case choice == Pass:
		return nil
	case choice < 0 || choice >= r.Options():
		return fmt.Errorf("there is no choice %d, as there are %d", choice+1, r.Options())
	case s.Phase == AtDoors && r.floors.proven(r.Depth(), choice) == nil:
		return ErrNotReady
	case s.Phase != AtPedlar:
		return nil
	}
	switch offer := s.Offers[choice]; {
	case offer.Sold:
		return errors.New("that is sold")
	case !r.useful(offer.Thing):
		return errors.New("you have all your lives")
	case offer.Price > s.Holdings.Coins:
		return fmt.Errorf("that costs %d coins, and you have %d", offer.Price, s.Holdings.Coins)
	}
	return nil
}

// Choose takes the door, offer or bargain with an index, or passes. A refused choice changes nothing.
func (r *Run) Choose(choice int) error {
	if err := r.Check(choice); err != nil {
		return err
	}
	before, floor := r.state.clone(), r.floor
	if err := r.choose(choice); err != nil {
		r.state, r.floor = before, floor
		return err
	}
	r.state.Choices = append(r.state.Choices, choice)
	return nil
}

func (r *Run) choose(choice int) error {
	s := &r.state
	switch {
	case s.Phase == AtDoors:
		return r.enter(r.Doors()[choice])
	case s.Phase == AtChest || s.Phase == AtDraft:
		r.draft(choice)
		return nil
	case choice == Pass:
	case s.Phase == AtPedlar:
		offer := &s.Offers[choice]
		offer.Sold, s.Holdings.Coins = true, s.Holdings.Coins-offer.Price
		r.give(offer.Thing)
		r.step().Bought = append(slices.Clip(r.step().Bought), offer.Thing)
		return nil
	default:
		bargain := s.Bargains[choice]
		r.take(bargain.Takes...)
		r.give(bargain.Gives...)
		r.step().Bought, r.step().Paid = bargain.Gives, bargain.Takes
	}
	return r.beginFloor()
}

func (r *Run) enter(door Door) error {
	s, floor := &r.state, door.Floor
	dealer := r.dealer(stopStream)
	dealer.dealt = slices.Clone(door.Reward)
	r.floor, s.Steps = floor, append(s.Steps, Step{
		Door: door.Name, Kind: door.Kind, Map: floor.Map.Name, Theme: floor.Map.Theme, Waves: floor.Waves.Length(), Boss: floor.Boss(),
		Mutators: door.Mutators, Worth: door.Score, Reward: door.Reward,
	})
	switch door.Kind {
	case content.PedlarDoor:
		s.Phase, s.Offers = AtPedlar, dealer.wares()
	case content.ShrineDoor:
		s.Phase, s.Bargains = AtShrine, dealer.bargains()
	default:
		return r.beginFloor()
	}
	return nil
}

func (r *Run) beginFloor() error {
	s := &r.state
	game, err := match.New(r.floor.Library, r.floor.setup(r.def, s.Setup.Character, s.Holdings))
	if err != nil {
		return fmt.Errorf("floor %d cannot begin: %w", r.Depth(), err)
	}
	r.game, s.Phase, s.Offers, s.Bargains = game, OnFloor, nil, nil
	return nil
}

func (r *Run) draft(choice int) {
	s := &r.state
	if choice != Pass {
		r.give(s.Offers[choice].Thing)
		r.step().Drafted = append(slices.Clip(r.step().Drafted), s.Offers[choice].Thing)
	} else if s.Phase == AtDraft {
		s.Holdings.Coins += r.def.Draft.Skip
	}
	if s.Phase == AtChest {
		r.afterFloor()
	} else {
		s.Phase, s.Offers = AtDoors, nil
	}
}

// afterFloor opens the next chest, or else the draft, or else the doors.
func (r *Run) afterFloor() {
	s := &r.state
	if len(s.Chests) > 0 {
		s.Phase, s.Offers = AtChest, nil
		for _, id := range s.Chests[0] {
			item, _ := r.library.Loot(id)
			s.Offers = append(s.Offers, Offer{Thing: Thing{Kind: Item, ID: id, Rarity: item.Rarity}})
		}
		s.Chests = s.Chests[1:]
		return
	}
	if s.Phase, s.Offers = AtDraft, r.dealer(draftStream).draft(); len(s.Offers) == 0 {
		s.Phase = AtDoors
	}
}
