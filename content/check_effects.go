package content

import (
	"fmt"
	"slices"

	"crawler/maps"
)

// effectRule lists the fields of one kind of effect, besides kind, chance and self.
type effectRule struct{ needs, takes []string }

func ruleFor(kind EffectKind) effectRule {
	switch kind {
	case Hurt:
		return effectRule{needs: []string{"amount"}, takes: []string{"fighting_style"}}
	case Slow:
		return effectRule{needs: []string{"amount", "duration"}}
	case Burn:
		return effectRule{needs: []string{"damage_per_second", "duration"}, takes: []string{"fighting_style"}}
	case Stun, Taunt:
		return effectRule{needs: []string{"duration"}}
	case Push:
		return effectRule{needs: []string{"distance"}}
	case Heal:
		return effectRule{takes: []string{"amount", "fraction"}}
	case Shield:
		return effectRule{takes: []string{"amount", "fraction", "duration"}}
	case Summon:
		return effectRule{takes: []string{"enemy", "npc", "count", "duration"}}
	case Change:
		return effectRule{needs: []string{"stat", "amount"}, takes: []string{"duration"}}
	}
	return effectRule{}
}

// fieldUse says whether a definition gives a field a value other than its default.
type fieldUse struct {
	key string
	set bool
}

func (e *Effect) fieldsSet() []fieldUse {
	return []fieldUse{
		{"amount", e.Amount != 0}, {"fraction", e.Fraction != 0}, {"damage_per_second", e.DamagePerSecond != 0},
		{"duration", e.Duration != 0}, {"distance", e.Distance != 0}, {"stat", e.Stat != 0},
		{"enemy", e.Enemy != ""}, {"npc", e.NPC != ""}, {"count", e.Count != 1}, {"fighting_style", e.FightingStyle != 0},
	}
}

func (s subject) checkEffects(effects []Effect) {
	for i := range effects {
		if e := &effects[i]; e.Kind != 0 {
			node, _ := s.node.Find(fmt.Sprintf("effects[%d]", i))
			effect := subject{s.reader, node}
			effect.checkEffectFields(e)
			effect.checkEffectValues(e)
		}
	}
}

func (s subject) checkEffectFields(e *Effect) {
	rule := ruleFor(e.Kind)
	for _, field := range e.fieldsSet() {
		switch needed := slices.Contains(rule.needs, field.key); {
		case needed && !field.set && field.key == "stat":
			s.refuse(fields{field.key}, `a %v effect needs "stat"`, e.Kind)
		case needed && !field.set:
			// With the key in the format, each field that one effect lacks is a problem of its own.
			s.refuse(fields{field.key}, `a %v effect needs "`+field.key+`", other than 0`, e.Kind)
		case field.set && !needed && !slices.Contains(rule.takes, field.key):
			s.refuse(fields{field.key}, "a %v effect makes no use of %q; its fields are %q", e.Kind, field.key, slices.Concat(rule.needs, rule.takes))
		}
	}
}

func (s subject) checkEffectValues(e *Effect) {
	switch {
	case e.Kind == Slow && (e.Amount < 0 || e.Amount > maps.One):
		s.refuse(fields{"amount"}, `a SLOW's "amount" is the share of speed lost, between 0 and 1, not %v`, e.Amount)
	case e.Kind != Change && e.Amount < 0:
		s.refuse(fields{"amount"}, `a %v effect's "amount" cannot be negative`, e.Kind)
	case (e.Kind == Heal || e.Kind == Shield) && e.Amount == 0 && e.Fraction == 0:
		s.refuse(fields{"amount", "fraction"}, `a %v effect needs "amount" or "fraction", other than 0`, e.Kind)
	case e.Kind == Summon && (e.Enemy == "") == (e.NPC == ""):
		s.refuse(fields{"npc", "enemy"}, `a SUMMON effect needs exactly one of "enemy" and "npc"`)
	case e.Kind == Summon && e.Enemy != "" && e.Duration != 0:
		s.refuse(fields{"duration"}, `a summoned enemy stays until it dies or leaks; "duration" is for a summoned NPC`)
	}
}
