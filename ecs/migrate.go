package ecs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	json "github.com/goccy/go-json"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// oldEntity is what an entity of a format 1 save has besides, or in place of, today's components.
type oldEntity struct {
	Health struct {
		Shield      maps.Fixed   `json:"shield"`
		ShieldUntil content.Tick `json:"shield_until"`
	} `json:"health"`
	Fighter struct {
		Wait maps.Fixed `json:"wait"`
	} `json:"fighter"`
	Status struct {
		Conditions []oldCondition `json:"conditions"`
		Stuns      oldRepeat      `json:"stuns"`
		Pushes     oldRepeat      `json:"pushes"`
		Taunts     oldRepeat      `json:"taunts"`
	} `json:"status"`
	Caster oldCaster `json:"caster"`
	Walker struct {
		LeavesAt content.Tick `json:"leaves_at"`
	} `json:"walker"`
	Flight struct {
		By       components.Source `json:"by"`
		Damage   maps.Fixed        `json:"damage"`
		Critical bool              `json:"critical"`
	} `json:"flight"`
	Loot struct {
		Spent bool `json:"spent"`
	} `json:"loot"`
}

type oldCondition struct {
	components.Status
	Magic bool `json:"magic"`
}

type oldRepeat struct {
	Strength maps.Fixed   `json:"strength"`
	Until    content.Tick `json:"until"`
}

type oldCaster struct {
	Slots []struct {
		ID content.AbilityKey `json:"id"`
	} `json:"slots"`
	// Cues has a bit for each trigger that has happened and has not been answered.
	Cues     uint16        `json:"cues"`
	Attacker components.ID `json:"attacker"`
	Victim   components.ID `json:"victim"`
	Windup   struct {
		Ability content.AbilityKey `json:"ability"`
	} `json:"windup"`
	components.Planter
}

// Migrate reads a state of a format 1 save. Like any other, it is checked by Restore.
func Migrate(library *content.Library, setup Setup, data []byte) (*Snapshot, error) {
	w, err := New(library, setup)
	if err != nil {
		return nil, err
	}
	var old struct {
		Entities []oldEntity `json:"entities"`
	}
	m := &migration{w: w}
	if err := errors.Join(json.Unmarshal(data, &m.state), json.Unmarshal(data, &old)); err != nil || len(old.Entities) != len(m.Entities) {
		return nil, errors.New("a state is not in format 1")
	}
	for i := range m.Entities {
		if err := m.entity(&m.Entities[i], &old.Entities[i]); err != nil {
			return nil, fmt.Errorf("entity %d of the state %w", i+1, err)
		}
	}
	slices.SortStableFunc(m.Entities, func(a, b parts) int { return cmp.Compare(a.Identity.ID, b.Identity.ID) })
	return &Snapshot{m.state}, nil
}

type migration struct {
	state
	w    *World
	hero *parts
}

func (m *migration) entity(p *parts, old *oldEntity) error {
	if p.Flight != nil {
		return m.shot(p.Flight, old)
	}
	def := m.w.Def(p.Identity.Kind, p.Identity.Def)
	switch {
	case def == nil:
		return fmt.Errorf("is of the unknown definition %q", p.Identity.Def)
	case def.Item != nil && p.Loot != nil:
		m.item(p, def, old)
		return nil
	case def.Attack == nil:
		return nil
	case p.Fighter == nil || p.Caster == nil || len(p.Caster.Slots) != len(old.Caster.Slots):
		return errors.New("lacks a component")
	}
	if p.Career != nil {
		m.hero = p
	}
	p.Attack, p.Planter = &components.Attack{ReadyAt: maps.Whole(int(m.Ledger.Tick)).Add(old.Fighter.Wait)}, &old.Caster.Planter
	// Format 1 counted a floor trap's wait down once more in the tick in which it was sprung.
	if def.components&components.HasPlate != 0 && old.Fighter.Wait > 0 {
		p.Attack.ReadyAt += maps.One
	}
	m.statuses(p, old)
	m.abilities(p, &old.Caster)
	m.origin(p, old)
	if p.Health != nil {
		p.Health.Lowest = p.Health.Share()
		if p.Health.Now == 0 && (p.Career == nil || p.Career.ReturnsAt == 0) {
			m.Queue.Cues = append(m.Queue.Cues, components.Cue{Trigger: content.OnDeath, Actor: p.Identity.ID, Other: p.Health.Killer})
		}
	}
	return nil
}

// source completes one that has only an identity and a power, and returns the tags of its hits.
func (m *migration) source(s *components.Source) (content.Tags, bool) {
	def := m.w.Def(s.Kind, s.Def)
	if def == nil || def.Attack == nil {
		return nil, false
	}
	s.Style, s.Building, s.Grounded = def.Attack.FightingStyle, def.components&components.HasBuilding != 0, def.Trap != nil && def.Trap.InFloor()
	return def.tags, true
}

func (m *migration) shot(flight *components.Flight, old *oldEntity) error {
	blow := components.Blow{By: old.Flight.By, Critical: old.Flight.Critical, Against: components.Horde}
	tags, known := m.source(&blow.By)
	if !known {
		return errors.New("is an impossible shot")
	}
	blow.Hit = components.Hit{Damage: old.Flight.Damage, Tags: tags, Magic: blow.By.Style.Magic()}
	if i := slices.IndexFunc(m.Entities, func(p parts) bool { return p.Identity.ID == flight.Target }); i >= 0 {
		blow.Against = m.Entities[i].Identity.Side
	} else if blow.By.Side == components.Horde {
		blow.Against = components.Player
	}
	flight.Blow = blow
	return nil
}

func (m *migration) statuses(p *parts, old *oldEntity) {
	now, hold := m.Ledger.Tick, &p.Fighter.Hold
	p.Statuses = &components.Statuses{}
	for _, c := range old.Status.Conditions {
		if tags, _ := m.source(&c.By); c.Kind == content.EffectBurn {
			if c.Carries, c.By.Style = tags, content.PhysicalHigh; c.Magic {
				c.By.Style = content.MagicHigh
			}
		}
		if c.Kind == content.EffectStun || c.Kind == content.EffectTaunt {
			hold.Since, hold.Until = now, max(now, hold.Until, c.Until)
		}
		p.Statuses.List = append(p.Statuses.List, c.Status)
	}
	if old.Health.Shield > 0 {
		p.Statuses.List = append(p.Statuses.List, components.Status{Kind: content.EffectShield, Amount: old.Health.Shield, Until: old.Health.ShieldUntil})
	}
	// Each hold that was still remembered counts as a second spent held.
	for _, repeat := range []oldRepeat{old.Status.Stuns, old.Status.Pushes, old.Status.Taunts} {
		for strength := max(repeat.Strength, maps.One/16); now < repeat.Until && strength <= maps.One; strength *= 2 {
			hold.Since, hold.Until, hold.Before = now, max(now, hold.Until), hold.Before+content.TicksPerSecond*maps.One
		}
	}
}

func (m *migration) abilities(p *parts, old *oldCaster) {
	caster := p.Caster
	caster.Windup.Key = old.Windup.Ability
	for i := range caster.Slots {
		slot := &caster.Slots[i]
		if slot.Key = old.Slots[i].ID; slot.ReadyAt == components.Forever {
			slot.ReadyAt, slot.Fired = 0, 1
		}
		// These were answered a tick after the blow, so one whose cooldown matches the attack's would miss its turn.
		if a := m.w.library.Ability(slot.Key); a != nil && a.Trigger >= content.OnAttack && a.Trigger <= content.OnKill {
			slot.ReadyAt = max(0, slot.ReadyAt-1)
		}
		if slot.Key == caster.Windup.Key {
			caster.Windup.Item = slot.Item
		}
	}
	others := map[content.Trigger]components.ID{content.OnHurt: old.Attacker, content.OnAttack: old.Victim}
	for trigger := content.OnAttack; trigger <= content.OnSpawn; trigger++ {
		if old.Cues>>trigger&1 == 1 && trigger != content.OnDeath {
			m.Queue.Cues = append(m.Queue.Cues, components.Cue{Trigger: trigger, Actor: p.Identity.ID, Other: others[trigger]})
		}
	}
}

// origin works out where an NPC or an enemy came from. Format 1 does not say who summoned one, so it counts as its own summoner.
func (m *migration) origin(p *parts, old *oldEntity) {
	summoned := &components.Summoned{By: p.Identity.ID, LeavesAt: components.Forever}
	if route := p.Route; route != nil {
		if route.Depth > 0 {
			p.Summoned = summoned
		}
		m.waypoints(route)
	}
	if p.Walker == nil || p.Career != nil {
		return
	}
	p.Walker.Placed = 1 + slices.IndexFunc(m.w.field.NPCs, func(placed content.PlacedNPC) bool {
		return p.Identity.Side == components.Wild && placed.NPC == p.Identity.Def && placed.At == p.Walker.Post
	})
	if p.Walker.Placed == 0 {
		summoned.LeavesAt, p.Summoned = old.Walker.LeavesAt, summoned
	}
}

// waypoints finds those that lie on an enemy's trail.
func (m *migration) waypoints(route *components.Route) {
	lanes := m.w.field.Lanes()
	if route.Lane < 0 || int(route.Lane) >= len(lanes) {
		return
	}
	via, at, leg := lanes[route.Lane].Via, route.From, int(route.Leg)
	for step := 0; step < 16 && route.Trail>>(4*step) != 0; step++ {
		if leg > 0 && leg <= len(via) && via[leg-1] == at {
			route.Passed, leg = route.Passed|1<<(4*step), leg-1
		}
		at = at.Step(maps.Direction(route.Trail>>(4*step)&15 - 1).Turn(4))
	}
}

// item gives the hero, who comes first in a format 1 state, the abilities that a worn item's effects now are.
func (m *migration) item(p *parts, def *Def, old *oldEntity) {
	if p.Loot.Place != components.Worn || m.hero == nil {
		for i := 0; old.Loot.Spent && i < len(def.abilities); i++ {
			if p.Loot.Fired = append(p.Loot.Fired, 0); def.abilities[i].Trigger == content.OnLowHealth {
				p.Loot.Fired[i] = 1
			}
		}
		return
	}
	p.Loot.Holder = m.hero.Identity.ID
	for _, ability := range def.Item.Implied() {
		m.hero.Caster.Slots = append(m.hero.Caster.Slots, components.Slot{Key: ability.Key(), Item: p.Identity.ID})
	}
	for _, effect := range def.Item.Effects {
		if effect.WhileWorn() {
			held := components.Status{Kind: content.EffectStat, Stat: effect.Stat, Amount: effect.Amount.Number(), Held: 1, Until: components.Forever}
			m.hero.Statuses.List, m.Ledger.Auras = append(m.hero.Statuses.List, held), true
		}
	}
}
