package client

import (
	"path/filepath"
	"testing"

	"crawler/internal/play/store"
)

func TestAVictoryOpensTheNextStopAndTheChallenges(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	d.open("play", "--pack", "testdata/yard.json", "--pack", "testdata/trip.json", "--character", "tester")
	win := func() {
		t.Helper()
		d.click("Begin")
		d.until("the battle is on", func() bool { return d.Screen == ".Battle" })
		d.keys("space")
		d.until("the victory is shown", func() bool { return d.Dialog == ".results" })
	}
	d.click("New game", "Shed", "Locked", "Porch", "One life", "Choose a hero")
	win() // The challenge was not open, so this is a plain game.
	d.click("Next map")
	d.spot("Choose a hero")
	d.click("Porch", "One life")
	d.keys("Return")
	win()
	if d.Settings.Character != "guest" || d.Ledger.Lives != 1 {
		t.Errorf("the challenge was played as %s with %d lives", d.Settings.Character, d.Ledger.Lives)
	}
	d.click("Choose a map", "Custom game", "Mutators", "Rich aunt", "Done", "Choose a hero", "Begin")
	d.until("the custom game has its gold", func() bool { return d.Screen == ".Battle" && d.Ledger.Gold == 15000 })

	scores, _, err := store.At(filepath.Join(d.folder, "home")).Scores()
	d.must(err)
	plain, challenge := scores.StarsOf(store.Play{Map: "porch", Character: "tester"}), scores.StarsOf(store.Play{Map: "porch", Character: "guest", Mutator: "one_life"})
	if falsely := scores.StarsOf(store.Play{Map: "porch", Character: "guest"}); plain != 3 || challenge != 3 || falsely != 0 {
		t.Errorf("the plain game has %d stars and the challenge %d, and the challenge's hero has %d on the map", plain, challenge, falsely)
	}
}
