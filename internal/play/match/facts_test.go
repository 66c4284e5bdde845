package match

import (
	"fmt"
	"slices"
	"strings"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// factsOf words all of a state that 1.0.0 had too, a line for each part of each entity.
func factsOf(w *ecs.World) string {
	var b strings.Builder
	l := w.Ledger()
	fmt.Fprintln(&b, "ledger", l.Tick, l.Outcome, l.Gold, l.Lives, l.Wave, l.Ended, l.Kills, l.Leaks, l.Endless, l.VictoryLives, w.Score(), l.Leaked)
	fmt.Fprintln(&b, "damage", l.Damage.Hero, l.Damage.Towers, l.Damage.Traps, l.Damage.NPCs)
	fmt.Fprintln(&b, "dice", l.CombatDice, l.LootDice)
	for _, wave := range l.Running {
		fmt.Fprintln(&b, "wave", wave.Plan.Number, wave.Plan.Reward, wave.Plan.Power, wave.Plan.Groups, wave.Started, wave.Spawned, wave.Sent, wave.Waiting, wave.Alive, wave.EnragesAt)
	}
	for kind := range components.Chest + 1 {
		for _, e := range w.All(kind) {
			say := func(part string, values ...any) {
				fmt.Fprintln(&b, append([]any{e.ID(), e.Def().ID, part}, values...)...)
			}
			say("body", kind, e.Side(), *e.Body())
			if f := e.Flight(); f != nil {
				say("flight", f.Blow.By.ID, f.Blow.By.Power, f.Blow.Hit.Damage, f.Blow.Critical, f.Target, f.From, f.Aim)
			} else if e.Stats() != nil {
				fighterFacts(w, e, say)
				roleFacts(w, e, say)
			} else if loot := e.Loot(); loot.Place == components.Worn {
				say("worn")
			} else {
				say("loot", loot.Place, loot.Holder, slices.Contains(loot.Fired, 1))
			}
		}
	}
	return b.String()
}

func fighterFacts(w *ecs.World, e *ecs.Entity, say func(string, ...any)) {
	say("fighter", e.Fighter().Power, e.Fighter().Targeting, e.Fighter().Dealt, e.Fighter().Kills, "waits", w.Wait(e))
	s := e.Stats() // Only those that version 1.0 had are in its lists of facts.
	say("stats", fmt.Sprintf("{%v %v %v %v %v %v %v %v %v %v %v}",
		s.Power, s.Damage, s.Range, s.Armor, s.Resist, s.Speed, s.Cooldown, s.Luck, s.Bounty, s.Stunned, s.Taunter))
	if h := e.Health(); h != nil {
		say("health", h.Now, h.Max, h.Scale, h.HurtAt, h.Provoked, h.Grudge, h.Taken, h.Armored, h.Resisted)
	}
	if shield := e.Statuses().First(content.EffectShield); shield != nil {
		say("shield", shield.Amount, shield.Until)
	}
	for _, s := range e.Statuses().List {
		switch {
		case s.Kind == content.EffectBurn:
			say("BURN", s.Amount, s.Listed, s.Until, s.By.ID, s.By.Style.Magic())
		case s.Kind != content.EffectShield && s.Held == 0:
			say(s.Kind.String(), s.Stat, s.Amount, s.Until)
		}
	}
	for _, slot := range e.Slots() {
		if slot.Spent() {
			say("spent", slot.Ability.ID, slot.Item)
		} else if !slot.Ability.Implied() {
			say("ability", slot.Ability.ID, slot.Item, max(0, slot.ReadyAt-w.Now()))
		}
	}
	if windup := e.Windup(); windup != nil {
		say("windup", windup.Ability.ID, windup.LandsAt, windup.Centre, windup.Target)
	}
}

func roleFacts(w *ecs.World, e *ecs.Entity, say func(string, ...any)) {
	if r := e.Route(); r != nil {
		say("route", r.Wave, r.Lane, r.Leg, r.From, r.Heading, r.Along, r.Left, r.Trail, r.Slide, r.Pushed, r.TurnBacks, r.Enraged, r.Arrived, r.Depth, r.Unpaid)
	}
	if walker := e.Walker(); walker != nil {
		say("walker", walker.Post, walker.Path)
		if by := e.Summoned(); by != nil && by.LeavesAt != components.Forever {
			say("leaves", by.LeavesAt)
		}
	}
	if e.Career() != nil {
		say("career", *e.Career())
	}
	if e.Building() != nil {
		say("building", *e.Building(), w.Refund(e))
	}
	if e.Planter() != nil {
		say("planter", e.Planter().Planted, e.Planter().PlantAt)
	}
}
