package client

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/launch"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/tavern"
	"crawler/internal/client/ui"
)

var (
	monkeyTime = flag.Duration("monkey", 0, "go on with random clicks and keys for this `long`")
	monkeySeed = flag.Int("monkey-seed", 1, "the `seed` of the random clicks and keys")
)

const (
	monkeyVariable = "CRAWLER_TEST_MONKEY"
	fewestTours    = 3
	framesAtAPlace = 25
	// The smallest window is the quickest to draw.
	monkeyWidth, monkeyHeight = 640, 360
)

// monkeyFindings has the memory in use after each tour, and the frames spent on each screen and dialog.
type monkeyFindings struct {
	HeapMB, PicturesMB, Goroutines []float64
	Seen                           map[string]int
	Frames                         int
}

// monkey gives random input, a piece each frame. It is put down at each place in turn, and wanders from there.
type monkey struct {
	monkeyFindings
	dice   *rand.Rand
	places []func(*shell.Shell)
	until  time.Time
	cursor gfx.Vec
	held   bool
	// frame counts within a tour.
	frame int
}

func studyMonkey(o launch.Options) (any, error) {
	var seed uint64
	var lasts time.Duration
	if _, err := fmt.Sscan(os.Getenv(monkeyVariable), &seed, &lasts); err != nil {
		return nil, err
	}
	m := &monkey{dice: rand.New(rand.NewPCG(seed, 0)), until: time.Now().Add(lasts)}
	m.Seen = map[string]int{}
	table := func(id launch.Game) func(*shell.Shell) {
		game, _ := tavern.Find(id)
		return func(s *shell.Shell) { s.Go(game.Open(s, &o, s.Tavern)) }
	}
	m.places = []func(*shell.Shell){
		func(s *shell.Shell) { s.Go(menus.Title(s)) },
		func(s *shell.Shell) {
			all, heroes := s.Library.Maps.All(), s.Library.Characters.All()
			s.Preset.Seed, s.FixedSeed = m.dice.Uint64N(1000), true
			s.Report(nil, s.Start(s.Library, ecs.Setup{Map: pickOne(m.dice, all).ID, Character: pickOne(m.dice, heroes).ID, Difficulty: "normal"}))
		},
		func(s *shell.Shell) { s.Report(nil, s.Resume(o.Resume, o.SavePath)) },
		func(s *shell.Shell) { s.Watch(o.Resume) },
		table(launch.Snake), table(launch.Connect4),
	}
	err := Direct(o, m.update, m.afterFrame)
	return m.monkeyFindings, err
}

func pickOne[T any](dice *rand.Rand, from []T) T { return from[dice.IntN(len(from))] }

// stay is the frames at each place. A long run goes deeper.
func (m *monkey) stay() int {
	if len(m.HeapMB) < fewestTours {
		return framesAtAPlace
	}
	return 2 * framesAtAPlace
}

func (m *monkey) update(s *shell.Shell, _ time.Duration) {
	if m.frame%m.stay() == 0 {
		m.places[m.frame/m.stay()](s)
	}
	s.Update(time.Duration(1+m.dice.IntN(200)) * time.Millisecond)
	s.Input = m.input(s)
	m.cursor, m.held = s.Input.Cursor, s.Input.Down
}

func (m *monkey) input(s *shell.Shell) ui.Input {
	in := ui.Input{Cursor: m.cursor, Shift: m.dice.IntN(8) == 0}
	spots, bounds := s.Spots(), gfx.R(0, 0, monkeyWidth, monkeyHeight).Inset(-10, -10)
	anywhere := gfx.V(bounds.X+bounds.W*m.dice.Float64(), bounds.Y+bounds.H*m.dice.Float64())
	// In Connect 4's list of files it may only name one and choose, and so stays in the folder where that begins.
	if strings.HasSuffix(fmt.Sprintf("%T", s.Top()), ".browser") {
		return ui.Input{Cursor: m.cursor, Typed: []rune{'a' + m.dice.Int32N(2)}, Keys: []ebiten.Key{pickOne(m.dice, []ebiten.Key{ebiten.KeyEscape, ebiten.KeyNumpadEnter})}}
	}
	switch roll := m.dice.IntN(100); {
	case m.held:
		in.Cursor, in.Down, in.Released = m.cursor.Lerp(anywhere, 0.3), roll < 50, roll >= 50
	case roll < 40 && len(spots) > 0:
		in.Cursor, in.Pressed, in.Released = pickOne(m.dice, spots).Rect.Centre(), true, true
	case roll < 55:
		in.Cursor, in.Pressed, in.Released = anywhere, true, true
	case roll < 60:
		in.Cursor, in.Pressed, in.Down = anywhere, true, true
	case roll < 68:
		in.Cursor, in.Wheel, in.RightPressed, in.MiddleDown = anywhere, float64(m.dice.IntN(5)-2), roll < 62, roll >= 66
	case roll < 82:
		in.Keys = []ebiten.Key{pickOne(m.dice, shell.Bindings).Usual}
	case roll < 94:
		in.Keys = []ebiten.Key{pickOne(m.dice, []ebiten.Key{
			ebiten.KeyEscape, ebiten.KeyEnter, ebiten.KeyTab, ebiten.KeyBackspace, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown,
		})}
	default:
		in.Keys, in.Typed = []ebiten.Key{ebiten.Key(m.dice.IntN(int(ebiten.KeyMax) + 1))}, []rune{pickOne(m.dice, []rune("aZ7 %é勇\u202e"))}
	}
	return in
}

func (m *monkey) afterFrame(s *shell.Shell) {
	m.Seen[fmt.Sprintf("%T", s.Screen())]++
	m.Seen[fmt.Sprintf("%T", s.Top())]++
	m.Frames, s.Quitting = m.Frames+1, false
	if m.frame++; m.frame < len(m.places)*m.stay() {
		return
	}
	var memory runtime.MemStats
	var graphics ebiten.DebugInfo
	runtime.GC()
	runtime.ReadMemStats(&memory)
	ebiten.ReadDebugInfo(&graphics)
	m.frame, m.HeapMB = 0, append(m.HeapMB, float64(memory.HeapAlloc>>20))
	m.PicturesMB = append(m.PicturesMB, float64(graphics.TotalGPUImageMemoryUsageInBytes>>20))
	m.Goroutines = append(m.Goroutines, float64(runtime.NumGoroutine()))
	s.Quitting = len(m.HeapMB) >= fewestTours && time.Now().After(m.until)
}

func TestRandomClicksAndKeys(t *testing.T) {
	d := newDriver(t, monkeyWidth, monkeyHeight, 1)
	// With no PATH the game finds no program for a file dialog, and every folder that it knows is the test's.
	d.env = append(d.env, "PATH=", "HOME="+d.folder, "TMPDIR="+d.folder, monkeyVariable+"="+strconv.Itoa(*monkeySeed)+" "+strconv.Itoa(int(*monkeyTime)))
	d.longer = *monkeyTime
	var found monkeyFindings
	d.study("monkey", &found, "--load", saveOf(t, ecs.Setup{}, busy(6)))
	t.Logf("%d frames on %v", found.Frames, found.Seen)
	for _, screen := range []string{"menus.title", "battle.Battle", "battle.Viewer", "snake.", "connect4.Screen"} {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(found.Seen)), func(seen string) bool { return strings.Contains(seen, screen) }) {
			t.Errorf("it never saw %s", screen)
		}
	}
	if found.Seen["<nil>"] == found.Frames {
		t.Error("it never opened a dialog")
	}
	// Smaller caches fill at first, and work in the background comes and goes, so the least of the late tours is held against the most of the early ones.
	for _, measure := range []struct {
		name   string
		tours  []float64
		leeway float64
	}{{"heap, in MB", found.HeapMB, 24}, {"pictures, in MB", found.PicturesMB, 128}, {"goroutines", found.Goroutines, 5}} {
		t.Logf("%s, after each tour: %v", measure.name, measure.tours)
		half := (len(measure.tours) + 1) / 2
		if early, late := slices.Max(measure.tours[:half]), slices.Min(measure.tours[len(measure.tours)*3/4:]); late > early+measure.leeway {
			t.Errorf("%s: grew from %v to %v", measure.name, early, late)
		}
	}
}
