package words

import (
	"crawler/content"
	"crawler/content/formula"
	"crawler/maps"
)

// property is one of somebody's numbers in words.
type property struct {
	// noun follows "its".
	noun string
	// held follows "has at least 5", for those that can be had.
	held unit
}

var properties = [...]property{
	formula.HP:       {"health", unit{one: "health"}},
	formula.MaxHP:    {"full health", unit{}},
	formula.HPShare:  {"share of health", unit{share: true}},
	formula.Shield:   {"shield", unit{one: "point of shield", many: "points of shield"}},
	formula.Armor:    {"armor", unit{one: "armor", share: true}},
	formula.Resist:   {"resist", unit{one: "resist", share: true}},
	formula.Speed:    {"speed", unit{}},
	formula.Damage:   {"attack damage", unit{}},
	formula.Range:    {"range", unit{}},
	formula.Luck:     {"luck", unit{one: "luck", share: true}},
	formula.Strength: {"power", unit{}},
	formula.Level:    {"level", unit{}},
	formula.Kills:    {"number of kills", unit{one: "kill", many: "kills", whole: true}},
	formula.Cost:     {"cost", unit{}},
	formula.Bounty:   {"bounty", unit{}},
	formula.Summons:  {"number of summons", unit{one: "summon", many: "summons", whole: true}},
	formula.WayLeft:  {"distance left to go", unit{one: "tile left to go", many: "tiles left to go"}},
	formula.OwnWave:  {"wave number", unit{}},
	formula.X:        {"distance from the map's left edge", unit{}},
	formula.Y:        {"distance from the map's top edge", unit{}},
	formula.Streak:   {"number of attacks in a row on one target", unit{one: "attack in a row on one target", many: "attacks in a row on one target", whole: true}},
	formula.Spent:    {"price", unit{}},
}

var variables = [...]string{
	formula.Gold: "your gold", formula.Lives: "your number of lives", formula.Wave: "the wave number",
	formula.WavesRunning: "the number of waves running", formula.OwnStacks: "the number of stacks", formula.HitDamage: "the hit's damage",
}

var infixes = map[formula.Op]string{
	formula.Add: "plus", formula.Subtract: "minus", formula.Multiply: "times", formula.Divide: "divided by", formula.Power: "to the power of",
}

// constant works out a formula that asks nothing of the game.
func constant(n *formula.Node) (float64, bool) {
	for part := range n.Walk() {
		if part.Op == formula.Game || part.Op == formula.HitHas || part.Who != formula.Nobody {
			return 0, false
		}
	}
	return n.Eval(nil).Float(), true
}

// treeOf gives a plain number as a formula too.
func treeOf(f content.Formula) *formula.Node {
	if f.Computed() {
		return f.Tree()
	}
	return number(f.Number())
}

func number(value maps.Fixed) *formula.Node { return &formula.Node{Value: value} }

func asks(n *formula.Node, p formula.Property) bool { return n.Op == formula.Number && n.Property == p }

func reads(n *formula.Node, v formula.Variable) bool { return n.Op == formula.Game && n.Variable == v }

// factor splits a formula into a constant and what that multiplies.
func factor(n *formula.Node) (float64, *formula.Node) {
	by, rest := -1.0, 0
	switch n.Op {
	case formula.Negate:
	case formula.Multiply, formula.Divide:
		var ok bool
		if by, ok = constant(&n.Args[1]); ok && n.Op == formula.Divide {
			by, ok = 1/by, by != 0
		} else if !ok && n.Op == formula.Multiply {
			by, ok = constant(&n.Args[0])
			rest = 1
		}
		if !ok {
			return 1, n
		}
	default:
		return 1, n
	}
	inner, core := factor(&n.Args[rest])
	return by * inner, core
}

// missingHealth recognises x.max_hp - x.hp, and missingShare 1 - x.hp_share.
func (s *speaker) missingHealth(n *formula.Node) bool {
	return n.Op == formula.Subtract && asks(&n.Args[0], formula.MaxHP) && asks(&n.Args[1], formula.HP) && s.same(n.Args[0].Who, n.Args[1].Who)
}

func missingShare(n *formula.Node) bool {
	return n.Op == formula.Subtract && n.Args[0].Op == formula.Constant && n.Args[0].Value == maps.One && asks(&n.Args[1], formula.HPShare)
}

// value writes any numeric formula as a noun phrase.
func (s *speaker) value(n *formula.Node) string {
	if v, ok := constant(n); ok {
		return figure(v)
	}
	if by, core := factor(n); core != n {
		return s.multiple(by, core)
	}
	switch {
	case s.missingHealth(n):
		return s.whose(n.Args[1].Who) + " missing health"
	case missingShare(n):
		return s.whose(n.Args[1].Who) + " share of health lost"
	}
	switch n.Op {
	case formula.Game:
		return variables[n.Variable]
	case formula.Number:
		if n.Property == formula.Spent {
			return "the gold spent on " + s.object(n.Who)
		}
		return s.whose(n.Who) + " " + properties[n.Property].noun
	case formula.Stacks, formula.Wears, formula.Near:
		counted := s.counted(n)
		return "the number of " + counted.many + s.countedWhere(n)
	case formula.Distance:
		return "the distance" + s.between(n)
	case formula.Remainder:
		return "the remainder of " + s.operand(&n.Args[0]) + " divided by " + s.operand(&n.Args[1])
	case formula.Min, formula.Max:
		return s.extreme(n)
	case formula.Abs:
		return s.operand(&n.Args[0]) + " without its sign"
	case formula.Floor:
		return s.operand(&n.Args[0]) + " rounded down"
	case formula.Choose:
		return s.operand(&n.Args[1]) + " if " + s.condition(&n.Args[0]) + ", or else " + s.operand(&n.Args[2])
	default:
		if exponent, fixed := constant(&n.Args[1]); n.Op == formula.Power && fixed && exponent == 2 {
			return s.term(&n.Args[0], n.Op, true) + " squared"
		}
		return s.term(&n.Args[0], n.Op, true) + " " + infixes[n.Op] + " " + s.term(&n.Args[1], n.Op, false)
	}
}

// operand is value, in brackets unless it is a single thing.
func (s *speaker) operand(n *formula.Node) string {
	if _, fixed := constant(n); fixed || n.Op <= formula.Distance || s.missingHealth(n) || missingShare(n) {
		return s.value(n)
	}
	return "(" + s.value(n) + ")"
}

// term is operand, but with no brackets where reading from left to right gives the same.
func (s *speaker) term(n *formula.Node, of formula.Op, first bool) string {
	by, core := factor(n)
	sum := of == formula.Add || of == formula.Subtract
	if sum && (first && (n.Op == formula.Add || n.Op == formula.Subtract) || by > 0 && core.Op <= formula.Distance) {
		return s.value(n)
	}
	return s.operand(n)
}

func (s *speaker) multiple(by float64, n *formula.Node) string {
	switch {
	case by == 1:
		return s.value(n)
	case by == -1:
		return "minus " + s.operand(n)
	case by < 0:
		return "minus " + s.multiple(-by, n)
	case by == 0.5:
		return "half of " + s.operand(n)
	case by == 2:
		return "twice " + s.operand(n)
	case by < 2:
		return percentage(by) + " of " + s.operand(n)
	}
	return figure(by) + " times " + s.operand(n)
}

func (s *speaker) extreme(n *formula.Node) string {
	var parts []string
	for i := range n.Args {
		parts = append(parts, s.operand(&n.Args[i]))
	}
	names := map[formula.Op][2]string{formula.Min: {"lesser", "least"}, formula.Max: {"greater", "greatest"}}[n.Op]
	return "the " + names[min(1, len(parts)-2)] + " of " + list(parts)
}

func (s *speaker) between(n *formula.Node) string {
	switch {
	case s.isSelf(n.Who):
		return " to " + s.object(n.Whom)
	case s.isSelf(n.Whom):
		return " to " + s.object(n.Who)
	}
	return " between " + s.object(n.Who) + " and " + s.object(n.Whom)
}

// counted returns what a formula counts, or the zero unit. countedWhere gives the words that follow it.
func (s *speaker) counted(n *formula.Node) unit {
	u := unit{whole: true}
	switch {
	case reads(n, formula.OwnStacks):
		u.one = "stack"
	case reads(n, formula.Wave), reads(n, formula.WavesRunning):
		u.one = "wave"
	case reads(n, formula.Lives):
		u.one, u.many = "life", "lives"
	case n.Op == formula.Number && properties[n.Property].held.whole:
		return properties[n.Property].held
	case asks(n, formula.Level):
		u.one = "level"
	case n.Op == formula.Distance:
		return unit{one: "tile of distance", many: "tiles of distance"}
	case n.Op == formula.Stacks:
		u.one = "stack of " + s.statusName(s.library.Statuses.Get(content.ID(n.Name.String())))
	case n.Op == formula.Wears:
		u.one = s.gear(n.Name)
	case n.Op == formula.Near && n.Name == content.TagKin:
		u.one = "tower of the same family"
	case n.Op == formula.Near:
		u.one, u.many = s.label(n.Name.String()).things()
	default:
		return unit{}
	}
	if u.many == "" {
		u.many = pluralOf(u.one)
	}
	return u
}

func (s *speaker) countedWhere(n *formula.Node) string {
	switch n.Op {
	case formula.Game:
		return map[formula.Variable]string{formula.Wave: " so far", formula.WavesRunning: " running", formula.Lives: " you have left"}[n.Variable]
	case formula.Distance:
		return s.between(n)
	case formula.Wears:
		return " worn" + s.unlessSelf("by", n.Who)
	case formula.Near:
		return " within " + s.amount(&n.Args[0], tileUnit).String() + s.unlessSelf("of", n.Who)
	case formula.Stacks:
		return " on " + s.object(n.Who)
	default:
		if n.Property == formula.Streak {
			return s.unlessSelf("by", n.Who)
		}
		c := s.about(n.Who, pick(n.Property == formula.Kills, "has made", "has"), said(""))
		return " " + c.subject + " " + c.verb
	}
}
