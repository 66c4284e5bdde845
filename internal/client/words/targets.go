package words

import (
	"cmp"
	"slices"
	"strings"

	"crawler/content"
	"crawler/content/formula"
	"crawler/maps"
)

// targets gives each target the party that it names, or else the noun for one of its group.
var targets = [...]struct {
	who  formula.Who
	noun string
}{
	content.TargetSelf: {who: formula.Self}, content.TargetOther: {who: formula.Other},
	content.TargetActor: {who: formula.Actor}, content.TargetHero: {who: formula.Hero},
	content.TargetFoes: {noun: "foe"}, content.TargetAllies: {noun: "ally"}, content.TargetTowers: {noun: "tower"},
	content.TargetEnemies: {noun: "enemy"}, content.TargetTraps: {noun: "trap"}, content.TargetGround: {noun: "foe"},
}

var picks = [...]string{
	"closest", content.PickClosest: "closest", content.PickFirst: "foremost", content.PickLast: "rearmost",
	content.PickStrongest: "strongest", content.PickWeakest: "weakest", content.PickRandom: "random",
}

var centres = [...]formula.Who{content.AroundSelf: formula.Self, content.AroundActor: formula.Actor, content.AroundOther: formula.Other}

// kind is a noun, with what a condition says of it that can stand beside it: "flying enemy", " within 3 tiles".
type kind struct {
	adjectives  []string
	noun, where string
	// built is set if it is a tower.
	built bool
	// rest holds the claims that found no place.
	rest []claim
}

// kindOf narrows a noun by claims on a party.
func (s *speaker) kindOf(who formula.Who, noun string, condition []claim) kind {
	k, named := kind{noun: noun}, false
	for _, c := range condition {
		var l label
		if c.Op == formula.Has && !c.denied && s.same(c.Who, who) {
			l = s.label(c.Name.String())
			k.built = k.built || l.noun == "tower" || s.library.Towers.Get(content.ID(c.Name.String())) != nil
		}
		if c.Op == formula.Family && !c.denied && s.same(c.Who, who) {
			l, k.built = label{noun: s.family(c.Name)}, true
		}
		switch within := s.within(c, who); {
		case l.adjective != "":
			if k.adjectives = append(k.adjectives, l.adjective); k.noun == "" {
				k.noun = l.noun
			}
		case l.noun != "" && !named:
			k.noun, named = l.noun, true
		case l.borne != "":
			k.where += " with " + l.borne
		case within != "" && who == formula.Actor:
			k.where += within
		default:
			k.rest = append(k.rest, c)
		}
	}
	return k
}

func always(c claim) bool {
	v, fixed := constant(c.Node)
	return fixed && (v != 0) != c.denied
}

// within words a claim that a party is near the owner, and gives nothing for any other.
func (s *speaker) within(c claim, who formula.Who) string {
	if _, compares := relations[c.Op]; !compares {
		return ""
	}
	left, op, right := c.sides()
	v, fixed := constant(right)
	fromOwner := s.isSelf(left.Who) && s.same(left.Whom, who) || s.isSelf(left.Whom) && s.same(left.Who, who)
	if !fixed || left.Op != formula.Distance || op != formula.AtMost && op != formula.Less || !fromOwner {
		return ""
	}
	return " within " + tileUnit.of(v)
}

func (k kind) one() string { return strings.Join(append(slices.Clip(k.adjectives), k.noun), " ") }

func (k kind) many() string {
	k.noun = pluralOf(k.noun)
	return k.one()
}

// relative writes claims on the target as what follows its noun, which may be plural.
func (s *speaker) relative(all []claim, plural bool) string {
	if len(all) == 0 {
		return ""
	}
	target := s.parties[formula.Target]
	s.last, target.person = target, plural
	defer func() { target.person = false }()
	subject, whose := pick(plural, "they", "it"), pick(plural, "their ", "its ")
	written, conjunction := s.clauses(all)
	text := joinClauses(written, conjunction)
	switch {
	case !slices.ContainsFunc(written, func(c clause) bool { return !c.follows || c.about != target }):
		return " that" + strings.TrimPrefix(text, subject)
	case len(written) == 1 && strings.HasPrefix(text, whose):
		return " whose " + strings.TrimPrefix(text, whose)
	}
	return " (if " + text + ")"
}

// aim is how an ability finds its targets. It follows the rules in systems/aim.go.
type aim struct {
	*content.Ability
	// commanded is set if the player casts it, and free if its area is aimed and does not lie around someone.
	bodiless, commanded, free bool
	// spreads is set if it can touch several, and answers if it goes to its trigger's other party when it can.
	spreads, answers bool
}

func (s *speaker) aimOf(ability *content.Ability) aim {
	a := aim{Ability: ability, bodiless: s.role == roleNone}
	a.commanded = a.Trigger == content.Active && (a.Manual || s.role == roleHero || s.role == roleWearer)
	a.free, a.spreads = a.AimsArea(a.bodiless), a.Spreads(a.bodiless)
	opposed := a.Target == content.TargetFoes || a.Target == content.TargetGround ||
		a.Target == content.TargetEnemies && s.role != roleEnemy || a.Target == content.TargetTowers && s.role == roleEnemy
	a.answers = opposed && a.Trigger.HasOther() && a.Trigger != content.OnKill && a.PrefersOther()
	return a
}

// certain reports whether the trigger's other party is as good as sure to be the one aimed at.
func (a aim) certain() bool {
	return a.answers && (a.Trigger == content.OnAttack || a.Trigger == content.OnHit) && !a.Only.Computed() && !a.Of.Computed()
}

// group describes whom an ability with no single target touches.
func (s *speaker) group(a aim) string {
	k := s.groupKind(a)
	var who string
	costliest := a.bodiless && a.Target == content.TargetTowers && a.Pick == content.PickStrongest
	switch how := pick(costliest, "costliest", picks[a.Pick]); {
	case a.spreads && a.MaxTargets == 0 && s.amongPeers(a):
		who = "each of the other " + k.many()
	case a.spreads && a.MaxTargets == 0:
		who = "each " + k.one()
	case a.MaxTargets > 1:
		who = "each of " + pick(a.Pick == content.PickRandom, "", "the ") + Count(a.MaxTargets) + " " + how + " " + k.many()
	case a.commanded && a.free && a.Radius == 0:
		who = "a chosen " + k.one()
	case a.answers && a.Radius == 0:
		who = s.parties[formula.Other].name + " (or else the closest " + k.one() + ")"
	case a.Pick == content.PickRandom:
		who = "a random " + k.one()
	case a.Target == content.TargetAllies && a.Pick == 0 && a.MaxTargets == 0:
		who = "the most wounded " + k.one()
	default:
		who = "the " + how + " " + k.one()
	}
	who += k.where + s.area(a) + s.relative(k.rest, strings.HasPrefix(who, "each of"))
	// A comma keeps what follows out of the relative clause.
	return who + pick(len(k.rest) == 0 || strings.HasSuffix(who, ")"), "", ",")
}

func (s *speaker) groupKind(a aim) kind {
	return s.kindOf(formula.Target, targets[a.Target].noun, asked(a.Only))
}

// amongPeers reports whether the owner is of the group, but left out of it.
func (s *speaker) amongPeers(a aim) bool {
	return a.Target == content.TargetTowers && s.role == roleTower || a.Target == content.TargetTraps && s.role == roleTrap
}

// everywhere is a radius that covers any map.
const everywhere = maps.MaxSide * maps.One * 3 / 2

// area says where an ability looks for its group.
func (s *speaker) area(a aim) string {
	radius, reach := " within "+tiles(a.Radius), " within "+tiles(a.Range)
	switch {
	case a.Radius > 0 && a.free:
		return radius + " of " + s.spot(a)
	case a.Radius >= everywhere, a.bodiless && (a.Around == 0 || a.Radius == 0 && a.Range == 0):
		return ""
	case a.Radius > 0:
		reach = radius
	case a.Range == 0 && a.Around <= content.AroundSelf:
		return " in range"
	case a.Range == 0:
		reach = " within attack range"
	}
	if a.Around == 0 {
		return reach
	}
	return reach + s.unlessSelf("of", centres[a.Around])
}

// spot names the middle of an area that is aimed.
func (s *speaker) spot(a aim) string {
	away := pick(a.bodiless, "", " (up to "+tiles(a.Range)+" away)")
	switch noun := targets[a.Target].noun; {
	case a.commanded && s.aimed:
		return "that spot"
	case a.commanded:
		s.aimed = true
		return "a chosen spot" + away
	case a.certain():
		return "the target" + away
	case a.answers:
		return s.parties[formula.Other].name + ", or else of the closest " + noun + away
	case a.Pick == content.PickRandom:
		return "a random " + noun + away
	case a.Pick == 0 && a.Target == content.TargetAllies && a.MaxTargets == 0:
		return "the most wounded ally" + away
	default:
		return "the " + picks[a.Pick] + " " + noun + away
	}
}

// place says where an effect that needs no target lands, unless that is where its owner stands.
func (s *speaker) place(a aim, preposition string) string {
	switch {
	case a.Ability == nil, a.Target.Single(), !a.spreads && a.Target != content.TargetGround:
		return s.unlessSelf(preposition, formula.Target)
	case a.Around != 0:
		return s.unlessSelf(preposition, centres[a.Around])
	case a.free && (a.Radius > 0 || a.Target == content.TargetGround):
		return " " + pick(a.commanded, "at", preposition) + " " + s.spot(a)
	}
	return ""
}

// namesTargets reports whether the effects' words will say whom the ability is aimed at.
func (a aim) namesTargets() bool {
	return slices.ContainsFunc(a.Effects, func(e content.Effect) bool {
		placed := e.Kind == content.EffectSummon || e.Kind == content.EffectRally
		return !e.OncePerUse() || placed && !e.Self && (!a.spreads || a.free && a.Radius > 0)
	})
}

// anyTarget says that the ability waits for someone to be there.
func (s *speaker) anyTarget(a aim) string {
	k := s.groupKind(a)
	where := s.area(a)
	if a.free {
		where = pick(a.bodiless, "", " within "+tiles(a.Range))
	}
	return "there is " + pick(s.amongPeers(a), "another "+k.one(), indefinite(k.one())) + k.where + cmp.Or(where, " on the field") + s.relative(k.rest, false)
}
