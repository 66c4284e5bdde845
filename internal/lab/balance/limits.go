package balance

import (
	"slices"

	"crawler/content"
	"crawler/internal/lab/bot"
)

// Limits say which towers may be built, and where.
type Limits struct {
	// Ban takes towers away, and with them whatever they alone lead to.
	Ban []content.ID `json:"ban,omitempty"`
	// Only takes away all but these, the towers that lead to them, and their upgrades.
	Only []content.ID `json:"only,omitempty"`
	// Within pens the bot's building into a circle.
	Within bot.Pen `json:"within,omitzero"`
}

// normalized gives the same limits one spelling, so that runs can be compared.
func (l Limits) normalized() Limits {
	sorted := func(ids []content.ID) []content.ID { return slices.Compact(slices.Sorted(slices.Values(ids))) }
	return Limits{sorted(l.Ban), sorted(l.Only), l.Within}
}

// Apply returns a library in which the limited towers are in no hero's list and no tower's upgrades.
// So the rules refuse them to any bot, and a bot never plans or saves for one.
func (l Limits) Apply(library *content.Library) (*content.Library, error) {
	if len(l.Ban)+len(l.Only) == 0 {
		return library, nil
	}
	data, err := library.MarshalJSON()
	if err != nil {
		return nil, err
	}
	// Nobody else has this copy yet, so it may be changed.
	limited, err := content.Restore(data, library)
	if err != nil {
		return nil, err
	}
	barred := l.Bars(library)
	for _, hero := range limited.Characters.All() {
		hero.Towers = slices.DeleteFunc(hero.Towers, barred)
	}
	for _, tower := range limited.Towers.All() {
		tower.Upgrades = slices.DeleteFunc(tower.Upgrades, barred)
	}
	return limited, nil
}

// Bars returns the test of whether a tower is taken away.
func (l Limits) Bars(library *content.Library) func(content.ID) bool {
	wanted := map[content.ID]bool{}
	for _, tower := range library.Towers.All() {
		levels := upgradeTree(library, tower.ID)
		for _, level := range levels {
			wanted[level.id] = wanted[level.id] || slices.Contains(l.Only, tower.ID)
			wanted[tower.ID] = wanted[tower.ID] || slices.Contains(l.Only, level.id)
		}
	}
	return func(id content.ID) bool { return slices.Contains(l.Ban, id) || len(l.Only) > 0 && !wanted[id] }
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
