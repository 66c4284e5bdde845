package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

func startWave(w *ecs.World, _ *ecs.Command, commit bool) error {
	l := w.Ledger()
	switch {
	case !w.HasNextWave():
		return refusal("there are no more waves")
	case len(l.Running) >= w.Rules().WavesAtOnce:
		return refusal("too many waves are running")
	case overrun(w):
		return refusal("too many enemies are on their way")
	case !commit:
		return nil
	}
	l.Wave++
	plan := w.PlanWave(l.Wave)
	earn(w, w.EarlyCallBonus(&plan), objective(w))
	first := w.Now() + 1
	wave := ecs.RunningWave{
		Plan: plan, Started: first, EnragesAt: first + plan.LastSpawn() + w.Rules().EnrageAfter.Ticks(),
		Spawned: make([]int, len(plan.Groups)), Sent: make([]int, len(w.Map().Lanes())),
	}
	for _, group := range plan.Groups {
		wave.Waiting += group.Count
	}
	l.Running = append(l.Running, wave)
	w.Emit(ecs.Event{Kind: ecs.WaveStarted, Amount: maps.Whole(l.Wave)})
	return nil
}

func objective(w *ecs.World) maps.Point { return w.Grid().Objectives()[0].Centre() }

func goEndless(w *ecs.World, _ *ecs.Command, commit bool) error {
	switch l := w.Ledger(); {
	case l.Outcome != ecs.Won:
		return refusal("endless play follows a victory")
	case w.Waves().Growth == nil:
		return refusal("these waves have no growth rule to carry them on")
	case commit:
		l.Outcome, l.Endless = ecs.Unfinished, true
	}
	return nil
}

// spawnWaves lets in the enemies that are due.
func spawnWaves(w *ecs.World) {
	running := w.Ledger().Running
	for i := range running {
		wave := &running[i]
		for g := 0; g < len(wave.Plan.Groups) && wave.Waiting > 0; g++ {
			group, spawned := &wave.Plan.Groups[g], &wave.Spawned[g]
			for ; *spawned < group.Count && wave.Started+group.SpawnTick(*spawned) <= w.Now(); *spawned++ {
				flying := w.Library().Enemies.Get(group.Enemy).Flying
				lane := nextLane(w, wave, wave.Plan.Entry(g, *spawned, w.Entries()), flying)
				route := components.Route{Wave: wave.Plan.Number, Lane: lane, From: w.Map().Lanes()[lane].At}
				setOff(w, spawnEnemy(w, group.Enemy, route, ecs.Might{HP: group.HPScale, Power: wave.Plan.Power}, 0))
				wave.Sent[lane]++
				wave.Waiting--
			}
		}
	}
}

// nextLane picks the entry's lane that is furthest behind its share, so a wave splits evenly and without dice.
func nextLane(w *ecs.World, wave *ecs.RunningWave, entry int, flying bool) int {
	best, bestLoad := -1, maps.Fixed(0)
	for i, lane := range w.Map().Lanes() {
		if lane.Entry != entry || lane.Flying != flying {
			continue
		}
		if load := (maps.Whole(wave.Sent[i]) + maps.One/2).Div(lane.Share); best < 0 || load < bestLoad {
			best, bestLoad = i, load
		}
	}
	return best
}

func spawnEnemy(w *ecs.World, def content.ID, route components.Route, might ecs.Might, summoner components.ID) *ecs.Entity {
	e := w.Spawn(components.Enemy, def, components.Horde, route.Heading.From(route.From, route.Along), might)
	*e.Route() = route
	w.Ledger().RunningWave(route.Wave).Alive++
	w.Report(ecs.Spawned, e).Other = summoner
	return e
}

func removeEnemy(w *ecs.World, e *ecs.Entity) {
	w.Ledger().RunningWave(e.Route().Wave).Alive--
	w.Despawn(e)
}

// enrage frees a wave's last survivors from all that could hold them, so that every wave ends.
func enrage(w *ecs.World) {
	for i := range w.Ledger().Running {
		wave := &w.Ledger().Running[i]
		if w.Now() != wave.EnragesAt {
			continue
		}
		w.Emit(ecs.Event{Kind: ecs.WaveEnraged, Amount: maps.Whole(wave.Plan.Number)})
		for _, e := range w.All(components.Enemy) {
			if route, status := e.Route(), e.Status(); route.Wave == wave.Plan.Number {
				route.Enraged, route.Slide, e.Caster().Windup = true, 0, components.Windup{}
				status.Conditions = slices.DeleteFunc(status.Conditions, func(c components.Condition) bool { return hinders(c.Kind) })
				w.Refresh(e)
			}
		}
	}
}

// endWaves pays for each wave that has nobody left.
func endWaves(w *ecs.World) {
	l := w.Ledger()
	if l.Lives == 0 {
		return
	}
	before := l.Ended
	for i := 0; i < len(l.Running); {
		wave := &l.Running[i]
		if wave.Waiting > 0 || wave.Alive > 0 {
			i++
			continue
		}
		l.Ended++
		earn(w, wave.Plan.Reward, objective(w))
		w.Emit(ecs.Event{Kind: ecs.WaveEnded, Amount: maps.Whole(wave.Plan.Number)})
		l.Running = slices.Delete(l.Running, i, i+1)
	}
	if l.Ended == before {
		return
	}
	for _, npc := range w.All(components.NPC) {
		if npc.Side() != components.Horde {
			restock(w, npc)
		}
		if w.FieldClear() {
			npc.Health().Provoked = false
		}
	}
}
