package words

import (
	"cmp"
	"slices"
	"strings"

	"crawler/content"
	"crawler/content/formula"
	"crawler/maps"
)

// triggers gives each trigger's words. A # stands for its status, or for the health at which it fires.
var triggers = [...]struct {
	// own is for what happens to the owner, and heard follows "When" and someone else.
	own, heard string
	// other names the second party, and counted follows "On every 3rd".
	other, counted string
}{
	content.Active:      {own: "On your command"},
	content.Auto:        {own: "Every #"},
	content.OnAttack:    {"On attacking", "attacks", "the target", "attack"},
	content.OnHurt:      {"When hurt", "is hurt", "the attacker", ""},
	content.OnKill:      {"On a kill", "makes a kill", "the victim", "kill"},
	content.OnDeath:     {"On dying", "dies", "the killer", ""},
	content.OnSpawn:     {"On arriving", "arrives", "", ""},
	content.OnLowHealth: {"On first falling to # health", "falls to # health", "", ""},
	content.OnHit:       {"On a hit", "lands a hit", "the target", "hit"},
	content.OnStatus:    {"On gaining #", "gains #", "the giver", ""},
	content.OnExpire:    {"When # runs out", "outlasts #", "", ""},
	content.OnLeak:      {"On getting through", "gets through", "", ""},
	content.OnSell:      {"When sold", "is sold", "", ""},
	content.OnCast:      {"On casting an ability", "casts an ability", "", "cast"},
	content.OnWaveStart: {own: "When # starts"},
	content.OnWaveEnd:   {own: "When # ends"},
	content.Always:      {own: "Always"},
}

// ability says when an ability is used, on whom, and to what effect.
func (s *speaker) ability(ability *content.Ability) string {
	a := s.aimOf(ability)
	s.begin(a.Trigger, triggers[a.Trigger].other)
	if a.Of.Computed() {
		s.parties[formula.Actor], s.last = &party{}, nil
	}
	s.castTarget(a)
	head, needs := s.when(a)
	head = append(head, s.provisos(a, needs)...)
	if s.wave > 0 && !a.Trigger.OfWave() {
		head = append([]string{"during wave " + Count(s.wave)}, head...)
	}
	text := s.standing(a)
	if text == "" {
		text = s.effects(a, a.Effects)
	}
	if text += "."; len(head) > 0 {
		text = strings.Join(head, ", ") + ": " + text
	}
	if a.Uses > 0 && !a.opens() && (a.Trigger != content.OnLowHealth || a.Of.Computed()) {
		text += " Works only " + pick(a.Uses == 1, "once", pick(a.Uses == 2, "twice", Count(a.Uses)+" times")) + pick(a.bodiless && s.wave == 0, " on each map.", ".")
	}
	if old := s.library.Abilities.Get(a.Replaces); old != nil && a.commanded {
		return "Replaces " + old.Name + ". " + Sentence(text)
	}
	return Sentence(text)
}

// castTarget decides who "target" is.
func (s *speaker) castTarget(a aim) {
	switch {
	case a.Target.Single():
		s.parties[formula.Target] = s.parties[targets[a.Target].who]
	case a.certain() && !a.spreads && a.Range == 0:
	default:
		s.parties[formula.Target] = &party{name: "that " + targets[a.Target].noun, many: a.spreads && a.MaxTargets != 1}
		if a.namesTargets() {
			s.parties[formula.Target].introduce = func() string { return s.group(a) }
		}
	}
}

// when gives the trigger's words, and the claims of "of" and "if" that found no place in them.
func (s *speaker) when(a aim) (head []string, needs []claim) {
	words := triggers[a.Trigger]
	text := words.own
	switch {
	case a.Trigger == content.Always:
		return nil, asked(a.If)
	case a.Trigger.Timed() && !a.commanded:
		text = triggers[content.Auto].own
	case a.commanded:
		terms := append(when(a.Cost > 0, Count(a.Cost)+" gold"), when(a.Uses != 1, secondUnit.of(maps.Fixed(a.Cooldown).Float())+" cooldown")...)
		text += pick(len(terms) == 0, "", " ("+strings.Join(terms, ", ")+")")
	case a.opens():
		text = "At the start of each map"
	case a.Of.Computed():
		actor, k := s.actor(a)
		built := pick(a.Uses != 1 && strings.HasPrefix(k.noun, "tower"), "is built or upgraded", "is built")
		text, needs = "When "+actor+" "+pick(a.Trigger == content.OnSpawn && k.built, built, words.heard), k.rest
	case a.countsInTrigger():
		text = "On every " + ordinal(a.Every) + " " + words.counted
	case s.role == roleBearer && words.heard != "" && a.Trigger != content.OnExpire:
		text = "When " + s.subject(formula.Self) + " " + words.heard
	case s.role == roleTower && a.Trigger == content.OnSpawn:
		text = "When built"
	case s.role == roleTower && a.Trigger == content.OnDeath:
		text = "When destroyed"
	}
	// The first claim may fit into the trigger's own words.
	detail, asked := s.triggerDetail(a), asked(a.If)
	switch {
	case len(asked) == 0 || asked[0].denied:
	case a.Trigger == content.OnHurt && asked[0].Op == formula.HitHas:
		kind, source := s.hits(asked[0].Name.String())
		text, asked = text+" by "+pick(kind == "", source, kind+" damage"), asked[1:]
	case a.Trigger.OfWave() && s.wave == 0 && asked[0].Op == formula.Equal && reads(&asked[0].Args[0], formula.Wave) && asked[0].Args[1].Op == formula.Constant:
		detail, asked = "wave "+s.value(&asked[0].Args[1]), asked[1:]
	}
	if at := strings.LastIndex(text, "#"); detail != "" {
		text = text[:at] + detail + text[at+1:]
	}
	needs = append(needs, asked...)
	return []string{strings.ToLower(text[:1]) + text[1:]}, needs
}

// asked lists what must all hold for a condition, which need not be given.
func asked(condition content.Formula) []claim {
	if !condition.Computed() {
		return nil
	}
	return slices.DeleteFunc(claims(claim{Node: condition.Tree()}, formula.And), always)
}

func (a aim) countsInTrigger() bool {
	return a.Every > 1 && triggers[a.Trigger].counted != "" && !a.Of.Computed() && !a.If.Computed() && a.Cooldown == 0
}

// triggerDetail gives what a # in the trigger's words stands for, if they have one.
func (s *speaker) triggerDetail(a aim) string {
	switch {
	case a.commanded:
		return ""
	case a.Trigger.Timed():
		return period(a.Cooldown * content.Seconds(max(1, a.Every)))
	case a.Trigger.OfWave():
		return pick(s.wave > 0, "wave "+Count(s.wave), "a wave")
	case a.Trigger == content.OnLowHealth:
		return percentage(a.Below.Float())
	case a.Trigger != content.OnStatus && a.Trigger != content.OnExpire:
		return ""
	}
	status := cmp.Or(s.library.Statuses.Get(a.Status), s.status)
	if status == nil {
		return "its status"
	}
	return pick(a.Trigger == content.OnStatus && status.MaxStacks > 1, "a stack of ", "") + s.statusName(status)
}

// period follows "every".
func period(span content.Seconds) string {
	return pick(maps.Fixed(span) == maps.One, "second", secondUnit.of(maps.Fixed(span).Float()))
}

// actor describes whose triggers an ability hears.
func (s *speaker) actor(a aim) (string, kind) {
	k, actor := s.kindOf(formula.Actor, "", asked(a.Of)), s.parties[formula.Actor]
	other := ""
	k.rest = slices.DeleteFunc(k.rest, func(c claim) bool {
		names := func(who formula.Who) bool {
			return c.Op == formula.Same && (c.Who == formula.Actor && c.Whom == who || c.Whom == formula.Actor && c.Who == who)
		}
		switch {
		case names(formula.Self) && c.denied:
			other = "another "
		case names(formula.Hero) && !c.denied:
			k.noun = "hero"
		default:
			return false
		}
		return true
	})
	if !a.Trigger.HasOther() || a.Trigger == content.OnDeath || a.Trigger == content.OnStatus {
		s.last = actor
	}
	if k.noun == "hero" && len(k.adjectives) == 0 {
		*actor = *s.parties[formula.Hero]
		return "the hero" + k.where, k
	}
	k.noun = cmp.Or(k.noun, map[content.Trigger]string{content.OnLeak: "enemy", content.OnSell: "tower or trap"}[a.Trigger], "unit")
	short, _, _ := strings.Cut(k.noun, ofFamily)
	actor.name = "that " + short
	return pick(other == "", indefinite(k.one()), other+k.one()) + k.where, k
}

// provisos gives what stands between the trigger and the effects: conditions, pace, cost and windup.
func (s *speaker) provisos(a aim, needs []claim) (parts []string) {
	if a.Cost > 0 && !a.commanded {
		parts = append(parts, "for "+Count(a.Cost)+" gold")
	}
	if conditions := s.conditions(a, needs); conditions != "" {
		parts = append(parts, pick(a.Trigger == content.Always, "while ", "if ")+conditions)
	}
	if onClock := a.Trigger.Timed() && !a.commanded; !onClock {
		if a.Every > 1 && !a.countsInTrigger() {
			parts = append(parts, "every "+ordinal(a.Every)+" time")
		}
		if a.Cooldown > 0 && !a.commanded && (a.Trigger != content.OnLowHealth || a.Of.Computed()) && a.Uses != 1 {
			parts = append(parts, "at most once every "+period(a.Cooldown))
		}
	}
	if a.Windup > 0 {
		parts = append(parts, "after "+indefinite(secondUnit.of(maps.Fixed(a.Windup).Float())+" warning"))
	}
	return parts
}

func (s *speaker) conditions(a aim, needs []claim) string {
	atMost := func(left formula.Node, limit maps.Fixed) {
		needs = slices.Insert(needs, 0, claim{Node: &formula.Node{Op: formula.AtMost, Args: []formula.Node{left, *number(limit)}}})
	}
	if a.Below < maps.One && a.Trigger != content.OnLowHealth {
		atMost(formula.Node{Op: formula.Number, Who: formula.Self, Property: formula.HPShare}, a.Below)
	}
	far := targets[a.Target].who
	if a.Radius > 0 || a.Target == content.TargetGround {
		far = centres[a.Around]
	}
	if a.Range > 0 && !a.bodiless && far != formula.Nobody && !s.isSelf(far) {
		atMost(formula.Node{Op: formula.Distance, Who: far, Whom: formula.Self}, a.Range)
	}
	if a.Target.Single() {
		needs = append(needs, asked(a.Only)...)
	}
	var parts []string
	if len(needs) > 0 {
		parts = append(parts, s.allOf(needs))
	}
	lastAct := (a.Trigger == content.OnDeath || a.Trigger == content.OnLowHealth) && !a.Of.Computed() && !a.Only.Computed() && a.Around == 0
	if !a.Target.Single() && a.Target != content.TargetGround && !a.namesTargets() && !lastAct && !a.certain() {
		parts = append(parts, s.anyTarget(a))
	}
	return strings.Join(parts, ", and ")
}
