package content

import (
	"slices"

	json "github.com/goccy/go-json"

	"crawler/content/formula"
	"crawler/maps"
)

// Formula is a plain number, or a formula that gives a number or a condition. The zero value is the number 0,
// and as a condition it is one that was not given.
type Formula struct {
	plain   maps.Fixed
	written *writtenFormula
}

type writtenFormula struct {
	text  string
	tree  *formula.Node
	fault *formula.Error
}

// Plain returns a number as a Formula.
func Plain(number maps.Fixed) Formula { return Formula{plain: number} }

// IsFormula tells the JSON reader that text is allowed.
func (Formula) IsFormula() {}

// IsZero reports whether it is the plain number 0, or was not given.
func (f Formula) IsZero() bool { return f == Formula{} }

// Computed reports whether it is a formula, and not a plain number.
func (f Formula) Computed() bool { return f.written != nil }

// Number returns a plain number's value, and 0 for a formula.
func (f Formula) Number() maps.Fixed { return f.plain }

// Tree returns a formula as compiled, and nil for a plain number.
func (f Formula) Tree() *formula.Node {
	if f.written == nil {
		return nil
	}
	return f.written.tree
}

// Eval returns its value.
func (f Formula) Eval(facts formula.Facts) maps.Fixed {
	if tree := f.Tree(); tree != nil {
		return tree.Eval(facts)
	}
	return f.plain
}

// String gives it as it was written.
func (f Formula) String() string {
	if f.written == nil {
		return f.plain.String()
	}
	return f.written.text
}

// MarshalJSON writes a number or a string.
func (f Formula) MarshalJSON() ([]byte, error) {
	if f.written == nil {
		return f.plain.MarshalJSON()
	}
	return json.MarshalWithOption(f.written.text, json.DisableHTMLEscape())
}

// UnmarshalJSON reads a number, a bool or a string. A mistake in a formula is kept for the loader, which knows where it is written.
func (f *Formula) UnmarshalJSON(data []byte) error {
	*f = Formula{}
	text := string(data)
	switch {
	case text == "true" || text == "false":
	case text[0] != '"':
		return f.plain.UnmarshalJSON(data)
	default:
		if err := json.Unmarshal(data, &text); err != nil {
			return err
		}
	}
	f.written = &writtenFormula{text: text}
	f.written.tree, f.written.fault = formula.Compile(text)
	return nil
}

// Tag is a tag, a status or an id, as the rules compare them.
type Tag = formula.Tag

// Tags is a few of them. A list never changes once made, so many may share it.
type Tags []Tag

// NewTags returns the tags with some names.
func NewTags[S ~string](names ...S) (tags Tags) {
	for _, name := range names {
		tags = append(tags, formula.NewTag(name))
	}
	return tags
}

// Has reports whether a tag is among them.
func (t Tags) Has(tag Tag) bool { return slices.Contains(t, tag) }

// With returns a new list that also has some others, each once.
func (t Tags) With(others Tags) Tags {
	joined, has := slices.Clip(t), map[Tag]bool{}
	for _, tag := range t {
		has[tag] = true
	}
	for _, tag := range others {
		if !has[tag] {
			joined, has[tag] = append(joined, tag), true
		}
	}
	return joined
}

// MarshalJSON writes the names.
func (t Tags) MarshalJSON() ([]byte, error) { return json.Marshal(t.names()) }

func (t Tags) names() []string {
	names := make([]string, len(t))
	for i, tag := range t {
		names[i] = tag.String()
	}
	return names
}

// UnmarshalJSON reads the names.
func (t *Tags) UnmarshalJSON(data []byte) error {
	var names []string
	err := json.Unmarshal(data, &names)
	*t = NewTags(names...)
	return err
}

// The tags that the rules give by themselves.
var (
	TagHero     = formula.NewTag("hero")
	TagNPC      = formula.NewTag("npc")
	TagEnemy    = formula.NewTag("enemy")
	TagTower    = formula.NewTag("tower")
	TagTrap     = formula.NewTag("trap")
	TagFlying   = formula.NewTag("flying")
	TagBoss     = formula.NewTag("boss")
	TagSummoned = formula.NewTag("summoned")
	TagBuiltIn  = formula.NewTag("built_in")
	TagPhysical = formula.NewTag("physical")
	TagMagic    = formula.NewTag("magic")
	// TagKin makes near() count the towers of the same family.
	TagKin = formula.NewTag("kin")
	// TagAll is the key of `takes` that matches every hit.
	TagAll = formula.NewTag("all")
)
