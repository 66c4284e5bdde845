package field

import (
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
)

// A crowd sets reactions off many times a second, so their looks and names are rationed, in seconds.
const (
	reactionLookGap = 0.45
	// anyNameGap parts the names of any two reactions, and sameNameGap two of the same.
	anyNameGap, sameNameGap = 2, 15
)

// isReaction reports whether an ability that was used is a status's, has a name and a picture, and is nobody's deliberate move.
func isReaction(e *ecs.Event) bool {
	a, boss := e.Ability, e.Def.Enemy != nil && e.Def.Enemy.Boss
	answers := a.Trigger == content.OnHurt || a.Trigger == content.OnStatus || a.Trigger == content.Auto && !boss
	return e.Status != nil && a.Name != "" && a.Visual != "" && a.Windup == 0 && answers
}

// react shows a reaction's picture and sound, and now and then its name.
func (v *View) react(e *ecs.Event, at gfx.Vec) {
	ability := e.Ability
	if v.clock < v.shownUntil[ability] {
		return
	}
	v.shownUntil[ability] = v.clock + reactionLookGap
	v.speaker.PlayRef(ability.Sound, v.pan(e.To))
	v.add(effect{shape: visual, from: at.Up(chest), picture: ability.Visual, size: max(2*area(ability), 1.6), life: 0.6})
	if v.idle >= v.nextReaction && v.idle >= v.namedUntil[ability] && v.remark(at, ability.Name+"!", gfx.FromPack(ability.Color, gfx.White)) {
		v.nextReaction, v.namedUntil[ability] = v.idle+anyNameGap, v.idle+sameNameGap
	}
}
