package content_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"crawler/content"
)

func TestMistakesInACampaignAreLocated(t *testing.T) {
	const first = `{"map": "undercroft", "x": 0.5, "y": 0.5},` + "\n"
	for stop, want := range map[string]string{
		`"map": "undercroft", "x": 0, "y": 0`:                                         `"undercroft" is a stop of this campaign already`,
		`"map": "forj", "x": 0, "y": 0`:                                               `"forge"`,
		`"map": "forge", "x": 0.52, "y": 0.47`:                                        `would cover that of "undercroft"`,
		`"map": "forge", "x": 40, "y": 0`:                                             `"x"`,
		`"map": "forge", "x": 0, "y": 0, "after": ["forge"]`:                          `must name the map of an earlier stop`,
		`"map": "forge", "x": 0, "y": 0, "stars": 4`:                                  `hold 3 stars`,
		`"map": "forge", "x": 0, "y": 0, "unlocks": ["warden"]`:                       `is the first hero`,
		`"map": "forge", "x": 0, "y": 0, "challenges": ["one_life", "one_life"]`:      `twice`,
		`"map": "forge", "x": 0, "y": 0, "outro": "` + strings.Repeat("é", 601) + `"`: `601 letters`,
	} {
		text := `{"format": 1, "id": "p", "campaigns": [{"id": "c", "stops": [` + first + `{` + stop + `}]}]}`
		_, err := content.LoadFS(fstest.MapFS{"pack.json": {Data: []byte(text)}}, ".")
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "pack.json:2:") {
			t.Errorf("%.70s: got %v, want %s on line 2", stop, err, want)
		}
	}
}

func TestEachShippedMutatorHasItsOwnIconAndEachStopItsStory(t *testing.T) {
	l, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range l.Mutators.All() {
		if m.Graphic != content.Ref("base:art/mutators/"+m.ID+".png") || m.Description == "" {
			t.Errorf("%s is drawn as %q, and described as %q", m.ID, m.Graphic, m.Description)
		}
	}
	for _, stop := range l.Campaigns.GetOrFirst("").Stops {
		if stop.Intro == "" || stop.Outro == "" || len(stop.Challenges) != 2 {
			t.Errorf("%s lacks some of its story or its two challenges", stop.Map)
		}
	}
}
