package variant

import "testing"

func TestADescentIsAVariantIfWhatItCanOfferChanges(t *testing.T) {
	base := withPack(t, nothing)
	relic := string(base.Relics.All()[0].ID)
	for change, differs := range map[string]bool{
		walkover: false,
		`"characters": [{"id": "ranger2", "extends": "ranger"}], "relics": [{"id": "` + relic + `", "extends": "` + relic + `", "name": "Renamed"}]`: false,
		`"relics": [{"id": "` + relic + `", "extends": "` + relic + `", "rarity": "MYTHIC"}]`:                                                        true,
		`"relics": [{"id": "gift"}]`:                                          true,
		`"descents": [{"id": "descent", "extends": "descent", "lives": 999}]`: true,
	} {
		if got := OfDescent(withPack(t, change), base, "descent", "warden"); (got != "") != differs {
			t.Errorf("%s gives the variant %q", change, got)
		}
	}
}
