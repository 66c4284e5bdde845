package ecs

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	gomaps "maps"

	json "github.com/goccy/go-json"

	"crawler/components"
	"crawler/content"
)

// Snapshot is a world's whole state at one moment. It never changes, so goroutines may share it.
type Snapshot struct{ state state }

type state struct {
	Ledger Ledger        `json:"ledger"`
	LastID components.ID `json:"last_id"`
	Queue  Queue         `json:"queue,omitzero"`
	// Entities are in id order.
	Entities []parts `json:"entities"`
}

// Snapshot copies the state. Call it between commands and ticks.
func (w *World) Snapshot() *Snapshot {
	all := w.Each(Query{})
	s := state{Ledger: w.ledger.clone(), LastID: w.store.lastID, Entities: make([]parts, len(all))}
	if w.queue.Len() > 0 {
		s.Queue = w.queue.clone()
	}
	for i, e := range all {
		copyParts(&s.Entities[i], &e.parts, e.set&^components.HasStats)
	}
	return &Snapshot{s}
}

// Ledger returns a copy of the snapshot's ledger.
func (s *Snapshot) Ledger() Ledger { return s.state.Ledger.clone() }

// MarshalJSON writes the state. Equal states give equal bytes.
func (s *Snapshot) MarshalJSON() ([]byte, error) { return json.Marshal(&s.state) }

// UnmarshalJSON reads a state. Restore checks it.
func (s *Snapshot) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &s.state) }

// Hash returns a fingerprint of the state, which is the same on every processor.
func (s *Snapshot) Hash() string {
	data, err := s.MarshalJSON()
	if err != nil {
		// Every value in a state that the rules made, or that was read from JSON, has a JSON form.
		panic(err)
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// Restore returns a world that goes on exactly as the snapshot's would have.
// It refuses a state that the rules could not have made.
func Restore(library *content.Library, setup Setup, snapshot *Snapshot) (*World, error) {
	w, err := New(library, setup)
	if err != nil {
		return nil, err
	}
	s := &snapshot.state
	w.ledger, w.queue, w.store.lastID = s.Ledger.clone(), s.Queue.clone(), s.LastID
	for i := range s.Entities {
		if err := w.restoreEntity(&s.Entities[i]); err != nil {
			return nil, fmt.Errorf("entity %d of the state %w", i+1, err)
		}
	}
	w.Flush()
	if err := w.checkSoundness(); err != nil {
		return nil, err
	}
	w.refreshAll()
	return w, nil
}

func (w *World) refreshAll() {
	for _, e := range w.Each(Query{With: components.HasFighter}) {
		w.Refresh(e)
	}
}

// Fork returns an independent copy of the world, routes included. It only reads the original.
func (w *World) Fork() *World {
	fork := &World{
		library: w.library, setup: w.setup, field: w.field, waves: w.waves, rules: w.rules, difficulty: w.difficulty, entries: w.entries,
		ledger: w.ledger.clone(), queue: w.queue.clone(), store: newStore(), defs: gomaps.Clone(w.defs),
	}
	fork.prepare(w.Ground().Clone(), w.Air().Clone())
	fork.store.lastID = w.store.lastID
	for _, original := range w.Each(Query{}) {
		fork.copyEntity(&original.parts, original.set, original.def)
	}
	fork.Flush()
	fork.refreshAll()
	return fork
}

func (w *World) copyEntity(p *parts, set components.Set, def *Def) *Entity {
	e := w.store.create(p.Identity, set)
	copyParts(&e.parts, p, set&^components.HasStats)
	if !e.Has(components.HasBody) {
		e.body.At = w.Home()
	}
	w.define(e, def)
	return e
}

func (w *World) restoreEntity(p *parts) error {
	named := p.Identity
	if named.Kind == components.Shot && p.Flight != nil {
		named = p.Flight.Blow.By.Identity
	}
	def := w.Def(named.Kind, named.Def)
	if def == nil {
		return fmt.Errorf("is of the unknown definition %q", named.Def)
	}
	set := def.components
	if p.Identity.Kind == components.Shot {
		set = shot
	} else if kind := named.Kind; p.Summoned != nil && (kind == components.Enemy || kind == components.NPC || kind == components.Patch) {
		set |= components.HasSummoned
	}
	if err := w.checkShape(p, set); err != nil {
		return err
	}
	return w.relink(w.copyEntity(p, set, def))
}

// relink finds the definitions that an entity's components name.
func (w *World) relink(e *Entity) (err error) {
	link := func(slots []components.Slot) {
		for i := range slots {
			if slots[i].Ability = w.library.Ability(slots[i].Key); slots[i].Ability == nil {
				err = fmt.Errorf("has the unknown ability %q", slots[i].Key)
			}
		}
	}
	if caster := e.Caster(); caster != nil {
		link(caster.Slots)
		caster.Windup.Ability = w.library.Ability(caster.Windup.Key)
	}
	for i := range e.statuses.List {
		s := &e.statuses.List[i]
		if s.Def = w.library.Statuses.Get(s.ID); (s.Def != nil) != (s.Kind == content.EffectStatus) {
			return fmt.Errorf("has the unknown status %q", s.ID)
		}
		link(s.Slots)
	}
	return err
}
