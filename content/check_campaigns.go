package content

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"crawler/maps"
)

const (
	// maxStory is the letters that the story's panel holds.
	maxStory = 600
	// stopSpacing is the least distance between stops, either way, at which both can be clicked.
	stopSpacing = maps.One / 25
	starsAStop  = 3
)

func (l *loader) checkCampaigns() {
	for _, m := range l.library.Mutators.All() {
		l.subject(m).checkDistinct("towers", m.Towers)
	}
	for _, c := range l.library.Campaigns.All() {
		for i := range c.Stops {
			l.subject(c).checkStop(c.Stops[:i], &c.Stops[i])
		}
	}
}

// checkStop lets a stop rest only on earlier ones, so that every stop can be reached.
func (s subject) checkStop(earlier []Stop, stop *Stop) {
	path := fmt.Sprintf("stops[%d].", len(earlier))
	for _, other := range earlier {
		if other.Map == stop.Map {
			s.refuse(fields{path + "map"}, "the map %s is a stop of this campaign already", quoted(stop.Map))
		} else if max(other.X-stop.X, stop.X-other.X, other.Y-stop.Y, stop.Y-other.Y) < stopSpacing {
			s.refuse(fields{path + "x", path + "y"}, `this stop would cover that of %s; move "x" or "y" at least %v from it`, quoted(other.Map), stopSpacing)
		}
	}
	for i, id := range stop.After {
		if !slices.ContainsFunc(earlier, func(other Stop) bool { return other.Map == id }) {
			s.refuse(fields{fmt.Sprintf("%safter[%d]", path, i)}, `"after" must name the map of an earlier stop, and %s is not one`, quoted(id))
		}
	}
	if most := starsAStop * len(earlier); stop.Stars > most {
		s.refuse(fields{path + "stars"}, `the stops before this one hold %d stars, so "stars" must be at most that`, most)
	}
	for _, story := range [...]struct{ key, text string }{{"intro", stop.Intro}, {"outro", stop.Outro}} {
		if n := utf8.RuneCountInString(story.text); n > maxStory {
			s.refuse(fields{path + story.key}, "%q has %d letters, and can have at most %d", story.key, n, maxStory)
		}
	}
	first := s.library.Characters.GetOrFirst("")
	if i := slices.IndexFunc(stop.Unlocks, func(id ID) bool { return first != nil && id == first.ID }); i >= 0 {
		s.refuse(fields{fmt.Sprintf("%sunlocks[%d]", path, i)}, "%s is the first hero, whom a player must have from the start", quoted(stop.Unlocks[i]))
	}
	s.checkDistinct(path+"after", stop.After)
	s.checkDistinct(path+"challenges", stop.Challenges)
	s.checkDistinct(path+"unlocks", stop.Unlocks)
}
