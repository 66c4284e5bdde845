package bot

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot/trial"
	"crawler/maps"
	"crawler/systems"
)

// maxAims bounds the places that are compared for one ability.
const maxAims = 16

// cast uses the first of the hero's abilities that would be well spent.
func (g *greedy) cast(w *ecs.World) []ecs.Command {
	hero := w.Hero()
	for _, castable := range systems.Castables(hero) {
		slot := castable.Slot
		if slot.ReadyAt > w.Now() || !hero.Alive() || hoards(w, slot) {
			continue
		}
		if at, worth := aim(w, slot.Ability); worth >= g.wanted(w) {
			if commands := allowed(w, ecs.Command{Do: ecs.Cast, Ability: slot.Ability.ID, At: at}); commands != nil {
				return commands
			}
		}
	}
	return g.castManual(w)
}

var manualCasters = ecs.Query{With: components.HasCaster, Without: components.HasRoute | components.HasWalker}

// castManual uses what a tower, a trap or a relic can do, if its trial has shown that to help, and lets it aim itself.
func (g *greedy) castManual(w *ecs.World) []ecs.Command {
	for _, owner := range trial.Casters(w, manualCasters) {
		if owner.Side() != components.Player {
			continue
		}
		for _, castable := range systems.Castables(owner) {
			a := castable.Slot.Ability
			if castable.Slot.ReadyAt > w.Now() || has(a, content.EffectRally) {
				continue
			}
			use := g.bench.Use(owner.Kind(), owner.Def().ID, castable.Status(), a.ID)
			if use == trial.Never {
				continue
			}
			c, reach, wanted := ecs.Command{Do: ecs.Cast, Ability: a.ID}, 2*maps.MaxSide*maps.One, g.wanted(w)
			if owner.Building() != nil {
				// A tower cannot go and find a better crowd.
				c.From, reach, wanted = new(owner.Tile()), max(a.Range+a.Radius, owner.Stats().Range, 3*maps.One), 2
			}
			worth := crowdAt(w, owner.At(), reach, 0, true)
			if owner.Building() == nil && castable.Aimed() && a.Radius > 0 && againstFoes(a) {
				c.At, worth = thickest(w, a.Radius)
			}
			if (use == trial.AtOnce || worth >= wanted) && systems.Check(w, c) == nil {
				return []ecs.Command{c}
			}
		}
	}
	return nil
}

func againstFoes(a *content.Ability) bool {
	return a.Target == content.TargetFoes || a.Target == content.TargetEnemies
}

// thickest returns the place on the whole field where an area would catch the most, and how many that is worth.
func thickest(w *ecs.World, radius maps.Fixed) (best *maps.Tile, most int) {
	enemies := w.All(components.Enemy)
	for _, e := range enemies[:min(len(enemies), maxAims)] {
		if crowd := crowdAt(w, e.Tile().Centre(), radius, 0, true); crowd > most {
			best, most = new(e.Tile()), crowd
		}
	}
	return best, most
}

// castAt spends whatever hurts or summons on one opponent.
func (*greedy) castAt(w *ecs.World, prey *ecs.Entity) []ecs.Command {
	at := prey.Tile()
	for _, slot := range w.Hero().Caster().Slots {
		if prey.Kind() == components.NPC && (slot.Ability.Target == content.TargetFoes || has(slot.Ability, content.EffectSummon)) {
			if commands := allowed(w, ecs.Command{Do: ecs.Cast, Ability: slot.Ability.ID, At: &at}); commands != nil {
				return commands
			}
		}
	}
	return nil
}

func has(ability *content.Ability, kind content.EffectKind) bool {
	return slices.ContainsFunc(ability.Effects, func(e content.Effect) bool { return e.Kind == kind })
}

// wanted is the crowd to wait for, which is no more than can still come.
func (g *greedy) wanted(w *ecs.World) int {
	left := 0
	for _, wave := range w.Ledger().Running {
		left += wave.Alive + wave.Waiting
	}
	return max(2, min(g.crowd, left))
}

// aim returns the best place for an ability, or nil if it aims itself, and how many enemies that is worth.
func aim(w *ecs.World, ability *content.Ability) (*maps.Tile, int) {
	hero := w.Hero()
	switch {
	case againstFoes(ability) && ability.Range == 0:
		return nil, crowdAt(w, hero.At(), max(ability.Radius, maps.One), ability.Windup, strikesFlyers(hero, ability))
	case againstFoes(ability):
		return aimAtFoes(w, ability)
	case ability.Target == content.TargetTowers:
		return aimAtTowers(w, ability)
	case (has(ability, content.EffectHeal) || has(ability, content.EffectShield)) && hero.Health().Share() > 70*percent:
		return nil, 0
	default:
		return nil, crowdAt(w, hero.At(), 5*maps.One, 0, false)
	}
}

func strikesFlyers(hero *ecs.Entity, ability *content.Ability) bool {
	return hero.Def().Attack.FightingStyle != content.PhysicalLow || ability.Effects[0].FightingStyle > content.PhysicalLow
}

func aimAtFoes(w *ecs.World, ability *content.Ability) (*maps.Tile, int) {
	hero := w.Hero()
	var best maps.Tile
	most, tried := 0, 0
	for e := range w.EnemiesNear(hero.At(), ability.Range) {
		at := foreseen(e, ability.Windup).Tile()
		if !hero.At().Within(at.Centre(), ability.Range) {
			continue
		}
		if crowd := crowdAt(w, at.Centre(), max(ability.Radius, 80*percent), ability.Windup, strikesFlyers(hero, ability)); crowd > most {
			best, most = at, crowd
		}
		if tried++; tried == maxAims {
			break
		}
	}
	return &best, most
}

// aimAtTowers looks for the most towers that are firing.
func aimAtTowers(w *ecs.World, ability *content.Ability) (*maps.Tile, int) {
	hero := w.Hero()
	firing := func(centre maps.Point) (n int) {
		for _, tower := range w.All(components.Tower) {
			if w.Wait(tower) > 0 && centre.Within(tower.At(), ability.Radius) {
				n++
			}
		}
		return min(n+1, crowdAt(w, centre, ability.Radius+3*maps.One, 0, true))
	}
	if ability.Range == 0 {
		return nil, firing(hero.At())
	}
	var best maps.Tile
	most, tried := 0, 0
	for _, tower := range w.All(components.Tower) {
		if tried < maxAims && w.Wait(tower) > 0 && hero.At().Within(tower.At(), ability.Range) {
			if n := firing(tower.At()); n > most {
				best, most = tower.Tile(), n
			}
			tried++
		}
	}
	return &best, most
}

// foreseen is where an enemy will be after a delay, if it keeps on as it is going.
func foreseen(e *ecs.Entity, delay content.Seconds) maps.Point {
	at, was, ticks := e.At(), e.Body().Was, maps.Fixed(delay.Ticks())
	return maps.Point{X: at.X + (at.X-was.X)*ticks, Y: at.Y + (at.Y-was.Y)*ticks}
}

// crowdAt counts the enemies that will be in an area after a delay. A boss, or one about to leak, counts as a crowd.
func crowdAt(w *ecs.World, centre maps.Point, radius maps.Fixed, delay content.Seconds, flyers bool) (crowd int) {
	const many = 6
	for e := range w.EnemiesNear(centre, radius+3*maps.Fixed(delay)) {
		switch {
		case e.Flying() && !flyers || !centre.Within(foreseen(e, delay), radius):
		case e.Def().Enemy.Boss || e.Route().Remaining() < lastStretch/2:
			crowd += many
		default:
			crowd += max(1, min(e.Def().Enemy.Leak, 2))
		}
	}
	return crowd
}

// pullLever springs a signature trap on a larger crowd than an ability needs, since it is slow to reset.
func (g *greedy) pullLever(w *ecs.World) []ecs.Command {
	for _, trap := range w.All(components.Trap) {
		def := trap.Def().Trap
		if !def.Lever || trap.Building().Unarmed || w.Wait(trap) > 0 {
			continue
		}
		if crowdAt(w, trap.At(), def.Splash, 0, def.ReachesFlyers()) >= g.wanted(w)+2 {
			at := trap.Building().Lever
			return allowed(w, ecs.Command{Do: ecs.Pull, At: &at})
		}
	}
	return nil
}
