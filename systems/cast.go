package systems

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// Castable is an ability that waits for the player's command. It is good until the next command or tick.
type Castable struct {
	Owner *ecs.Entity
	Slot  *components.Slot
	// status is the one that holds the slot, or nil.
	status *components.Status
}

// Castables lists the abilities of an owner that the player can cast, ready or not.
// One that replaces another stands in its place.
func Castables(owner *ecs.Entity) (list []Castable) {
	add := func(slots []components.Slot, status *components.Status) {
		for i := range slots {
			if !commanded(owner, slots[i].Ability) {
				continue
			}
			replaced := func(c Castable) bool { return c.Slot.Ability.ID == slots[i].Ability.Replaces }
			if k := slices.IndexFunc(list, replaced); k >= 0 {
				list[k] = Castable{owner, &slots[i], status}
			} else if !slices.ContainsFunc(list, func(c Castable) bool { return c.Slot.Ability.Replaces == slots[i].Ability.ID }) {
				list = append(list, Castable{owner, &slots[i], status})
			}
		}
	}
	add(owner.Slots(), nil)
	for i, statuses := 0, owner.Statuses().List; i < len(statuses); i++ {
		add(statuses[i].Slots, &statuses[i])
	}
	return list
}

// Aimed reports whether the player chooses where it lands.
func (c Castable) Aimed() bool {
	a := act{scope: scope{self: c.Owner}, ability: c.Slot.Ability}
	return !a.ability.Target.Single() && a.free() && (a.ability.Radius > 0 || !a.spreads())
}

// Becomes returns what it turns its owner into, if that is all that it does, or nil.
func (c Castable) Becomes(w *ecs.World) *ecs.Def {
	if a := c.Slot.Ability; a.Target == content.TargetSelf && len(a.Effects) == 1 && a.Effects[0].Kind == content.EffectTransform {
		return w.Def(c.Owner.Kind(), a.Effects[0].Into)
	}
	return nil
}

// Hindrance returns why it cannot be cast now, wherever it would be aimed, or nil.
func (c Castable) Hindrance(w *ecs.World) error {
	if !c.Owner.Alive() {
		return errHeroFallen
	}
	cue := components.Cue{Trigger: content.Active}
	if why := prepare(w, c.Owner, c.Slot, c.status, &cue).hindrance(c.Slot, &cue); why != "" {
		return c.toPlayer(why)
	}
	return nil
}

// toPlayer rewords the refusals that a trace gives to authors in the terms of a pack.
func (c Castable) toPlayer(why refusal) refusal {
	name := refusal(c.Owner.Def().Name)
	switch why {
	case whyHealthy:
		return name + " is not wounded enough for that"
	case whyBusy:
		return name + " cannot act just now"
	case whyUnwilling:
		return name + " will not start a fight"
	case whyIf:
		return "the moment is not right for that"
	case whyOnly:
		return "that does not work on them"
	case whyUseless:
		return "that would do nothing just now"
	default:
		return why
	}
}

// cast goes to the first owner that can use the ability: what stands on the tile that is named, the hero, and then the oldest.
func cast(w *ecs.World, c *ecs.Command, commit bool) error {
	// A formula may search the field for each of a crowd.
	w.Ration(maxEffort)
	defer w.Ration(ecs.Unrationed)
	var owners []*ecs.Entity
	if c.From != nil {
		owners = append(owners, w.Standing(*c.From))
	} else {
		owners = append(append(owners, w.Hero()), w.Each(casters)...)
	}
	var refused error
	for _, owner := range owners {
		if owner == nil || owner.Side() != components.Player {
			continue
		}
		for _, castable := range Castables(owner) {
			if castable.Slot.Ability.ID != c.Ability {
				continue
			}
			err := castable.cast(w, c.At, commit)
			if err == nil {
				return nil
			} else if refused == nil {
				refused = err
			}
		}
	}
	switch {
	case refused != nil:
		return refused
	case c.From != nil:
		return fmt.Errorf("what stands there has no ability %q to cast", c.Ability)
	}
	return fmt.Errorf("%s has no ability %q to cast", w.Hero().Def().Name, c.Ability)
}

func (c Castable) cast(w *ecs.World, at *maps.Tile, commit bool) error {
	if !c.Owner.Alive() {
		return errHeroFallen
	}
	cue, dice := components.Cue{Trigger: content.Active}, w.Ledger().CombatDice
	a := prepare(w, c.Owner, c.Slot, c.status, &cue)
	why := a.hindrance(c.Slot, &cue)
	switch {
	case why != "":
	case at != nil && c.Aimed():
		why = a.aimAtTile(*at, &dice)
	default:
		why = a.takeAim(&dice)
	}
	if into := c.Becomes(w); why == whyUseless && into != nil && into.Components()&components.HasBlocker != 0 {
		if err := checkBlock(w, c.Owner.Tile()); err != nil {
			return err
		}
	}
	if why != "" {
		return c.toPlayer(why)
	}
	if commit {
		w.Ledger().CombatDice = dice
		a.use(c.Slot, &cue)
	}
	return nil
}

// aimAtTile is takeAim for the player, who names the place.
func (a *act) aimAtTile(tile maps.Tile, dice *content.Dice) refusal {
	if a.centre = tile.Centre(); !a.w.Grid().Contains(tile) || !a.inRange(a.centre) {
		return whyTooFar
	}
	if a.ability.Target == content.TargetGround {
		return a.aimAtGround()
	}
	if a.ability.Radius > 0 {
		return ""
	}
	const slack = maps.One * 3 / 2
	found := a.choose(a.gather(a.centre, slack, aimed), 1, dice)
	switch {
	case len(found) == 0:
		return whyNobody
	case !a.inRange(found[0].At()):
		return whyTooFar
	}
	a.centre, a.aimed = found[0].At(), found[0]
	return ""
}
