package edit

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// shipped returns the text of every JSON file of every pack in the source, by the pack's folder.
func shipped(t *testing.T) map[string]map[string]string {
	packs := map[string]map[string]string{}
	for _, top := range []string{"content", "docs", "internal/author/starter"} {
		noError(t, filepath.WalkDir(filepath.Join("../../..", top), func(path string, entry fs.DirEntry, err error) error {
			if dir := filepath.Dir(path); err == nil && pack.IsManifest(entry.Name()) {
				packs[dir] = onDisk(t, dir)
				maps.DeleteFunc(packs[dir], func(name, _ string) bool { return !pack.IsDocument(name) })
			}
			return err
		}))
	}
	if len(packs) < 4 {
		t.Fatalf("found only %d packs", len(packs))
	}
	return packs
}

func TestEveryShippedFileComesBackByteForByte(t *testing.T) {
	for dir, texts := range shipped(t) {
		var pairs []string
		for name, text := range texts {
			pairs = append(pairs, name, text)
		}
		p := open(t, folder(t, pairs...))
		if noError(t, p.Save()); !maps.Equal(onDisk(t, p.dir), texts) {
			t.Errorf("saving %s with no edit changed it", dir)
		}
		// A file that is not edited is not written, so each is also taken through a change and its reverse.
		for name, f := range p.files {
			added, err := f.changed(func(root cursor) error {
				root.setKey("zz", &jsonfile.Node{Kind: jsonfile.Null, Text: "null"})
				return nil
			})
			noError(t, err)
			back, err := added.changed(func(root cursor) error { root.set(nodeOf(f.root)); return nil })
			if noError(t, err); added == f || string(back.data) != texts[name] {
				t.Errorf("%s of %s came back as\n%s", name, dir, back.data)
			}
		}
	}
}

const untidy = `// c1
{ /* c2 */ "towers": [ // c3
    // c4
    {"id": "a", /* c5 */ "tags": [ "x" /* c6 */ , "y", ], "chain": { }, // c7
     "effects": [{"kind": "SLOW"} // c8
       , {"kind": "BURN", "tags": [ // c9
       ]},
       /* c10
          runs on */ {"kind": "STUN"}, /* c11
          runs on */
       {"kind": "PUSH"}] /* c12 */},

	{
		"id": "b", "takes": {"fire": 2 // c13
		},
		"upgrades": [
			"a", // c14
			// c15
			"b" /* c16 */
			// c17
		],
	}
  ] // c18
} // c19`

func randomValue(dice *rand.Rand, depth int) *jsonfile.Node {
	n := &jsonfile.Node{Kind: []jsonfile.Kind{jsonfile.Number, jsonfile.String, jsonfile.List, jsonfile.Object}[dice.IntN(2+2*min(depth, 1))]}
	switch n.Kind {
	case jsonfile.Number:
		n.Text = fmt.Sprint(dice.IntN(4))
	case jsonfile.String:
		n.Text = []string{"x", "y", "é \"q\" \\ <\n", strings.Repeat("long ", 15)}[dice.IntN(4)]
	default:
		for i := range dice.IntN(4) {
			if child := randomValue(dice, depth-1); n.Kind == jsonfile.List {
				n.Items = append(n.Items, child)
			} else {
				n.Members = append(n.Members, jsonfile.Member{Key: fmt.Sprint("k", i), Value: child})
			}
		}
	}
	return n
}

// randomEdit changes a definition, and a model of it in the same way.
func randomEdit(dice *rand.Rand, p *Pack, at Place, n *jsonfile.Node) error {
	value := randomValue(dice, 2)
	if n.Kind == jsonfile.Object {
		i := 1 + dice.IntN(max(1, len(n.Members))) - min(1, len(at.Path)) // It spares the id.
		if i >= len(n.Members) || dice.IntN(8) == 0 {
			key := fmt.Sprint("new", dice.Uint32())
			n.Members = append(n.Members, jsonfile.Member{Key: key, Value: value})
			return p.Set(at.In(key), value)
		}
		switch m := n.Members[i]; {
		case m.Value.Kind >= jsonfile.List && dice.IntN(8) > 0:
			return randomEdit(dice, p, at.In(m.Key), m.Value)
		case dice.IntN(2) == 0:
			n.Members = slices.Delete(n.Members, i, i+1)
			return p.Remove(at.In(m.Key))
		default:
			n.Members[i].Value = value
			return p.Set(at.In(m.Key), value)
		}
	}
	i, choice := dice.IntN(len(n.Items)+1), dice.IntN(7)
	switch {
	case i == len(n.Items) || choice == 0:
		n.Items = slices.Insert(n.Items, i, value)
		return p.Insert(at.In(i), value)
	case choice == 1:
		n.Items = slices.Delete(n.Items, i, i+1)
		return p.Remove(at.In(i))
	case choice == 2:
		moved, to := n.Items[i], dice.IntN(len(n.Items))
		n.Items = slices.Insert(slices.Delete(n.Items, i, i+1), to, moved)
		return p.Move(at.In(i), to)
	case choice == 3:
		dice.Shuffle(len(n.Items), func(a, b int) { n.Items[a], n.Items[b] = n.Items[b], n.Items[a] })
		n.Items = append(n.Items[i:], value)
		return p.Set(at, n)
	case n.Items[i].Kind >= jsonfile.List:
		return randomEdit(dice, p, at.In(i), n.Items[i])
	}
	n.Items[i] = value
	return p.Set(at.In(i), value)
}

var commentMark = regexp.MustCompile(`[/*] c\d+`)

func TestAnyEditsArriveKeepEveryCommentAndCanBeUndone(t *testing.T) {
	ballista, err := os.ReadFile("../../../content/base/towers/ballista.json")
	noError(t, err)
	for _, text := range []string{untidy, "\ufeff" + swapped(untidy, "\n", "\r\n"), utf16(untidy), string(ballista)} {
		p := open(t, folder(t, "a.json", text))
		comments := func() []string {
			return slices.Sorted(slices.Values(commentMark.FindAllString(p.files["a.json"].text, -1)))
		}
		want := comments()
		for seed := range uint64(50) {
			dice := rand.New(rand.NewPCG(seed, 0))
			for range 8 {
				at, before := At("towers", p.look().ids["towers"][dice.IntN(2)]), p.files["a.json"].text
				model := p.Written(at).Clone()
				if err := randomEdit(dice, p, at, model); err != nil || !equal(model, p.Written(at)) || !slices.Equal(comments(), want) {
					t.Fatalf("seed %d: %v; want %s in\n%s\nwhich was\n%s", seed, err, Text(model), p.files["a.json"].text, before)
				}
			}
			edited := p.files["a.json"].data
			if strings.Contains(text, "\r") && strings.Count(string(edited), "\r\n") != strings.Count(string(edited), "\n") {
				t.Fatalf("seed %d: the line ends are mixed", seed)
			}
			for _, leg := range []struct {
				travel func() (Step, error)
				want   string
			}{{p.Undo, text}, {p.Redo, string(edited)}, {p.Undo, text}} {
				for err = nil; err == nil; {
					_, err = leg.travel()
				}
				if got := string(p.files["a.json"].data); got != leg.want {
					t.Fatalf("seed %d: got\n%s\nwant\n%s", seed, got, leg.want)
				}
			}
		}
	}
}

func TestAMergeWithNoClashHasBothSidesChanges(t *testing.T) {
	p := open(t, folder(t, "a.json", untidy))
	base, merges := p.files["a.json"], 0
	edited := func(dice *rand.Rand, id string) (*file, *jsonfile.Node) {
		p.Begin("", Manifest)
		defer p.Cancel()
		for range 2 {
			noError(t, randomEdit(dice, p, At("towers", id), p.Written(At("towers", id)).Clone()))
		}
		return p.files["a.json"], p.Written(At("towers", id))
	}
	// news lists the keys that randomEdit has added, each of which is unlike any other.
	news := func(f *file) []string { return regexp.MustCompile(`new\d+`).FindAllString(f.text, -1) }
	for seed := range uint64(200) {
		dice := rand.New(rand.NewPCG(seed, 1))
		ours, a := edited(dice, "a")
		theirs, b := edited(dice, "b")
		merged, clashes := merge(base, ours, theirs, false)
		if towers := valueAt(nodeOf(merged.root), "towers").Items; clashes != nil || !equal(towers[0], a) || !equal(towers[1], b) {
			t.Fatalf("seed %d: %v in\n%s", seed, clashes, merged.text)
		}
		theirs, _ = edited(dice, "a")
		for _, keepOurs := range []bool{true, false} {
			merged, clashes = merge(base, ours, theirs, keepOurs)
			want := news(map[bool]*file{true: ours, false: theirs}[keepOurs])
			if clashes == nil {
				want, merges = slices.Concat(news(ours), news(theirs)), merges+1
			}
			if slices.ContainsFunc(want, func(key string) bool { return !strings.Contains(merged.text, key) }) {
				t.Fatalf("seed %d: %v\n%s\nand\n%s\ngave\n%s", seed, clashes, ours.text, theirs.text, merged.text)
			}
		}
	}
	if merges < 100 {
		t.Errorf("only %d of 400 went without a clash", merges)
	}
}

// BenchmarkAFrameOfAStroke paints one tile, and reads the map back, in a pack as large as the base game.
func BenchmarkAFrameOfAStroke(b *testing.B) {
	p, err := Open("../../../content/base", Options{})
	noError(b, err)
	defer p.Close()
	at := At("maps", p.Definitions("maps")[0].ID)
	p.Begin("Paint", at)
	for i := 0; b.Loop(); i++ {
		var m content.Map
		noError(b, p.Read(at, &m), p.Set(at.In("tiles", 0), "#~"[i%2:i%2+1]+m.Tiles[0][1:]))
	}
}
