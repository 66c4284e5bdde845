package words

import (
	"cmp"
	gomaps "maps"
	"slices"
	"strings"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// maxExplained keeps a long chain of statuses from running a tooltip off the screen.
const maxExplained = 4

// describe adds a definition's sentences to a card, and explains what they mention.
func (c *Card) describe(s *speaker, definition any) {
	c.Notes = append(c.Notes, s.notes(definition)...)
	// What has no title would seem to belong to the title above it.
	slices.SortStableFunc(c.Notes, func(a, b Note) int { return min(1, len(a.Title)) - min(1, len(b.Title)) })
	for i, explained := 0, 0; i < len(s.mentioned) && explained < maxExplained; i++ {
		if s.mentioned[i] == definition {
			continue
		}
		inner := speakerFor(s.library, s.mentioned[i])
		// What another gives works with that one's style and power.
		if slices.Contains(s.given, s.mentioned[i]) {
			inner.power, inner.style = s.power, cmp.Or(inner.style, s.style)
		}
		if note := inner.explanation(s.mentioned[i]); note.Text != "" {
			c.Notes, explained = append(c.Notes, note), explained+1
		}
		// A status with reactions leads on to many more, which have their own pages in the codex.
		if len(inner.summed) > 0 {
			continue
		}
		for _, further := range inner.mentioned {
			s.explain(further)
		}
	}
}

// explanation sums up a status or a patch of ground in one note.
func (s *speaker) explanation(definition any) Note {
	if trap, ok := definition.(*content.Trap); ok {
		deals := "Deals " + Number(trap.Damage.Mul(s.power)) + " " + damageKind(trap.FightingStyle) + pick(trap.InFloor(), " to a foe that steps on it.", " with each hit.")
		reach := when(trap.Range > 0, "Attacks within "+tiles(trap.Range)+", every "+period(trap.Cooldown)+".")
		return Note{nameOf(&trap.Definition), paragraph(append(untitled(append(reach, when(trap.Damage > 0, deals)...)), s.notes(trap)...))}
	}
	limit := when(s.status.MaxStacks > 1, "Builds up to "+Count(s.status.MaxStacks)+" stacks.")
	return Note{Sentence(nameOf(&s.status.Definition)), cmp.Or(paragraph(append(s.briefRules(s.status), untitled(limit)...)), s.status.Description)}
}

func paragraph(notes []Note) string {
	var sentences []string
	for _, note := range notes {
		sentences = append(sentences, note.Text)
	}
	return strings.Join(sentences, " ")
}

// Status describes a status.
func (b Book) Status(status *content.Status) Card {
	card := b.plain(status, &status.Definition, "Status", status.Graphic)
	titled := slices.IndexFunc(card.Notes, func(n Note) bool { return n.Title != "" })
	if titled < 0 {
		titled = len(card.Notes)
	}
	card.Notes = slices.Insert(card.Notes, titled, b.towersAround(status)...)
	return card
}

// Statuses lists what is in force on an entity: one note for all the slows, burns and the like, and one for each
// status with a definition, whose title has its stacks and time left.
func (b Book) Statuses(e *ecs.Entity) (notes []Note) {
	var brief []string
	for i, list := 0, e.Statuses().List; i < len(list); i++ {
		status := &list[i]
		if status.Def == nil {
			brief = append(brief, inForce(status)+b.timeLeft(status))
			continue
		}
		s := speakerFor(b.Library, status.Def)
		s.style, s.power = status.By.Style, status.By.Power
		title := Sentence(nameOf(&status.Def.Definition)) + pick(status.Def.MaxStacks > 1, " ×"+Count(status.Count()), "") + b.timeLeft(status)
		notes = append(notes, Note{title, cmp.Or(paragraph(s.briefRules(status.Def)), status.Def.Description)})
	}
	if brief = append(brief, when(e.Enraged(), "enraged")...); len(brief) > 0 {
		notes = append([]Note{{NowTitle, Sentence(list(brief)) + "."}}, notes...)
	}
	return notes
}

// NowTitle heads the note that gathers the statuses which have no name.
const NowTitle = "Now"

// Burden names a status that is in force, with what its stacks do to the bearer's numbers.
func Burden(status *components.Status) string {
	var changes []string
	for _, stat := range slices.Sorted(gomaps.Keys(status.Def.Stats)) {
		changes = append(changes, statUnit(stat).of(status.Def.Changes()[stat].Float()*float64(status.Count())))
	}
	return nameOf(&status.Def.Definition) + pick(len(changes) > 0, ": ", "") + strings.Join(changes, ", ")
}

// inForce words a status that was written the short way.
func inForce(status *components.Status) string {
	switch status.Kind {
	case content.EffectSlow:
		return "slowed by " + Percent(status.Amount)
	case content.EffectBurn:
		return "taking " + Number(status.Amount) + " " + damageKind(status.By.Style) + " a second"
	case content.EffectStat:
		return statUnit(status.Stat).of(status.Amount.Float())
	default:
		return status.Kind.BearerTag().String()
	}
}

func (b Book) timeLeft(status *components.Status) string {
	if b.World == nil || status.Until == components.Forever || status.Held > 0 {
		return ""
	}
	ticks := max(1, status.Until-b.World.Now())
	return " (" + Seconds(content.Seconds(maps.Whole(int((ticks+content.TicksPerSecond-1)/content.TicksPerSecond)))) + noBreak + "left)"
}

// AppendStates names what is wrong with a fighter. Each name is also that of an icon.
func AppendStates(states []string, e *ecs.Entity) []string {
	for kind, name := range [...]string{content.EffectSlow: "slowed", content.EffectBurn: "burning", content.EffectStun: "stunned", content.EffectTaunt: "taunted"} {
		if name != "" && e.Statuses().Has(content.EffectKind(kind)) {
			states = append(states, name)
		}
	}
	if e.Enraged() {
		states = append(states, "enraged")
	}
	return states
}
