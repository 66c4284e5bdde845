package ecs

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	json "github.com/goccy/go-json"

	"crawler/components"
	"crawler/content"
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
	s := state{Ledger: w.ledger.clone(), LastID: w.store.lastID, Entities: make([]parts, 0, len(w.store.byID))}
	for kind, entities := range w.store.byKind {
		for _, e := range entities {
			s.Entities = append(s.Entities, parts{})
			copyParts(components.Kind(kind), &s.Entities[len(s.Entities)-1], &e.parts)
		}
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

// Hash returns a fingerprint of the state.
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
	w, err := rebuild(library, setup, snapshot)
	if err == nil {
		err = w.checkSoundness()
	}
	if err != nil {
		return nil, err
	}
	w.refreshAll()
	return w, nil
}

func rebuild(library *content.Library, setup Setup, snapshot *Snapshot) (*World, error) {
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
	return w, nil
}

func (w *World) refreshAll() {
	for _, entities := range w.store.byKind {
		for _, e := range entities {
			if e.Stats() != nil {
				w.Refresh(e)
			}
		}
	}
}

// Fork returns an independent copy of the world.
func (w *World) Fork() *World {
	fork, err := rebuild(w.library, w.setup, w.Snapshot())
	if err != nil {
		// A live world's entities are whole, on the map and of known definitions.
		panic(err)
	}
	fork.refreshAll()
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
	if e.def = w.Def(named.Kind, named.Def); e.def == nil {
		return fmt.Errorf("is of the unknown definition %q", named.Def)
	}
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
