package content_test

import (
	"testing"

	"crawler/content"
)

func TestDiceAreSplitMix64(t *testing.T) {
	// The generator's first outputs from 0 begin e220a839 and 6e789e6a. Saved games depend on it.
	var dice content.Dice
	for _, want := range []int{0xe220a839 >> 2, 0x6e789e6a >> 2} {
		if got := dice.Below(1 << 30); got != want {
			t.Errorf("got %x, want %x", got, want)
		}
	}
}

func TestEachSeedAndStreamHasItsOwnDice(t *testing.T) {
	seen := map[content.Dice]bool{}
	for n := range uint64(10_000) {
		seen[content.NewDice(n/100, n%100)] = true
	}
	if len(seen) != 10_000 {
		t.Errorf("10,000 streams have %d different starts", len(seen))
	}
}

func TestSureOutcomesUseNoRoll(t *testing.T) {
	dice := content.NewDice(1, 1)
	if dice.Happens(0) || !dice.Happens(content.Certain) || dice != content.NewDice(1, 1) {
		t.Error("luck 0 must never happen and luck 1 always, both without a roll")
	}
	if dice.Below(0) != 0 || dice.Below(-5) != 0 {
		t.Error("a roll among no numbers must give 0")
	}
}
