package descent

import (
	"context"
	"errors"
	"sync"

	"crawler/internal/lab/proof"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
)

// scout proves floors in the background, ahead of the player.
type scout struct {
	floors *descent.Floors
	ctx    context.Context
	stop   context.CancelFunc
	// last closes when the newest task is over, so that only one core is taken from the game.
	last chan struct{}

	lock sync.Mutex
	// faults says why a door, by its depth and its index, has no floor.
	faults map[[2]int]error
	crash  *match.Crash
}

func newScout(floors *descent.Floors) *scout {
	sc := &scout{floors: floors, faults: map[[2]int]error{}}
	sc.ctx, sc.stop = context.WithCancel(context.Background())
	return sc
}

func (sc *scout) queue(task func()) {
	before, done := sc.last, make(chan struct{})
	sc.last = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		if crash := match.Guard(func() *match.Match { return nil }, task); crash != nil {
			sc.lock.Lock()
			defer sc.lock.Unlock()
			sc.crash = crash
		}
	}()
}

// ahead proves the floors at a depth. A fault is found again, and told, when the player stands at that door.
func (sc *scout) ahead(depth int) {
	sc.queue(func() { _ = sc.floors.Prepare(sc.ctx, proof.Floor, depth) })
}

// atDoors proves those of some doors that are not yet proven, and notes any that cannot be.
func (sc *scout) atDoors(depth, doors int) {
	sc.queue(func() {
		for door := range doors {
			err := sc.floors.PrepareDoor(sc.ctx, proof.Floor, depth, door)
			if crash, crashed := errors.AsType[*match.Crash](err); crashed {
				panic(crash)
			}
			sc.lock.Lock()
			sc.faults[[2]int{depth, door}] = err
			sc.lock.Unlock()
		}
	})
}

// fault returns why a door will never open, or nil.
func (sc *scout) fault(depth, door int) error {
	sc.lock.Lock()
	defer sc.lock.Unlock()
	return sc.faults[[2]int{depth, door}]
}

// raiseCrash goes on with a panic from the background, so that the program ends as after any other.
func (sc *scout) raiseCrash() {
	sc.lock.Lock()
	defer sc.lock.Unlock()
	if sc.crash != nil {
		panic(sc.crash)
	}
}
