package content

import (
	"fmt"
	"slices"
	"strings"

	"crawler/maps"
)

// fieldUse says whether a definition gives a field a value other than its default.
type fieldUse struct {
	key string
	set bool
}

// name words the field for a message.
func (f fieldUse) name() string {
	if strings.HasSuffix(f.key, "]") || strings.HasSuffix(f.key, ".kind") {
		return "this effect"
	}
	return `this "` + f.key[strings.LastIndex(f.key, ".")+1:] + `"`
}

func (e *Effect) fieldsSet() []fieldUse {
	one := Plain(maps.One)
	return []fieldUse{
		{"amount", !e.Amount.IsZero()}, {"fraction", e.Fraction != 0}, {"damage_per_second", e.DamagePerSecond != 0},
		{"duration", !e.Duration.IsZero()}, {"distance", e.Distance != 0}, {"stat", e.Stat != 0},
		{"status", e.Status != ""}, {"stacks", e.Stacks != one}, {"tag", e.Tag != ""}, {"into", e.Into != ""},
		{"enemy", e.Enemy != ""}, {"npc", e.NPC != ""}, {"trap", e.Trap != ""}, {"count", e.Count != one},
		{"fighting_style", e.FightingStyle != 0}, {"pure", e.Pure}, {"tags", len(e.Tags) > 0},
	}
}

func (s subject) checkEffects(effects []Effect) {
	for i := range effects {
		if e := &effects[i]; e.Kind != 0 {
			node, _ := s.node.Find(fmt.Sprintf("effects[%d]", i))
			effect := subject{s.loader, node}
			effect.checkEffectFields(e)
			effect.checkAmount(e)
			effect.checkNamed(e)
			s.warnOfEffect(i, e)
		}
	}
}

// checkHitEffects checks the effects of an attack or an item.
func (s subject) checkHitEffects(effects []Effect, in func(*Effect) scope) {
	s.checkEffects(effects)
	s.checkEffectFormulas(effects, in)
	for i := range effects {
		s.unusable("effects", true, "REVIVE works only in an ability with the trigger ON_DEATH",
			fieldUse{fmt.Sprintf("effects[%d].kind", i), effects[i].Kind == EffectRevive})
	}
}

func (s subject) checkEffectFields(e *Effect) {
	rule := effectKinds[e.Kind]
	for _, field := range e.fieldsSet() {
		switch needed := slices.Contains(rule.needs, field.key); {
		// With the key in the format, each field that one effect lacks is a problem of its own.
		case needed && !field.set && slices.Contains([]string{"stat", "status", "tag", "into"}, field.key):
			s.refuse(fields{field.key}, `a %v effect needs "`+field.key+`"`, e.Kind)
		case needed && !field.set:
			s.refuse(fields{field.key}, `a %v effect needs "`+field.key+`", other than 0`, e.Kind)
		case field.set && !needed && !slices.Contains(rule.takes, field.key):
			s.refuse(fields{field.key}, "a %v effect makes no use of %q; its fields are %q", e.Kind, field.key,
				slices.Concat(rule.needs, rule.takes, []string{"if", "chance", "self"}))
		}
	}
}

func (s subject) checkAmount(e *Effect) {
	amount, written := e.Amount.Number(), s.node.Get("amount")
	signed := e.Kind == EffectStat || e.Kind == EffectGold || e.Kind == EffectLives
	switch {
	case written != nil && written.Percent && e.Kind != EffectSlow && e.Kind != EffectStat:
		s.refuse(fields{"amount"}, `a %v effect's "amount" is no fraction, so it cannot be a percentage; for a share of something, write a formula such as "0.1 * target.max_hp"`, e.Kind)
	case e.Kind == EffectSlow && (amount < 0 || amount > maps.One):
		s.refuse(fields{"amount"}, `a SLOW's "amount" is the share of speed lost, between 0 and 1, not %v`, amount)
	case e.Kind == EffectStat && amount < -maps.One:
		s.refuse(fields{"amount"}, `a STAT's "amount" is a share, and cannot be under -1, not %v`, amount)
	case e.Kind == EffectLives && amount%maps.One != 0:
		s.refuse(fields{"amount"}, `a LIVES effect's "amount" must be a whole number, not %v`, amount)
	case !signed && amount < 0:
		s.refuse(fields{"amount"}, `a %v effect's "amount" cannot be negative`, e.Kind)
	case slices.Contains(effectKinds[e.Kind].takes, "fraction") && e.Amount.IsZero() && e.Fraction == 0:
		s.refuse(fields{"amount", "fraction"}, `a %v effect needs "amount" or "fraction", other than 0`, e.Kind)
	}
}

// checkNamed checks the definitions that an effect names.
func (s subject) checkNamed(e *Effect) {
	summoned := slices.DeleteFunc([]ID{e.Enemy, e.NPC, e.Trap}, func(id ID) bool { return id == "" })
	switch trap := s.library.Traps.Get(e.Trap); {
	case e.Kind == EffectSummon && len(summoned) != 1:
		s.refuse(fields{"npc", "enemy", "trap"}, `a SUMMON effect needs exactly one of "enemy", "npc" and "trap"`)
	case e.Kind == EffectSummon && e.Enemy != "" && !e.Duration.IsZero():
		s.refuse(fields{"duration"}, `a summoned enemy stays until it dies or leaks; "duration" is for a summoned NPC or trap`)
	case e.Kind == EffectSummon && trap != nil && (trap.Lever || trap.Blocks):
		s.refuse(fields{"trap"}, "a summoned trap is a patch of ground, which can have no lever and cannot block the way")
	case e.Kind == EffectRemove && (e.Status == "") == (e.Tag == ""):
		s.refuse(fields{"tag", "status"}, `a REMOVE effect needs exactly one of "status" and "tag"`)
	case e.Kind == EffectTransform && e.Into != "":
		s.checkInto(e)
	}
}
