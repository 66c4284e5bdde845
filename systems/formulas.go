package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/content/formula"
	"crawler/ecs"
	"crawler/maps"
)

// scope is whom and what a formula can ask about. Of one who is nil, every number is 0 and every question false.
type scope struct {
	w                                  *ecs.World
	self, actor, other, target, source *ecs.Entity
	hit                                components.Hit
	stacks, wave                       int
}

// holds reports whether a condition is met. One that is not given is.
func (s *scope) holds(condition content.Formula) bool {
	return !condition.Computed() || s.compute(condition) != 0
}

func (s *scope) value(f content.Formula) maps.Fixed {
	if !f.Computed() {
		return f.Number()
	}
	return s.compute(f)
}

func (s *scope) compute(f content.Formula) maps.Fixed {
	s.w.Spend(hitEffort)
	return f.Tree().Eval(s)
}

// whole rounds a value down, and keeps it from 0 to a limit.
func (s *scope) whole(f content.Formula, limit int) int { return max(0, min(limit, s.value(f).Int())) }

// probe returns a scope for a formula that stands outside any ability.
func probe(w *ecs.World, self, other, target *ecs.Entity) *scope {
	s := &scratchOf(w).probe
	*s = scope{w: w, self: self, other: other, target: target, wave: w.Ledger().Wave}
	return s
}

func (s *scope) who(who formula.Who) *ecs.Entity {
	switch who {
	case formula.Self:
		return s.self
	case formula.Actor:
		return s.actor
	case formula.Other:
		return s.other
	case formula.Target:
		return s.target
	case formula.Hero:
		return s.w.Hero()
	case formula.Source:
		return s.source
	default:
		return nil
	}
}

// Answer makes a scope the facts of a formula.
func (s *scope) Answer(n *formula.Node, radius maps.Fixed) maps.Fixed {
	e := s.who(n.Who)
	switch {
	case n.Op == formula.Game:
		return s.variable(n.Variable)
	case n.Op == formula.HitHas:
		return formula.TruthOf(s.hit.Has(n.Name))
	case e == nil:
		return 0
	}
	switch n.Op {
	case formula.Has:
		return formula.TruthOf(e.Is(n.Name))
	case formula.Family:
		return formula.TruthOf(e.Def().Tower != nil && e.Def().Tower.Line().Has(n.Name))
	case formula.Same:
		return formula.TruthOf(e == s.who(n.Whom))
	case formula.Distance:
		other := s.who(n.Whom)
		if other == nil {
			return 0
		}
		return e.At().Distance(other.At())
	case formula.Stacks:
		return maps.Whole(stacksOf(e, n.Name))
	case formula.Wears:
		return maps.Whole(worn(s.w, e, n.Name))
	case formula.Near:
		return maps.Whole(neighbours(s.w, e, n.Name, max(0, radius)))
	default:
		return property(s.w, e, n.Property)
	}
}

func (s *scope) variable(v formula.Variable) maps.Fixed {
	switch l := s.w.Ledger(); v {
	case formula.Gold:
		return maps.Whole(l.Gold)
	case formula.Lives:
		return maps.Whole(l.Lives)
	case formula.Wave:
		return maps.Whole(s.wave)
	case formula.WavesRunning:
		return maps.Whole(len(l.Running))
	case formula.OwnStacks:
		return maps.Whole(s.stacks)
	default:
		return s.hit.Damage
	}
}

func stacksOf(e *ecs.Entity, id content.Tag) int {
	list := e.Statuses().List
	for i := range list {
		if def := list[i].Def; def != nil && def.OwnTags()[0] == id {
			return list[i].Count()
		}
	}
	return 0
}

func worn(w *ecs.World, e *ecs.Entity, tag content.Tag) (count int) {
	for item := range w.Gear(e) {
		if item.Def().AllTags().Has(tag) {
			count++
		}
	}
	return count
}

func neighbours(w *ecs.World, e *ecs.Entity, tag content.Tag, radius maps.Fixed) (count int) {
	if tag == content.TagKin {
		return kin(w, e, radius)
	}
	s := scratchOf(w)
	s.counted = w.Search(s.counted[:0], anyone|ecs.Fixtures, e.At(), radius)
	for _, other := range s.counted {
		if other != e && other.Is(tag) {
			count++
		}
	}
	return count
}

// kin counts the other towers of a tower's family near it.
func kin(w *ecs.World, e *ecs.Entity, radius maps.Fixed) (count int) {
	own := e.Def().Tower
	for other := range w.Around(ecs.Fixtures|ecs.Guards|ecs.AnyOrder, e.At(), radius) {
		if t := other.Def().Tower; own != nil && t != nil && other != e && t.First() == own.First() {
			count++
		}
	}
	return count
}

func property(w *ecs.World, e *ecs.Entity, p formula.Property) maps.Fixed {
	switch def := e.Def(); p {
	case formula.HP:
		if e.Health() != nil {
			return e.Health().Now
		}
	case formula.MaxHP:
		if e.Health() != nil {
			return e.Health().Max
		}
	case formula.HPShare:
		return e.HealthShare()
	case formula.Shield:
		return e.Shield()
	case formula.Level:
		return maps.Whole(levelOf(e))
	case formula.Kills:
		if e.Fighter() != nil {
			return maps.Whole(e.Fighter().Kills)
		}
	case formula.Cost:
		if def.Tower != nil {
			return maps.Whole(def.Tower.Cost)
		} else if def.Trap != nil {
			return maps.Whole(def.Trap.Cost)
		}
	case formula.Spent:
		if e.Building() != nil {
			return maps.Whole(e.Building().Spent)
		}
	case formula.Bounty:
		if def.Enemy != nil {
			return maps.Whole(def.Enemy.Bounty)
		}
	case formula.Summons:
		return maps.Whole(countSummons(w, e))
	case formula.Streak:
		if e.Attack() != nil {
			return maps.Whole(e.Attack().Streak)
		}
	case formula.WayLeft:
		if e.Route() != nil {
			return e.Route().Remaining()
		}
	case formula.OwnWave:
		if e.Route() != nil {
			return maps.Whole(e.Route().Wave)
		}
	case formula.X:
		return e.At().X
	case formula.Y:
		return e.At().Y
	default:
		return stat(e.Stats(), p)
	}
	return 0
}

// stat gives a property from Armor to Strength. stats may be nil.
func stat(stats *components.Stats, p formula.Property) maps.Fixed {
	if stats == nil {
		return formula.TruthOf(p == formula.Strength)
	}
	return [formula.Strength + 1]maps.Fixed{
		formula.Armor: stats.Armor, formula.Resist: stats.Resist, formula.Speed: stats.Speed, formula.Damage: stats.Damage,
		formula.Range: stats.Range, formula.Luck: maps.Fixed(stats.Luck), formula.Strength: stats.Power,
	}[p]
}

// levelOf is the hero's level, a tower's place in its line of upgrades, and otherwise 1.
func levelOf(e *ecs.Entity) int {
	switch {
	case e.Career() != nil:
		return e.Career().Level
	case e.Def().Tower != nil:
		return e.Def().Tower.Tier()
	}
	return 1
}
