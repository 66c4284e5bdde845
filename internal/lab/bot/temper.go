package bot

import (
	"crawler/content"
	"crawler/maps"
)

// percent is the unit of the bots' rules of thumb.
const percent = maps.One / 100

// temper is what makes one seed play unlike another. Its likes are hashes, and
// not draws from a stream, so they are the same whenever they are asked for.
type temper struct {
	seed uint64
	// reflex is the ticks between two looks at the field.
	reflex content.Tick
	// crowd is how many enemies it waits for before it spends an ability.
	crowd int
	// mazing and upgrading multiply what it thinks fences and upgrades are worth.
	mazing, upgrading maps.Fixed
	// stragglers is how few enemies must be left for it to call the next wave early. At 0 it never does.
	stragglers int
}

func newTemper(seed uint64) temper {
	const stream = 0xb07
	dice := content.NewDice(seed, stream)
	return temper{seed: seed, reflex: content.Tick(9 + dice.Below(7)), crowd: 3 + dice.Below(2), mazing: maps.One, upgrading: maps.One}
}

// boldTemper strays further from the rules of thumb, which pays only for one who can try it out first.
func boldTemper(dice *content.Dice) temper {
	t := newTemper(uint64(dice.Below(1 << 30)))
	t.mazing = maps.Fixed(60+dice.Below(140)) * percent
	t.upgrading = maps.Fixed(95+dice.Below(45)) * percent
	t.stragglers = max(0, dice.Below(8)-5) // Most never call early, since a clear field restores the hero.
	return t
}

// liking returns a factor within spread of 1.
func (t temper) liking(key uint64, spread maps.Fixed) maps.Fixed {
	dice := content.NewDice(t.seed, key)
	return maps.One - spread + maps.Fixed(dice.Below(int(2*spread)))
}

// taste is how much it likes a tower, trap or item.
func (t temper) taste(id content.ID) maps.Fixed { return t.liking(keyOf(id), 18*percent) }

// style is how much it likes a whole family of towers, so that one seed plays with fire and another with frost.
func (t temper) style(first content.ID) maps.Fixed { return t.liking(^keyOf(first), 45*percent) }

func keyOf(id content.ID) (key uint64) {
	for _, letter := range []byte(content.UsualID(id)) {
		key = key*131 + uint64(letter)
	}
	return key
}

// fancy is how much it likes a tile.
func (t temper) fancy(at maps.Tile) maps.Fixed {
	return t.liking(uint64(at.Y*maps.MaxSide+at.X), 8*percent)
}
