package match

import (
	"cmp"
	"os"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

// firstSave is what the test reads of a save of format 1, without the help of the code under test.
type firstSave struct {
	Game struct {
		Content json.RawMessage
		Now     struct {
			State struct {
				Entities []struct {
					Identity struct {
						ID  components.ID
						Def content.ID
					}
					Body   struct{ At maps.Point }
					Health *struct{ Now, Max maps.Fixed }
				}
			}
		}
	}
}

// Version 1.0.0 wrote each save and its summary, with 'sim --bot greedy --map MAP --character HERO --ticks N --save FILE --json'.
func TestSavesFromMidWaveOnEachFirstMapOpenWhole(t *testing.T) {
	for _, name := range []string{"undercroft", "moonwood", "ossuary", "frostpass", "fairy_ring", "forge"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data := unzipped("format-1/" + name)
			var old firstSave
			must.Get(0, json.Unmarshal(data, &old))
			record := must.Get(Decode(data, testpack.Base(t)))
			m := must.Get(record.Resume())
			same(t, "lost of the summary", testpack.Lost(t, must.Get(os.ReadFile("testdata/format-1/"+name+".json")), must.Get(json.Marshal(m.Summary()))), []string(nil))
			same(t, "lost of the content", testpack.Lost(t, old.Game.Content, must.Get(record.Library().MarshalJSON())), []string(nil))
			same(t, "pictures and sounds that are gone", record.Library().MissingAssets(), []content.Ref(nil))
			same(t, "a crowd is on the field", len(m.world.All(components.Enemy)) > 20, true)
			for _, was := range old.Game.Now.State.Entities {
				e := m.world.Get(was.Identity.ID)
				who := cmp.Or(was.Identity.Def, e.Def().ID) // A shot had none.
				same(t, "who and where", []any{e.Def().ID, e.Body().At}, []any{who, was.Body.At})
				if was.Health != nil && e.Health() != nil {
					same(t, "health", []maps.Fixed{e.Health().Now, e.Health().Max}, []maps.Fixed{was.Health.Now, was.Health.Max})
				}
			}

			wave, kills := m.world.Ledger().Wave, m.world.Ledger().Kills
			again := must.Get(DecodeBare(must.Get(m.stepped(10).Record().EncodeBare()), record.Library()))
			same(t, "saved again", must.Get(again.Resume()).finishWave().Hash(), m.finishWave().Hash())
			same(t, "the towers fought on", m.world.Ledger().Kills > kills, true)
			same(t, "rewound", m.Rewind(wave), nil)
			same(t, "called again", m.Do(ecs.Command{Do: ecs.StartWave}), nil)
		})
	}
}

func TestAScriptWithAllThatTheSecondVersionAddedOpensWhole(t *testing.T) {
	data := must.Get(os.ReadFile("testdata/script-2.0.json"))
	script := must.Get(ReadScript("script", data, testpack.Language(t)))
	same(t, "lost", testpack.Lost(t, data, must.Get(json.Marshal(script))), []string(nil))
}
