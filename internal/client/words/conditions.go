package words

import (
	"cmp"
	"math"
	"strings"

	"crawler/content/formula"
)

// clause is a statement. Those about one party in a row share their subject.
type clause struct {
	// about is nil unless the subject is a party.
	about               *party
	subject, verb, rest string
	// follows is set if nobody else was mentioned since the last words about that party.
	follows bool
}

func (c clause) denies() bool { return strings.HasPrefix(c.rest, "not ") }

// claim is a condition or its negation.
type claim struct {
	*formula.Node
	denied bool
}

// claims splits a condition at its "and"s, or at its "or"s, and pushes each "not" down to what it denies.
func claims(c claim, joint formula.Op) (all []claim) {
	for c.Op == formula.Not {
		c = claim{&c.Args[0], !c.denied}
	}
	if c.joint() != joint {
		return []claim{c}
	}
	return append(claims(claim{&c.Args[0], c.denied}, joint), claims(claim{&c.Args[1], c.denied}, joint)...)
}

// joint is And or Or for a compound claim.
func (c claim) joint() formula.Op {
	if c.denied && (c.Op == formula.And || c.Op == formula.Or) {
		return formula.And + formula.Or - c.Op
	}
	return c.Op
}

// condition writes any logical formula as what follows "if".
func (s *speaker) condition(n *formula.Node) string {
	return s.allOf(claims(claim{Node: n}, formula.And))
}

func (s *speaker) allOf(all []claim) string { return joinClauses(s.clauses(all)) }

// clauses writes claims that must all hold, and gives the word that joins them.
func (s *speaker) clauses(all []claim) (written []clause, conjunction string) {
	conjunction = "and"
	if len(all) == 1 && all[0].joint() == formula.Or {
		all, conjunction = claims(all[0], formula.Or), "or"
	}
	for _, c := range all {
		written = append(written, s.clause(c))
	}
	return written, conjunction
}

func joinClauses(all []clause, conjunction string) string {
	var parts []string
	var subject, verb string
	for i, c := range all {
		if i > 0 && c.follows && c.about == all[i-1].about {
			// The subject that is said decides the verb's number.
			for one, many := range pluralVerbs {
				if c.verb == many && subject != "they" {
					c.verb = one
				}
			}
			if c.subject = ""; c.verb == verb && (verb == "is" || verb == "are") && (!all[i-1].denies() || c.denies()) {
				c.verb = ""
			}
		}
		subject, verb = cmp.Or(c.subject, subject), cmp.Or(c.verb, verb)
		parts = append(parts, strings.TrimSpace(strings.TrimSpace(c.subject+" "+c.verb)+" "+c.rest))
	}
	return strings.Join(parts, " "+conjunction+" ")
}

var pluralVerbs = map[string]string{"is": "are", "has": "have", "has made": "have made", "wears": "wear", "does not have": "do not have"}

// about starts a clause. Its rest is written afterwards, to keep the order of mentions.
func (s *speaker) about(who formula.Who, verb string, rest func() string) clause {
	c := clause{about: s.parties[who], verb: verb, follows: s.last == s.parties[who]}
	if c.subject = s.subject(who); c.subject == "they" {
		c.verb = pluralVerbs[verb]
	}
	c.rest = rest()
	return c
}

func said(text string) func() string { return func() string { return text } }

func pick(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func (s *speaker) clause(c claim) clause {
	not := pick(c.denied, "not ", "")
	if v, ok := constant(c.Node); ok {
		return clause{rest: pick((v != 0) != c.denied, "always", "the impossible happens")}
	}
	switch c.Op {
	case formula.Has:
		return s.has(c)
	case formula.Family:
		return s.about(c.Who, "is", said(not+indefinite(s.family(c.Name))))
	case formula.HitHas:
		kind, source := s.hits(c.Name.String())
		return clause{subject: "the hit", verb: "is", rest: not + pick(kind == "", "from "+source, kind+" damage")}
	case formula.Same:
		who, whom := c.Who, c.Whom
		if s.isSelf(who) || who == formula.Hero {
			who, whom = whom, who
		}
		return s.about(who, "is", func() string { return not + s.parties[whom].name })
	case formula.And, formula.Or:
		written, conjunction := s.clauses(claims(c, formula.And))
		return clause{rest: "(" + joinClauses(written, conjunction) + ")"}
	case formula.Choose:
		branch := func(i int) string { return s.allOf(claims(claim{&c.Args[i], c.denied}, formula.And)) }
		return clause{rest: "(" + branch(1) + " when " + s.condition(&c.Args[0]) + ", and otherwise " + branch(2) + ")"}
	default:
	}
	if c.Args[0].Type() == formula.Logical {
		both := "(" + s.condition(&c.Args[0]) + ") and (" + s.condition(&c.Args[1]) + ")"
		return clause{rest: pick((c.Op == formula.Equal) != c.denied, "both or neither of ", "just one of ") + both + " holds"}
	}
	return s.comparison(c)
}

func (s *speaker) has(c claim) clause {
	l, not := s.label(c.Name.String()), pick(c.denied, "not ", "")
	switch {
	case l.borne != "":
		return s.about(c.Who, pick(c.denied, "does not have", "has"), said(l.borne))
	case l == builtInLabels["hero"]:
		return s.about(c.Who, "is", said(not+"the hero"))
	case l.noun != "":
		return s.about(c.Who, "is", said(not+indefinite(strings.TrimSpace(l.adjective+" "+l.noun))))
	}
	return s.about(c.Who, "is", said(not+l.adjective))
}

// relation is a comparison in words.
type relation struct {
	// opposite is what denies it, and mirror what it is with its sides swapped.
	opposite, mirror formula.Op
	// size follows "is", count comes before a number, and level has a share of health at its #.
	size, count, level string
}

var relations = map[formula.Op]relation{
	formula.Less:    {formula.AtLeast, formula.Greater, "less than ", "fewer than ", "under #"},
	formula.AtMost:  {formula.Greater, formula.AtLeast, "at most ", "at most ", "at # or less"},
	formula.Greater: {formula.AtMost, formula.Less, "more than ", "more than ", "over #"},
	formula.AtLeast: {formula.Less, formula.AtMost, "at least ", "at least ", "at # or more"},
	formula.Equal:   {formula.Unequal, formula.Equal, "", "exactly ", "at exactly #"},
	formula.Unequal: {formula.Equal, formula.Unequal, "not ", "more or less than ", "not at exactly #"},
}

// sides gives a comparison with no "not", and with any constant on the right.
func (c claim) sides() (left *formula.Node, op formula.Op, right *formula.Node) {
	left, op, right = &c.Args[0], c.Op, &c.Args[1]
	if c.denied {
		op = relations[op].opposite
	}
	if _, fixed := constant(left); fixed {
		return right, relations[op].mirror, left
	}
	return left, op, right
}

func (s *speaker) comparison(c claim) clause {
	left, op, right := c.sides()
	v, fixed := constant(right)
	if !fixed {
		return clause{subject: s.term(left, formula.Add, true), verb: "is", rest: cmp.Or(relations[op].size, "equal to ") +
			pick(op == formula.Unequal, "equal to ", "") + s.term(right, formula.Add, true)}
	}
	var held unit
	if left.Op == formula.Number {
		held = properties[left.Property].held
	}
	switch counted := s.counted(left); {
	case asks(left, formula.HPShare):
		return s.about(left.Who, "is", said(healthLevel(op, v)))
	case asks(left, formula.HP) && v == 0 && op == formula.Greater:
		return s.about(left.Who, "is", said("alive"))
	case asks(left, formula.Streak):
		return s.about(left.Who, "has made", said(howMany(op, v, held)))
	case asks(left, formula.X) && (op == formula.Less || op == formula.Greater):
		return s.about(left.Who, "is", said(pick(op == formula.Less, "west", "east")+" of column "+figure(v)))
	case asks(left, formula.Y) && (op == formula.Less || op == formula.Greater):
		return s.about(left.Who, "is", said(pick(op == formula.Less, "north", "south")+" of row "+figure(v)))
	case left.Op == formula.Distance:
		return s.distance(left, op, v)
	case reads(left, formula.Wave) && v == math.Floor(v):
		return clause{subject: "this", verb: "is", rest: waveNumber(op, v)}
	case left.Op == formula.Remainder && v == 0 && (op == formula.Equal || op == formula.Unequal) && left.Args[1].Op == formula.Constant && left.Args[1].Value != 0:
		return clause{subject: s.operand(&left.Args[0]), verb: "is", rest: multipleOf(op, left.Args[1].Value.Float())}
	case reads(left, formula.Gold):
		return clause{subject: "you", verb: "have", rest: howMany(op, v, unit{one: "gold"})}
	case reads(left, formula.Lives):
		return clause{subject: "you", verb: "have", rest: howMany(op, v, counted)}
	case asks(left, formula.Damage) && v == 0 && op == formula.Greater:
		return s.about(left.Who, "has", said("an attack"))
	case left.Op == formula.Near && left.Who == formula.Target && !s.isSelf(left.Who):
		if s.parties[left.Who].name == "that "+counted.one {
			counted.one, counted.many = "other "+counted.one, "other "+counted.many
		}
		return s.about(left.Who, "has", func() string {
			return strings.Replace(howMany(op, v, counted), "an other", "another", 1) + " within " + s.amount(&left.Args[0], tileUnit).String()
		})
	case left.Op == formula.Near, reads(left, formula.WavesRunning):
		number := howMany(op, v, counted)
		return clause{subject: "there", verb: pick(strings.HasSuffix(number, counted.many), "are", "is"), rest: number + s.countedWhere(left)}
	case reads(left, formula.OwnStacks):
		return s.about(formula.Self, "has", said(howMany(op, v, counted)))
	case left.Op == formula.Stacks, left.Op == formula.Wears:
		return s.about(left.Who, pick(left.Op == formula.Wears, "wears", "has"), said(howMany(op, v, counted)))
	case held.one != "":
		return s.about(left.Who, "has", said(howMany(op, v, held)))
	}
	return clause{subject: s.term(left, formula.Add, true), verb: "is", rest: relations[op].size + figure(v)}
}

// howMany bounds a number of things that cannot be negative.
func howMany(op formula.Op, v float64, u unit) string {
	switch {
	case v == 0 && (op == formula.Equal || op == formula.AtMost), v == 1 && op == formula.Less && u.whole:
		return "no " + cmp.Or(u.many, u.one)
	case v == 0 && (op == formula.Greater || op == formula.Unequal), v == 1 && op == formula.AtLeast && u.whole:
		return pick(u.whole, indefinite(u.one), "some "+cmp.Or(u.many, u.one))
	case op == formula.Less && !u.whole:
		return relations[op].size + u.of(v)
	}
	return relations[op].count + u.of(v)
}

func multipleOf(op formula.Op, v float64) string {
	if v == 2 {
		return pick(op == formula.Equal, "even", "odd")
	}
	return relations[op].size + "a multiple of " + figure(v)
}

func healthLevel(op formula.Op, v float64) string {
	switch {
	case v == 1 && (op == formula.Equal || op == formula.AtLeast):
		return "at full health"
	case v == 1 && (op == formula.Less || op == formula.Unequal):
		return "hurt"
	}
	return strings.Replace(relations[op].level, "#", percentage(v)+" health", 1)
}

func waveNumber(op formula.Op, v float64) string {
	wave := "wave " + figure(v)
	return map[formula.Op]string{
		formula.Less: "before " + wave, formula.AtMost: wave + " or earlier", formula.Greater: "after " + wave,
		formula.AtLeast: wave + " or later", formula.Equal: wave, formula.Unequal: "not " + wave,
	}[op]
}

func (s *speaker) distance(n *formula.Node, op formula.Op, v float64) clause {
	who, from := n.Who, n.Whom
	if s.isSelf(who) {
		who, from = from, who
	}
	return s.about(who, "is", func() string {
		if op == formula.AtMost {
			return "within " + tileUnit.of(v) + s.unlessSelf("of", from)
		}
		return cmp.Or(relations[op].size, "exactly ") + tileUnit.of(v) + cmp.Or(s.unlessSelf("from", from), " away")
	})
}
