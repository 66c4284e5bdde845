package words

import (
	"slices"

	"crawler/content"
	"crawler/content/formula"
	"crawler/maps"
)

// role is a kind of owner, by what sentences call it. One with no body has no name.
type role string

const (
	roleNone   role = ""
	roleHero   role = "the hero"
	roleNPC    role = "this NPC"
	roleEnemy  role = "this enemy"
	roleTower  role = "this tower"
	roleTrap   role = "this trap"
	roleWearer role = "the wearer"
	roleBearer role = "the bearer"
	roleUser   role = "the user"

	roleEachEnemy role = "every enemy here"
)

// itself reports whether the sentences' unspoken subject is the owner, and not something that it carries.
func (r role) itself() bool {
	return r == roleNPC || r == roleEnemy || r == roleTower || r == roleTrap
}

// party is someone whom a sentence can mention.
type party struct {
	name string
	// introduce, if set, gives the first mention.
	introduce func() string
	// person makes its pronoun "them", and many marks a group.
	person, many bool
}

// speaker writes the sentences of one owner. Its methods must be called in the order
// in which their words are read, since a pronoun stands for whoever was mentioned last.
type speaker struct {
	// summed are the reactions that one sentence sums up, and that the others leave out.
	summed  []content.Reaction
	library *content.Library
	role    role
	style   content.FightingStyle
	power   maps.Fixed
	// status or wave is set when that is the owner.
	status *content.Status
	wave   int

	// parties holds the same pointer for two names of one party.
	parties [formula.Source + 1]*party
	last    *party
	trigger content.Trigger
	// begun is set once a sentence has had the owner as its subject.
	begun bool
	// aimed is set once a sentence has told of the spot that the player chooses.
	aimed bool
	// mentioned collects the statuses and patches of ground that a card should explain, and given those of them that the owner gives.
	mentioned, given []any
}

// speakerFor returns the speaker of one of the values that Library.Definitions lists.
func speakerFor(l *content.Library, definition any) *speaker {
	s := &speaker{library: l, power: maps.One}
	switch d := definition.(type) {
	case *content.Character:
		s.role, s.style = roleHero, d.FightingStyle
	case *content.NPC:
		s.role, s.style = roleNPC, d.FightingStyle
	case *content.Enemy:
		s.role, s.style = roleEnemy, d.FightingStyle
	case *content.Tower:
		s.role, s.style = roleTower, d.FightingStyle
	case *content.Trap:
		s.role, s.style = roleTrap, d.FightingStyle
	case *content.Item, *content.Weapon:
		s.role = roleWearer
	case *content.Talent:
		s.role = roleHero
	case *content.Status:
		s.role, s.status = roleBearer, d
	case *content.Ability:
		// Its first owner decides how it is aimed. Others may have other styles.
		for owner := range l.Owners() {
			if slices.Contains(owner.Abilities.All(), d) {
				s = speakerFor(l, owner.Definition)
				s.style = 0
				return s
			}
		}
		s.role = roleUser
	default:
		s.style = content.PhysicalHigh
	}
	return s
}

// begin starts a sentence, in which other is what the second party is called. Until told otherwise, the actor is the owner.
func (s *speaker) begin(trigger content.Trigger, other string) {
	self, hero := &party{name: string(s.role), person: s.role == roleWearer}, &party{name: "the hero", person: true}
	if s.role == roleHero {
		self = hero
	}
	second := &party{name: other}
	s.parties = [...]*party{formula.Self: self, formula.Actor: self, formula.Other: second, formula.Target: second,
		formula.Hero: hero, formula.Source: {name: "the giver"}}
	if s.trigger, s.last, s.aimed = trigger, nil, false; s.role.itself() && other == "" {
		s.last = self
	}
}

func (s *speaker) same(a, b formula.Who) bool { return s.parties[a] == s.parties[b] }

func (s *speaker) isSelf(who formula.Who) bool { return s.same(who, formula.Self) }

// mention names a party, or gives a pronoun for the one who was mentioned last.
func (s *speaker) mention(who formula.Who, thing, person, suffix string) string {
	p := s.parties[who]
	name := p.name + suffix
	switch introduce := p.introduce; {
	case introduce != nil:
		p.introduce = nil
		name = introduce() + suffix
	case p == s.last && !p.person:
		name = thing
	case p == s.last:
		name = person
	}
	s.last = p
	return name
}

func (s *speaker) subject(who formula.Who) string { return s.mention(who, "it", "they", "") }
func (s *speaker) object(who formula.Who) string  { return s.mention(who, "it", "them", "") }
func (s *speaker) whose(who formula.Who) string   { return s.mention(who, "its", "their", "'s") }

// unlessSelf is a preposition and its object, or nothing where that is the owner and goes without saying.
func (s *speaker) unlessSelf(preposition string, who formula.Who) string {
	if s.isSelf(who) {
		return ""
	}
	return " " + preposition + " " + s.object(who)
}

// explain notes something that was mentioned.
func (s *speaker) explain(definition any) {
	if !slices.Contains(s.mentioned, definition) {
		s.mentioned = append(s.mentioned, definition)
	}
}

func (s *speaker) statusName(status *content.Status) string {
	s.explain(status)
	return nameOf(&status.Definition)
}
