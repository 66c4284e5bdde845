package words

import (
	"slices"
	"strings"

	"crawler/content"
	"crawler/content/formula"
)

func (s *speaker) defences(d *content.Defences) (sentences []string) {
	say := func(predicate string) {
		subject := pick(s.begun && s.role == roleBearer, "it", string(s.role))
		sentences = append(sentences, Sentence(pick(s.role.itself(), strings.TrimPrefix(predicate, "is "), subject+" "+predicate))+".")
		s.begun = true
	}
	var takes, immune []string
	for _, take := range d.AllTakes() {
		if slices.ContainsFunc(s.summed, func(r content.Reaction) bool { return r.Tag == take.Tag && r.Factor == take.Factor }) {
			continue
		}
		takes = append(takes, s.takes(take)+pick(take.Tag == content.TagAll && len(d.Takes) > 1, " from everything", ""))
	}
	if len(takes) > 0 {
		say("takes " + list(takes) + pick(s.status != nil && s.status.MaxStacks > 1, " for each stack, compounded", ""))
	}
	for _, name := range d.Immune {
		if text := s.immunity(name); !slices.Contains(immune, text) {
			immune = append(immune, text)
		}
	}
	if len(immune) > 0 {
		say("is immune to " + list(immune))
	}
	if d.Hidden.Computed() && !always(claim{d.Hidden.Tree(), true}) {
		unhurt := slices.Contains(d.AllTakes(), content.Take{Tag: content.TagAll})
		say("cannot be aimed at" + s.hiding(d.Hidden.Tree()) + pick(unhurt, "", " (splash, areas and floor traps still hit)"))
	}
	return sentences
}

// ground words the defences that a map gives to its enemies.
func (s *speaker) ground(d *content.Defences) []Note {
	enemy := &speaker{library: s.library, role: roleEachEnemy, power: s.power}
	return untitled(enemy.defences(d))
}

func (s *speaker) takes(take content.Take) string {
	noun, from := "damage", ""
	if take.Tag != content.TagAll {
		kind, source := s.hits(take.Tag.String())
		noun, from = strings.TrimSpace(kind+" damage"), pick(source == "", "", " from "+source)
	}
	factor := take.Factor.Float()
	size, named := map[float64]string{0: "no", 0.5: "half", 1: "normal", 2: "double", 3: "triple"}[factor]
	switch {
	case named:
	case factor < 1:
		size = percentage(1-factor) + " less"
	case factor < 3:
		size = percentage(factor-1) + " more"
	default:
		size = figure(factor) + " times the"
	}
	return size + " " + noun + from
}

// immunity reads a name as the loader does: a status, a status's tag, or else a kind of effect.
func (s *speaker) immunity(name string) string {
	if status := s.library.Statuses.Get(content.ID(name)); status != nil {
		// What cannot happen needs no explaining.
		return nameOf(&status.Definition)
	}
	kind := kindBorne(name)
	if !tagged(s.library.Statuses.All(), formula.NewTag(name)) && (kind != 0 || name != "" && kind.UnmarshalText([]byte(strings.ToUpper(name))) == nil) {
		return wordsOf(kind).plural
	}
	return spaced(name) + " effects"
}

func (s *speaker) hiding(hidden *formula.Node) string {
	s.begin(content.Always, "the attacker")
	if s.last = s.parties[formula.Self]; always(claim{Node: hidden}) {
		return ""
	}
	if !slices.ContainsFunc(claims(claim{Node: hidden}, formula.And), func(c claim) bool { return !c.denied }) {
		return " unless " + s.allOf(claims(claim{hidden, true}, formula.And))
	}
	return " while " + s.condition(hidden)
}
