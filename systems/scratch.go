package systems

import (
	"math"
	"slices"

	"crawler/components"
	"crawler/ecs"
)

// scratch is a world's working space, kept so that a steady tick allocates nothing.
// Nothing in it but the tracer means anything from one tick or command to the next.
type scratch struct {
	// act is the hit or the use of an ability that is under way. There is only ever one, since what it sets off waits in the queue.
	act act
	// trial is for asking what an attack would do, and probe for "can_hit" and "hidden".
	trial act
	probe scope

	// heard counts this tick's cues, and cause is the use of an ability that is under way, as a Cue numbers it.
	heard, cause int
	hearers, due []hearer

	// An entity whose Mark is stamp has been hit by the attack that is landing, and struck lists those.
	stamp  int32
	struck []components.ID

	targets, foes, counted, inLine, raiders []*ecs.Entity
	burns                                   []burning
	grants                                  []grant

	tracer func(Firing)
}

// newStamp makes stamp a Mark that no entity has.
func (s *scratch) newStamp(w *ecs.World) {
	if s.stamp == math.MaxInt32 {
		for _, e := range slices.Concat(w.Each(ecs.Query{}), w.Arriving()) {
			e.Mark = 0
		}
		s.stamp = 0
	}
	s.stamp++
}

func scratchOf(w *ecs.World) *scratch {
	s, ok := (*w.Scratch()).(*scratch)
	if !ok {
		s = &scratch{}
		*w.Scratch() = s
	}
	return s
}
