package dungeon_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/bot"
	"crawler/internal/play/dungeon"
	"crawler/internal/play/match"
	"crawler/maps"
)

func playable(library *content.Library, order dungeon.Order) *content.Library {
	return must.Get(library.With(must.Get(dungeon.Generate(library, order)), must.Get(dungeon.Waves(library, order))))
}

func TestAGeneratedMapPlaysAlikeInARestoredLibrary(t *testing.T) {
	base, order := testpack.Base(t), dungeon.Order{Dungeon: "catacombs", Seed: 7}
	first := playable(base, order)
	saved := must.Get(first.MarshalJSON())
	restored := must.Get(content.Restore(saved, nil))
	order.Seed++
	other := playable(restored, order)
	order.Seed--
	again := playable(other, order)
	if base.Maps.Get(dungeon.DefaultID) != nil || bytes.Equal(must.Get(other.MarshalJSON()), saved) || !bytes.Equal(must.Get(again.MarshalJSON()), saved) {
		t.Fatal("With must leave its library alone, and replace a map of the same id")
	}
	var ledgers []string
	for _, library := range []*content.Library{first, restored, again} {
		m := must.Get(match.New(library, ecs.Setup{Map: dungeon.DefaultID, Character: "warden", Difficulty: "normal", Seed: 1}))
		m.Play(must.Get(bot.New("greedy", 1)), 60*content.TicksPerSecond)
		if m.World().Score() == 0 {
			t.Fatal("nothing happened in a minute")
		}
		ledgers = append(ledgers, fmt.Sprint(m.Hash()))
	}
	if ledgers[0] != ledgers[1] || ledgers[0] != ledgers[2] {
		t.Errorf("the hashes differ: %v", ledgers)
	}
}

func TestWithRefusesWhatCouldNotBeRestored(t *testing.T) {
	base, order := testpack.Base(t), dungeon.Order{Dungeon: "catacombs"}
	for want, spoil := range map[string]func(*content.Map, *content.WaveSet){
		`no theme has the id "none"`: func(m *content.Map, _ *content.WaveSet) { m.Theme = "none" },
		`"lives"`:                    func(m *content.Map, _ *content.WaveSet) { m.Lives = 0 },
		"cannot be on wall":          func(m *content.Map, _ *content.WaveSet) { m.Start = &maps.Tile{} },
		"needs an id":                func(m *content.Map, _ *content.WaveSet) { m.ID = "" },
		"cannot have abilities":      func(m *content.Map, _ *content.WaveSet) { m.Abilities = base.Traps.Get("spikes").Abilities },
		"is not a boss":              func(_ *content.Map, w *content.WaveSet) { w.Growth.Bosses = []content.ID{"rat"} },
	} {
		m, waves := must.Get(dungeon.Generate(base, order)), must.Get(dungeon.Waves(base, order))
		spoil(m, waves)
		if _, err := base.With(m, waves); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	base := testpack.Base(b)
	all := base.Dungeons.All()
	for i := 0; b.Loop(); i++ {
		must.Get(dungeon.Generate(base, dungeon.Order{Dungeon: all[i%len(all)].ID, Seed: uint64(i)}))
	}
}

func BenchmarkWith(b *testing.B) {
	base, order := testpack.Base(b), dungeon.Order{Dungeon: "catacombs"}
	m, waves := must.Get(dungeon.Generate(base, order)), must.Get(dungeon.Waves(base, order))
	for b.Loop() {
		must.Get(base.With(m, waves))
	}
}
