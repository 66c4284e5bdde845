package descent

import (
	"errors"
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/maps"
)

func TestWhatCarriesDown(t *testing.T) {
	r := choose(must.Get(New(pack(t, only("reward: {relics: 1, items: 1}")+"enemies.walker {drop: 0}"), Setup{Seed: 1})), 0)
	first := r.Match().World()
	first.Ledger().Lives = 6
	reward := fight(r, builder{}).Steps()[0].Reward
	drafted := r.Offers()[0].Thing
	same(t, "coins", r.Holdings().Coins, 20+(first.Ledger().Gold+1)/2)

	second := choose(choose(r, 0), 0).Match().World()
	same(t, "lives", second.Ledger().Lives, 6)
	same(t, "level", second.Hero().Career().Level, first.Hero().Career().Level)
	same(t, "experience", second.Hero().Career().Experience, first.Hero().Career().Experience.Floor())
	same(t, "talents", second.Learned(), []content.ID{"knack"})
	same(t, "items", second.Loadout().Items, []content.ID{reward[1].ID})
	same(t, "towers standing", len(second.All(components.Tower)), 0)
	same(t, "gold", second.Ledger().Gold, 100)
	if held := slices.Concat(second.Loadout().Relics, second.Buildable()); !slices.Contains(held, reward[0].ID) || !slices.Contains(held, drafted.ID) {
		t.Errorf("%v lacks %v or %v", held, reward[0], drafted)
	}
}

func TestAWholeDescent(t *testing.T) {
	r := must.Get(New(pack(t, only("score: 3, reward: {coins: 5}")), Setup{Seed: 2, Peril: 1}))
	var phases []Phase
	for ; r.Phase() != Over; advance(r, 10_000) {
		phases = append(phases, r.Phase())
	}
	same(t, "phases", slices.Compact(phases), []Phase{AtDoors, OnFloor, AtDraft, AtDoors, OnFloor, AtChest, AtDraft, AtDoors, OnFloor})
	s, points := r.Summary(), 1000
	for _, floor := range s.Floors {
		points += 3 * (floor.Kills + 100*floor.Waves + 10*floor.Lives)
	}
	same(t, "outcome", s.Outcome, ecs.Won)
	same(t, "score", s.Score, 2*points)
	same(t, "bosses", []content.ID{s.Floors[0].Boss, s.Floors[1].Boss, s.Floors[2].Boss}, []content.ID{"", "ogre", "ogre"})
	same(t, "the last floor's reward", len(s.Floors[2].Reward), 0)
	same(t, "an upgrade's damage is its family's", Damage{s.Damage[0].Source, s.Damage[0].ID, 0}, Damage{ByTowers, "pin", 0})
	refused(t, r.Choose(0), "over")
}

func TestDamageAddsUpToTheLedgers(t *testing.T) {
	library := pack(t, only("weight: 1")+`relics.c1 {abilities: [{trigger: AUTO, cooldown: 0.1, target: ENEMIES, effects: [{kind: DAMAGE, amount: 5}]}]}`)
	r := must.Get(New(library, Setup{}))
	r.give(Thing{Kind: Relic, ID: "c1"})
	w := choose(r, 0).Match().World()
	fight(r, builder{})
	totals := w.Ledger().Damage
	if totals.Relics == 0 {
		t.Fatal("the relic dealt nothing")
	}
	same(t, "damage", r.Summary().Damage, added(nil, Damage{ByTowers, "pin", totals.Towers}, Damage{ByRelics, "c1", totals.Relics}, Damage{ByHero, "", totals.Hero}))
}

func TestALostFloorEndsTheDescent(t *testing.T) {
	r := fight(choose(must.Get(New(pack(t, only("reward: {relics: 1}")+"descents.pit {lives: 2}"), Setup{})), 0), caller{})
	same(t, "end", []any{r.Phase(), r.Outcome(), r.Holdings().Lives, len(r.Holdings().Relics)}, []any{Over, ecs.Lost, 0, 0})
}

func TestARefusedChoiceChangesNothing(t *testing.T) {
	r := must.Get(New(pack(t, only("weight: 1")), Setup{}))
	before := r.Hash()
	same(t, "an unproven floor", errors.Is(r.Choose(0), ErrNotReady), true)
	refused(t, r.Choose(Pass), "through a door")
	refused(t, r.Choose(1), "no choice 2")
	refused(t, r.Choose(-2), "no choice")
	refused(t, r.FinishFloor(), "no floor")
	same(t, "hash", r.Hash(), before)
	refused(t, choose(r, 0).Choose(Pass), "not finished")
	refused(t, r.FinishFloor(), "no floor")
	coins := fight(r, builder{}).Holdings().Coins
	same(t, "a skipped draft pays", choose(r, Pass).Holdings().Coins, coins+7)
}

func TestAPedlarSellsEachWareOnce(t *testing.T) {
	r := must.Get(New(pack(t, only("kind: PEDLAR")), Setup{Seed: 3, Peril: 2}))
	offers := slices.Clone(choose(r, 0).Offers())
	same(t, "a relic's price", offers[0].Price, 2*2*r.Rules().Rarities.Row(offers[0].Rarity).Price)
	same(t, "healing", offers[2], Offer{Thing: Thing{Kind: Lives, Amount: 1}, Price: 10})
	refused(t, r.Choose(0), "you have 0")
	r.state.Holdings.Coins = offers[0].Price + 10
	refused(t, r.Choose(2), "all your lives")
	r.state.Holdings.Lives = 2
	refused(t, choose(r, 0).Choose(0), "sold")
	w := choose(choose(r, 2), Pass).Match().World()
	same(t, "bought", []any{r.Holdings().Coins, w.Ledger().Lives, w.Loadout().Relics}, []any{0, 3, []content.ID{offers[0].ID}})
}

func TestAShrineTakesItsPrice(t *testing.T) {
	library := pack(t, only("kind: SHRINE"))
	r := choose(must.Get(New(library, Setup{})), 0)
	gift := r.Bargains()[0].Gives[0]
	w := choose(r, 0).Match().World()
	same(t, "struck", []any{gift.Rarity >= content.Rare, w.Ledger().Lives, w.Loadout().Relics, w.Loadout().Mutators}, []any{true, 7, []content.ID{gift.ID}, []content.ID{"hex"}})
	choose(choose(fight(r, builder{}), Pass), 0)
	same(t, "a curse is laid once", len(r.Bargains()), 0)
	same(t, "and lasts", choose(r, Pass).Match().World().Loadout().Mutators, []content.ID{"hex"})

	r = must.Get(New(library, Setup{}))
	r.state.Holdings.Lives = 3
	same(t, "the last life is never asked", len(choose(r, 0).Bargains()), 0)

	r = must.Get(New(pack(t, only("kind: SHRINE")+"descents.pit {bargains: [{name: Swap, gives: {levels: 2}, takes: {relics: 1, coins: 4}}]}"), Setup{}))
	r.give(Thing{Kind: Relic, ID: "c1"}, Thing{Kind: Coins, Amount: 5})
	h := choose(choose(r, 0), 0).Holdings()
	same(t, "swapped", []int{len(h.Relics), h.Coins, h.Level}, []int{0, 1, 3})
}

func TestPerilsAddUp(t *testing.T) {
	library := pack(t, only("weight: 1"))
	floor := func(peril int) (*Run, *ecs.World, content.Census) {
		r := choose(must.Get(New(library, Setup{Peril: peril})), 0)
		choose(choose(fight(r, builder{}), Pass), 0)
		w := r.Match().World()
		return r, w, w.Census(new(w.PlanWave(2)))
	}
	_, _, calm := floor(0)
	r, w, dire := floor(2)
	same(t, "health", []int{dire.HP.Round(), dire.BossHP.Round()}, []int{(3 * calm.HP).Round(), (6 * calm.BossHP).Round()})
	same(t, "gold and lives", []int{w.Ledger().Gold, w.FullLives(), r.FullLives()}, []int{50, 5, 5})
	same(t, "damage", w.PlanWave(2).Power, maps.One*3/2)
	same(t, "the peril's mutator and the door's", []any{len(w.Loadout().Mutators), w.Loadout().Mutators[0]}, []any{2, content.ID("hex")})
	same(t, "offers", len(r.dealer(draftStream).draft()), 2)
}

func TestLivesThatAMutatorKeepsOffAFloorWait(t *testing.T) {
	r := choose(must.Get(New(pack(t, only("mutator_chance: 1")+"mutators.hex {max_lives: 2}\ndescents.pit {mutators: [hex]}"), Setup{})), 0)
	same(t, "on the floor", r.Match().World().Ledger().Lives, 2)
	r.Match().World().Ledger().Lives--
	same(t, "after it", fight(r, builder{}).Holdings().Lives, 9)
}

func TestRewindingMarksTheDescent(t *testing.T) {
	r := choose(must.Get(New(pack(t, only("weight: 1")), Setup{})), 0)
	advance(r, 20)
	same(t, "before", r.Assisted(), false)
	must.Get(0, r.Match().Rewind(1))
	same(t, "after", must.Get(reopened(finish(r)).Verify(t.Context(), trust)).Assisted(), true)
}
