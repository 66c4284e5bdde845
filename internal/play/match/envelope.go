package match

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	json "github.com/goccy/go-json"
)

// ErrNewer marks a save that a later version of the game wrote.
var ErrNewer = errors.New("it was saved by a newer version of Crawler")

// Labeller describes what a save holds.
type Labeller interface {
	// Text joins all the words in it.
	Text() string
}

// Envelope is one kind of save file: a version, a label that can be read alone, a checksum and a body.
type Envelope[L Labeller] struct {
	// Kind is written in the file, and Noun is what messages call it.
	Kind, Noun string
	// Format is the version that this program writes.
	Format int
}

// Sealed is a save file.
type Sealed[L Labeller] struct {
	Format int    `json:"format"`
	Kind   string `json:"kind"`
	Label  L      `json:"label"`
	// Checksum is the SHA-256 of Label and then Game, both with no white space.
	Checksum string          `json:"checksum"`
	Game     json.RawMessage `json:"game"`
}

// Seal returns the bytes of a file.
func (e Envelope[L]) Seal(label L, body []byte) ([]byte, error) {
	sum, err := checksum(label, body)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(&Sealed[L]{e.Format, e.Kind, label, sum, body})
	return append(data, '\n'), err
}

func checksum[L any](label L, body []byte) (string, error) {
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

var kindKey = regexp.MustCompile(`"kind"\s*:\s*"([^"]*)"`)

// Begins reports whether some bytes start as this kind of file does.
func (e Envelope[L]) Begins(data []byte) bool {
	const head = 256
	kind := kindKey.FindSubmatch(data[:min(len(data), head)])
	return kind != nil && string(kind[1]) == e.Kind
}

// Open checks that a file is of this kind, and whole.
func (e Envelope[L]) Open(data []byte) (Sealed[L], error) {
	// The version is read alone, since a newer file may give the other keys other shapes.
	var head struct {
		Format int    `json:"format"`
		Kind   string `json:"kind"`
	}
	var file, none Sealed[L]
	err := json.Unmarshal(data, &head)
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return none, errors.New("the file is empty")
	case err != nil && bytes.HasPrefix(data, []byte(`{"format"`)):
		return none, errors.New("the save is cut off or damaged: it is not whole JSON")
	case err != nil || head.Kind != e.Kind || head.Format < 1:
		return none, fmt.Errorf("it is not a Crawler %s, or its start is damaged", e.Noun)
	case head.Format > e.Format:
		return none, fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, head.Format, e.Format)
	case json.Unmarshal(data, &file) != nil:
		return none, errors.New("the save is damaged: its header is malformed")
	}
	if sum, err := checksum(file.Label, file.Game); err != nil || sum != file.Checksum {
		return none, errors.New("the save is damaged: its checksum does not match")
	}
	if !printable(file.Label.Text()) {
		return none, errors.New("the save is damaged: its label holds control characters")
	}
	return file, nil
}

func printable(text string) bool { return !strings.ContainsFunc(text, unicode.IsControl) }
