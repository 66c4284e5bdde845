package ecs

import (
	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// Event is something that has just happened, for drawing, sound and statistics.
// The rules never read one.
type Event struct {
	Kind EventKind
	// Who is the entity that it is about, Def its definition, and At where it was.
	Who components.ID
	Def *Def
	At  maps.Point
	// Other is a second entity and To a second place, where the kind has them.
	Other   components.ID
	To      maps.Point
	Amount  maps.Fixed
	Ability *content.Ability
	// Status is the one that was gained, or whose ability was used.
	Status *content.Status
	// Wave and Lane are those of an enemy that died or leaked.
	Wave, Lane int
	// Critical marks a double-damage hit.
	Critical bool
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event. Later releases may add more.
const (
	WaveStarted EventKind = iota // Amount is its number
	WaveEnded                    // Amount is its number
	WaveEnraged                  // Amount is its number
	Spawned                      // an enemy, NPC or totem appeared; Other is its summoner, or 0
	Attacked                     // Who attacked Other, which is at To
	Chained                      // Who's attack jumped from At to To
	Landed                       // Who's attack landed At; Amount is the radius of its splash
	Hit                          // Who lost Amount to Other
	Burned                       // Who lost Amount to Other's burn
	Healed                       // Who regained Amount
	WoundUp                      // Who announced Ability, which will land on To
	Used                         // Who's Ability landed on To; Other is its one target, or 0
	Died                         // Who was killed by Other
	Vanished                     // Who left the field with no death: its time ran out, or it was dismissed
	Leaked                       // Who reached the objective; Amount is the lives lost
	Earned                       // Amount of gold, which an effect can make negative, came from At
	Built                        // a tower or trap was built or armed
	Upgraded
	Sold
	Dropped  // an item or chest fell
	Obtained // the hero got an item
	Equipped // an item went on or came off
	LevelledUp
	Returned     // the hero is back
	Finished     // the game is won or lost
	Gained       // Who gained Status from Other, and now has Amount stacks
	Transformed  // Who has become Def
	Revived      // Who's death was undone
	Jumped       // Who was teleported or shoved from At to To
	LivesChanged // an effect changed the lives by Amount
	Recruited    // the NPC Who has joined the hero
	Discharged   // the recruit Who has served its time or been beaten, and goes home
)

// maxEvents is where a tick stops reporting blows and uses, since one tick can deal millions.
const maxEvents = 1 << 17

func (w *World) newEvent(kind EventKind) *Event {
	if len(w.events) >= maxEvents && (kind >= Attacked && kind <= Used || kind >= Gained || kind == Earned) {
		return &w.unheard
	}
	w.events = append(w.events, Event{})
	return &w.events[len(w.events)-1]
}

// Emit is for the rules. It reports an event.
func (w *World) Emit(event Event) { *w.newEvent(event.Kind) = event }

// Report is for the rules. It emits an event about an entity, and returns it so that the caller can fill in more.
func (w *World) Report(kind EventKind, e *Entity) *Event {
	event := w.newEvent(kind)
	event.Kind, event.Who, event.Def, event.At = kind, e.ID(), e.def, e.At()
	return event
}

// Events lists what the last command or tick did. The slice is good until the next one.
// A tick of more than 100,000 events may leave out some blows, uses and effects, but no spawn, death or leak.
func (w *World) Events() []Event { return w.events }

// ClearEvents is for the rules. It forgets the events so far.
func (w *World) ClearEvents() { w.events = w.events[:0] }
