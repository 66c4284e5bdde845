package formula

import "crawler/maps"

// Span is the least and the most that a formula can give.
type Span struct{ Low, High maps.Fixed }

// Exactly returns the span of one value.
func Exactly(value maps.Fixed) Span { return Span{value, value} }

// Bounds returns a span that holds every value that the formula can give, when the answer to
// each question that [Facts] would get lies within the span that ask gives. It may be wider than need be.
func (n *Node) Bounds(ask func(question *Node) Span) Span {
	switch n.Op {
	case Constant, Truth:
		return Exactly(n.Value)
	case Game, Number, Stacks, Wears, Near, Distance, Has, Family, HitHas, Same:
		return ask(n)
	default:
	}
	a := n.Args[0].Bounds(ask)
	switch n.Op {
	case Negate:
		return a.negated()
	case Abs:
		return Span{max(0, a.Low, -a.High), max(a.High, -a.Low)}
	case Floor:
		return Span{a.Low.Floor(), a.High.Floor()}
	case Not:
		return Span{maps.One - a.High, maps.One - a.Low}
	case Choose:
		if a.Low == a.High {
			return n.Args[2-a.Low/maps.One].Bounds(ask)
		}
		yes, no := n.Args[1].Bounds(ask), n.Args[2].Bounds(ask)
		return Span{min(yes.Low, no.Low), max(yes.High, no.High)}
	default:
	}
	for i := 1; i < len(n.Args); i++ {
		a = combineSpans(n.Op, a, n.Args[i].Bounds(ask))
	}
	return a
}

func (s Span) negated() Span { return Span{-s.High, -s.Low} }

func combineSpans(op Op, a, b Span) Span {
	switch {
	case op == And:
		return combineSpans(Min, a, b)
	case op == Or:
		return combineSpans(Max, a, b)
	case op == Add, op == Min, op == Max:
		return Span{combine(op, a.Low, b.Low), combine(op, a.High, b.High)}
	case op == Subtract, op == Greater, op == AtLeast:
		return Span{combine(op, a.Low, b.High), combine(op, a.High, b.Low)}
	case op == Less, op == AtMost:
		return Span{combine(op, a.High, b.Low), combine(op, a.Low, b.High)}
	case a.Low == a.High && b.Low == b.High:
		return Exactly(combine(op, a.Low, b.Low))
	case op != Equal && op != Unequal:
		return Span{-maps.MaxFixed, maps.MaxFixed}
	case a.High < b.Low || b.High < a.Low:
		return Exactly(TruthOf(op == Unequal))
	}
	return Span{0, maps.One}
}
