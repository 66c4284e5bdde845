package field

import (
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
)

// relicGap is the least seconds between two showings for one ability, since many work with every hit.
const relicGap = 4

// showRelic lifts a relic's icon from where its ability has landed, so that the player sees what did it.
func (v *View) showRelic(w *ecs.World, e *ecs.Event, at gfx.Vec) {
	relic := e.Def.Relic
	// What touches the whole field lands nowhere in particular.
	if relic == nil || relic.Graphic == "" || e.Other == 0 && e.To == w.Home() && e.Ability.Target != content.TargetSelf || v.idle < v.namedUntil[e.Ability] {
		return
	}
	v.namedUntil[e.Ability] = v.idle + relicGap
	v.add(effect{shape: rising, from: at.Up(0.8), to: at.Up(1.8), size: 0.9, picture: relic.Graphic, life: 0.9})
}
