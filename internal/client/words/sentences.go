package words

import (
	"maps"
	"slices"
	"strings"

	"crawler/content"
	"crawler/content/formula"
)

// Sentences says what a definition does: its attack's rules and effects, its defences, and one entry for each ability.
// The definition is one of the values that [content.Library.Definitions] lists, or any *content.Ability.
func Sentences(l *content.Library, definition any) (sentences []string) {
	notes := speakerFor(l, definition).notes(definition)
	if r, ok := definition.(*content.Relic); ok {
		notes = Book{Library: l}.relic(r, notes)
	}
	for _, note := range notes {
		sentences = append(sentences, strings.ReplaceAll(note.Text, noBreak, " "))
	}
	return sentences
}

// notes is Sentences, with the names of abilities as titles.
func (s *speaker) notes(definition any) []Note {
	switch d := definition.(type) {
	case *content.Character:
		return append(s.character(d, s.attack(&d.Attack, d.ReachesFlyers())), s.talents(d.Talents)...)
	case *content.NPC:
		return append(s.joining(d.Joins), s.character(&d.Character, s.attack(&d.Attack, d.ReachesFlyers() || d.Hostility == content.Passive))...)
	case *content.Enemy:
		return s.character(&d.Character, append(s.attack(&d.Attack, true), when(d.Retreats, "Heads back to its entry, and leaks there.")...))
	case *content.Tower:
		return s.owner(&d.Defences, d.Abilities, s.attack(&d.Attack, d.ReachesFlyers()), when(d.Breakable, "Enemies can attack and destroy it."),
			when(d.Slots > 0, "Can wear "+Plural(d.Slots, "trinket", "trinkets")+" from the hero's bag."))
	case *content.Trap:
		return s.owner(&d.Defences, d.Abilities, s.attack(&d.Attack, d.ReachesFlyers() && !d.InFloor()), when(d.Blocks, "Enemies on the ground cannot pass it."))
	case *content.Item:
		return s.item(d)
	case *content.Weapon:
		return s.item(&d.Item)
	case *content.Talent:
		return s.owner(&d.Defences, d.Abilities)
	case *content.Status:
		return append(s.statusRules(d), untitled(statusSpan(d))...)
	case *content.Ability:
		return []Note{{d.Name, s.ability(d)}}
	case content.AbilityList:
		return s.abilities(d)
	case *content.Relic:
		return s.abilities(d.Abilities)
	case *content.Mutator:
		return s.mutator(d)
	case *content.Descent:
		return s.descent(d)
	case *content.Dungeon:
		return s.dungeon(d)
	case *content.Campaign:
		return s.campaign(d)
	case *content.Map:
		return append(s.ground(&d.Defences), s.abilities(d.Abilities)...)
	case *content.Difficulty:
		return s.abilities(d.Abilities)
	case *content.WaveSet:
		var notes []Note
		for i := range d.List {
			s.wave = i + 1
			notes = append(notes, s.abilities(d.List[i].Abilities)...)
		}
		return notes
	}
	return nil
}

func when(holds bool, sentence string) []string {
	if holds {
		return []string{sentence}
	}
	return nil
}

func untitled(sentences []string) (notes []Note) {
	for _, sentence := range sentences {
		notes = append(notes, Note{Text: sentence})
	}
	return notes
}

func (s *speaker) character(c *content.Character, rules []string) []Note {
	return s.owner(&c.Defences, c.Abilities, rules)
}

func (s *speaker) owner(d *content.Defences, abilities content.AbilityList, rules ...[]string) []Note {
	return append(untitled(append(slices.Concat(rules...), s.defences(d)...)), s.abilities(abilities)...)
}

func (s *speaker) abilities(abilities content.AbilityList) (notes []Note) {
	for _, a := range abilities.All() {
		if !slices.ContainsFunc(s.summed, func(r content.Reaction) bool { return r.Ability == a }) {
			notes = append(notes, Note{a.Name, s.ability(a)})
		}
	}
	return notes
}

func (s *speaker) attack(a *content.Attack, reachesFlyers bool) []string {
	if a.Damage == 0 && len(a.Effects) == 0 {
		return nil
	}
	rules := slices.Concat(
		when(a.Pulse, "Hits everything in range."),
		when(!a.Pulse && a.Targets > 1, "Attacks "+Count(a.Targets)+" targets at once."),
		when(a.Pierce > 0, "Each shot flies straight on, and hits up to "+Count(a.Pierce+1)+" in a line."),
		when(a.MinRange > 0, "Cannot aim at anything closer than "+tiles(a.MinRange)+"."),
		when(a.Targeting != 0, "Aims at the "+picks[a.Targeting]+" foe"+pick(s.role == roleEnemy || s.role == roleNPC, ".", " unless told otherwise.")),
		when(!reachesFlyers, "Cannot reach flyers."))
	if c := a.Chain; c != nil {
		rules = append(rules, "Each hit jumps on to "+Plural(c.Jumps, "more foe", "more foes")+", up to "+tiles(c.Range)+pick(c.Jumps == 1, " away", " at a time")+
			pick(c.Keep.Float() == 1, ".", ", and keeps "+percentage(c.Keep.Float())+" of its damage"+pick(c.Jumps == 1, ".", " with each jump.")))
	}
	if needs := asked(a.CanHit); len(needs) > 0 {
		rules = append(rules, s.canHit(needs))
	}
	return append(rules, s.onHit(a.Effects)...)
}

func (s *speaker) canHit(needs []claim) string {
	s.begin(content.OnHit, "the target")
	verb := "Can hit only "
	if len(needs) == 1 && needs[0].denied && needs[0].Op == formula.Has && s.same(needs[0].Who, formula.Target) {
		verb, needs[0].denied = "Cannot hit ", false
	}
	k := s.kindOf(formula.Target, "target", needs)
	return verb + k.many() + k.where + s.relative(k.rest, true) + "."
}

// onHit words the effects of an attack. Those turned on their source come once for each attack.
func (s *speaker) onHit(effects []content.Effect) (sentences []string) {
	for _, trigger := range []content.Trigger{content.OnHit, content.OnAttack} {
		some := slices.DeleteFunc(slices.Clone(effects), func(e content.Effect) bool { return e.Self != (trigger == content.OnAttack) })
		if len(some) > 0 {
			s.begin(trigger, triggers[trigger].other)
			sentences = append(sentences, triggers[trigger].own+": "+s.effects(aim{}, some)+".")
		}
	}
	return sentences
}

func (s *speaker) item(item *content.Item) []Note {
	var worn, landed []content.Effect
	for _, e := range item.Effects {
		if e.WhileWorn() {
			e.Self = true
			worn = append(worn, e)
		} else {
			landed = append(landed, e)
		}
	}
	s.begin(content.Always, "")
	held := when(len(worn) > 0, Sentence(s.effects(aim{}, worn))+".")
	return append(s.owner(&item.Defences, item.Abilities, held, s.onHit(landed)), untitled(append(when(item.Consumable, "Vanishes once it is used up."), s.set(item)...))...)
}

// statusRules says what a status does to its bearer.
func (s *speaker) statusRules(status *content.Status) []Note {
	var changes []string
	for _, stat := range slices.Sorted(maps.Keys(status.Stats)) {
		changes = append(changes, statUnit(stat).of(status.Changes()[stat].Float()))
	}
	s.begun = len(changes) > 0
	return s.owner(&status.Defences, status.Abilities, when(len(status.Tags) > 0, "Counts as "+tagList(status.Tags)+"."),
		when(len(changes) > 0, "The bearer has "+list(changes)+pick(status.MaxStacks > 1, " for each stack.", ".")))
}

func statusSpan(status *content.Status) []string {
	lasts := pick(status.Duration > 0, "Lasts "+Seconds(status.Duration), "Has no time limit of its own")
	return []string{lasts + pick(status.MaxStacks > 1, ", and builds up to "+Count(status.MaxStacks)+" stacks.", ".")}
}
