package page_test

import (
	"image"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/page"
)

// savedRun has two sides, a limit and trials.
func savedRun(f *testing.F) []byte {
	definitions := strings.ReplaceAll(`
		items.ring {effects: [{kind: STAT, stat: DAMAGE, amount: 1}]}
		relics.tithe {abilities: [{trigger: ON_WAVE_END, effects: [{kind: GOLD, amount: 5}]}]}
		enemies.walker {drop: 1}
		themes.plain {ambient: "#202020", backdrop: "#000000", road: GROUND, floor: GROUND, platform: GROUND, wall: GROUND, water: GROUND,
			gate: {graphic: "base:art/ui/coin.png"}, objective: {graphic: "base:art/ui/coin.png"}}
		maps.field {gold: 100}
		waves.waves {list: [{groups: [{enemy: walker, count: 2}]}, {groups: [{enemy: walker, count: 9, interval: 0}]}]}`,
		"GROUND", `{pattern: DIRT, color: "#111111", accent: "#000000"}`)
	const drawing = "1....O _H____"
	study := balance.Study{
		Library: testpack.Library(f, drawing, definitions), Against: testpack.Library(f, drawing, definitions+"\nenemies.walker {hp: 900}"), AgainstName: "harder",
		Setups: []ecs.Setup{testpack.Setup(1)}, Bot: "greedy", Games: 20, Budget: 10, Limits: balance.Limits{Ban: []content.ID{"post"}},
	}
	run := must.Get(study.Play(f.Context(), balance.Options{}))
	must.Get(0, run.Try(f.Context(), balance.Options{}))
	return must.Get(run.Encode())
}

// report makes each kind of report of a run, if that opens. It is here because this package can import both.
func report(t *testing.T, data []byte) (opened bool) {
	run, err := balance.Decode(data, nil)
	if err != nil {
		return false
	}
	r := run.Report()
	must.Get(json.Marshal(r))
	must.Get(r.CSV())
	must.Get(page.Render(r, run.Library(), func(m *content.Map, _ *content.Theme, side int) *image.RGBA {
		return image.NewRGBA(image.Rect(0, 0, side*m.Grid().Width(), side*m.Grid().Height()))
	}))
	if run.Merge(must.Get(balance.Decode(must.Get(run.Encode()), nil))) == nil {
		t.Error("it merges with itself")
	}
	return true
}

func FuzzRun(f *testing.F) {
	f.Add(savedRun(f))
	f.Fuzz(func(t *testing.T, data []byte) { report(t, data) })
}

func FuzzValuesOfARun(f *testing.F) { testpack.FuzzValues(f, savedRun(f), report, "content") }
