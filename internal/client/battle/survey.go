package battle

import (
	"math"
	"slices"
	"strings"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/words"
	"crawler/maps"
	"crawler/systems"
)

// sitesAFrame bounds a survey's work, since each site takes a copy of the world.
const sitesAFrame = 24

// survey finds what the map's own rules would do to a tower on each site. Old findings stay until new ones replace them.
type survey struct {
	tower content.ID
	// world is a copy with gold enough, and left the sites that are still to be tried on it.
	world     *ecs.World
	left      []maps.Tile
	stacks    map[maps.Tile]int
	greetings map[maps.Tile]string
}

func (s *survey) restart() { s.world = nil }

// advance tries a few more sites, and returns the stacks that are known so far.
func (s *survey) advance(w *ecs.World, tower content.ID) map[maps.Tile]int {
	if !rulesTowers(w.Map()) {
		return nil
	}
	if s.stacks == nil {
		s.stacks, s.greetings = map[maps.Tile]int{}, map[maps.Tile]string{}
	}
	if s.world == nil || s.tower != tower {
		s.world, s.tower, s.left = w.Fork(), tower, s.left[:0]
		s.world.Ledger().Gold = math.MaxInt32
		for tile, terrain := range w.Grid().Tiles() {
			if terrain.Buildable() {
				s.left = append(s.left, tile)
			}
		}
	}
	count := min(sitesAFrame, len(s.left))
	for _, tile := range s.left[:count] {
		var names []string
		s.stacks[tile] = 0
		for _, status := range systems.Greeting(s.world, ecs.Command{Do: ecs.Build, Tower: tower, At: &tile}) {
			if status.By.Kind == components.Map {
				names = append(names, words.Burden(&status))
				s.stacks[tile] += status.Count()
			}
		}
		s.greetings[tile] = strings.Join(names, "; ")
	}
	s.left = s.left[count:]
	return s.stacks
}

// rulesTowers reports whether a map holds a status on any towers.
func rulesTowers(m *content.Map) bool {
	return slices.ContainsFunc(m.Abilities.All(), func(a *content.Ability) bool { return a.Trigger == content.Always && a.Target == content.TargetTowers })
}
