package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

func (a *act) canTransform(effect *content.Effect, target *ecs.Entity) bool {
	def := a.w.Def(target.Kind(), effect.Into)
	switch {
	case def == nil || def == target.Def():
		return false
	case target.Route() != nil:
		// The enraged keep their way, so that every wave ends.
		enemy, old := def.Enemy, target.Def().Enemy
		return !target.Route().Arrived && (!target.Enraged() || enemy.Flying == old.Flying && enemy.Retreats == old.Retreats)
	case def.Components()&components.HasBlocker != 0 && !target.Has(components.HasBlocker):
		a.w.Spend(placeEffort + len(a.w.Each(marchers)))
		return checkBlock(a.w, target.Tile()) == nil
	}
	return true
}

func (a *act) transform(effect *content.Effect, target *ecs.Entity) {
	a.w.Spend(transformEffort)
	become(a.w, target, a.w.Def(target.Kind(), effect.Into))
	a.w.Report(ecs.Transformed, target)
}

// become gives an entity another definition. To its abilities, that is a new appearance.
func become(w *ecs.World, e *ecs.Entity, def *ecs.Def) {
	flew := e.Flying()
	if def.Tower != nil {
		shed(w, e, def.Tower.Slots)
	}
	w.Transform(e, def)
	if route := e.Route(); route != nil && (e.Flying() != flew || route.Retreating != def.Enemy.Retreats) {
		fresh := freshRoute(w, *route, e.Tile(), def.Enemy)
		fresh.Enraged, fresh.Pushed = route.Enraged, true
		*route = fresh
		setOff(w, e)
		w.Move(e, route.From.Centre())
		w.Spend(len(w.Each(marchers)))
	}
	raise(w, content.OnSpawn, e, 0)
}
