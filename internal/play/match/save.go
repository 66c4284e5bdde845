package match

import (
	"errors"
	"fmt"
	"slices"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
)

// SaveFormat is the version of the saved games that this program writes.
const SaveFormat = 2

const saveKind = "crawler-save"

var saveFile = Envelope[Label]{Kind: saveKind, Noun: "save", Format: SaveFormat}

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

// Text joins all the words in the label.
func (l Label) Text() string { return l.Map + l.Character + string(l.Outcome) }

type savedGame struct {
	Setup   ecs.Setup       `json:"setup"`
	Now     checkpoint      `json:"now"`
	History history         `json:"history"`
	Content json.RawMessage `json:"content,omitempty"`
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

// Setup returns the game's choices.
func (r *Record) Setup() ecs.Setup { return r.game.Setup }

// Encode returns the bytes of a save file.
func (r *Record) Encode() ([]byte, error) {
	definitions, err := r.library.MarshalJSON()
	if err != nil {
		return nil, err
	}
	body, err := r.encode(definitions)
	if err != nil {
		return nil, err
	}
	return saveFile.Seal(r.label, body)
}

// EncodeBare returns the game as JSON, for a file that holds its content and a checksum already.
func (r *Record) EncodeBare() ([]byte, error) { return r.encode(nil) }

func (r *Record) encode(definitions []byte) ([]byte, error) {
	game := r.game
	game.History, game.Content = game.History.clone(), definitions
	game.Now, game.History.Start = game.Now.hashed(), game.History.Start.hashed()
	for i, point := range game.History.Waves {
		game.History.Waves[i] = point.hashed()
	}
	return json.Marshal(&game)
}

// Inspect checks that a save is whole and returns its label, without loading it.
func Inspect(data []byte) (Label, error) {
	e, err := saveFile.Open(data)
	return e.Label, err
}

// Decode reads a save. Its definitions come from the file; only pictures and sounds come from assets, which may be nil.
func Decode(data []byte, assets *content.Library) (*Record, error) {
	e, err := saveFile.Open(data)
	if err != nil {
		return nil, err
	}
	r := &Record{label: e.Label}
	if err := r.game.decode(e.Game); err != nil {
		return nil, err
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

// DecodeBare reads what EncodeBare wrote. The record has no label.
func DecodeBare(data []byte, library *content.Library) (*Record, error) {
	r := &Record{library: library}
	if err := r.game.decode(data); err != nil {
		return nil, err
	}
	if _, err := r.restore(r.game.Now); err != nil {
		return nil, err
	}
	return r, nil
}

func (g *savedGame) decode(data []byte) error {
	if err := json.Unmarshal(data, g); err != nil {
		// The decoder's message quotes the file, so it is escaped.
		return fmt.Errorf("the save is damaged: %.200q", err.Error())
	}
	if !g.coherent() {
		return errors.New("the save is damaged: its history does not add up")
	}
	return nil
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
