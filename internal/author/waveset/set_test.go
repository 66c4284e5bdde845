package waveset

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/maps"
)

// bench is a pack with the map "lane", which has two entries and no waves of its own.
type bench struct {
	*testing.T
	pack *edit.Pack
}

func newBench(t *testing.T) bench {
	t.Helper()
	dir := t.TempDir()
	const text = `{"format": 1, "id": "trial", "maps": [{"id": "lane", "tiles": ["#____#", "1....O", "#.__.#", "2....#"]}]}`
	if err := os.WriteFile(filepath.Join(dir, "pack.json"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	pack, err := edit.Open(dir, edit.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pack.Close)
	return bench{t, pack}
}

func (b bench) set() *Set { return Read(b.pack, b.pack.Under(), "lane") }

func (b bench) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// check checks the set as a load would, which takes a hundred times as long.
func (b bench) check(after string) {
	b.Helper()
	var m content.Map
	b.must(b.pack.Read(edit.At("maps", "lane"), &m))
	if _, err := b.pack.Under().With(&m, &b.set().WaveSet); err != nil {
		b.Fatalf("after %s: %v", after, err)
	}
}

func (b bench) undoAll() {
	for _, more := b.pack.NextUndo(); more; _, more = b.pack.NextUndo() {
		_, err := b.pack.Undo()
		b.must(err)
	}
}

// One pack serves all, since opening one loads the base pack.
func TestSet(t *testing.T) {
	shared := newBench(t)
	for name, test := range map[string]func(bench){
		"a start rises": aStartRises, "the base pack's set is left alone": baseIsLeftAlone, "writing down keeps the sizes": writingDownKeepsSizes,
		"the length follows the list": lengthFollowsList, "any edits stay sound": anyEditsStaySound, "mistakes can be read": mistakesCanBeRead,
		"a game of its own starts with its own enemies": ownEnemiesStart,
	} {
		t.Run(name, func(t *testing.T) {
			b := bench{t, shared.pack}
			defer b.undoAll()
			test(b)
		})
	}
}

func aStartRises(b bench) {
	b.must(b.set().Start(5))
	b.must(b.set().AddWave(nil))
	b.must(b.set().AddWave(b.set().NextBoss()))
	b.must(b.set().Grow())
	s := b.set()
	if s.Length() != 7 || len(s.Waves) != 7+EndlessShown || s.Waves[4].Boss == 0 || s.Waves[5].Boss > 0 || s.Waves[6].Boss == 0 || s.Groups(2)[1].Entry != 2 {
		b.Errorf("the waves are %+v", s.Waves)
	}
	if result := b.pack.Snapshot().Load(); result.Library == nil || slices.ContainsFunc(result.Problems, func(p edit.Problem) bool { return p.At.Section == "waves" }) {
		b.Errorf("check says %v", result.Problems)
	}
	b.must(s.MoveWave(1, 3))
	if fall := b.set().Waves[2].Fall; fall.Than != 2 {
		b.Errorf("the first wave in third place is marked %+v", fall)
	}
}

func baseIsLeftAlone(b bench) {
	s := b.set()
	base := s.ID
	b.must(s.Tune([]content.TuningStep{{From: 1, HP: 2 * maps.One}}))
	if s = b.set(); s.ID != "lane" || s.Borrowed() || b.pack.Entry("waves", string(base)).Own || s.Tuned(3, false) != 2*maps.One {
		b.Errorf("the map plays %q, with the tuning %v", s.ID, s.Tuning)
	}
	if _, err := b.pack.Undo(); err != nil || b.pack.Dirty() {
		b.Errorf("one undo did not take the fit back: %v", err)
	}
}

func writingDownKeepsSizes(b bench) {
	b.must(b.set().Put("Scale", 1.5, "hp_scale"))
	before := b.set()
	same := func(what string) {
		b.check(what)
		after := b.set()
		for n := 1; n <= 20; n++ {
			was, is := before.Census(n), after.Census(n)
			if math.Abs(is.HP.Float()/was.HP.Float()-1) > 0.002 || (is.BossHP > 0) != (was.BossHP > 0) || max(is.Enemies-was.Enemies, was.Enemies-is.Enemies) > 1 ||
				after.Waves[n-1].Reward != before.Waves[n-1].Reward || after.Length() != 20 {
				b.Errorf("after %s, %+v became %+v", what, was, is)
			}
		}
	}
	b.must(b.set().WriteDown(6))
	if same("writing down"); len(b.set().List) != 6 {
		b.Errorf("%d waves are written", len(b.set().List))
	}
	b.must(b.set().StopGrowing())
	if same("the rule's end"); b.set().Growth != nil {
		b.Error("the inherited rule is still there")
	}
}

func lengthFollowsList(b bench) {
	b.must(b.set().Start(2))
	b.must(b.set().Grow())
	for i, step := range []struct {
		edit   func(*Set) error
		length int
	}{
		{func(s *Set) error { return s.CopyWave(1) }, 3},
		{func(s *Set) error { return s.RemoveWave(3) }, 2},
		{func(s *Set) error { return s.WriteDown(4) }, 2},
		{func(s *Set) error { return s.Put("", 9, "count") }, 9},
		{func(s *Set) error { return s.AddWave(nil) }, 9},
	} {
		if b.must(step.edit(b.set())); b.set().Length() != step.length {
			b.Errorf("after step %d the game has %d waves", i, b.set().Length())
		}
	}
}

func anyEditsStaySound(b bench) {
	dice, done := rand.New(rand.NewPCG(1, 2)), 0
	b.must(b.set().Start(2))
	for range 80 {
		s := b.set()
		wave, other := 1+dice.IntN(len(s.List)), 1+dice.IntN(len(s.List))
		group := dice.IntN(len(s.Groups(wave)))
		moved := s.Groups(wave)[group]
		moved.Entry, moved.Delay = dice.IntN(3), content.Seconds(maps.Whole(dice.IntN(3)))
		edits := []func() error{
			func() error { return s.AddWave(nil) },
			func() error { return s.AddWave(s.NextBoss()) },
			func() error { return s.RemoveWave(wave) },
			func() error { return s.RemoveWave(other) },
			func() error { return s.MoveWave(wave, other) },
			func() error { return s.AddGroup(wave, s.NewGroup(wave, s.Kinds(group%2 == 0)[0])) },
			func() error { return s.RemoveGroup(wave, group) },
			func() error { return s.SendGroup(wave, group, other) },
			func() error { return s.WriteDown(len(s.List) + 1) },
			func() error { return s.SetGroup("Move", wave, group, moved) },
			s.Grow, s.StopGrowing,
		}
		i := dice.IntN(len(edits))
		if edits[i]() != nil {
			continue
		}
		step, _ := b.pack.NextUndo()
		if b.check(step.Name); i == 9 && b.set().Groups(wave)[group] != moved {
			b.Fatalf("%+v was written as %+v", moved, b.set().Groups(wave)[group])
		}
		done++
	}
	if done < 50 {
		b.Errorf("only %d edits were taken", done)
	}
}

func mistakesCanBeRead(b bench) {
	for fields, waves := range map[string]int{
		`{"count": 10000, "growth": {"budget": 5, "pool": [{"enemy": "rat"}]}}`: maxGrown,
		`{}`: 0, `{"list": 3}`: 0, `{"growth": {}}`: 0,
		`{"list": [{}, 4, {"groups": [{"enemy": "nobody"}, {"enemy": "rat", "count": "wave +", "interval": -1}]}]}`:           3,
		`{"growth": {"budget": 5, "boss_every": 0, "bosses": ["lich", "nobody"], "pool": [{"enemy": "rat"}]}}`:                25,
		`{"count": 0, "growth": {"budget": 5, "max_kinds": "x", "pool": [{"enemy": "rat", "from": 4}, {"enemy": "nobody"}]}}`: 0,
	} {
		b.must(b.pack.Add("waves", "odd", edit.JSON(fields)))
		b.must(b.set().Use("odd"))
		s := b.set()
		if len(s.Waves) != waves {
			b.Errorf("%s has %d waves", fields, len(s.Waves))
		}
		if err := s.AddWave(nil); err != nil && !strings.Contains(err.Error(), "list") {
			b.Errorf("%s: %v", fields, err)
		}
		b.undoAll()
	}
}

func ownEnemiesStart(b bench) {
	b.must(b.pack.Set(edit.Manifest.In("base"), false))
	if err := b.set().Start(5); !errors.Is(err, errNoEnemies) {
		b.Errorf("with no enemies, the start gave %v", err)
	}
	b.must(b.pack.Add("enemies", "crab", edit.JSON(`{"hp": 90, "speed": 1}`)))
	b.must(b.pack.Add("enemies", "gull", edit.JSON(`{"hp": 20, "speed": 2}`)))
	b.must(b.set().Start(5))
	if groups := b.set().Groups(5); len(groups) != 2 || groups[0].Enemy != "gull" || groups[1].Enemy != "crab" {
		b.Errorf("the last wave is %+v", groups)
	}
}
