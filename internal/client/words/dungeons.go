package words

import (
	"fmt"
	"slices"
	"strings"

	"crawler/content"
	"crawler/maps"
)

// dungeon says what its maps are like, and who lives at each depth.
func (s *speaker) dungeon(d *content.Dungeon) []Note {
	l, total := s.library, 0
	for _, layout := range d.Layouts {
		total += layout.Weight
	}
	var layouts, traps, dwellers []string
	for _, layout := range d.Layouts {
		layouts = append(layouts, fmt.Sprintf("%s (%s%%)", strings.ToLower(layout.Layout.String()), Whole(maps.Whole(100).Scale(int64(layout.Weight), int64(total)))))
	}
	for _, trap := range d.Traps {
		traps = append(traps, l.Traps.Get(trap.Trap).Name)
	}
	for _, dweller := range d.Dwellers {
		dwellers = append(dwellers, l.NPCs.Get(dweller.NPC).Name)
	}
	sentences := slices.Concat(
		[]string{"Its maps are laid out as " + list(layouts) + "."},
		when(d.Underground, "Mythic items can occur on them."),
		when(traps != nil, "Its traps are "+list(traps)+"."),
		when(dwellers != nil, "Its dwellers are "+list(dwellers)+"."),
		when(len(d.Pieces) > 0, "It has "+Plural(len(d.Pieces), "set piece", "set pieces")+"."),
	)
	enemies := slices.Concat(d.Enemies, d.Bosses)
	slices.SortStableFunc(enemies, func(a, b content.DungeonEnemy) int { return a.Depth - b.Depth })
	for len(enemies) > 0 {
		var names []string
		depth := enemies[0].Depth
		for ; len(enemies) > 0 && enemies[0].Depth == depth; enemies = enemies[1:] {
			enemy := l.Enemies.Get(enemies[0].Enemy)
			names = append(names, enemy.Name+pick(enemy.Boss, " (a boss)", ""))
		}
		sentences = append(sentences, fmt.Sprintf("Depth %d brings %s.", depth, list(names)))
	}
	return untitled(sentences)
}
