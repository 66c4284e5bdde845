package content

import (
	"fmt"
	"strings"

	"crawler/content/formula"
	"crawler/internal/format/jsonfile"
)

// scope says what a formula may name where it stands.
type scope struct {
	// where ends the sentence "there is no other …".
	where                     string
	actor, other, target, hit bool
	// bodiless rules out self, and status allows source and stacks.
	bodiless, status bool
	// waveOnly allows nothing but the wave's number.
	waveOnly bool
}

func triggerScope(t Trigger) scope {
	return scope{where: fmt.Sprintf("with the trigger %v", t), actor: t.HasActor(), other: t.HasOther(), hit: t.HasHit()}
}

func (s scope) withTarget(has bool) scope {
	s.target = has
	return s
}

// lacks says why a node cannot stand in the scope, or nothing.
func (s scope) lacks(n *formula.Node) string {
	variable := func(v formula.Variable) bool { return n.Op == formula.Game && n.Variable == v }
	switch asks := n.Op == formula.Game || n.Op == formula.HitHas || n.Who != formula.Nobody; {
	case s.waveOnly && asks && !variable(formula.Wave):
		return `a wave's formulas know only "wave", its own number`
	case !s.hit && (n.Op == formula.HitHas || variable(formula.HitDamage)):
		return `there is no "hit" ` + s.where + "; ON_HIT and ON_HURT give one"
	case !s.status && variable(formula.OwnStacks):
		return `only a status's abilities have "stacks"; elsewhere, ask as in target.stacks('name')`
	}
	for _, who := range []formula.Who{n.Who, n.Whom} {
		if why := s.lacksWho(who); why != "" {
			return why
		}
	}
	return ""
}

func (s scope) lacksWho(who formula.Who) string {
	switch {
	case who == formula.Actor && !s.actor, who == formula.Other && !s.other:
		return fmt.Sprintf("there is no %q %s; %s", who, s.where, s.offers())
	case who == formula.Target && !s.target:
		return fmt.Sprintf(`there is no "target" here %s; to choose among targets, use "only" or an effect's own "if"`, s.where)
	case who == formula.Self && s.bodiless:
		return `a relic, mutator, map, wave or difficulty has no "self"; ` + s.offers()
	case who == formula.Source && !s.status:
		return `only a status's abilities have a "source"`
	}
	return ""
}

// offers lists those whom a formula can name.
func (s scope) offers() string {
	var names []string
	for who, there := range [...]bool{formula.Self: !s.bodiless, formula.Actor: s.actor, formula.Other: s.other, formula.Target: s.target,
		formula.Hero: true, formula.Source: s.status} {
		if there {
			names = append(names, formula.Who(who).String())
		}
	}
	return "here you can ask about " + strings.Join(names, ", ")
}

// checkFormula points into the formula at a path, at its first mistake. It reports whether the formula can be worked out.
func (s subject) checkFormula(path string, f Formula, want formula.Type, in scope) bool {
	if !f.Computed() {
		return true
	}
	text, found := s.node.Find(path)
	if !found || text.Kind != jsonfile.String || s.reader.Full() {
		return false
	}
	tree := f.Tree()
	refuse := func(at int, why string) bool {
		s.reader.Errorf(text.Letter(at), "in this formula, %s", why)
		return false
	}
	switch fault := f.written.fault; {
	case fault != nil:
		return refuse(fault.At, fault.Message)
	case tree.Type() != want:
		hint := [...]string{formula.Numeric: `; to count it, write (… ? 1 : 0)`, formula.Logical: `; compare it, as in "… > 0"`}[want]
		return refuse(0, fmt.Sprintf("the result is %v, where %v is needed%s", tree.Type(), want, hint))
	}
	for n := range tree.Walk() {
		if why := in.lacks(n); why != "" {
			return refuse(n.At, why)
		}
		if section := sectionAskedBy(n); section != "" {
			s.stack.CheckID(section, &jsonfile.Node{Place: text.Letter(n.NameAt), Kind: jsonfile.String, Text: n.Name.String()})
		}
	}
	return true
}

// sectionAskedBy returns the section in which a question's name must be an id, or "".
func sectionAskedBy(n *formula.Node) string {
	return map[formula.Op]string{formula.Stacks: "statuses", formula.Family: "towers"}[n.Op]
}

// checkEffectFormulas checks those of each effect of the subject.
func (s subject) checkEffectFormulas(effects []Effect, in func(*Effect) scope) {
	for i := range effects {
		e, at := &effects[i], fmt.Sprintf("effects[%d].", i)
		s.checkFormula(at+"if", e.If, formula.Logical, in(e))
		for key, f := range e.numbers {
			s.checkFormula(at+key, f, formula.Numeric, in(e))
		}
	}
}

// numbers yields the effect's fields that may be formulas for a number.
func (e *Effect) numbers(yield func(string, Formula) bool) {
	_ = yield("amount", e.Amount) && yield("duration", e.Duration) && yield("stacks", e.Stacks) && yield("count", e.Count) && yield("chance", e.Chance)
}

// hitScope is that of an effect which lands with an attack's hit, or once for the attack.
func hitScope(e *Effect) scope {
	if e.Self {
		return scope{where: "in an effect that an attack turns on its source", actor: true, other: true, target: true}
	}
	return triggerScope(OnHit).withTarget(true)
}

func itemScope(e *Effect) scope {
	if e.WhileWorn() {
		return scope{where: "in an effect that holds on the wearer", target: true}
	}
	return hitScope(e)
}

// checkAbilityFormulas checks them for one kind of owner.
func (s subject) checkAbilityFormulas(a *Ability, bodiless, status bool) {
	in := triggerScope(a.Trigger)
	in.bodiless, in.status = bodiless, status
	touches := a.Target != TargetGround && (a.Target != TargetSelf || !bodiless)
	s.checkFormula("of", a.Of, formula.Logical, in)
	s.checkFormula("if", a.If, formula.Logical, in.withTarget(touches && a.Target.Single()))
	s.checkFormula("only", a.Only, formula.Logical, in.withTarget(touches))
	s.checkEffectFormulas(a.Effects, func(e *Effect) scope { return in.withTarget(touches || e.Self && !bodiless) })
}
