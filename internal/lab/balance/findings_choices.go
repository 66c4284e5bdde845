package balance

import (
	"fmt"
	"slices"

	"crawler/content"
)

const (
	// strongPower is the share of the whole defence, and strongHero that of the hero's damage, that no one thing should add.
	strongPower, strongHero = 1.0, 1.3
	// faintPower is what a useless thing may seem to add, since any change makes a fight go differently.
	faintPower = 0.03
	// harmfulPower is what a thing must take from the defence to be worse than nothing.
	harmfulPower = -0.05
)

// excess is how near a thing has come to being too strong, which it is at 1.
func (t *Trial) excess() float64 {
	if t.Probes == nil {
		return 0
	}
	return max(t.power().Mean/strongPower, t.heroGain().Mean/strongHero)
}

// suspicion ranks the things that the budget is spent on.
func (t *Trial) suspicion(library *content.Library) float64 {
	if t.useless(library) {
		return 1
	}
	return t.excess()
}

func (t *Trial) heroGain() *Difference {
	return differenceOf(t.Probes, func(p Probe) float64 { return p.Hero })
}

// idle reports whether it has yet to show that it is of any use.
func (t *Trial) idle() bool {
	helped := slices.DeleteFunc(slices.Clone(t.Probes), func(p Probe) bool { return p.Idle })
	return len(helped) <= fullProbes/2 && t.power().Mean < faintPower
}

func (t *Trial) useless(library *content.Library) bool {
	return len(t.Probes) >= fullProbes && t.idle() && t.power().Interval[1] < faintPower && plain(library, t.Thing)
}

// plain reports whether all that a thing is for would show in a probe. What guards, waits for
// a condition, goes with a set or is meant for other towers may do nothing there and yet be good.
func plain(library *content.Library, t Thing) bool {
	var effects []content.Effect
	if def := t.def(library); def != nil {
		if def.Defences != nil && def.Defences.Any() || def.Relic != nil && def.Relic.Family != "" || def.Item != nil && def.Item.Set != nil {
			return false
		}
		if def.Item != nil {
			effects = def.Item.Effects
		}
	}
	for _, a := range t.abilities(library) {
		if effects = slices.Concat(effects, a.Effects); a.If.Computed() || a.Only.Computed() {
			return false
		}
	}
	return !slices.ContainsFunc(effects, func(e content.Effect) bool {
		offensive := slices.Contains([]content.Stat{content.StatDamage, content.StatRate, content.StatRange}, e.Stat)
		return e.If.Computed() || e.Amount.Computed() || e.Kind == content.EffectStat && !offensive ||
			!slices.Contains([]content.EffectKind{content.EffectStat, content.EffectDamage, content.EffectBurn, content.EffectSlow, content.EffectGold}, e.Kind)
	})
}

func (f *finder) choices(all *Choices, cells []*cell) {
	active := slices.ContainsFunc(cells, func(c *cell) bool {
		return slices.ContainsFunc(c.Games, func(g Game) bool {
			return slices.ContainsFunc(g.Accounts, func(a Account) bool { return a.Picks > 0 }) ||
				slices.ContainsFunc(g.Uses, func(u Use) bool { return u.Kind == Talent && u.Taken })
		})
	})
	// Beside an ability that is in every probe and does most of the work, all else would seem useless.
	dwarfed := slices.ContainsFunc(all.Abilities, func(c Choice) bool { return c.Power != nil && c.Power.Mean >= strongPower })
	for _, list := range all.Lists() {
		for _, row := range list.Rows {
			about := fmt.Sprintf("the %s %s", list.Kind, label(row.Name, row.ID))
			if !f.strongChoice(&row, about) && (dwarfed || !f.weakChoice(&row, about)) && active {
				f.unusedChoice(&row, about, cells)
			}
		}
	}
}

func (f *finder) strongChoice(row *Choice, about string) bool {
	if len(row.trial.Probes) < fullProbes {
		return false
	}
	// Half of the bar must be beyond doubt, and what multiplies the hero must matter to the whole.
	const matters = 0.02
	hero, bar := row.trial.heroGain(), strongHero
	// A weapon is meant to be much of the hero's damage, and the rarest to be more.
	if _, weapon := f.library.Loot(row.ID); weapon != nil && row.trial.Kind == Item {
		if bar *= 2; weapon.Rarity == content.Mythic {
			bar *= 2
		}
	}
	whole := row.Power.Mean >= strongPower && row.Power.Interval[0] >= strongPower/2
	heroic := hero.Mean >= bar && hero.Interval[0] >= bar/2 && row.Power.Mean >= matters && row.trial.Kind != Ability
	if !whole && !heroic {
		return false
	}
	text := "it adds " + Percent(row.Power.Mean) + " to the whole defence"
	if heroic {
		text = fmt.Sprintf("it multiplies the hero's damage by %.1f, and adds %s to the whole defence", 1+hero.Mean, Percent(row.Power.Mean))
	}
	f.say(Finding{Kind: tooStrong, ID: row.ID}, "T%s is too strong: %s.%s", about[1:], text, row.Effect.sentence())
	return true
}

func (f *finder) weakChoice(row *Choice, about string) bool {
	if !row.trial.useless(f.library) {
		return false
	}
	verdict := "does next to nothing"
	if row.Power.Interval[1] < harmfulPower {
		verdict = "is worse than nothing"
	}
	f.say(Finding{Kind: tooWeak, ID: row.ID}, "T%s %s: in %d waves fought with it and without, it adds %s to the defence.%s",
		about[1:], verdict, len(row.trial.Probes), row.Power.Text(100, 1, "%"), row.Effect.sentence())
	return true
}

func (e *Effect) sentence() string {
	if e == nil {
		return ""
	}
	return fmt.Sprintf(" Over %d paired games it is worth %s and %s.", e.Lives.Pairs, e.WinRate.Text(100, 0, " points of win rate"), e.Lives.Text(1, 1, " lives"))
}

func (f *finder) unusedChoice(row *Choice, about string, cells []*cell) {
	thing, finding, games := row.trial.Thing, Finding{Kind: neverUsed, ID: row.ID}, 0
	for _, c := range cells {
		if c.suits(thing) {
			games += len(c.Games)
		}
	}
	abilities := thing.abilities(f.library)
	passive := slices.ContainsFunc(abilities, func(a *content.Ability) bool { return a.Trigger == content.Always })
	if def := thing.def(f.library); def != nil {
		passive = passive || def.Defences != nil && def.Defences.Any() || def.Weapon != nil || def.Item != nil && len(def.Item.Implied()) > 0
	}
	switch verb := map[Kind]string{Item: "wears", Talent: "learns", Ability: "uses"}[thing.Kind]; {
	case thing.Kind == Talent && row.Offered == 0 && games >= 2*minSamples:
		f.say(finding, "T%s is never learned: no hero reaches its level in %d games.", about[1:], games)
	case thing.Kind == Item && games == 0: // A weapon for another class still drops.
	case row.Taken == 0 && row.Offered >= 2*minSamples:
		f.say(finding, "%s never %s %s, though %d games gave the chance.", f.player, verb, about, row.Offered)
	case row.Taken >= 2*minSamples && row.Uses == 0 && abilities != nil && !passive:
		f.say(finding, "T%s never goes off, though it is held in %d games.", about[1:], row.Taken)
	}
}
