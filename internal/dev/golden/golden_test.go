package golden

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"hash"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/play/match"
	"crawler/systems"
)

var update = flag.Bool("update", false, "write the hashes anew, after raising systems.Revision")

// interval is the ticks from one checkpoint to the next.
const interval = 250

// folders each hold a frozen pack and its games. The first pack is written as for 1.0, and the second in all of the language of abilities.
// The third has a hero who learns talents and steps out from its post, and the fourth has sets, a belt, a recruit and a respite.
var folders = []string{"testdata", "testdata/language", "testdata/hero", "testdata/respite"}

func frozenPack(folder string) *content.Library {
	return must.Get(content.Restore(must.Get(os.ReadFile(folder+"/pack.json")), nil))
}

// run is one replay. Besides the state it hashes every event, since drawing and sound rest on their order.
type run struct {
	world  *ecs.World
	events hash.Hash
	lines  []string
	// seen holds the name of each mechanic that has come into play.
	seen map[string]bool
}

func (r *run) observe() {
	var line []byte
	if r.world.Hero().Walker().Astray {
		r.seen["stepping out"] = true
	}
	for _, e := range r.world.Events() {
		line = line[:0]
		for _, n := range []int64{
			int64(e.Kind), int64(e.Who), int64(e.Other), int64(e.Amount), int64(e.Lane),
			int64(e.At.X), int64(e.At.Y), int64(e.To.X), int64(e.To.Y),
		} {
			line = append(strconv.AppendInt(line, n, 10), ' ')
		}
		r.events.Write(strconv.AppendBool(line, e.Critical))
		r.seen["event "+strconv.Itoa(int(e.Kind))] = true
		if e.Kind == ecs.Attacked {
			r.seen["attack by "+string(e.Def.ID)] = true
		}
	}
}

func (r *run) checkpoint() {
	w := r.world
	r.lines = append(r.lines, fmt.Sprintf("tick %d state %s events %x", w.Now(), w.Snapshot().Hash(), r.events.Sum(nil)[:8]))
	r.seen["outcome "+string(w.Ledger().Outcome)] = true
	for _, e := range w.All(components.Enemy) {
		if int(e.Route().TurnBacks) >= w.Rules().TurnBacks {
			r.seen["walking through towers"] = true
		}
	}
}

// replay plays a script up to its last command. At each checkpoint the game goes on in what carry returns.
func replay(library *content.Library, file string, seen map[string]bool, carry func(*ecs.World) *ecs.World) string {
	script := must.Get(match.ReadScript(file, must.Get(os.ReadFile(file)), library))
	setup := script.Setup()
	setup.Seed = *script.Seed
	r := &run{world: must.Get(systems.Begin(library, setup)), events: sha256.New(), seen: seen}
	systems.Trace(r.world, func(f systems.Firing) {
		if f.Why == "" {
			seen["ability "+string(f.Ability.ID)] = true
		}
	})
	for _, order := range script.Commands {
		for r.world.Now() < order.Tick && r.world.Ledger().Outcome == ecs.Unfinished {
			systems.Step(r.world)
			if r.observe(); r.world.Now()%interval == 0 {
				r.checkpoint()
				r.world = carry(r.world)
			}
		}
		if r.world.Ledger().Outcome != ecs.Unfinished {
			r.checkpoint()
		}
		if err := systems.Apply(r.world, order.Command); err != nil {
			r.events.Write([]byte("refused"))
		} else {
			seen["command "+order.Do.String()] = true
		}
		r.observe()
	}
	r.checkpoint()
	return fmt.Sprintf("rules %d\n%s\n", systems.Revision, strings.Join(r.lines, "\n"))
}

func scripts(folder string) []string { return must.Get(filepath.Glob(folder + "/*.script.json")) }

func hashesOf(script string) string { return strings.TrimSuffix(script, ".script.json") + ".hashes" }

func compare(t *testing.T, script, got string) {
	t.Helper()
	want := strings.Split(strings.ReplaceAll(string(must.Get(os.ReadFile(hashesOf(script)))), "\r", ""), "\n")
	for i, line := range strings.Split(got, "\n") {
		if i >= len(want) || line != want[i] {
			t.Errorf("%s first differs at line %d:\n got %s\nwant %s", hashesOf(script), i+1, line, want[min(i, len(want)-1)])
			return
		}
	}
}

func TestRecordedGamesGiveTheirHashesAndUseEveryMechanic(t *testing.T) {
	seen := map[string]bool{}
	for _, folder := range folders {
		library := frozenPack(folder)
		for _, script := range scripts(folder) {
			got := replay(library, script, seen, func(w *ecs.World) *ecs.World { return w })
			if *update {
				if err := os.WriteFile(hashesOf(script), []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			compare(t, script, got)
		}
		for _, name := range mechanics(library, folder == folders[0], folder == folders[2]) {
			if !seen[name] {
				t.Errorf("no recorded game in %s has: %s", folder, name)
			}
		}
	}
}

// mechanics lists what the games of a pack must have. The first pack has no effect that 1.0 lacked, and so none of their events.
// Only the third has talents to learn.
func mechanics(library *content.Library, first, talented bool) []string {
	if library.Rules.GetOrFirst("").Respite {
		// That pack is the second with these added.
		return []string{"event " + strconv.Itoa(int(ecs.Recruited)), "event " + strconv.Itoa(int(ecs.Discharged))}
	}
	names := []string{"outcome won", "outcome lost", "walking through towers"}
	for _, action := range ecs.StartWave.Names() {
		if talented || action != ecs.Learn.String() {
			names = append(names, "command "+action)
		}
	}
	if talented {
		names = append(names, "stepping out")
	}
	for kind := range ecs.LivesChanged + 1 {
		if !first || kind <= ecs.Finished {
			names = append(names, "event "+strconv.Itoa(int(kind)))
		}
	}
	for owner := range library.Owners() {
		for _, ability := range owner.Abilities.All() {
			names = append(names, "ability "+string(ability.ID))
		}
	}
	for _, tower := range library.Towers.All() {
		if tower.Damage > 0 || len(tower.Effects) > 0 {
			names = append(names, "attack by "+string(tower.ID))
		}
	}
	for _, trap := range library.Traps.All() {
		if !trap.Blocks {
			names = append(names, "attack by "+string(trap.ID))
		}
	}
	return names
}

func TestForkedAndRestoredGamesGiveTheSameHashes(t *testing.T) {
	for _, folder := range folders {
		library := frozenPack(folder)
		for _, script := range scripts(folder) {
			compare(t, script, replay(library, script, map[string]bool{}, func(w *ecs.World) *ecs.World {
				if w.Now()/interval%2 == 0 {
					return w.Fork()
				}
				return must.Get(ecs.Restore(library, w.Setup(), w.Snapshot()))
			}))
		}
	}
}
