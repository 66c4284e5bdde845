package balance

import (
	"slices"

	"crawler/content"
	"crawler/internal/lab/bot"
)

// Limits say what a player may choose, and where to build. Their names are those of [Lookup].
type Limits struct {
	// Ban takes things away, and with them whatever they alone lead to.
	Ban []content.ID `json:"ban,omitempty"`
	// Only takes away all else of the kinds that it names, but for the towers that lead to these, and their upgrades.
	Only []content.ID `json:"only,omitempty"`
	// Within pens the bot's building into a circle.
	Within bot.Pen `json:"within,omitzero"`
}

// normalized gives the same limits one spelling, so that runs can be compared.
func (l Limits) normalized() Limits {
	sorted := func(ids []content.ID) []content.ID { return slices.Compact(slices.Sorted(slices.Values(ids))) }
	return Limits{sorted(l.Ban), sorted(l.Only), l.Within}
}

// Bars returns the test of whether something is taken away.
func (l Limits) Bars(library *content.Library) func(Thing) bool {
	things, banned, wanted, narrowed := Things(library), map[Thing]bool{}, map[Thing]bool{}, map[Kind]bool{}
	for _, name := range l.Ban {
		t, _ := Lookup(things, name)
		banned[t] = true
	}
	var towers []content.ID
	for _, name := range l.Only {
		t, _ := Lookup(things, name)
		if wanted[t], narrowed[t.Kind] = true, true; t.Kind == Tower {
			towers = append(towers, t.ID)
		}
	}
	for _, tower := range library.Towers.All() {
		for _, level := range upgradeTree(library, tower.ID) {
			if slices.Contains(towers, tower.ID) || slices.Contains(towers, level.id) {
				wanted[Thing{Tower, tower.ID}] = wanted[Thing{Tower, tower.ID}] || slices.Contains(towers, level.id)
				wanted[Thing{Tower, level.id}] = wanted[Thing{Tower, level.id}] || slices.Contains(towers, tower.ID)
			}
		}
	}
	// Only leaves what the player does not choose: a trap that comes free with a map, and an ability that is just part of its owner.
	chooses := func(t Thing) bool {
		switch t.Kind {
		case Trap:
			return library.Traps.Get(t.ID).Cost > 0
		case Ability:
			a := library.Ability(content.AbilityKey(t.ID))
			owns := func(hero *content.Character) bool { return slices.Contains(hero.Abilities.All(), a) }
			return a != nil && (a.Manual || slices.ContainsFunc(library.Characters.All(), owns))
		default:
			return true
		}
	}
	return func(t Thing) bool { return banned[t] || narrowed[t.Kind] && !wanted[t] && chooses(t) }
}

// level is a tower in a family. The first has no parent. Depth counts the upgrades that lead to it, even if it is built outright.
type level struct {
	id, parent content.ID
	depth      int
}

// upgradeTree lists a tower and all that it can become, each once and after its parent.
func upgradeTree(library *content.Library, first content.ID) []level {
	levels, seen := []level{{id: first, depth: library.Towers.Get(first).Tier() - 1}}, map[content.ID]bool{first: true}
	for i := 0; i < len(levels); i++ {
		for _, next := range library.Towers.Get(levels[i].id).Upgrades {
			if !seen[next] {
				levels, seen[next] = append(levels, level{next, levels[i].id, levels[i].depth + 1}), true
			}
		}
	}
	return levels
}

// LeadsTo reports whether a tower is in a build list, or is an upgrade of one that is.
func LeadsTo(library *content.Library, buildable []content.ID, tower content.ID) bool {
	return slices.ContainsFunc(buildable, func(first content.ID) bool {
		return slices.ContainsFunc(upgradeTree(library, first), func(l level) bool { return l.id == tower })
	})
}
