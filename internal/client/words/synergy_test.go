package words

import (
	"slices"
	"testing"

	"crawler/internal/dev/testpack"
)

func TestSynergiesNameWhatAnOfferCombinesWith(t *testing.T) {
	l := testpack.Library(t, "1..O", `
statuses.wet {name: Wet, takes: {shock: 1.5}}
towers.hose {name: Hose, cost: 1, damage: 1, effects: [{kind: STATUS, status: wet, duration: 1}]}
towers.rod {name: Rod, cost: 1, damage: 1, upgrades: [coil]}
towers.coil {cost: 1, damage: 1, tags: [shock]}
relics.rain {name: Rain, abilities: [{trigger: ON_SPAWN, of: "actor.has('enemy')", target: ACTOR, effects: [{kind: STATUS, status: wet, duration: 1}]}]}
relics.mop {name: Mop, abilities: [{trigger: ON_DEATH, of: "actor.has('wet')", effects: [{kind: GOLD, amount: 1}]}]}
relics.duster {name: Duster, abilities: [{trigger: ON_DEATH, of: "not actor.has('wet')", effects: [{kind: GOLD, amount: 1}]}]}
relics.nozzle {name: Nozzle, family: hose}`)
	hose, rod, rain, mop, duster, nozzle := l.Towers.Get("hose"), l.Towers.Get("rod"), l.Relics.Get("rain"), l.Relics.Get("mop"), l.Relics.Get("duster"), l.Relics.Get("nozzle")
	for _, c := range []struct {
		offered any
		owned   []any
		want    []string
	}{
		{hose, []any{rod, mop, duster}, []string{"Wet, for your Rod: +50% damage.", "Wet, for your Mop."}},
		{rod, []any{hose, rain, mop}, []string{"Wet, from your Hose: +50% damage.", "Wet, from your Rain: +50% damage."}},
		{mop, []any{hose, rod, mop}, []string{"Wet, from your Hose."}},
		{nozzle, []any{hose, rod}, []string{"Works with your Hose."}},
		{duster, []any{hose, rain}, nil},
	} {
		var got []string
		for _, synergy := range (Book{Library: l}).Synergies(c.offered, c.owned) {
			got = append(got, synergy.Text)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
