package bot

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// random does whatever the rules allow, with no thought but to spend its gold somewhere near a road.
type random struct {
	temper
	pen   Pen
	field *content.Map
	sites []site
}

// whim makes up a command, which the rules may well refuse.
type whim struct {
	w     *ecs.World
	sites []site
	dice  content.Dice
}

func (r *random) Act(w *ecs.World) []ecs.Command {
	const tries, dawdling = 4, 12
	if w.Now()%r.reflex != 0 || w.Ledger().Outcome != ecs.Unfinished {
		return nil
	}
	if r.field != w.Map() {
		r.field, r.sites = w.Map(), slices.DeleteFunc(findSites(w), func(s site) bool { return !r.pen.Holds(s.at) })
	}
	m := whim{w, r.sites, content.NewDice(r.seed, uint64(w.Now()))}
	if choice := w.OpenChoice(); choice != nil {
		return allowed(w, ecs.Command{Do: ecs.Learn, Talent: anyOf(&m, choice.Choices)})
	}
	if w.FieldClear() && m.dice.Below(dawdling) == 0 {
		return allowed(w, ecs.Command{Do: ecs.StartWave})
	}
	for range tries {
		if c := m.next(); !listable(c) || c.At != nil && r.pen.Holds(*c.At) {
			if commands := allowed(w, c); commands != nil {
				return commands
			}
		}
	}
	return nil
}

func (m *whim) next() ecs.Command {
	hero := m.w.Hero()
	switch roll := m.dice.Below(100); {
	case roll < 35:
		return ecs.Command{Do: ecs.Build, Tower: anyOf(m, m.w.Buildable()), At: m.tile()}
	case roll < 70:
		return m.upgrade()
	case roll < 74:
		return ecs.Command{Do: ecs.PlaceTrap, Trap: anyOf(m, m.w.Map().Kit), At: m.tile()}
	case roll < 80:
		trap := anyOf(m, m.w.Map().Traps)
		return ecs.Command{Do: anyOf(m, []ecs.Action{ecs.Arm, ecs.Pull}), At: &trap.At}
	case roll < 82:
		return ecs.Command{Do: ecs.Move, To: m.tile()}
	case roll < 92:
		return ecs.Command{Do: ecs.Cast, Ability: content.ID(anyOf(m, hero.Slots()).Key)}
	case roll < 96:
		return ecs.Command{Do: ecs.Pick, Item: m.item(components.InChest)}
	default:
		return ecs.Command{Do: ecs.Equip, Item: m.item(components.InBag)}
	}
}

func (m *whim) upgrade() ecs.Command {
	c := ecs.Command{Do: ecs.Upgrade}
	if tower := anyOf(m, m.w.All(components.Tower)); tower != nil {
		c.Tower, c.At = anyOf(m, tower.Def().Tower.Upgrades), new(tower.Tile())
	}
	return c
}

func (m *whim) tile() *maps.Tile { return new(anyOf(m, m.sites).at) }

func (m *whim) item(place components.Place) content.ID {
	if item := anyOf(m, slices.Collect(m.w.Items(place))); item != nil {
		return item.Def().ID
	}
	return ""
}

// anyOf returns the zero value when there is nothing to choose from.
func anyOf[T any](m *whim, all []T) (chosen T) {
	if len(all) == 0 {
		return chosen
	}
	return all[m.dice.Below(len(all))]
}
