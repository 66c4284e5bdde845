package match

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
)

// SaveFormat is the version of the saved games that this program writes.
const SaveFormat = 2

const saveKind = "crawler-save"

// ErrNewer marks a save that a later version of the game wrote.
var ErrNewer = errors.New("it was saved by a newer version of Crawler")

// Record is a game at one moment, with its history: both the save and the replay.
// It never changes, so it can be encoded while the game goes on.
type Record struct {
	library *content.Library
	label   Label
	game    savedGame
}

// Label describes a saved game for a list.
type Label struct {
	Map       string       `json:"map"`
	Character string       `json:"character"`
	Wave      int          `json:"wave"`
	Lives     int          `json:"lives"`
	Ticks     content.Tick `json:"ticks"`
	Outcome   ecs.Outcome  `json:"outcome"`
}

type envelope struct {
	Format int    `json:"format"`
	Kind   string `json:"kind"`
	Label  Label  `json:"label"`
	// Checksum is the SHA-256 of Label and then Game, both with no white space.
	Checksum string          `json:"checksum"`
	Game     json.RawMessage `json:"game"`
}

type savedGame struct {
	Setup   ecs.Setup       `json:"setup"`
	Now     checkpoint      `json:"now"`
	History history         `json:"history"`
	Content json.RawMessage `json:"content"`
	// Next is the command in which a game crashed. Resuming carries it out.
	Next *ecs.Command `json:"next,omitempty"`
}

// Record captures the game as it is.
func (m *Match) Record() *Record {
	w, l := m.world, m.world.Ledger()
	return &Record{
		library: w.Library(),
		label:   Label{w.Map().Name, w.Hero().Def().Name, l.Wave, l.Lives, l.Tick, l.Outcome},
		game:    savedGame{Setup: w.Setup(), Now: m.checkpoint(), History: m.history.clone()},
	}
}

// Library returns the definitions that the game is played with.
func (r *Record) Library() *content.Library { return r.library }

// Label describes the game.
func (r *Record) Label() Label { return r.label }

// Encode returns the bytes of a save file.
func (r *Record) Encode() ([]byte, error) {
	game := r.game
	game.History = game.History.clone()
	game.Now, game.History.Start = game.Now.hashed(), game.History.Start.hashed()
	for i, point := range game.History.Waves {
		game.History.Waves[i] = point.hashed()
	}
	var err error
	if game.Content, err = r.library.MarshalJSON(); err != nil {
		return nil, err
	}
	body, err := json.Marshal(&game)
	if err != nil {
		return nil, err
	}
	sum, err := checksum(r.label, body)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(&envelope{SaveFormat, saveKind, r.label, sum, body})
	return append(data, '\n'), err
}

func checksum(label Label, body []byte) (string, error) {
	head, err := json.Marshal(&label)
	if err != nil {
		return "", err
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, body); err != nil {
		return "", err
	}
	sum := sha256.Sum256(append(head, compact.Bytes()...))
	return hex.EncodeToString(sum[:]), nil
}

func openEnvelope(data []byte) (*envelope, error) {
	// The version is read alone, since a newer file may give the other keys other shapes.
	var head struct {
		Format int    `json:"format"`
		Kind   string `json:"kind"`
	}
	var e envelope
	err := json.Unmarshal(data, &head)
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return nil, errors.New("the file is empty")
	case err != nil && bytes.HasPrefix(data, []byte(`{"format"`)):
		return nil, errors.New("the save is cut off or damaged: it is not whole JSON")
	case err != nil || head.Kind != saveKind || head.Format < 1:
		return nil, errors.New("it is not a Crawler save, or its start is damaged")
	case head.Format > SaveFormat:
		return nil, fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, head.Format, SaveFormat)
	case json.Unmarshal(data, &e) != nil:
		return nil, errors.New("the save is damaged: its header is malformed")
	}
	if sum, err := checksum(e.Label, e.Game); err != nil || sum != e.Checksum {
		return nil, errors.New("the save is damaged: its checksum does not match")
	}
	if !printable(e.Label.Map + e.Label.Character + string(e.Label.Outcome)) {
		return nil, errors.New("the save is damaged: its label holds control characters")
	}
	return &e, nil
}

func printable(text string) bool { return !strings.ContainsFunc(text, unicode.IsControl) }

// Inspect checks that a save is whole and returns its label, without loading it.
func Inspect(data []byte) (Label, error) {
	e, err := openEnvelope(data)
	if err != nil {
		return Label{}, err
	}
	return e.Label, nil
}

// Decode reads a save. Its definitions come from the file; only pictures and sounds come from assets, which may be nil.
func Decode(data []byte, assets *content.Library) (*Record, error) {
	e, err := openEnvelope(data)
	if err != nil {
		return nil, err
	}
	r := &Record{label: e.Label}
	if err := json.Unmarshal(e.Game, &r.game); err != nil {
		// The decoder's message quotes the file, so it is escaped.
		return nil, fmt.Errorf("the save is damaged: %.200q", err.Error())
	}
	if !r.game.coherent() {
		return nil, errors.New("the save is damaged: its history does not add up")
	}
	if r.library, err = content.Restore(r.game.Content, assets); err != nil {
		return nil, fmt.Errorf("the save's content is damaged: %w", err)
	}
	if e.Format == 1 {
		if err := r.migrate(e.Game); err != nil {
			return nil, fmt.Errorf("the save is damaged: %w", err)
		}
	}
	if _, err := r.restore(r.game.Now); err != nil {
		return nil, err
	}
	return r, nil
}

// coherent reports whether the log runs forward to the state now, and each wave's checkpoint is at its call.
func (g *savedGame) coherent() bool {
	h := &g.History
	if h.Start.State == nil || h.Start.Orders != 0 || g.Now.State == nil || g.Now.Orders != len(h.Orders) {
		return false
	}
	after := -1
	for _, point := range h.Waves {
		if point.State == nil || point.Orders <= after || point.Orders >= len(h.Orders) || h.Orders[point.Orders].Do != ecs.StartWave {
			return false
		}
		after = point.Orders
	}
	var last content.Tick
	for _, order := range h.Orders {
		if order.Tick < last {
			return false
		}
		last = order.Tick
	}
	return last <= g.Now.State.Ledger().Tick && !slices.ContainsFunc(h.Rejected, func(r Rejection) bool { return !printable(r.Reason) })
}

func (r *Record) restore(point checkpoint) (*ecs.World, error) {
	w, err := ecs.Restore(r.library, r.game.Setup, point.State)
	if err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	return w, nil
}

// Resume goes on from the stored state. It replays nothing, so it survives changes to the rules.
func (r *Record) Resume() (*Match, error) {
	w, err := r.restore(r.game.Now)
	if err != nil {
		return nil, err
	}
	m := &Match{world: w, history: r.game.History.carriedOn()}
	if m.settle(r.game.Now); r.game.Next != nil {
		_ = m.Do(*r.game.Next) // A refusal is kept in the history.
	}
	return m, nil
}
