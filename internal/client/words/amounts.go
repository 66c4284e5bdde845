package words

import (
	"cmp"
	"math"

	"crawler/content/formula"
)

// unit is how an amount is written.
type unit struct {
	// one and many are its noun, if it has one. Without many, one serves for both.
	one, many string
	// some stands before "equal to", where the noun alone would not do.
	some string
	// share writes a percentage, and signed a plus sign. whole marks what comes only in whole numbers.
	share, signed, whole bool
}

var (
	tileUnit   = unit{one: "tile", many: "tiles", some: "a distance"}
	secondUnit = unit{one: "s", some: "a number of seconds"}
)

func (u unit) of(v float64) string {
	text := figure(v)
	noun := cmp.Or(u.many, u.one)
	if text == "1" {
		noun = u.one
	}
	if u.share {
		text = percentage(v)
	}
	if u.signed && v >= 0 {
		text = "+" + text
	}
	switch noun {
	case "":
		return text
	case secondUnit.one, tileUnit.one, tileUnit.many:
		return text + noBreak + noun
	}
	return text + " " + noun
}

// bare is the unit for later numbers of the same amount.
func (u unit) bare() unit {
	if u == secondUnit {
		return u
	}
	return unit{share: u.share}
}

// amount is a quantity in words, in two parts so that an object can go between: "3 damage", " for each stack".
// Only the tail mentions anyone.
type amount struct{ head, tail string }

func (a amount) String() string { return a.head + a.tail }

func (s *speaker) amount(n *formula.Node, u unit) amount { return s.scaled(n, 1, u) }

// scaled writes a multiple of a formula as a person would say it, and falls back on value.
func (s *speaker) scaled(n *formula.Node, by float64, u unit) amount {
	if v, ok := constant(n); ok {
		return amount{head: u.of(v * by)}
	}
	inner, n := factor(n)
	by *= inner
	switch counted := s.counted(n); {
	case counted.one != "" && u.whole && by > 0 && by < 1 && math.Abs(math.Remainder(1/by, 1)) < 1e-3:
		return amount{u.of(1), " for every " + counted.of(1/by) + s.countedWhere(n)}
	case counted.one != "":
		return amount{u.of(by), " for each " + counted.one + s.countedWhere(n)}
	case missingShare(n):
		return amount{u.of(by / 100), " for each 1% of " + s.whose(n.Args[1].Who) + " health that is missing"}
	case asks(n, formula.HPShare):
		return amount{u.of(by / 100), " for each 1% of " + s.whose(n.Who) + " health that is left"}
	case reads(n, formula.Gold) && u.share:
		return amount{u.of(by * 100), " for each 100 gold you have"}
	case (n.Op == formula.Add || n.Op == formula.Subtract) && !s.missingHealth(n):
		return s.sum(n, by, u)
	}
	for _, shape := range []func(*formula.Node, float64, unit) (amount, bool){s.bounded, s.stepped, s.chosen, s.product} {
		if a, ok := shape(n, by, u); ok {
			return a
		}
	}
	switch {
	case u.share:
		return amount{u.of(by), " times " + s.operand(n)}
	case u.one == "":
		return amount{tail: s.multiple(by, n)}
	}
	return amount{cmp.Or(u.some, u.many, u.one), " equal to " + s.multiple(by, n)}
}

func (s *speaker) sum(n *formula.Node, by float64, u unit) amount {
	a, right, word := s.scaled(&n.Args[0], by, u), &n.Args[1], ", plus "
	if n.Op == formula.Subtract {
		by = -by
	}
	if by*sign(right) < 0 {
		by, word = -by, ", minus "
	}
	more := s.scaled(right, by, u.bare()).String()
	if _, core := factor(right); core.Op == formula.Choose || (core.Op == formula.Add || core.Op == formula.Subtract) && !s.missingHealth(core) && !missingShare(core) {
		more = "(" + more + ")"
	}
	return amount{a.head, a.tail + word + more}
}

// sign is -1 for a formula that is written as a loss, and otherwise 1.
func sign(n *formula.Node) float64 {
	if v, ok := constant(n); ok {
		return math.Copysign(1, v)
	}
	by, n := factor(n)
	if (n.Op == formula.Min || n.Op == formula.Max || n.Op == formula.Add) && sign(&n.Args[0]) < 0 && sign(&n.Args[1]) < 0 {
		by = -by
	}
	return math.Copysign(1, by)
}

// bounded writes the min or max of something and a constant.
func (s *speaker) bounded(n *formula.Node, by float64, u unit) (amount, bool) {
	if n.Op != formula.Min && n.Op != formula.Max || len(n.Args) != 2 {
		return amount{}, false
	}
	for i := range n.Args {
		bound, ok := constant(&n.Args[i])
		if !ok {
			continue
		}
		words, upper := [2]string{"at least ", "at most "}, 0
		if bound *= by; bound < 0 {
			words = [2]string{"down to ", "no higher than "}
		}
		if (n.Op == formula.Min) == (by > 0) {
			upper = 1
		}
		a, limit := s.scaled(&n.Args[1-i], by, u), words[upper]+u.bare().of(bound)
		if _, core := factor(&n.Args[1-i]); core.Op == formula.Add || core.Op == formula.Subtract {
			limit += " in all"
		}
		return amount{a.head, a.tail + " (" + limit + ")"}, true
	}
	return amount{}, false
}

// stepped writes floor(count / 5).
func (s *speaker) stepped(n *formula.Node, by float64, u unit) (amount, bool) {
	if n.Op != formula.Floor {
		return amount{}, false
	}
	step, core := factor(&n.Args[0])
	switch counted := s.counted(core); {
	case step <= 0 || step >= 1:
	case counted.one != "":
		return amount{u.of(by), " for every " + counted.of(1/step) + s.countedWhere(core)}, true
	case asks(core, formula.Spent):
		return amount{u.of(by), " for every " + figure(1/step) + " gold spent on " + s.object(core.Who)}, true
	case reads(core, formula.Gold):
		return amount{u.of(by), " for every " + figure(1/step) + " gold you have"}, true
	}
	return amount{}, false
}

// product writes something times its owner's power, which the words know, or times a choice between two constants.
func (s *speaker) product(n *formula.Node, by float64, u unit) (amount, bool) {
	for i := 0; n.Op == formula.Multiply && i < 2; i++ {
		times, rest := &n.Args[i], &n.Args[1-i]
		if asks(times, formula.Strength) && (times.Who == formula.Self && s.status == nil || times.Who == formula.Source) {
			return s.scaled(rest, by*s.power.Float(), u), true
		}
		if times.Op == formula.Choose && times.Args[1].Op == formula.Constant && times.Args[2].Op == formula.Constant && len(rest.Args) == 0 {
			branch := func(k int) formula.Node {
				return formula.Node{Op: formula.Multiply, Args: []formula.Node{times.Args[k], *rest}}
			}
			return s.chosen(&formula.Node{Op: formula.Choose, Args: []formula.Node{times.Args[0], branch(1), branch(2)}}, by, u)
		}
	}
	return amount{}, false
}

// chosen writes a ? b : c as the usual amount and its exception.
func (s *speaker) chosen(n *formula.Node, by float64, u unit) (amount, bool) {
	if n.Op != formula.Choose {
		return amount{}, false
	}
	if v, ok := constant(&n.Args[2]); ok && v == 0 {
		a := s.scaled(&n.Args[1], by, u)
		return amount{a.head, a.tail + " if " + s.condition(&n.Args[0])}, true
	}
	a := s.scaled(&n.Args[2], by, u)
	return amount{a.head, a.tail + " (or " + s.scaled(&n.Args[1], by, u.bare()).String() + " instead if " + s.condition(&n.Args[0]) + ")"}, true
}
