// Package trace words what a game's abilities do, a line at a time, for an author who wonders why.
package trace

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/systems"
)

const (
	// recheck is the most ticks between two looks at an ability that waits for no event.
	recheck = content.TicksPerSecond / 5
	// maxNamed is the most targets that a line names.
	maxNamed = 8
)

// Log turns firings into lines.
type Log struct {
	// Only keeps the abilities with these ids, and those of the owners, statuses and items with them. If empty, it keeps all.
	Only  []content.ID
	Print func(line string)

	// standing holds what has been said of the abilities that wait for no event, and when it was last true.
	standing map[string]content.Tick
	sweepAt  content.Tick
	heard    map[content.ID]bool
}

// IDs lists all that Only may hold.
func IDs(library *content.Library) (ids []string) {
	for _, a := range library.EveryAbility() {
		ids = append(ids, string(a.ID))
	}
	for _, section := range []string{"characters", "items", "weapons", "towers"} { // These may get abilities from effects or gear.
		definitions, _ := library.Definitions(section)
		for _, d := range definitions {
			ids = append(ids, string(content.IDOf(d)))
		}
	}
	for owner := range library.Owners() {
		if owner.Wave == 0 {
			ids = append(ids, string(content.IDOf(owner.Definition)))
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Silent lists the ids in Only of which there has been nothing to say.
func (l *Log) Silent() []content.ID {
	return slices.DeleteFunc(slices.Clone(l.Only), func(id content.ID) bool { return l.heard[id] })
}

// Report is the function to give to systems.Trace.
func (l *Log) Report(f systems.Firing) {
	if l.heard == nil {
		l.heard, l.standing = map[content.ID]bool{}, map[string]content.Tick{}
	}
	if !l.wants(&f) {
		return
	}
	line := subject(&f) + ": " + outcome(&f)
	if polled(&f) && l.stillTrue(line, f.Tick) {
		return
	}
	if f.Numbers != "" {
		line += " (" + f.Numbers + ")"
	}
	l.Print(fmt.Sprintf("tick %d: %s", f.Tick, line))
}

func (l *Log) wants(f *systems.Firing) bool {
	wanted := len(l.Only) == 0
	for _, id := range l.Only {
		if id == f.Ability.ID || id == f.Owner.Def().ID || f.Status != nil && id == f.Status.ID || f.Item != nil && id == f.Item.Def().ID {
			wanted, l.heard[id] = true, true
		}
	}
	return wanted
}

// polled reports whether a firing tells of a state, which is reported again for as long as it lasts, and not of an event.
func polled(f *systems.Firing) bool {
	a := f.Ability
	waits := a.Trigger.Timed() || a.Trigger == content.OnLowHealth && !a.Overhears()
	return a.Trigger == content.Always || waits && f.Why != "" && f.Effect == nil
}

func (l *Log) stillTrue(line string, now content.Tick) bool {
	if now >= l.sweepAt {
		maps.DeleteFunc(l.standing, func(_ string, last content.Tick) bool { return now-last > recheck })
		l.sweepAt = now + 10*recheck
	}
	last, said := l.standing[line]
	l.standing[line] = now
	return said && now-last <= recheck
}

func name(e *ecs.Entity) string {
	switch {
	case e.Kind() == components.Wave:
		return "wave " + string(e.Def().ID)
	case !e.Has(components.HasBody):
		return string(e.Def().ID)
	}
	return fmt.Sprintf("%s#%d", e.Def().ID, e.ID())
}

func subject(f *systems.Firing) string {
	text := fmt.Sprintf("%s %v %s", name(f.Owner), f.Ability.Trigger, f.Ability.ID)
	if f.Status != nil {
		text += ", from " + string(f.Status.ID)
	} else if f.Item != nil {
		text += ", from " + string(f.Item.Def().ID)
	}
	if f.Actor != nil && f.Actor != f.Owner {
		text += ", actor " + name(f.Actor)
	}
	if f.Other != nil {
		text += ", other " + name(f.Other)
	}
	return text
}

func outcome(f *systems.Firing) string {
	always := f.Ability.Trigger == content.Always
	switch on := targets(f); {
	case f.Effect != nil:
		return fmt.Sprintf("%s, did not land%s: %s", systems.EffectName(f.Ability, f.Effect), on, f.Why)
	case f.Why != "" && always:
		return fmt.Sprintf("does not hold%s: %s", on, f.Why)
	case f.Why != "":
		return fmt.Sprintf("did not fire%s: %s", on, f.Why)
	case always:
		return "holds" + on
	case f.WindsUp:
		return "winds up" + on
	default:
		return "fired" + on
	}
}

// targets names them from the oldest, so that the same ones always read the same.
func targets(f *systems.Firing) string {
	var names []string
	for _, e := range slices.SortedFunc(slices.Values(f.Targets), ecs.HearingOrder) {
		if len(names) == maxNamed {
			return fmt.Sprintf(" on %s and %d more", strings.Join(names, ", "), len(f.Targets)-maxNamed)
		} else if e.Has(components.HasBody) {
			names = append(names, name(e))
		}
	}
	if names == nil {
		return ""
	}
	return " on " + strings.Join(names, ", ")
}
