package ecs

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	gomaps "maps"

	json "github.com/goccy/go-json"

	"crawler/components"
	"crawler/content"
	"crawler/internal/work"
)

// Snapshot is a world's whole state at one moment. It never changes, so goroutines may share it.
type Snapshot struct{ state state }

type state struct {
	Ledger Ledger        `json:"ledger"`
	LastID components.ID `json:"last_id"`
	// Entities are in order of kind, then id.
	Entities []parts `json:"entities"`
}

// Snapshot copies the state. Call it between commands and ticks.
func (w *World) Snapshot() *Snapshot {
	count := 0
	for kind := range kindCount {
		count += len(w.All(kind))
	}
	s := state{Ledger: w.ledger.clone(), LastID: w.store.lastID, Entities: make([]parts, count)}
	rest := s.Entities
	for kind := range kindCount {
		all := w.All(kind)
		for _, c := range layouts[kind] {
			if c != statsColumn {
				c.allot(rest[:len(all)])
			}
		}
		for i, e := range all {
			copyParts(kind, &rest[i], &e.parts)
		}
		rest = rest[len(all):]
	}
	return &Snapshot{s}
}

func copyParts(kind components.Kind, to, from *parts) {
	for _, c := range layouts[kind] {
		if c != statsColumn {
			c.assign(to, from)
		}
	}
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
	w.ledger, w.store.lastID = snapshot.state.Ledger.clone(), snapshot.state.LastID
	for i := range snapshot.state.Entities {
		if err := w.restoreEntity(&snapshot.state.Entities[i]); err != nil {
			return nil, fmt.Errorf("entity %d of the state %w", i+1, err)
		}
	}
	w.Flush()
	if err := w.checkSoundness(); err != nil {
		return nil, err
	}
	for e := range w.store.everyone {
		if e.Stats() != nil {
			w.Refresh(e)
		}
	}
	return w, nil
}

// Fork returns an independent copy of the world, routes included. It only reads the original.
func (w *World) Fork() *World {
	fork := &World{
		library: w.library, setup: w.setup, field: w.field, waves: w.waves, rules: w.rules, difficulty: w.difficulty, entries: w.entries,
		ledger: w.ledger.clone(), defs: gomaps.Clone(w.defs), crowd: newCrowd(w.Grid()),
		standing: make([]*Entity, len(w.standing)), ground: w.ground.Clone(), air: w.air.Clone(),
	}
	fork.store = newStore(work.Of(fork))
	fork.store.lastID = w.store.lastID
	for original := range w.store.everyone {
		e := fork.store.create(original.kind, original.id)
		for _, c := range layouts[e.kind] {
			c.assign(&e.parts, &original.parts)
		}
		e.define(original.def)
		e.stride, e.reach = original.stride, original.reach
		fork.occupy(e, true)
	}
	fork.Flush()
	return fork
}

func (w *World) restoreEntity(p *parts) error {
	if err := w.checkShape(p); err != nil {
		return err
	}
	e := w.store.create(p.Identity.Kind, p.Identity.ID)
	copyParts(e.Kind(), &e.parts, p)
	named := p.Identity
	if e.Flight() != nil {
		named = &e.Flight().By.Identity
	}
	def := w.Def(named.Kind, named.Def)
	if def == nil {
		return fmt.Errorf("is of the unknown definition %q", named.Def)
	}
	e.define(def)
	if caster := e.Caster(); caster != nil {
		for i := range caster.Slots {
			slot := &caster.Slots[i]
			if slot.Ability = w.library.Abilities.Get(slot.ID); slot.Ability == nil {
				return fmt.Errorf("has the unknown ability %q", slot.ID)
			}
		}
	}
	w.occupy(e, true)
	return nil
}
