package bot

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// lastStretch is the distance from the objective within which an enemy is about to leak.
const lastStretch = 14 * maps.One

// steer keeps the hero alive, and where the leading enemy will meet the towers.
func (g *greedy) steer(w *ecs.World) []ecs.Command {
	hero := w.Hero()
	if !hero.Alive() {
		return nil
	}
	if from, reach, found := danger(w); found {
		return flee(w, from, reach)
	}
	if boss := g.bossToMeet(w); boss != nil {
		return g.shadow(w, boss)
	}
	if wreck := wreckNear(w); wreck != nil {
		return move(w, wreck.Tile())
	}
	if commands, busy := g.recruit(w); busy {
		return commands
	}
	leader := leadingEnemy(w)
	urgent := leader != nil && leader.Route().Remaining() < lastStretch
	switch totem := nearestTotem(w); {
	case len(hero.Walker().Path) == 0 && engaged(w) && (!urgent || inReach(hero, leader)):
		return nil
	case totem != nil && !urgent && hero.At().Within(totem.At(), 6*maps.One):
		return approach(w, totem)
	case leader == nil:
		return nil
	case outranges(leader, hero):
		return approach(w, leader)
	}
	return g.takeStand(w, int(leader.Route().Lane), g.meeting(hero, leader))
}

// danger finds a place to get away from: a blow that is being wound up, or a fight that a frail hero is losing.
func danger(w *ecs.World) (from maps.Point, reach maps.Fixed, found bool) {
	hero := w.Hero()
	losing := hero.Health().Share() < 25*percent && hero.Def().Character.Class != content.ClassTank
	for other := range w.Near(hero.At(), 10*maps.One) {
		if other.Side() == components.Player {
			continue
		}
		if windup := other.Windup(); windup != nil {
			ability := windup.Ability
			if reach := ability.Radius + maps.One; ability.Target == content.TargetFoes && ability.Radius > 0 && hero.At().Within(windup.Centre, reach) {
				return windup.Centre, reach, true
			}
		}
		if reach := other.Stats().Range + 2*maps.One; losing && other.Stats().Damage > 0 && systems.Awake(other) && hero.At().Within(other.At(), reach) {
			return other.At(), reach, true
		}
	}
	return from, 0, false
}

// flee makes for the nearest ground out of reach, and best for a platform, where no walker follows.
func flee(w *ecs.World, from maps.Point, reach maps.Fixed) []ecs.Command {
	const around = 5
	hero := w.Hero()
	if len(hero.Walker().Path) > 0 && !from.Within(hero.Walker().Post.Centre(), reach) {
		return nil
	}
	here := hero.Tile()
	best, bestCost := here, 0
	for y := here.Y - around; y <= here.Y+around; y++ {
		for x := here.X - around; x <= here.X+around; x++ {
			at := maps.Tile{X: x, Y: y}
			if !w.Climbing().Open(at) || from.Within(at.Centre(), reach) {
				continue
			}
			cost := squared(at, here)
			if w.Grid().At(at) != maps.Platform {
				cost *= 3
			}
			if best == here || cost < bestCost {
				best, bestCost = at, cost
			}
		}
	}
	return move(w, best)
}

func move(w *ecs.World, to maps.Tile) []ecs.Command {
	if to == w.Hero().Walker().Post {
		return nil
	}
	return allowed(w, ecs.Command{Do: ecs.Move, To: &to})
}

func canHit(hero, e *ecs.Entity) bool { return !e.Flying() || hero.Def().Attack.ReachesFlyers() }

func inReach(by, target *ecs.Entity) bool { return by.At().Within(target.At(), by.Stats().Range) }

// outranges is true for an enemy that has stopped to shoot from where the hero cannot answer.
func outranges(e, hero *ecs.Entity) bool {
	return e.At() == e.Body().Was && e.Stats().Damage > 0 && inReach(e, hero) && !inReach(hero, e)
}

func engaged(w *ecs.World) bool {
	hero := w.Hero()
	for other := range w.Near(hero.At(), hero.Stats().Range) {
		if other.Side() == components.Horde && canHit(hero, other) {
			return true
		}
	}
	return false
}

// leadingEnemy is the one that will leak soonest, of those that the hero can hit.
func leadingEnemy(w *ecs.World) (leader *ecs.Entity) {
	var soonest maps.Fixed
	for _, e := range w.All(components.Enemy) {
		due := e.Route().Remaining().Div(max(e.Def().Enemy.Speed, percent))
		if canHit(w.Hero(), e) && (leader == nil || due < soonest) {
			leader, soonest = e, due
		}
	}
	return leader
}

func nearestTotem(w *ecs.World) (nearest *ecs.Entity) {
	here := w.Hero().At()
	for _, e := range w.All(components.Totem) {
		if e.Side() == components.Horde && (nearest == nil || here.DistanceSquared(e.At()) < here.DistanceSquared(nearest.At())) {
			nearest = e
		}
	}
	return nearest
}

// meeting is the first step of an enemy's lane, from the post on, that the hero can reach before it does.
func (g *greedy) meeting(hero, e *ecs.Entity) int {
	index, left := int(e.Route().Lane), e.Route().Remaining()
	steps := g.survey.lanes[index].steps
	for i := g.defence.post(index); i < len(steps); i++ {
		ahead := left - steps[i].left
		if ahead < -maps.One {
			continue
		}
		// Ways bend, so the walk is longer than the straight line.
		walk := (hero.At().Distance(steps[i].at.Centre()) - hero.Stats().Range).Mul(130 * percent)
		if walk.Mul(e.Stats().Speed) <= max(ahead, 0).Mul(hero.Stats().Speed) {
			return i
		}
	}
	return len(steps) - 1
}

// post is the first step of a lane that is under heavy fire: the place to hold enemies up, with towers behind.
func (d *defence) post(index int) int {
	if d.posts == nil {
		d.posts = make([]int, len(d.survey.lanes))
	}
	if d.posts[index] > 0 {
		return d.posts[index] - 1
	}
	steps := d.survey.lanes[index].steps
	heat, hottest := make([]maps.Fixed, len(steps)), maps.Fixed(0)
	for i := range steps {
		heat[i] = d.heatAt(steps[i].at)
		hottest = max(hottest, heat[i])
	}
	first := 0
	for first < len(steps)-1 && heat[first] < hottest.Mul(45*percent) {
		first++
	}
	d.posts[index] = first + 1
	return first
}

// takeStand sends a close fighter onto a step of a lane, and a shooter to the platform near it with the best view.
func (g *greedy) takeStand(w *ecs.World, index, at int) []ecs.Command {
	const shooter = 3 * maps.One
	hero, spot := w.Hero(), g.survey.lanes[index].steps[at].at
	reach := hero.Stats().Range
	if hero.Walker().Post.Centre().Within(spot.Centre(), reach.Mul(60*percent)) {
		return nil
	}
	if reach < shooter && w.Climbing().Open(spot) {
		return move(w, spot)
	}
	best, view := spot, int32(0)
	cover, near := g.survey.coverOf(index, ringOf(reach)), reach.Mul(60*percent)
	for i, s := range g.survey.sites {
		if seen := cover[i]; seen > view && s.terrain.Buildable() && within(squared(s.at, spot), near) {
			best, view = s.at, seen
		}
	}
	if commands := move(w, best); commands != nil {
		return commands
	}
	return move(w, spot)
}

// approach walks until a target is in reach.
func approach(w *ecs.World, target *ecs.Entity) []ecs.Command {
	hero := w.Hero()
	if inReach(hero, target) {
		return move(w, hero.Tile())
	}
	return move(w, target.Tile())
}

// hunt uses the build phase to knock down totems and to win chests from their guards. It reports whether the hero is at it.
func (g *greedy) hunt(w *ecs.World) (commands []ecs.Command, busy bool) {
	if commands, busy := g.recruit(w); busy {
		return commands, true
	}
	hero, prey := w.Hero(), nearestTotem(w)
	for _, chest := range w.All(components.Chest) {
		if guard := w.Get(chest.Loot().Holder); prey == nil && guard != nil && worthADuel(w, guard) {
			prey = guard
		}
	}
	if prey == nil || !hero.Alive() || duel(hero, prey) > 40*maps.One {
		return nil, false
	}
	if inReach(hero, prey) {
		if commands = g.castAt(w, prey); commands != nil {
			return commands, true
		}
	}
	commands = approach(w, prey)
	return commands, commands != nil || inReach(hero, prey) || len(hero.Walker().Path) > 0
}

// worthADuel is true for a guard that the hero would outlast. One that has survived much already is left until later waves.
func worthADuel(w *ecs.World, guard *ecs.Entity) bool {
	hero, health := w.Hero(), guard.Health()
	return guard.Def().NPC != nil && guard.Def().NPC.Hostility == content.Hostile && duel(hero, guard).Mul(150*percent) < duel(guard, hero) &&
		health.Taken < health.Max.Scale(int64(4+w.Ledger().Wave), 4) && canAffordADuel(w)
}

// canAffordADuel is true if the next wave looks safe enough to enter with spent abilities and whatever else a guard's death brings.
func canAffordADuel(w *ecs.World) bool {
	l := w.Ledger()
	if !w.InRespite() || !w.HasNextWave() {
		return true
	}
	next := w.PlanWave(l.Wave + 1)
	return (len(l.Leaked) == 0 || l.Leaked[len(l.Leaked)-1].Wave < l.Wave-2) && w.Census(&next).BossHP == 0
}

// duel is the seconds that one fighter's plain attacks take to kill another.
func duel(by, target *ecs.Entity) maps.Fixed {
	protection := target.Stats().Armor
	if by.Def().Attack.FightingStyle.Magic() {
		protection = target.Stats().Resist
	}
	stats := by.Stats()
	hit := stats.Damage.Mul(maps.One + maps.Fixed(stats.Luck)).Mul(maps.One - protection)
	return target.Health().Now.Div(hit).Mul(maps.Fixed(stats.Cooldown))
}
