package bot

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// aStep is how far ahead the hero looks to catch a walker.
const aStep = content.Seconds(maps.One)

// What a boss asks of the hero differs, but one rule answers nearly all of it: break what the
// towers cannot touch, and otherwise keep at the boss's side while it is under fire.

// bossToMeet is the boss that the hero must set out for now, to be with it where the towers' fire begins.
func (g *greedy) bossToMeet(w *ecs.World) (first *ecs.Entity) {
	const early = 5 * maps.One
	hero := w.Hero()
	for _, e := range w.All(components.Enemy) {
		if !e.Def().Enemy.Boss || first != nil && first.Route().Remaining() <= e.Route().Remaining() {
			continue
		}
		index := int(e.Route().Lane)
		post := g.survey.lanes[index].steps[g.defence.post(index)]
		walk := hero.At().Distance(post.at.Centre()).Mul(150 * percent).Div(hero.Stats().Speed)
		if e.Route().Remaining()-post.left < early+walk.Mul(e.Def().Enemy.Speed) {
			first = e
		}
	}
	return first
}

// shadow keeps the hero on a boss's lane, just ahead of it, and standing still for as long as it can.
func (g *greedy) shadow(w *ecs.World, boss *ecs.Entity) []ecs.Command {
	const near, lead = 130 * percent, 140 * percent
	hero := w.Hero()
	if ward := wardOf(w, boss); ward != nil {
		return closeIn(w, ward)
	}
	if hero.At().Within(boss.At(), near) {
		return move(w, hero.Tile())
	}
	gap := hero.At().Distance(boss.At()).Div(hero.Stats().Speed)
	ahead := boss.Route().Remaining() - (lead + gap.Mul(80*percent)).Mul(boss.Stats().Speed)
	for _, s := range g.survey.lanes[boss.Route().Lane].steps {
		if s.left <= ahead+maps.One/2 && w.Climbing().Open(s.at) {
			return move(w, s.at)
		}
	}
	return move(w, boss.Tile())
}

// wardOf is the nearest thing about a boss that only the hero can break: a totem, or a summon that hides from towers.
func wardOf(w *ecs.World, boss *ecs.Entity) (nearest *ecs.Entity) {
	const about = 12 * maps.One
	here := w.Hero().At()
	for e := range w.Near(boss.At(), about) {
		ward := e.Kind() == components.Totem || e.Route() != nil && e.Route().Depth > 0 && e.Def().Defences.Hidden.Computed()
		if ward && e.Side() == components.Horde && (nearest == nil || here.DistanceSquared(e.At()) < here.DistanceSquared(nearest.At())) {
			nearest = e
		}
	}
	return nearest
}

// closeIn is approach for a target that may be walking away.
func closeIn(w *ecs.World, target *ecs.Entity) []ecs.Command {
	if hero := w.Hero(); target.Route() != nil && !hero.At().Within(target.At(), hero.Stats().Range.Mul(85*percent)) {
		if commands := move(w, foreseen(target, aStep).Tile()); commands != nil || len(hero.Walker().Path) > 0 {
			return commands
		}
	}
	return approach(w, target)
}

// wreckNear is a tower near the hero that has lost most of its reach, which a visit may mend.
func wreckNear(w *ecs.World) *ecs.Entity {
	for _, tower := range w.All(components.Tower) {
		if tower.Stats().Range < tower.Def().Attack.Range/4 && tower.At().Within(w.Hero().At(), 8*maps.One) {
			return tower
		}
	}
	return nil
}
