package descent

import (
	"errors"
	"fmt"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/systems"
)

// SaveFormat is the version of the saved descents that this program writes.
const SaveFormat = 1

var envelope = match.Envelope[Label]{Kind: "crawler-descent", Noun: "saved descent", Format: SaveFormat}

// Record is a descent at one moment, with its history. It never changes, so it can be encoded while the run goes on.
type Record struct {
	// library has the floor in it, if there is one.
	library *content.Library
	label   Label
	saved   savedRun
	game    *match.Record
}

// Label describes a saved descent for a list.
type Label struct {
	// Descent and Character are names, and not ids.
	Descent   string `json:"descent"`
	Character string `json:"character"`
	// Act and Floor count from 1.
	Act     int          `json:"act"`
	Floor   int          `json:"floor"`
	Floors  int          `json:"floors"`
	Lives   int          `json:"lives"`
	Peril   int          `json:"peril"`
	Score   int          `json:"score"`
	Ticks   content.Tick `json:"ticks"`
	Outcome ecs.Outcome  `json:"outcome"`
	Code    string       `json:"code"`
	Daily   string       `json:"daily,omitzero"`
}

// Text joins all the words in the label.
func (l Label) Text() string { return l.Descent + l.Character + string(l.Outcome) + l.Code + l.Daily }

type savedRun struct {
	// Revision is that of the rules under which it was last played.
	Revision int             `json:"rules"`
	Credit   match.Credit    `json:"credit,omitzero"`
	State    state           `json:"state"`
	Floor    *savedFloor     `json:"floor,omitempty"`
	Game     json.RawMessage `json:"game,omitempty"`
	Content  json.RawMessage `json:"content"`
}

type savedFloor struct {
	Map      content.ID   `json:"map"`
	Waves    content.ID   `json:"waves"`
	Seed     uint64       `json:"seed"`
	Mutators []content.ID `json:"mutators,omitempty"`
}

// Record captures the descent as it is.
func (r *Run) Record() *Record {
	record := &Record{library: r.library, label: r.label(), saved: savedRun{Revision: systems.Revision, Credit: r.credit, State: r.state.clone()}}
	if f := r.floor; f != nil {
		record.library, record.saved.Floor = f.Library, &savedFloor{f.Map.ID, f.Waves.ID, f.seed, f.mutators}
	}
	if r.game != nil {
		record.game = r.game.Record()
	}
	return record
}

func (r *Run) label() Label {
	l := Label{
		Descent: r.def.Name, Character: r.Hero().Name, Act: r.Act() + 1, Floor: r.Depth(), Floors: r.def.Depth(), Lives: r.state.Holdings.Lives,
		Peril: r.Setup().Peril, Score: r.Score(), Ticks: r.Ticks(), Outcome: r.Outcome(), Code: r.Setup().Code(), Daily: r.Setup().Daily,
	}
	if r.game != nil {
		l.Lives = r.livesNow()
	}
	return l
}

// Library returns the definitions that the descent is played with.
func (r *Record) Library() *content.Library { return r.library }

// Label describes the descent.
func (r *Record) Label() Label { return r.label }

// Setup returns the descent's choices.
func (r *Record) Setup() Setup { return r.saved.State.Setup }

// Encode returns the bytes of a save file.
func (r *Record) Encode() (data []byte, err error) {
	saved := r.saved
	if saved.Content, err = r.library.MarshalJSON(); err != nil {
		return nil, err
	}
	if r.game != nil {
		if saved.Game, err = r.game.EncodeBare(); err != nil {
			return nil, err
		}
	}
	if data, err = json.Marshal(&saved); err != nil {
		return nil, err
	}
	return envelope.Seal(r.label, data)
}

// IsSave reports whether some bytes start as a saved descent does. They may still be damaged.
func IsSave(data []byte) bool { return envelope.Begins(data) }

// Inspect checks that a save is whole and returns its label, without loading it.
func Inspect(data []byte) (Label, error) {
	opened, err := envelope.Open(data)
	return opened.Label, err
}

// Decode reads a save. Its definitions come from the file; only pictures and sounds come from assets, which may be nil.
// The error for a later version's save wraps [match.ErrNewer].
func Decode(data []byte, assets *content.Library) (*Record, error) {
	opened, err := envelope.Open(data)
	if err != nil {
		return nil, err
	}
	r := &Record{label: opened.Label}
	if err := json.Unmarshal(opened.Game, &r.saved); err != nil {
		// The decoder's message quotes the file, so it is escaped.
		return nil, fmt.Errorf("the save is damaged: %.200q", err.Error())
	}
	if r.library, err = content.Restore(r.saved.Content, assets); err != nil {
		return nil, fmt.Errorf("the save's content is damaged: %w", err)
	}
	if err := r.saved.check(r.library); err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	if r.saved.Game != nil {
		if r.game, err = match.DecodeBare(r.saved.Game, r.library); err != nil {
			return nil, err
		}
		if r.game.Setup().Loadout.Empty() {
			return nil, errors.New("the save is damaged: its floor has no loadout")
		}
	}
	r.saved.Content, r.saved.Game = nil, nil
	return r, nil
}

// Resume goes on from the stored state. It replays and proves nothing, so it survives changes to the rules.
func (r *Record) Resume() (run *Run, err error) {
	run = open(r.library, r.saved.State.clone())
	run.credit = r.saved.Credit
	if f := r.saved.Floor; f != nil {
		run.floor = &Floor{Library: r.library, Map: r.library.Maps.Get(f.Map), Waves: r.library.Waves.Get(f.Waves), seed: f.Seed, mutators: f.Mutators}
	}
	if r.game != nil {
		if run.game, err = r.game.Resume(); err != nil {
			return nil, err
		}
	}
	return run, nil
}
