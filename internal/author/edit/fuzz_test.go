package edit

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const tidy = `{"towers": [{"id": "a", "cost": 1, "tags": ["x"], "effects": [{"kind": "SLOW"}, {"kind": "BURN"}]}, {"id": "b", "extends": "a"}]}`

// inMemory returns a pack of one file of definitions, with no folder to watch.
func inMemory(t *testing.T, text []byte) *Pack {
	under, err := base()
	noError(t, err)
	all := files{"pack.json": newFile([]byte(manifest)), "a.json": newFile(append([]byte{}, text...))}
	return &Pack{under: under, manifest: "pack.json", files: all, outside: outside{saved: all}}
}

// readAll asks what the workshop's lists and forms do.
func readAll(p *Pack) {
	for section, ids := range p.look().ids {
		for _, id := range ids {
			p.Get(At(section, id))
			p.Inherited(At(section, id))
		}
	}
}

// FuzzEdits makes random edits to any text. None may spoil the file or lose a comment, and all can be undone.
func FuzzEdits(f *testing.F) {
	for seed, text := range []string{tidy, untidy, utf16(untidy), swapped(untidy, "\n", "\r\n")} {
		f.Add([]byte(text), uint64(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte, seed uint64) {
		p, dice := inMemory(t, text), rand.New(rand.NewPCG(seed, 0))
		comments := func() int { return len(strings.Join(strings.Fields(string(commentsIn(p.files["a.json"].root))), "")) }
		for i := 0; i < 4 && len(p.look().ids["towers"]) > 0; i++ {
			readAll(p)
			at, before := At("towers", p.look().ids["towers"][0]), comments()
			err := randomEdit(dice, p, at, p.Written(at).Clone())
			if err != nil && strings.Contains(err.Error(), ": line ") && !strings.Contains(err.Error(), "limit") || comments() != before {
				t.Fatalf("%v, and %d letters of comments for %d, in\n%s", err, comments(), before, p.files["a.json"].text)
			}
		}
		for _, id := range p.look().ids["towers"] {
			if fresh := p.FreeID("towers", "renamed"); p.Rename("towers", id, fresh) == nil && !p.Entry("towers", fresh).Own {
				t.Errorf("%q was not renamed in\n%s", id, p.files["a.json"].text)
			}
		}
		for err := error(nil); err == nil; {
			_, err = p.Undo()
		}
		if got := p.files["a.json"].data; string(got) != string(text) {
			t.Errorf("undoing all gives\n%s", got)
		}
	})
}

// FuzzMerge wants two sound files to give a sound one.
func FuzzMerge(f *testing.F) {
	f.Add(tidy, swapped(tidy, `"SLOW"`, `"STUN"}, {"id": "c"`), untidy)
	f.Add(`{"a": [1, 2, 3], "b": {"c": [[1, 2]]}}`, `{"A": [3, 1], "b": {"c": null}}`, `{"a": [1, "200%", 3, 4], "b": []}`)
	f.Fuzz(func(t *testing.T, base, ours, theirs string) {
		b, o, th := newFile([]byte(base)), newFile([]byte(ours)), newFile([]byte(theirs))
		for _, keepOurs := range []bool{true, false} {
			merged, clashes := merge(b, o, th, keepOurs)
			if b.sound() && o.sound() && th.sound() && (!merged.sound() || len(clashes) > 0 && clashes[0] == wholeFile) {
				t.Errorf("the clashes are %v, and the file is\n%s", clashes, merged.text)
			}
		}
	})
}

// FuzzRecovery wants a file that is refused to change nothing, and one that is taken up to name only files of the pack.
func FuzzRecovery(f *testing.F) {
	frozen, err := os.ReadFile("testdata/recovery-1.json")
	noError(f, err)
	f.Add(frozen)
	f.Add([]byte(`{"format": 1, "files": [{"name": "pack.json", "saved": "e30=", "edited": null}, {"name": "b/c.json", "edited": "W10="}]}`))
	path := filepath.Join(f.TempDir(), "work.json")
	f.Fuzz(func(t *testing.T, data []byte) {
		p := inMemory(t, []byte(tidy))
		noError(t, os.WriteFile(path, data, 0o666))
		if err := p.restore(path); err != nil && p.Dirty() {
			t.Errorf("%v, yet the pack has changed", err)
		}
		for name := range p.files {
			if !filepath.IsLocal(name) || filepath.ToSlash(filepath.Clean(name)) != name {
				t.Errorf("the pack has the file %q", name)
			}
		}
		readAll(p)
		p.ID()
		for _, c := range p.Conflicts() {
			p.Resolve(c.File, true)
		}
		p.Discard()
	})
}
