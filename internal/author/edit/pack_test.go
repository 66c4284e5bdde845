package edit

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

const manifest = `{"id": "mill"}` + "\n"

var base = sync.OnceValues(func() (*content.Foundation, error) { return content.LoadFoundation() })

type failer interface {
	Helper()
	Fatal(args ...any)
	Fatalf(format string, args ...any)
}

func noError(t failer, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

// folder makes a pack of names and texts, given in turn.
func folder(t *testing.T, texts ...string) string {
	dir := t.TempDir()
	for pair := range slices.Chunk(append([]string{"pack.json", manifest}, texts...), 2) {
		path := filepath.Join(dir, pair[0])
		noError(t, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(pair[1]), 0o666))
	}
	return dir
}

func open(t *testing.T, dir string, options ...Options) *Pack {
	t.Helper()
	under, err := base()
	noError(t, err)
	p, err := openOn(under, dir, append(options, Options{})[0])
	noError(t, err)
	t.Cleanup(p.Close)
	return p
}

func onDisk(t failer, dir string) map[string]string {
	texts := map[string]string{}
	noError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data, _ := os.ReadFile(filepath.Join(dir, name))
			texts[name] = string(data)
		}
		return err
	}))
	return texts
}

func wantFile(t *testing.T, p *Pack, name, want string) {
	t.Helper()
	noError(t, p.Save())
	if got := onDisk(t, p.dir)[name]; got != want {
		t.Fatalf("%s is\n%s\nwant\n%s", name, got, want)
	}
}

func wantValue(t *testing.T, n *jsonfile.Node, want string) {
	t.Helper()
	got := "nothing"
	if n != nil {
		got = Text(n)
	}
	if got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}

func TestNewTextMatchesItsNeighbours(t *testing.T) {
	a := At("towers", "a")
	for _, c := range []struct {
		name, before string
		edit         func(p *Pack) error
		after        string
	}{
		{"a value keeps its comment and its key's spelling", `{"Towers": [{"id": "a", "Fighting Style": "PL" /* why */, "cost": 1.0}]} // end`,
			func(p *Pack) error { return p.Set(a, JSON(`{"cost": 1, "fighting_style": "PH", "id": "a"}`)) },
			`{"Towers": [{"id": "a", "Fighting Style": "PH" /* why */, "cost": 1.0}]} // end`},
		{"a key takes the tabs and the trailing comma", "{\n\t\"towers\": [\n\t\t{\n\t\t\t\"id\": \"a\", // mine\n\t\t},\n\t],\n}",
			func(p *Pack) error { return p.Set(a.In("description"), `a < "b"`) },
			"{\n\t\"towers\": [\n\t\t{\n\t\t\t\"id\": \"a\", // mine\n\t\t\t\"description\": \"a < \\\"b\\\"\",\n\t\t},\n\t],\n}"},
		{"a packed file stays packed", `{"towers":[{"id":"a"}]}`,
			func(p *Pack) error { return p.Append(a.In("effects"), JSON(`{"kind": "SLOW", "amount": 0.5}`)) },
			`{"towers":[{"id":"a","effects":[{"kind":"SLOW","amount":0.5}]}]}`},
		{"a definition shares lines as the last does", "{\"towers\": [\n  {\"id\": \"z\"},\n\n  {\n    \"id\": \"a\", \"name\": \"A\",\n    \"cost\": 1\n  }\n]}",
			func(p *Pack) error { return p.Add("towers", "b", JSON(`{"name": "B", "cost": 2}`)) },
			"{\"towers\": [\n  {\"id\": \"z\"},\n\n  {\n    \"id\": \"a\", \"name\": \"A\",\n    \"cost\": 1\n  },\n\n  {\n    \"id\": \"b\", \"name\": \"B\",\n    \"cost\": 2\n  }\n]}"},
		{"a wave hangs as the last does", "{\"waves\": [{\"id\": \"a\", \"list\": [\n  {\"reward\": 1, \"groups\": [\n    {\"enemy\": \"rat\"}\n  ]}\n]}]}",
			func(p *Pack) error {
				return p.Append(At("waves", "a", "list"), JSON(`{"reward": 2, "groups": [{"enemy": "bat"}]}`))
			},
			"{\"waves\": [{\"id\": \"a\", \"list\": [\n  {\"reward\": 1, \"groups\": [\n    {\"enemy\": \"rat\"}\n  ]},\n  {\"reward\": 2, \"groups\": [\n    {\"enemy\": \"bat\"}\n  ]}\n]}]}"},
		{"rows stay one to a line, beside their comments", "{\"maps\": [{\"id\": \"a\", \"tiles\": [\"###\", // top\n    \"###\", // middle\n    \"###\"]}]}",
			func(p *Pack) error { return p.Set(At("maps", "a", "tiles"), []string{"###", "1.O", "###", "___"}) },
			"{\"maps\": [{\"id\": \"a\", \"tiles\": [\"###\", // top\n    \"1.O\", // middle\n    \"###\",\n    \"___\"]}]}"},
		{"comments move with their entry", "{\"towers\": [{\"id\": \"a\", \"tags\": [\n  // above\n  \"x\", // beside\n  \"y\"\n]}]}",
			func(p *Pack) error { return p.Move(a.In("tags", 0), 1) },
			"{\"towers\": [{\"id\": \"a\", \"tags\": [\n  \"y\",\n  // above\n  \"x\" // beside\n]}]}"},
		{"the next key takes over the line", "{\"towers\": [{\n  \"id\": \"a\",\n  \"cost\": 1, \"range\": 2\n}]}",
			func(p *Pack) error { return p.Remove(a.In("cost")) },
			"{\"towers\": [{\n  \"id\": \"a\",\n  \"range\": 2\n}]}"},
		{"strict JSON stays strict", `{"towers": [{"id": "a" , "cost": 1}]}`,
			func(p *Pack) error { return p.Remove(a.In("cost")) }, `{"towers": [{"id": "a" }]}`},
		{"each line keeps its end", "\ufeff{\"towers\": [{\r\n \"id\": \"a\",\n \"cost\": 1\r\n}]}\r\n",
			func(p *Pack) error { return p.Set(a.In("range"), 2) },
			"\ufeff{\"towers\": [{\r\n \"id\": \"a\",\n \"cost\": 1,\r\n \"range\": 2\r\n}]}\r\n"},
		{"UTF-16 stays UTF-16", utf16(`{"towers": [{"id": "a"}]}`),
			func(p *Pack) error { return p.Set(a.In("name"), "é") }, utf16(`{"towers": [{"id": "a", "name": "é"}]}`)},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := open(t, folder(t, "a.json", c.before))
			noError(t, c.edit(p))
			wantFile(t, p, "a.json", c.after)
			_, err := p.Undo()
			noError(t, err)
			wantFile(t, p, "a.json", c.before)
		})
	}
}

func utf16(text string) string {
	data := []byte{0xff, 0xfe}
	for _, letter := range text {
		data = append(data, byte(letter), byte(letter>>8))
	}
	return string(data)
}

func TestANewPackGetsAFileForEachSection(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	noError(t, Create(dir, JSON(`{"id": "new", "name": "New"}`)))
	if Create(dir, JSON(`{"id": "other"}`)) == nil {
		t.Fatal("a pack was made over another")
	}
	p := open(t, dir)
	noError(t, p.Add("maps", "lane", JSON(`{"tiles": ["1.O", "___"], "start": [1, 1]}`)), p.Append(At("maps", "lane", "traps"), JSON(`{"trap": "spikes", "at": [1, 0]}`)))
	wantFile(t, p, "maps.json", `{
  "$schema": "./pack.schema.json",
  "maps": [
    {
      "id": "lane",
      "tiles": [
        "1.O",
        "___"
      ],
      "start": [1, 1],
      "traps": [
        {"trap": "spikes", "at": [1, 0]}
      ]
    }
  ]
}
`)
	for range 2 {
		_, err := p.Undo()
		noError(t, err, p.Save())
	}
	if _, left := onDisk(t, dir)["maps.json"]; left || p.ID() != "new" {
		t.Fatalf("undo left the new file behind, or the id %q is wrong", p.ID())
	}
}

func TestEditingWhatIsInherited(t *testing.T) {
	p := open(t, folder(t, "a.json", `{"towers": [{"id": "heir", "extends": "ballista", "upgrades": {"add": ["harpoon"]}}]}`))
	heir, ballista := At("towers", "heir"), At("towers", "ballista")
	noError(t, p.Set(ballista.In("name"), p.Get(ballista.In("name"))))
	if p.Dirty() {
		t.Fatal("setting the inherited value changed the pack")
	}
	noError(t, p.Set(ballista.In("cost"), 7))
	wantValue(t, p.Written(ballista), `{"id": "ballista", "extends": "ballista", "cost": 7}`)
	wantValue(t, p.Inherited(heir.In("cost")), "7")
	wantValue(t, p.Get(heir.In("upgrades")), `["ballista_2", "harpoon"]`)
	noError(t, p.Set(heir.In("upgrades", 0), "repeater"))
	wantValue(t, p.Written(heir.In("upgrades")), `["repeater", "harpoon"]`)
	var tower content.Tower
	if noError(t, p.Read(heir, &tower)); tower.Cost != 7 || tower.Name != "Ballista" || len(tower.Upgrades) != 2 {
		t.Fatalf("read %+v", tower)
	}
	noError(t, p.Copy("towers", "ballista", "copy"), p.Rename("towers", "ballista", "cheap"))
	wantValue(t, p.Written(heir.In("extends")), `"cheap"`)
	wantValue(t, p.Written(At("towers", "cheap", "extends")), `"ballista"`)
	wantValue(t, p.Written(At("towers", "copy", "graphic")), `"base:art/towers/ballista.anim.png"`)
	wantValue(t, p.Written(At("towers", "copy", "cost")), "7")
}

func TestAWrongEditSaysWhyAndChangesNothing(t *testing.T) {
	p := open(t, folder(t, "a.json", `{"towers": [{"id": "a", "cost": 1}, {"id": "b", "extends": "c"}, {"id": "c", "extends": "b"}]}`, "maps.json", "{oops"))
	a := At("towers", "a")
	for want, err := range map[string]error{
		"there is no towers.nobody":  p.Set(At("towers", "nobody", "cost"), 1),
		"there is no entry 9":        p.Set(At("towers", "ballista", "upgrades", 9), "a"),
		"there is no entry -1":       p.Insert(At("towers", "b", "tags", -1), "a"),
		"towers.a.cost is not a lis": p.Append(a.In("cost"), 1),
		"ends too soon":              p.Set(a.In("cost"), JSON("[")),
		"already":                    p.Add("towers", "a", nil),
		"cannot be empty":            p.Rename("towers", "a", ""),
		"not one of this pack's":     p.Delete("towers", "ballista"),
		"mend maps.json":             p.Add("maps", "lane", nil),
		"deeper than the limit":      p.Set(a.In("text"), JSON(strings.Repeat("[", 63)+strings.Repeat("]", 63))),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, some := p.NextUndo(); some || p.Dirty() {
		t.Fatal("the pack changed")
	}
}

func TestAStrokeIsOneStep(t *testing.T) {
	p := open(t, folder(t, "a.json", `{"maps": [{"id": "a", "tiles": ["...", "..."]}]}`))
	tiles := At("maps", "a", "tiles")
	p.Begin("Paint", tiles)
	noError(t, p.Set(tiles.In(0), "#.."), p.Set(tiles.In(1), "#.."))
	p.End()
	p.Begin("Paint more", tiles)
	noError(t, p.Set(tiles.In(0), "###"))
	p.Cancel()
	if step, err := p.Undo(); err != nil || step.Name != "Paint" || p.Dirty() {
		t.Fatalf("undid %q: %v", step.Name, err)
	}
	_, err := p.Redo()
	noError(t, err)
	wantValue(t, p.Get(tiles), `["#..", "#.."]`)
}

func TestASnapshotLoadsUnsavedWorkAndPlacesItsProblems(t *testing.T) {
	p := open(t, folder(t, "sub/a.json", `{"maps": [{"id": "é", "waves": "standard", "Tiles": ["1.O", "___"]}]}`, "broken.json", "{"))
	noError(t, p.Set(At("maps", "é", "tiles", 1), "__?"), p.Set(At("towers", "ballista", "cost"), -1))
	snapshot := p.Snapshot()
	noError(t, p.Delete("towers", "ballista"))
	var got []string
	for _, problem := range snapshot.Load().Problems {
		if problem.Placed {
			got = append(got, problem.At.String()+strings.Repeat(">", problem.Letter))
		} else {
			got = append(got, filepath.Base(problem.File))
		}
	}
	if want := []string{"broken.json", "maps.é.tiles[1]>>", "towers.ballista.cost"}; !slices.Equal(got, want) || snapshot.Load().Library != nil {
		t.Fatalf("got %q, want %q", got, want)
	}
	wantFile(t, p, "broken.json", "{")
}
