package systems

import (
	"slices"
	"strconv"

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
		return refusal("finish a wave before you call another")
	case overrun(w):
		return refusal("the field is too crowded to call another wave")
	case !commit:
		return nil
	}
	l.Wave++
	plan := w.PlanWave(l.Wave)
	earn(w, maps.Whole(w.EarlyCallBonus(&plan)), w.Home())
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
	enact(w, components.Wave, waveID(l.Wave))
	raiseWave(w, content.OnWaveStart, l.Wave)
	return nil
}

// waveID is the id of the owner of a wave's abilities.
func waveID(number int) content.ID { return content.ID(strconv.Itoa(number)) }

func raiseWave(w *ecs.World, trigger content.Trigger, number int) {
	if audible(w, trigger, nil) {
		enqueue(w, components.Cue{Trigger: trigger, Wave: number})
	}
}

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
				enemy := w.Library().Enemies.Get(group.Enemy)
				route := enter(w, wave, components.Route{}, wave.Plan.Entry(g, *spawned, w.Entries()), enemy)
				setOff(w, spawnEnemy(w, group.Enemy, route, ecs.Might{HP: group.HPScale, Power: wave.Plan.Power}, components.Summoned{}))
				wave.Waiting--
			}
		}
	}
}

// enter puts a route at the gate of an entry's next lane.
func enter(w *ecs.World, wave *ecs.RunningWave, route components.Route, entry int, enemy *content.Enemy) components.Route {
	route.Wave, route.Lane, route.Retreating = wave.Plan.Number, int32(nextLane(w, wave, entry, enemy.Flying)), enemy.Retreats
	route.From = w.Map().Lanes()[route.Lane].At
	wave.Sent[route.Lane]++
	return route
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

func spawnEnemy(w *ecs.World, def content.ID, route components.Route, might ecs.Might, by components.Summoned) *ecs.Entity {
	e := w.Summon(components.Enemy, def, components.Horde, route.Heading.From(route.From, route.Along), might, by)
	*e.Route() = route
	w.Ledger().RunningWave(route.Wave).Alive++
	appear(w, e, by.By)
	return e
}

// enrage frees a wave's last survivors from all that could hold them, so that every wave ends.
func enrage(w *ecs.World) {
	for i := range w.Ledger().Running {
		wave := &w.Ledger().Running[i]
		if w.Now() != wave.EnragesAt {
			continue
		}
		w.Emit(ecs.Event{Kind: ecs.WaveEnraged, Amount: maps.Whole(wave.Plan.Number)})
		for _, e := range w.Each(marchers) {
			if route := e.Route(); route.Wave == wave.Plan.Number {
				if route.Enraged, route.Slide = true, 0; e.Windup() != nil {
					*e.Windup() = components.Windup{}
				}
				w.DropStatuses(e, func(s *components.Status) bool { return s.Kind.Hinders() })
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
		number := wave.Plan.Number
		l.Ended++
		earn(w, maps.Whole(wave.Plan.Reward), w.Home())
		w.Emit(ecs.Event{Kind: ecs.WaveEnded, Amount: maps.Whole(number)})
		l.Running = slices.Delete(l.Running, i, i+1)
		raiseWave(w, content.OnWaveEnd, number)
		settle(w)
		for _, owner := range w.All(components.Wave) {
			if owner.Def().ID == waveID(number) {
				w.Despawn(owner)
			}
		}
	}
	if l.Ended == before {
		return
	}
	for _, npc := range w.Each(npcs) {
		if npc.Side() != components.Horde && !npc.Gone() {
			restock(w, npc)
		}
		if w.FieldClear() {
			npc.Health().Provoked = false
		}
		serve(w, npc, l.Ended-before)
	}
	if w.InRespite() {
		restore(w)
	}
}
