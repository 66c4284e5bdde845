// Package progress works out from a player's scores which stops of a campaign are open, and which heroes.
// Nothing else is stored of a campaign, so a pack can change its own without stranding anybody.
package progress

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/store"
)

// Progress is a player's standing with some content.
type Progress struct {
	// Library is the content in play, and Base the base pack alone.
	Library, Base *content.Library
	Scores        store.Scores
	// Given is what the command line chose. Its map and hero are open whatever the scores.
	Given ecs.Setup
}

// Need is what is still to be done to open something.
type Need struct {
	// Wins lists maps, of which any one must be won.
	Wins []content.ID
	// Stars is how many more must be earned.
	Stars int
}

// Met reports whether nothing is left to do.
func (n Need) Met() bool { return len(n.Wins) == 0 && n.Stars == 0 }

// Won reports whether a map has been won with no mutators.
func (p Progress) Won(id content.ID) bool { return p.Scores.Stars(id) > 0 }

// Beaten reports whether a map has been won with one mutator and no other.
func (p Progress) Beaten(id, challenge content.ID) bool {
	return p.Scores.StarsOf(store.Play{Map: id, Mutator: challenge}) > 0
}

// mostStars is what the best victory earns.
const mostStars = 3

// Tally sums up a campaign.
type Tally struct{ Stars, MostStars, Challenges, MostChallenges int }

// Tally counts the stars and challenges won in a campaign, and those that it has.
func (p Progress) Tally(c *content.Campaign) (t Tally) {
	for _, stop := range c.Stops {
		t.Stars, t.MostStars, t.MostChallenges = t.Stars+p.Scores.Stars(stop.Map), t.MostStars+mostStars, t.MostChallenges+len(stop.Challenges)
		for _, challenge := range stop.Challenges {
			if p.Beaten(stop.Map, challenge) {
				t.Challenges++
			}
		}
	}
	return t
}

// StopNeed says what would open a stop. One that has been won is open, and so is each map of version 1.0 for those who played that.
func (p Progress) StopNeed(c *content.Campaign, stop *content.Stop) (need Need) {
	if _, veteran := p.early(); p.Won(stop.Map) || stop.Map == p.Given.Map || veteran && content.InFirstRelease("maps", stop.Map) {
		return Need{}
	}
	if !slices.ContainsFunc(stop.After, p.Won) {
		need.Wins = stop.After
	}
	if stop.Stars > 0 {
		need.Stars = max(0, stop.Stars-p.Tally(c).Stars)
	}
	return need
}

// HeroNeed says what would unlock a hero under some rules: a victory at a stop that names it, or else the stars of its rarity.
// A hero that version 1.0 had unlocked stays so.
func (p Progress) HeroNeed(hero *content.Character, rules *content.Rules) (need Need) {
	price := rules.Rarities.Row(hero.Rarity).Stars
	if early, veteran := p.early(); hero.ID == p.Given.Character || veteran && early >= price && content.InFirstRelease("characters", hero.ID) {
		return Need{}
	}
	for _, c := range p.Library.Campaigns.All() {
		for _, stop := range c.Stops {
			if slices.Contains(stop.Unlocks, hero.ID) && !slices.Contains(need.Wins, stop.Map) {
				need.Wins = append(need.Wins, stop.Map)
			}
		}
	}
	switch {
	case need.Wins == nil:
		return Need{Stars: max(0, price-p.starsFor(hero.ID))}
	case slices.ContainsFunc(need.Wins, p.Won):
		return Need{}
	default:
		return need
	}
}

// early is what version 1.0 had opened, which counts for nothing in a game of its own.
func (p Progress) early() (stars int, veteran bool) {
	stars, veteran = p.Scores.Early()
	return stars, veteran && p.Library.Game() == nil
}

// starsFor returns the stars that count towards a hero. For one of the base pack's, those of a pack's own maps do not.
// In a game of its own, all of its maps count, and no others.
func (p Progress) starsFor(hero content.ID) int {
	return p.Scores.StarsAmong(func(id content.ID) bool {
		if p.Library.Game() != nil {
			return p.Library.Maps.Get(id) != nil
		}
		return !InBase(&p.Library.Characters, &p.Base.Characters, hero) || InBase(&p.Library.Maps, &p.Base.Maps, id)
	})
}

// InBase reports whether an id names, among some definitions, one of the base pack's.
func InBase[T any](among, base *content.Section[T], id content.ID) bool {
	return base.Get(content.UsualID(id)) != nil && !among.Displaces(id)
}

// Gains is what a game has opened.
type Gains struct {
	Heroes []*content.Character
	Maps   []*content.Map
}

// Since lists what is open now and was not before.
func (p Progress) Since(before Progress, rules *content.Rules) (gains Gains) {
	for _, hero := range p.Library.Characters.All() {
		if p.HeroNeed(hero, rules).Met() && !before.HeroNeed(hero, rules).Met() {
			gains.Heroes = append(gains.Heroes, hero)
		}
	}
	for _, c := range p.Library.Campaigns.All() {
		for i := range c.Stops {
			stop := &c.Stops[i]
			if m := p.Library.Maps.Get(stop.Map); p.waits(c, stop) && !before.StopNeed(c, stop).Met() && !slices.Contains(gains.Maps, m) {
				gains.Maps = append(gains.Maps, m)
			}
		}
	}
	return gains
}
