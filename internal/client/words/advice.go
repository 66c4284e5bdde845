package words

import (
	"fmt"
	"slices"
	"strings"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/maps"
)

// notable is the protection from which the kind of damage is worth choosing.
const notable = maps.One / 4

// resists reports whether an enemy shrugs off much of one kind of damage, by its protection and by what it `takes`.
func resists(e *content.Enemy, protection maps.Fixed, kind content.Tag) bool {
	share := maps.One - protection
	for _, take := range e.AllTakes() {
		if take.Tag == kind {
			share = share.Mul(take.Factor)
		}
	}
	return share <= maps.One-notable
}

// Answer says what works against an enemy, from its definition. It is empty for one that anything will do for.
func Answer(e *content.Enemy) string {
	var parts []string
	switch armored, warded := resists(e, e.Armor, content.TagPhysical), resists(e, e.Resist, content.TagMagic); {
	case armored && warded:
		parts = append(parts, "Tough against every kind of damage.")
	case armored:
		parts = append(parts, "Armored: use magic.")
	case warded:
		parts = append(parts, "Resists magic: use physical damage.")
	}
	if e.Flying {
		parts = append(parts, "It flies: use towers that reach the air.")
	}
	if e.Hidden.Computed() {
		parts = append(parts, "It hides from aim, but not from splash or floor traps.")
	}
	var weak, proof []string
	for _, take := range e.AllTakes() {
		switch {
		case take.Tag == content.TagAll || take.Tag == content.TagPhysical || take.Tag == content.TagMagic:
		case take.Factor >= maps.One+notable:
			weak = append(weak, spaced(take.Tag.String()))
		case take.Factor <= maps.One-notable:
			proof = append(proof, spaced(take.Tag.String()))
		}
	}
	if len(weak) > 0 {
		parts = append(parts, "Weak to "+list(weak)+" damage.")
	}
	if len(proof) > 0 {
		parts = append(parts, "Shrugs off "+list(proof)+" damage.")
	}
	if len(e.Towers) > 0 && Demand(e) == "" {
		parts = append(parts, "Send the hero to break its totems.")
	}
	return strings.Join(parts, " ")
}

// Stance returns the newest passing status that an enemy has given itself, or nil. A boss's says what to do about it.
func Stance(e *ecs.Entity) *content.Status {
	for i, list := len(e.Statuses().List)-1, e.Statuses().List; i >= 0; i-- {
		if s := &list[i]; s.Def != nil && s.By.ID == e.ID() && (s.Held > 0 || s.Until != components.Forever) {
			return s.Def
		}
	}
	return nil
}

// guards reports whether a status turns most of all damage.
func guards(status *content.Status) bool {
	return status != nil && slices.ContainsFunc(status.AllTakes(), func(t content.Take) bool { return t.Tag == content.TagAll && t.Factor <= maps.One/2 })
}

// Guarded reports whether an enemy has put itself out of most harm's way.
func Guarded(e *ecs.Entity) bool {
	return slices.ContainsFunc(e.Statuses().List, func(s components.Status) bool { return s.By.ID == e.ID() && guards(s.Def) })
}

// Demand is the description of a boss that can guard itself, which says what opens that guard. It is empty for any other enemy.
func Demand(e *content.Enemy) string {
	for _, ability := range e.Abilities.All() {
		if e.Boss && slices.ContainsFunc(ability.Effects, func(effect content.Effect) bool { return guards(effect.StatusDef()) }) {
			return e.Description
		}
	}
	return ""
}

// Evasion says how an enemy gets past towers that are strong enough for it, if it has a way.
func Evasion(e *content.Enemy) string {
	switch {
	case Demand(e) != "":
		return Demand(e)
	case e.Hidden.Computed():
		return "Towers cannot aim at it until it is revealed. Splash and floor traps still hit it."
	case e.Flying:
		return "It flies, and not every tower reaches the air."
	default:
		return ""
	}
}

// openEntry returns the entry of the costliest way that no tower reaches, or 0. With no tower at all, that is no news.
func openEntry(w *ecs.World) int {
	towers := w.All(components.Tower)
	for _, b := range match.Breaches(w) {
		way := w.LanePath(b.Lane)
		covers := func(tower *ecs.Entity) bool {
			return tower.Attack() != nil && slices.ContainsFunc(way, func(t maps.Tile) bool { return tower.At().Within(t.Centre(), tower.Stats().Range) })
		}
		if len(towers) > 0 && b.Lives > 0 && !slices.ContainsFunc(towers, covers) {
			return w.Map().Lanes()[b.Lane].Entry
		}
	}
	return 0
}

// Defeat says what stands out in a lost game. The review may be nil.
func Defeat(w *ecs.World, review *match.Review) string {
	lives, worst := map[content.ID]int{}, content.ID("")
	for _, b := range match.Breaches(w) {
		if lives[b.Enemy] += b.Lives; worst == "" || lives[b.Enemy] > lives[worst] {
			worst = b.Enemy
		}
	}
	text := "Nothing leaked: abilities took your lives."
	if worst != "" {
		text = fmt.Sprintf("%s cost you most: %s.", w.Library().Enemies.Get(worst).Name, Plural(lives[worst], "life", "lives"))
	}
	switch {
	case review != nil && review.HeroFalls > 1:
		text += " Your hero fell " + pick(review.HeroFalls == 2, "twice", Count(review.HeroFalls)+" times") + " in the last fight."
	case !w.Hero().Alive():
		text += " Your hero lay dead at the end."
	case review != nil && review.HeroFalls == 1:
		text += " Your hero fell in the last fight."
	}
	if entry := openEntry(w); entry != 0 {
		text += " No tower reached the way from entry " + Count(entry) + "."
	}
	if w.OpenChoice() != nil {
		text += " A talent was waiting to be learned."
	}
	gold := w.Ledger().Gold
	if gold > 0 && slices.ContainsFunc(w.Buildable(), func(id content.ID) bool { return w.Library().Towers.Get(id).Price() <= gold }) {
		text += " You left " + Count(gold) + " gold unspent."
	}
	return text
}

// Advice says what to change in the game as it was before the fatal wave.
func Advice(start *ecs.World, a *match.Advice) (title, text string) {
	switch first := a.Commands[0]; a.Remedy {
	case match.MoveHero:
		return "Move your hero", "Keep " + start.Hero().Def().Name + " at the marked spot."
	case match.LearnTalent:
		return "Learn a talent", "Have " + start.Hero().Def().Name + " learn " + start.Library().Talents.Get(first.Talent).Name + "."
	case match.Retarget:
		whose := "the marked " + pick(len(a.Commands) == 1, start.Standing(*first.At).Def().Name, pluralOf(start.Standing(*first.At).Def().Name))
		return "Change targets", "Have " + whose + " aim at the " + strings.ToLower(components.First.Names()[first.Mode]) + " enemy."
	default:
		return "Spend " + Count(a.Cost) + " gold", Sentence(purchases(start.Library(), a.Commands)) + pick(a.Cost > start.Ledger().Gold, ", as gold comes in.", ".")
	}
}

func purchases(l *content.Library, commands []ecs.Command) string {
	var parts []string
	for _, verb := range []struct {
		action ecs.Action
		text   string
	}{{ecs.Build, "build "}, {ecs.Upgrade, "upgrade to "}, {ecs.Arm, "arm "}} {
		var names []string
		counts := map[string]int{}
		for _, c := range commands {
			if c.Do != verb.action {
				continue
			}
			var name string
			if c.Do == ecs.Arm {
				name = l.Traps.Get(c.Trap).Name
			} else {
				name = l.Towers.Get(c.Tower).Name
			}
			if counts[name]++; counts[name] == 1 {
				names = append(names, name)
			}
		}
		for i, name := range names {
			names[i] += pick(counts[name] > 1, noBreak+"×"+Count(counts[name]), "")
		}
		if names != nil {
			parts = append(parts, verb.text+list(names))
		}
	}
	return strings.Join(parts, "; ")
}

// Benefit says by how much a change helped.
func Benefit(a *match.Advice) (saving, survival string) {
	saving = fmt.Sprintf("Lives lost: %s → %s", Whole(a.Before), Whole(a.After))
	if a.Survived == 0 {
		return saving, "Not enough by itself"
	}
	return saving, fmt.Sprintf("You survive %d of %d tries", a.Survived, match.AdviceRolls)
}
