package content

import (
	"fmt"
	"slices"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// savedName stands for the file in Restore's messages.
const savedName = "saved content"

// MarshalJSON writes every resolved definition as one pack. The same library always gives the same bytes.
func (l *Library) MarshalJSON() ([]byte, error) {
	out := fmt.Appendf(nil, `{"format":%d,"id":"saved","name":"Saved content"`, pack.Format)
	for _, s := range l.sections() {
		definitions, err := json.MarshalWithOption(s.store.values(), json.DisableHTMLEscape())
		if err != nil {
			return nil, fmt.Errorf("cannot write the %s: %w", s.name, err)
		}
		out = fmt.Appendf(out, ",%q:%s", s.name, definitions)
	}
	return append(out, '}'), nil
}

// Restore reads what MarshalJSON wrote, with no base pack under it. It checks as strictly
// as Load, except that pictures and sounds may be gone. Open finds them in the packs of
// assets, or in the base pack alone if that is nil.
func Restore(data []byte, assets *Library) (*Library, error) {
	// The limits hold for one file and one pack; this is a whole stack, with all its defaults written out.
	reader := jsonfile.NewReader()
	reader.MaxBytes, reader.MaxValues = pack.MaxBytes, 2*jsonfile.MaxValues
	l := newLoader(reader)
	l.restoring, l.stack.MaxDefinitions = true, reader.MaxValues
	if assets != nil {
		l.library.assets = assets.assets
	} else if base, err := baseSource(); err == nil {
		l.library.assets = pack.Assets{baseID: {base}}
	} else {
		return nil, err
	}
	l.stack.Add(pack.Text(savedName, data))
	library, err := l.finish()
	if err != nil {
		return nil, err
	}
	if len(library.Rules.All()) == 0 {
		return nil, jsonfile.Problems{{File: savedName, Message: `there are no "rules" in it`}}
	}
	for use, fault := range l.assetFaults {
		if fault != nil {
			library.missing = append(library.missing, use.ref)
		}
	}
	slices.Sort(library.missing)
	library.missing = slices.Compact(library.missing)
	return library, nil
}

// MissingAssets lists, in order, the pictures and sounds that Restore found gone or unusable.
func (l *Library) MissingAssets() []Ref { return slices.Clone(l.missing) }
