package ecs

import (
	"fmt"
	"strings"
)

// String says what was cut short, as a clause. It is empty if nothing was.
func (o Overflow) String() string {
	var parts []string
	say := func(count int, one, many, rest string) {
		if count == 1 {
			parts = append(parts, fmt.Sprintf("1 %s %s", one, rest))
		} else if count > 1 {
			parts = append(parts, fmt.Sprintf("%d %s %s", count, many, rest))
		}
	}
	say(o.LateTicks, "tick", "ticks", "ended with triggers still waiting")
	say(o.DroppedEvents, "event was", "events were", "dropped because too many were waiting")
	say(o.DeepSummons, "summon", "summons", `did not come because of "summon_depth"`)
	say(o.CrowdedSummons, "summon", "summons", "did not come because the field was full")
	return strings.Join(parts, "; ")
}
