package trial

import (
	"math"
	"sync"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

const towers = `
	towers.bow {damage: 10, range: 3, fighting_style: PH}
	towers.sting {range: 3, fighting_style: MH, effects: [{kind: STATUS, status: venom}]}
	statuses.venom {duration: 2, abilities: [bite]}
	abilities.bite {trigger: AUTO, cooldown: 1, effects: [{kind: DAMAGE, amount: 5, pure: true}]}
	towers.flag {abilities: [{trigger: ALWAYS, target: TOWERS, radius: 2, effects: [{kind: STAT, stat: DAMAGE, amount: 0.5}]}]}
	towers.farm {abilities: [{trigger: ON_WAVE_END, every: 2, effects: [{kind: GOLD, amount: 30}]}]}
	towers.tar {range: 3, pulse: true, fighting_style: MH, cooldown: 0.1, effects: [{kind: SLOW, amount: 0.4, duration: 0.2}]}
	enemies.plated {hp: 10, armor: 0.6}
`

func benchOf(t *testing.T, changes string) *Bench {
	t.Helper()
	library := testpack.Library(t, "1..O", towers+changes)
	return New(library, library.Maps.All()[0], ecs.Loadout{})
}

func (b *Bench) tower(id content.ID) *Profile {
	return b.Profile(Piece{Kind: components.Tower, ID: id})
}

const sturdy = 1000 * maps.One

func TestTrialsAgreeWithArithmetic(t *testing.T) {
	b := benchOf(t, `maps.field {takes: {bow: 2}}`)
	bow := b.tower("bow")
	for what, c := range map[string]struct {
		got  maps.Fixed
		want float64
	}{
		"10 damage a second, less a fifth for armor": {bow.Rate(sturdy, file), 8},
		"armor of 60% against 20%":                   {bow.Against(b.library.Enemies.Get("plated")).Damage, 0.5},
		"a map on which its hits count twice":        {bow.InWave(3).Damage, 2},
		"an aura of 50%":                             {bow.Boost(b.tower("flag")), 0.5},
		"30 gold at every other wave":                {b.tower("farm").Income(0), 15},
		"a slow of 40% on seven tenths of the road":  {b.tower("tar").Hold(), 0.47},
		"nothing from a farm":                        {bow.Boost(b.tower("farm")), 0},
	} {
		if math.Abs(c.got.Float()-c.want) > c.want/10 {
			t.Errorf("%s: got %v, want %v", what, c.got, c.want)
		}
	}
}

func cached() int {
	cache.RLock()
	defer cache.RUnlock()
	return len(cache.results)
}

func TestResultsAreCachedByAllTheContentThatTheyRestOn(t *testing.T) {
	first := benchOf(t, "").tower("sting").Rate(sturdy, 0)
	before := cached()
	if again := benchOf(t, "towers.bow {damage: 99}").tower("sting").Rate(sturdy, 0); again != first || cached() != before {
		t.Errorf("an edit to another tower gave %v for %v, and took %d more trials", again, first, cached()-before)
	}
	// The ability is two references away.
	if doubled := benchOf(t, "abilities.bite {effects: [{kind: DAMAGE, amount: 10, pure: true}]}").tower("sting").Rate(sturdy, 0); (doubled/2-first).Float() > 0.01 || doubled < first*19/10 {
		t.Errorf("twice the bite gave %v for %v", doubled, first)
	}
}

func TestParallelBenchesAgreeWithOneThatFindsNothingCached(t *testing.T) {
	measure := func(b *Bench) [3]maps.Fixed {
		sting := b.tower("sting")
		return [...]maps.Fixed{sting.Rate(sturdy, throng), sting.Boost(b.tower("tar")), b.tower("tar").Boost(sting)}
	}
	var got [3][3]maps.Fixed
	var all sync.WaitGroup
	for i := range got {
		b := benchOf(t, "")
		all.Go(func() { got[i] = measure(b) })
	}
	all.Wait()
	cache.results = nil
	b := benchOf(t, "")
	b.tower("tar").Boost(b.tower("sting")) // in another order
	if want := measure(b); got != [...][3]maps.Fixed{want, want, want} {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestATowerThatSwampsTheYardEndsItsTrial(t *testing.T) {
	b := benchOf(t, `
		npcs.ant {hp: 1000, hostility: HOSTILE, damage: 1, range: 2}
		towers.nest {abilities: [{trigger: AUTO, cooldown: 0.1, effects: [{kind: SUMMON, npc: ant, count: 100}]}]}`)
	if b.tower("nest").Idle() {
		t.Error("a swarm counts for nothing")
	}
}
