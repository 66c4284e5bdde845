package descent

import (
	"math"
	"slices"
	"testing"

	"crawler/content"
	"crawler/internal/dev/must"
)

// offered counts what the first drafts of many seeds hold.
func offered(t *testing.T, r *Run, seeds uint64) map[content.ID]int {
	counts := map[content.ID]int{}
	for r.state.Setup.Seed = range seeds {
		offers := r.dealer(draftStream).draft()
		for i, offer := range offers {
			if counts[offer.ID]++; slices.Index(offers, offer) < i {
				t.Fatalf("%v is offered twice", offer)
			}
		}
	}
	return counts
}

func TestOffersFollowTheRarityTableAndLuck(t *testing.T) {
	const drafts = 20_000
	library := pack(t, "descents.pit {draft: {size: 1, family: 0, change: 0}}")
	plain, lucky := offered(t, must.Get(New(library, Setup{})), drafts), offered(t, must.Get(New(library, Setup{Character: "lucky"})), drafts)
	// A purse of gold, which is 3% of the table, is rolled again.
	for id, chance := range map[content.ID]float64{"c1": 0.35, "uncommon": 0.15, "rare": 0.08, "epic": 0.03, "legendary": 0.009, "mythic": 0.001} {
		if want := drafts * chance / 0.97; math.Abs(float64(plain[id])-want) > 4*math.Sqrt(want) {
			t.Errorf("%s was offered %d times, not about %.0f", id, plain[id], want)
		}
	}
	if lucky["rare"] < plain["rare"]*3/2 {
		t.Errorf("luck made %d RARE offers of %d", lucky["rare"], plain["rare"])
	}
}

func TestNoOfferIsUselessOrHeldBack(t *testing.T) {
	library := pack(t, "")
	r := must.Get(New(library, Setup{Tier: 1}))
	r.give(Thing{Kind: Relic, ID: "c1"})
	expect := func(want map[content.ID]bool) {
		t.Helper()
		counts := offered(t, r, 200)
		for id, wanted := range want {
			same(t, string(id), counts[id] > 0, wanted)
		}
	}
	expect(map[content.ID]bool{"c1": false, "c2": true, "c3": true, "c4": false, "pin": false, "torch": true, "sharp": true, "bright": false, "bellows": false})
	r.give(Thing{Kind: Family, ID: "torch"})
	expect(map[content.ID]bool{"torch": false, "bright": true, "bellows": true})

	r = must.Get(New(pack(t, "descents.pit {relics: [c2], draft: {max_families: 2}}"), Setup{Tier: EveryTier}))
	same(t, "narrow pools", offered(t, r, 50), map[content.ID]int{"c2": 50})
	r = must.Get(New(pack(t, "descents.pit {draft: {size: 1, family: 0, family_until: 3}}"), Setup{}))
	same(t, "a family first", offered(t, r, 50), map[content.ID]int{"torch": 50})
}

func TestTiersAreEarnedInOrder(t *testing.T) {
	def := pack(t, "").Descents.Get("pit")
	same(t, "tiers", []int{def.TierFor(1, 1, 1), def.TierFor(2, 1, 0), def.TierFor(2, 1, 1)}, []int{0, 1, 2})
}
