package progress_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/dev/testpack"
	"crawler/internal/play/progress"
	"crawler/internal/play/store"
)

// player has a folder of scores, which may begin with a file of version 1.0.
type player struct {
	*testing.T
	progress.Progress
	home *store.Store
}

func newPlayer(t *testing.T, library *content.Library, scores string) *player {
	t.Helper()
	folder := t.TempDir()
	if scores != "" {
		if err := os.WriteFile(filepath.Join(folder, "scores.json"), []byte(scores), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p := &player{t, progress.Progress{Library: library, Base: testpack.Base(t)}, store.At(folder)}
	p.read()
	return p
}

func (p *player) read() {
	p.Helper()
	var err error
	if p.Scores, _, err = p.home.Scores(); err != nil {
		p.Fatal(err)
	}
}

// win returns the ids of what a victory opens.
func (p *player) win(id content.ID, stars int, mutators ...content.ID) string {
	p.Helper()
	before := p.Progress
	if _, err := p.home.AddScore(store.Score{Map: id, Character: "warden", Difficulty: "normal", Stars: stars, Mutators: mutators}); err != nil {
		p.Fatal(err)
	}
	p.read()
	var ids []string
	gains := p.Since(before, p.Library.Rules.GetOrFirst(""))
	for _, m := range gains.Maps {
		ids = append(ids, string(m.ID))
	}
	for _, hero := range gains.Heroes {
		ids = append(ids, string(hero.ID))
	}
	return strings.Join(ids, " ")
}

func (p *player) heroes() string {
	var ids []string
	for _, hero := range p.Library.Characters.All() {
		if p.HeroNeed(hero, p.Library.Rules.GetOrFirst("")).Met() {
			ids = append(ids, string(hero.ID))
		}
	}
	return strings.Join(ids, " ")
}

func (p *player) stops() string {
	var ids []string
	for _, c := range p.Library.Campaigns.All() {
		for i, stop := range c.Stops {
			if p.StopNeed(c, &c.Stops[i]).Met() {
				ids = append(ids, string(stop.Map))
			}
		}
	}
	return strings.Join(ids, " ")
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestTheShippedCampaignOpensSomethingUntilItsLastStop(t *testing.T) {
	p := newPlayer(t, testpack.Base(t), "")
	campaign := p.Library.Campaigns.GetOrFirst("")
	equal(t, "open at first", p.stops()+" "+p.heroes(), "undercroft warden ranger")
	equal(t, "a defeat opens", p.win("undercroft", 0), "")
	equal(t, "a game with mutators opens", p.win("undercroft", 3, "rich_aunt"), "")
	for _, step := range [][2]string{
		{"undercroft", "moonwood ossuary"}, {"ossuary", "frostpass cleric"}, {"moonwood", "pyromancer"}, {"frostpass", "fairy_ring quarry"},
		{"quarry", "forge"}, {"forge", "breach tinker"}, {"fairy_ring", "twin_shrines"}, {"twin_shrines", "stormcaller"},
		{"breach", "labyrinth sluices"}, {"labyrinth", "druid"}, {"sluices", "rogue"},
	} {
		equal(t, step[0]+" opens", p.win(content.ID(step[0]), 1), step[1])
	}
	equal(t, "the last stop needs", fmt.Sprint(p.StopNeed(campaign, campaign.Stop("treasury"))), "{[] 4}")
	equal(t, "the next stop", p.NextStop(campaign, "sluices"), nil)
	equal(t, "two better victories open", p.win("undercroft", 3)+p.win("moonwood", 3), "treasury")
	p.win("undercroft", 1, "rising_damp")
	p.win("undercroft", 3, "close_quarters", "sore_feet")
	p.win("moonwood", 0, "woodcraft")
	equal(t, "tally", p.Tally(campaign), progress.Tally{Stars: 15, MostStars: 36, Challenges: 1, MostChallenges: 24})
	equal(t, "maps in no campaign", len(p.Loose()), 0)
}

func TestTheNextStopFollowsTheMapJustWon(t *testing.T) {
	p := newPlayer(t, testpack.Base(t), "")
	campaign := p.Library.Campaigns.GetOrFirst("")
	p.win("undercroft", 1)
	p.win("ossuary", 1)
	equal(t, "after the Ossuary", p.NextStop(campaign, "ossuary").Map, "frostpass")
	equal(t, "after nothing", p.NextStop(campaign, "").Map, "moonwood")
}

// Version 1.0 had every map open, and unlocked heroes at 1, 3 and 6 stars, won on any map.
func TestNothingThatTheFirstReleaseHadOpenIsLocked(t *testing.T) {
	const firstMaps = "undercroft moonwood ossuary frostpass fairy_ring forge"
	for stars, heroes := range map[string]string{
		`"forge": 0`: "warden ranger", `"mire": 1`: "warden ranger pyromancer", `"mire": 2`: "warden ranger pyromancer",
		`"undercroft": 3`:                        "warden ranger pyromancer cleric stormcaller",
		`"undercroft": 3, "mire": 2`:             "warden ranger pyromancer cleric stormcaller",
		`"undercroft": 3, "mire": 3`:             "warden ranger pyromancer cleric stormcaller rogue",
		`"a": 3, "b": 3, "c": 3, "d": 3, "e": 3`: "warden ranger pyromancer cleric stormcaller rogue",
	} {
		p := newPlayer(t, testpack.Base(t), `{"format": 1, "stars": {`+stars+`}, "scores": []}`)
		for range 2 { // The second time, the file has been written anew.
			equal(t, "heroes with "+stars, p.heroes(), heroes)
			equal(t, "stops with "+stars, p.stops(), firstMaps)
			p.win("undercroft", 0)
		}
	}
}

func TestTheFrozenScoresOfTheFirstReleaseCarryOver(t *testing.T) {
	frozen, err := os.ReadFile("../store/testdata/format-1/scores.json")
	if err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, testpack.Base(t), string(frozen))
	equal(t, "a later victory opens", p.win("forge", 1), "breach tinker")
	equal(t, "heroes", p.heroes(), "warden ranger pyromancer cleric stormcaller tinker")
	equal(t, "the map's stars", p.Scores.Stars("undercroft"), 3)
	equal(t, "the Warden's on Hard", p.Scores.StarsOf(store.Play{Map: "undercroft", Character: "warden", Difficulty: "hard"}), 2)
}

func TestTheCommandLineOpensAnything(t *testing.T) {
	p := newPlayer(t, testpack.Base(t), "")
	p.Given.Map, p.Given.Character = "treasury", "druid"
	equal(t, "open", p.stops()+" "+p.heroes(), "undercroft treasury warden ranger druid")
}

func TestAPackShipsACampaignAndLooseMaps(t *testing.T) {
	p := newPlayer(t, testpack.OnBase(t, []byte(`{"format": 1, "id": "p",
		"characters": [{"id": "monk", "extends": "warden"}, {"id": "bard", "extends": "warden", "rarity": "RARE"}],
		"maps": [{"id": "a", "extends": "moonwood"}, {"id": "b", "extends": "a"}, {"id": "c", "extends": "a"}, {"id": "quarry", "extends": "a"}],
		"campaigns": [{"id": "trip", "stops": [{"map": "a", "x": 0, "y": 0}, {"map": "b", "x": 1, "y": 1, "after": ["a"], "unlocks": ["monk"]}]}]}`)), "")
	equal(t, "open", p.stops()+" "+p.heroes(), "undercroft a warden ranger")
	equal(t, "the first stop opens", p.win("a", 2), "b")
	equal(t, "the second", p.win("b", 1), "monk bard")
	equal(t, "the loose map after c", p.NextLoose("c").ID, "quarry")
	equal(t, "a pack's map of a base id opens", p.win("quarry", 3), "")
	equal(t, "the campaign of the base map", p.CampaignOf("base.quarry").ID, "long_night")
}
