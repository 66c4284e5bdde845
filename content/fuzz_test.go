package content_test

import (
	"bytes"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/client/words"
	"crawler/internal/dev/testpack"
	"crawler/internal/format/pack"
)

// expectChecked holds a stack to one of two ends: errors that each have a line, or content that can be worded, saved and restored.
func expectChecked(t *testing.T, bottom, top []byte) (loaded bool) {
	texts := map[string][]byte{"bottom.json": bottom, "top.json": top}
	library, problems := content.InspectAlone(func(name string) (*pack.Source, error) { return pack.Text(name, texts[name]), nil }, "bottom.json", "top.json")
	for _, p := range problems {
		if p.Line == 0 && !strings.Contains(p.Message, "more problems") || strings.Contains(p.Message, "cannot read this") || strings.Contains(p.Message, "%!") {
			t.Errorf("no place or no cause: %v", p)
		}
	}
	if library == nil {
		expectEqual(t, "a refusal has an error", problems.Failed(), true)
		return false
	}
	for _, section := range content.SectionNames() {
		definitions, _ := library.Definitions(section)
		for _, d := range definitions {
			words.Sentences(library, d)
			library.OriginsOf(d, "hp")
		}
	}
	if saved := savedForm(t, library); len(library.Rules.All()) > 0 && !bytes.Equal(savedForm(t, restored(t, saved, library)), saved) {
		t.Error("the bytes changed on the way back")
	}
	return true
}

// FuzzStack is given the upper of two packs, with its manifest, its patches and its relative numbers.
func FuzzStack(f *testing.F) {
	bottom := readEveryField(f)
	f.Add(readFrozen(f, "changes-2.0.json"))
	f.Add([]byte(manifestWith("f", `"base": false, "requires": ["f"], `+patching("towers", "range > 1 and not has('x')", `"range": {"times": 2}`))))
	f.Fuzz(func(t *testing.T, top []byte) { expectChecked(t, bottom, top) })
}

func FuzzValuesOfChanges(f *testing.F) {
	bottom := readEveryField(f)
	testpack.FuzzValues(f, readFrozen(f, "changes-2.0.json"), func(t *testing.T, top []byte) bool { return expectChecked(t, bottom, top) })
}

func FuzzValuesOfEveryField(f *testing.F) {
	testpack.FuzzValues(f, readEveryField(f), func(t *testing.T, bottom []byte) bool { return expectChecked(t, bottom, []byte(`{"id": "top"}`)) })
}
