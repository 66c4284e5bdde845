package bot

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot/trial"
)

const (
	// Past patience a wave, on average, the build phase ends at the next multiple of
	// lastCall. Chores end by themselves on any sensible pack; this covers the others.
	patience = 120 * content.TicksPerSecond
	lastCall = 40
)

// greedy buys whatever adds the most defence for its gold, and keeps its hero in the fight.
// All that it holds besides its temper and its list is a cache of what the world determines.
type greedy struct {
	temper
	pen Pen
	// list is empty, unless the planner has written one.
	list  shoppingList
	field *content.Map
	setup ecs.Setup
	hero  *ecs.Def
	*catalogue
	survey      *survey
	threat      *threat
	defence     *defence
	families    []family
	preferences map[*ecs.Def]preference
}

func (g *greedy) Act(w *ecs.World) []ecs.Command {
	if w.Now()%g.reflex != 0 || w.Ledger().Outcome != ecs.Unfinished {
		return nil
	}
	g.look(w)
	if commands := g.learn(w); commands != nil {
		return commands
	}
	if w.FieldClear() {
		return g.prepare(w)
	}
	return g.fight(w)
}

// look brings the caches up to date.
func (g *greedy) look(w *ecs.World) {
	if g.field != w.Map() || !g.setup.Equal(w.Setup()) {
		*g = greedy{temper: g.temper, pen: g.pen, list: g.list, field: w.Map(), setup: w.Setup(), survey: newSurvey(w, g.temper)}
		g.catalogue = newCatalogue(trial.New(w.Library(), w.Map(), w.Loadout()))
	}
	if key := threatKeyOf(w); g.threat == nil || g.threat.key != key {
		old := g.threat
		g.threat, g.defence = readThreat(w, g.catalogue), nil
		// A leak changes the streams, and not the foes.
		if old != nil && old.key.wave == key.wave && old.key.more == key.more {
			g.threat.powers = old.powers
		}
	}
	// A hero that has been transformed may build other towers.
	if g.hero != w.Hero().Def() {
		g.hero, g.defence = w.Hero().Def(), nil
		g.meetFamilies(w)
	}
	if layout := layoutOf(w); g.defence == nil || g.defence.layout != layout {
		g.survey.follow(w)
		g.defence = appraise(w, g.survey, g.threat, layout)
	}
}

// prepare does one chore of the build phase, and starts the wave when none is left.
func (g *greedy) prepare(w *ecs.World) []ecs.Command {
	overdue := w.Now() > patience*content.Tick(w.Ledger().Wave+1) && w.Now()/g.reflex%lastCall == 0
	if !overdue {
		if commands := g.tidy(w); commands != nil {
			return commands
		}
		if commands, busy := g.hunt(w); busy {
			return commands
		}
	}
	return allowed(w, ecs.Command{Do: ecs.StartWave})
}

// tidy sees to the hero's things, the purse or a tower's aim.
func (g *greedy) tidy(w *ecs.World) []ecs.Command {
	if commands := g.manageLoot(w); commands != nil {
		return commands
	}
	if commands := g.sellSpare(w); commands != nil {
		return commands
	}
	if commands := g.shutDoor(w); commands != nil {
		return commands
	}
	if commands := g.shop(w); commands != nil {
		return commands
	}
	if commands := g.rally(w); commands != nil {
		return commands
	}
	return retarget(w)
}

// fight does what cannot wait, and shops when there is nothing of the kind.
func (g *greedy) fight(w *ecs.World) []ecs.Command {
	if commands := g.pullLever(w); commands != nil {
		return commands
	}
	if commands := g.cast(w); commands != nil {
		return commands
	}
	chores := g.tidy(w)
	if chores == nil && g.nearlyClear(w) {
		chores = allowed(w, ecs.Command{Do: ecs.StartWave})
	}
	return append(g.steer(w), chores...)
}

// nearlyClear is true when no more than stragglers are left of the only wave, and no boss among them.
func (g *greedy) nearlyClear(w *ecs.World) bool {
	running := w.Ledger().Running
	if g.stragglers == 0 || len(running) != 1 || running[0].Waiting > 0 || running[0].Alive > g.stragglers {
		return false
	}
	return !slices.ContainsFunc(w.All(components.Enemy), func(e *ecs.Entity) bool { return e.Def().Enemy.Boss })
}
