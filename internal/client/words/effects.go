package words

import (
	"cmp"
	"slices"
	"strings"

	"crawler/content"
	"crawler/content/formula"
	"crawler/maps"
)

// action is one effect that is being put into words.
type action struct {
	*speaker
	*content.Effect
	aim aim
	// also holds the STAT effects that are said in the same breath.
	also []content.Effect
	// resumes is set after an effect that was not about the targets, when a pronoun would not lead back to them.
	resumes bool
}

// effectWords is what can be said of one kind of effect.
type effectWords struct {
	// plural follows "Immune to".
	plural string
	// say gives a phrase that starts with a verb, such as "stuns the target".
	say func(action) string
}

func wordsOf(kind content.EffectKind) effectWords {
	return [content.EffectKinds]effectWords{
		content.EffectDamage:    {"damage from abilities and effects", action.damage},
		content.EffectSlow:      {"slows", action.slow},
		content.EffectBurn:      {"damage over time", action.burn},
		content.EffectStun:      {"stuns", func(a action) string { return "stuns " + a.whom() }},
		content.EffectPush:      {"pushes", action.push},
		content.EffectHeal:      {"healing", action.heal},
		content.EffectShield:    {"shields", action.shield},
		content.EffectSummon:    {"summons", action.summon},
		content.EffectTaunt:     {"taunts", func(a action) string { return "taunts " + a.whom() }},
		content.EffectStat:      {"changes to its stats", action.stat},
		content.EffectStatus:    {"statuses", action.give},
		content.EffectRemove:    {"the removal of statuses", action.remove},
		content.EffectGold:      {"changes to gold", action.gold},
		content.EffectLives:     {"changes to lives", action.lives},
		content.EffectTransform: {"transformation", action.transform},
		content.EffectRevive:    {"revival", action.revive},
		content.EffectDismiss:   {"banishment", action.dismiss},
		content.EffectTeleport:  {"teleports", action.teleport},
		content.EffectShove:     {"shoves", action.shove},
		content.EffectRally:     {"rallying", action.rally},
	}[kind]
}

var statNames = [len(content.StatChanges{})]string{
	content.StatDamage: "damage", content.StatRate: "attack rate", content.StatRange: "range", content.StatSpeed: "speed", content.StatHP: "maximum health",
	content.StatArmor: "armor", content.StatResist: "resist", content.StatLuck: "luck", content.StatBounty: "bounty",
	content.StatTargets: "target", content.StatSplash: "tile of splash",
}

// effects says what some effects do. The aim is the zero one for those of an attack.
func (s *speaker) effects(how aim, effects []content.Effect) string {
	var parts []string
	simple, resumes := true, false
	for len(effects) > 0 {
		n := 1
		for n < len(effects) && inOneBreath(&effects[0], &effects[n]) {
			n++
		}
		a := action{s, &effects[0], how, effects[1:n], resumes}
		text := strings.ReplaceAll(strings.TrimSuffix(a.phrase(), ","), ",,", ",")
		simple = simple && a.plain() && !strings.Contains(text, " and ") && !strings.Contains(text, ", ") && a.Chance == content.Plain(maps.One)
		parts, effects, resumes = append(parts, text), effects[n:], a.OncePerUse()
	}
	if simple {
		return list(parts)
	}
	return strings.Join(parts, "; ")
}

func inOneBreath(a, b *content.Effect) bool {
	simple := func(e *content.Effect) bool {
		return e.Kind == content.EffectStat && !e.Amount.Computed() && e.Chance == content.Plain(maps.One) && len(e.Tags) == 0
	}
	return simple(a) && simple(b) && a.Self == b.Self && a.If.String() == b.If.String() && a.Duration.String() == b.Duration.String()
}

// plain reports whether the effect has no formula.
func (a action) plain() bool {
	return !slices.ContainsFunc([]content.Formula{a.If, a.Amount, a.Duration, a.Stacks, a.Count, a.Chance}, content.Formula.Computed)
}

func (a action) phrase() string {
	if target := a.parties[formula.Target]; a.Self {
		a.parties[formula.Target] = a.parties[formula.Self]
		defer func() { a.parties[formula.Target] = target }()
	}
	text := wordsOf(a.Kind).say(a) + a.lasting()
	if len(a.Tags) > 0 && a.Kind != content.EffectDamage && a.Kind != content.EffectBurn {
		text += " (counts as " + tagList(a.Tags) + ")"
	}
	switch chance := a.Chance.Number(); {
	case a.Chance.Computed():
		odds := "of " + a.amount(a.Chance.Tree(), unit{share: true}).String()
		text += " (with a chance " + strings.Replace(odds, "of 100% times", "equal to", 1) + ")"
	case chance < maps.One:
		text = "has " + indefinite(percentage(chance.Float())) + " chance to " + infinitive(text)
	}
	if needs := asked(a.If); len(needs) > 0 {
		text += pick(a.trigger == content.Always, " while ", " if ") + a.allOf(needs)
	}
	return text
}

func tagList(tags []string) string { return spaced(list(tags)) }

func (a action) lasting() string {
	duration := treeOf(a.Duration)
	switch {
	case a.trigger == content.Always:
		return ""
	case !a.Duration.IsZero():
	case a.Kind == content.EffectStatus && a.StatusDef().Duration > 0:
		duration = number(maps.Fixed(a.StatusDef().Duration))
	case a.Kind == content.EffectStat:
		return pick(a.Amount.Computed(), ", permanently", " permanently")
	default:
		return ""
	}
	return pick(a.Amount.Computed() || a.Stacks.Computed() || a.Count.Computed(), ", for ", " for ") + a.amount(duration, secondUnit).String()
}

// reflexive reports whether the effect lands on the sentence's unspoken subject, who then counts as mentioned.
func (a action) reflexive() bool {
	if !a.role.itself() || !a.isSelf(formula.Target) {
		return false
	}
	a.last = a.parties[formula.Self]
	return true
}

// whom names the one on whom the effect lands.
func (a action) whom() string {
	target := a.parties[formula.Target]
	switch {
	case a.reflexive():
		return "itself"
	case target.many && target.introduce == nil:
		if a.last = target; a.resumes {
			return pick(a.plain() && a.Fraction == 0, "", "each of ") + "those " + pluralOf(targets[a.aim.Target].noun)
		}
		return pick(a.plain() && a.Fraction == 0, "them", "each")
	}
	return a.object(formula.Target)
}

// either gives the words for the owner itself, or else puts the target between two others.
func (a action) either(reflexive, before, after string) string {
	if a.reflexive() {
		return reflexive
	}
	whom := a.whom()
	return before + pick(after == "", whom, strings.TrimSuffix(whom, ",")) + after
}

// gives hands something to the target, who comes last if that takes many words. verb is for the owner itself.
func (a action) gives(verb string, what func() amount) string {
	if a.reflexive() {
		return pick(a.trigger == content.Always, "has", verb) + " " + what().String()
	}
	long := a.parties[formula.Target].introduce != nil
	whom, given := a.whom(), what()
	if long {
		return "gives " + given.head + " to " + whom + pick(strings.HasPrefix(given.tail, " worth"), ",", "") + given.tail
	}
	return "gives " + whom + " " + given.String()
}

// strength is an amount of hit points. Power multiplies a plain number, and never a formula.
func (a action) strength() *formula.Node {
	if a.Amount.Computed() {
		return a.Amount.Tree()
	}
	return rounded(a.Amount.Number().Mul(a.power))
}

// rounded drops the decimals that power leaves on a large number.
func rounded(points maps.Fixed) *formula.Node {
	if points >= maps.Whole(100) {
		points = maps.Whole(points.Round())
	}
	return number(points)
}

func (a action) points() string {
	var parts []string
	if !a.Amount.IsZero() {
		parts = append(parts, a.amount(a.strength(), unit{}).String())
	}
	if a.Fraction > 0 {
		parts = append(parts, pick(a.Fraction == maps.One, "", percentage(a.Fraction.Float())+" of ")+a.whose(formula.Target)+" full health")
	}
	return strings.Join(parts, " plus ")
}

func damageKind(style content.FightingStyle) string {
	switch {
	case style == 0:
		return "damage"
	case style.Magic():
		return "magic damage"
	default:
		return "physical damage"
	}
}

func (a action) deals(points *formula.Node, rate string) string {
	noun := damageKind(cmp.Or(a.FightingStyle, a.style))
	if a.Pure {
		noun = "unblockable damage"
	}
	if len(a.Tags) > 0 {
		noun = strings.TrimSuffix(noun, "damage") + tagList(a.Tags) + " damage"
	}
	// Said after a whole group, a share would be too far from what it measures.
	if by, n := factor(points); a.aim.bodiless && a.parties[formula.Target].introduce != nil && rate == "" &&
		(reads(n, formula.HitDamage) || n.Op == formula.Number && n.Who != formula.Target && a.counted(n).one == "") {
		return "deals " + a.multiple(by, n) + " as " + noun + " to " + a.whom()
	}
	to := a.either("", " to ", "")
	dealt := a.amount(points, unit{one: noun + rate})
	return pick(to == "", "takes ", "deals ") + dealt.head + to + dealt.tail
}

func (a action) damage() string {
	if n := a.Amount.Tree(); a.Pure && n != nil && (asks(n, formula.HP) || asks(n, formula.MaxHP)) && a.same(n.Who, formula.Target) {
		return a.either("dies", "kills ", "")
	}
	if by, n := factor(a.strength()); a.Pure && len(a.Tags) == 0 && reads(n, formula.HitDamage) && a.trigger == content.OnHit && a.same(formula.Target, formula.Other) {
		return "adds " + percentage(by) + " to the hit's damage"
	}
	return a.deals(a.strength(), "")
}

func (a action) push() string {
	whom := a.whom()
	if strings.HasSuffix(whom, ",") {
		return "pushes back " + whom + " by " + tiles(a.Distance)
	}
	return "pushes " + whom + " back " + tiles(a.Distance)
}

func (a action) burn() string { return a.deals(rounded(a.DamagePerSecond.Mul(a.power)), " a second") }

func (a action) heal() string {
	if a.Fraction == maps.One {
		return "heals " + a.whom() + " fully"
	}
	return "heals " + a.whom() + " by " + a.points()
}

func (a action) shield() string {
	return a.gives("gains", func() amount {
		if a.Fraction == 0 && !a.Amount.Computed() {
			return amount{head: indefinite(a.points() + "-point shield")}
		}
		return amount{"a shield", " worth " + a.points()}
	})
}

func (a action) slow() string {
	return "slows " + a.whom() + " by " + a.amount(treeOf(a.Amount), unit{share: true}).String()
}

func statUnit(stat content.Stat) unit {
	if name := statNames[stat]; stat == content.StatTargets || stat == content.StatSplash {
		return unit{one: name, many: pluralOf(name), signed: true}
	}
	return unit{one: statNames[stat], share: true, signed: true}
}

func (a action) stat() string {
	loss := sign(treeOf(a.Amount)) < 0 || slices.ContainsFunc(a.also, func(e content.Effect) bool { return e.Amount.Number() < 0 })
	return a.gives(pick(loss, "gets", "gains"), a.changes)
}

// changes lists what a STAT, and those said in the same breath, do to their target's numbers.
func (a action) changes() amount {
	first := a.amount(treeOf(a.Amount), a.statUnit(a.Stat))
	parts := []string{first.head}
	for _, e := range a.also {
		parts = append(parts, a.statUnit(e.Stat).of(e.Amount.Number().Float()))
	}
	return amount{list(parts), first.tail}
}

// statUnit tells the killer's side of a bounty from the victim's.
func (a action) statUnit(stat content.Stat) unit {
	u := statUnit(stat)
	killer := a.isSelf(formula.Target) && a.role != roleEnemy && a.role != roleBearer || a.same(formula.Target, formula.Hero) ||
		a.aim.Ability != nil && (a.aim.Target == content.TargetTowers || a.aim.Target == content.TargetTraps)
	if stat == content.StatBounty && killer {
		u.one = "gold from kills"
	}
	return u
}

func (a action) give() string {
	a.given = append(a.given, a.StatusDef())
	name := a.statusName(a.StatusDef())
	once := a.Stacks == content.Plain(maps.One)
	if once && a.StatusDef().MaxStacks == 1 && participle.MatchString(name) && a.parties[formula.Target].introduce == nil {
		return a.either(pick(a.trigger == content.Always, "is ", "becomes "), "makes ", " ") + name
	}
	return a.gives("gains", a.stacks)
}

// stacks says how much of its status a STATUS gives.
func (a action) stacks() amount {
	name := a.statusName(a.StatusDef())
	if a.Stacks == content.Plain(maps.One) {
		return amount{head: pick(a.StatusDef().MaxStacks > 1, "a stack of "+name, "the "+name+" status")}
	}
	return a.amount(treeOf(a.Stacks), unit{one: "stack of " + name, many: "stacks of " + name, whole: true})
}

func (a action) remove() string {
	var what string
	switch kind := kindBorne(a.Tag); {
	case a.StatusDef() != nil:
		what = a.statusName(a.StatusDef())
	case kind != 0:
		what = "all " + wordsOf(kind).plural
	case a.library.Statuses.Get(content.ID(a.Tag)) != nil:
		what = a.statusName(a.library.Statuses.Get(content.ID(a.Tag)))
	default:
		what = "every " + spaced(a.Tag) + " status"
	}
	return a.either("sheds "+what, "removes "+what+" from ", "")
}

// kindBorne returns the kind of effect whose bearers have a tag, or 0.
func kindBorne(tag string) content.EffectKind {
	for kind := range content.EffectKind(content.EffectKinds) {
		if tag != "" && kind.BearerTag().String() == tag {
			return kind
		}
	}
	return 0
}

func (a action) gold() string {
	n, u := treeOf(a.Amount), unit{one: "gold"}
	for part := range n.Walk() {
		if reads(part, formula.Gold) || asks(part, formula.Spent) {
			u.some = pick(sign(n) < 0, "a sum", "a bonus")
		}
	}
	return pick(sign(n) < 0, "costs you ", "earns you ") + a.scaled(n, sign(n), u).String()
}

func (a action) lives() string {
	n := treeOf(a.Amount)
	return pick(sign(n) < 0, "costs you ", "gives you ") + a.scaled(n, sign(n), unit{one: "life", many: "lives"}).String()
}

func (a action) summon() string {
	verb, preposition, u := "summons ", "beside", unit{whole: true}
	switch l := a.library; {
	case a.Enemy != "":
		u.one = nameOf(&l.Enemies.Get(a.Enemy).Definition)
	case a.NPC != "":
		u.one = nameOf(&l.NPCs.Get(a.NPC).Definition)
	default:
		trap := l.Traps.Get(a.Trap)
		a.explain(trap)
		a.given = append(a.given, trap)
		if verb, u.one = "places ", nameOf(&trap.Definition); trap.InFloor() {
			verb, preposition, u.one = "lays ", "under", "patch of "+u.one
		}
	}
	u.many = pluralOf(u.one)
	u.some = "a number of " + u.many
	where := ""
	if !a.Self && (a.aim.Ability != nil || a.Enemy == "" || a.role != roleEnemy) {
		where = a.place(a.aim, preposition)
	}
	count := a.amount(treeOf(a.Count), u)
	if count.head == u.of(1) {
		count.head = indefinite(u.one)
	}
	// A pronoun would now seem to mean what was summoned.
	a.last = nil
	return verb + count.head + where + count.tail
}

func (a action) transform() string {
	into := " into " + indefinite(a.fighterNamed(a.Into))
	return a.either("turns"+into, "turns ", into)
}

func (a action) revive() string {
	switch text := a.either("rises again", "revives ", ""); a.Fraction {
	case 0:
		return text + " with " + a.amount(a.strength(), unit{one: "health"}).String()
	case maps.One:
		return text + " at full health"
	default:
		return text + " with " + a.points()
	}
}

func (a action) dismiss() string { return a.either("vanishes", "removes ", " from the field") }

func (a action) teleport() string {
	return a.either("teleports", "teleports ", "") + " " + tiles(a.Distance) + " ahead"
}

func (a action) shove() string {
	onto, _ := a.label(a.Tag).things()
	return "throws " + a.whom() + " onto the nearest " + onto + " within " + tiles(a.Distance)
}

func (a action) rally() string {
	where := ""
	if !a.Self {
		where = a.place(a.aim, "beside")
	}
	return "rallies " + pick(a.role.itself() || a.role == roleNone, "its", string(a.role)+"'s") + " summons" + cmp.Or(where, " on the spot")
}
