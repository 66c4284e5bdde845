package formula

import (
	"slices"

	"crawler/maps"
)

// Facts answers what a formula asks about the game.
type Facts interface {
	// Answer gives the value of a node from Game to Distance, or from Has to Same. radius is that of Near.
	Answer(question *Node, radius maps.Fixed) maps.Fixed
}

// TruthOf gives a bool as a formula holds it.
func TruthOf(holds bool) maps.Fixed {
	if holds {
		return maps.One
	}
	return 0
}

// Eval works the formula out. Truth is maps.One, and falsehood 0.
func (n *Node) Eval(facts Facts) maps.Fixed {
	switch n.Op {
	case Constant, Truth:
		return n.Value
	case Game, Number, Stacks, Wears, Distance, Has, Family, HitHas, Same:
		return facts.Answer(n, 0)
	default:
	}
	a := n.Args[0].Eval(facts)
	switch n.Op {
	case Near:
		return facts.Answer(n, a)
	case Negate:
		return -a
	case Abs:
		return max(a, -a)
	case Floor:
		return a.Floor()
	case Not:
		return maps.One - a
	case Choose:
		return n.Args[2-a/maps.One].Eval(facts)
	case And, Or:
		if (a != 0) == (n.Op == Or) {
			return a
		}
		return n.Args[1].Eval(facts)
	default:
	}
	for i := 1; i < len(n.Args); i++ {
		b := n.Args[i].Value
		if n.Args[i].Op != Constant {
			b = n.Args[i].Eval(facts)
		}
		a = combine(n.Op, a, b)
	}
	return a
}

func (n *Node) needs() []Tag {
	switch n.Op {
	case HitHas:
		return []Tag{n.Name}
	case And:
		if first := n.Args[0].needs(); first != nil {
			return first
		}
		return n.Args[1].needs()
	case Or:
		if first, second := n.Args[0].needs(), n.Args[1].needs(); first != nil && second != nil {
			return slices.Concat(first, second)
		}
	default:
	}
	return nil
}

func combine(op Op, a, b maps.Fixed) maps.Fixed {
	switch op {
	case Add:
		return a.Add(b)
	case Subtract:
		return a.Add(-b)
	case Multiply:
		return a.Mul(b)
	case Divide:
		return divide(a, b)
	case Remainder:
		if b == 0 {
			return 0
		}
		return a % b
	case Power:
		return power(a, b.Floor().Int())
	case Min:
		return min(a, b)
	case Max:
		return max(a, b)
	case Less:
		return TruthOf(a < b)
	case AtMost:
		return TruthOf(a <= b)
	case Greater:
		return TruthOf(a > b)
	case AtLeast:
		return TruthOf(a >= b)
	default:
		return TruthOf((a == b) == (op == Equal))
	}
}

func divide(a, b maps.Fixed) maps.Fixed {
	if b == 0 {
		return 0
	}
	return a.Div(b)
}

func power(base maps.Fixed, exponent int) maps.Fixed {
	switch {
	case exponent >= 0:
		return base.Pow(exponent)
	case base > -maps.One && base < maps.One:
		// Inverting first keeps a small base from vanishing.
		return divide(maps.One, base).Pow(-exponent)
	}
	return divide(maps.One, base.Pow(-exponent))
}
