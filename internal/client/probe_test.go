package client

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path"
	"testing"
	"time"

	json "github.com/goccy/go-json"
	"github.com/hajimehoshi/ebiten/v2"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/cli"
	"crawler/internal/client/battle"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/launch"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
	"crawler/maps"
)

// The test binary doubles as the game. With probeVariable set it opens the real window, and a study leaves its findings in that file.
// With restVariable set too, it draws a frame when the driver asks for one, or else after resting for that long.
const (
	probeVariable = "CRAWLER_TEST_PROBE"
	restVariable  = "CRAWLER_TEST_REST"
	emptyWindow   = "empty-window"
)

func TestMain(m *testing.M) {
	sound.RunIfOutputProcess()
	file := os.Getenv(probeVariable)
	if file == "" {
		code := m.Run()
		removeProgram()
		os.Exit(code)
	}
	plantFault()
	p := newProbe()
	if len(os.Args) > 1 && os.Args[1] == emptyWindow {
		ebiten.SetWindowSize(shell.DesignWidth, shell.DesignHeight)
		if ebiten.RunGame(p) != nil {
			os.Exit(1)
		}
		return
	}
	if len(os.Args) > 2 && os.Args[1] == connect4Studio {
		if err := runStudio(os.Args[2], os.Args[3:]); err != nil {
			panic(err)
		}
		return
	}
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, func(o launch.Options) error {
		if study := os.Getenv(studyVariable); study != "" {
			return runStudy(study, file, o)
		}
		if p == nil {
			return Run(o)
		}
		return Direct(o, p.update, p.watch)
	}))
}

// sight is what the probe reports.
type sight struct {
	Frame          int
	Screen, Dialog string
	Spots          []ui.Spot
	Pixels         gfx.Vec
	Settings       store.Settings
	Broken         string
	Maps           int
	Snake          snakeSight
	DoubleClick    bool
	Talents        []content.ID
	KeyLabels      string

	Ledger    ecs.Ledger
	Corner    gfx.Rect
	Sharp     bool
	Paused    bool
	Speed     int
	Assisted  bool
	Foreseen  bool
	Selected  components.ID
	HeroPost  maps.Tile
	Cooling   int
	Things    []thing
	Worn, Bag int

	Connect4 connect4Sight
	Workshop workshopSight
}

type thing struct {
	Kind      components.Kind
	Def       content.ID
	At        maps.Tile
	Targeting components.Targeting
	Unarmed   bool
	Waiting   bool
	Trades    bool
	Range     maps.Fixed
}

// probe is the game's end of the driver. Each line of its input asks for a frame that moves the game
// on by at least so many nanoseconds, and is answered with a sight on the first extra file.
type probe struct {
	asked  chan time.Duration
	sights io.Writer
	rest   time.Duration
	frames int
	// step is what the frame under way was asked for, or 0.
	step time.Duration
}

// newProbe returns nil if there is no driver.
func newProbe() *probe {
	rest, err := time.ParseDuration(os.Getenv(restVariable))
	if err != nil {
		return nil
	}
	p := &probe{asked: make(chan time.Duration), sights: os.NewFile(3, "sights"), rest: rest}
	go func() {
		for input := bufio.NewReader(os.Stdin); ; {
			var step time.Duration
			if _, err := fmt.Fscanln(input, &step); err != nil {
				os.Exit(1) // The tests have ended.
			}
			p.asked <- step
		}
	}()
	return p
}

func (p *probe) Update() error              { return nil }
func (p *probe) Layout(w, h int) (int, int) { return w, h }
func (p *probe) Draw(*ebiten.Image)         { p.write(func(*sight) {}) }

func (p *probe) update(s *shell.Shell, elapsed time.Duration) { s.Update(max(elapsed, p.step)) }

// write ends a frame, and waits until the next is due.
func (p *probe) write(fill func(*sight)) {
	if p.frames++; p.step > 0 {
		now := sight{Frame: p.frames}
		fill(&now)
		if err := json.NewEncoder(p.sights).Encode(&now); err != nil {
			panic(err)
		}
	}
	select {
	case p.step = <-p.asked:
	case <-time.After(p.rest):
		p.step = 0
		// This asks the display. If that has gone, Xlib must find it out before Mesa does, which would spin for many seconds.
		ebiten.IsFocused()
	}
}

func (p *probe) watch(s *shell.Shell) {
	p.write(func(now *sight) {
		name := func(v any) string { return path.Ext(fmt.Sprintf("%T", v)) }
		now.Screen, now.Dialog, now.Spots, now.Settings = name(s.Screen()), name(s.Top()), s.Spots(), s.Settings
		if now.Maps = len(s.Library.Maps.All()); s.Packs.Broken() != nil {
			now.Broken = s.Packs.Broken().Error()
		}
		now.DoubleClick = s.AwaitsDoubleClick()
		now.KeyLabels = fmt.Sprint(s.KeyName(shell.AbilityKey(0)), " ", ui.KeyLabel(ebiten.KeyY), " ", ui.KeyLabel(ebiten.KeySemicolon), " ", ui.KeyLabel(ebiten.KeyMinus), " ", s.KeyName(shell.BuildKey(5)))
		now.Connect4.read(s)
		bounds := s.Rescaled(1).Bounds()
		now.Pixels = gfx.V(bounds.W, bounds.H)
		now.Snake.read(s)
		now.readWorkshop(s)
		if arena, ok := s.Screen().(interface {
			View() *field.View
			World() *ecs.World
		}); ok {
			now.Corner, now.Sharp = arena.View().Camera.TileRect(maps.Tile{}), arena.View().Sharp()
			now.read(arena.World())
		}
		if b, ok := s.Screen().(*battle.Battle); ok {
			now.Paused, now.Speed, now.Assisted = b.Paused, b.Speed, b.Match().Assisted()
			if forecast := b.Forecast(); forecast != nil {
				now.Foreseen = forecast.Verdict() != match.Undecided
			}
			if e := b.Selected(); e != nil {
				now.Selected = e.ID()
			}
		}
	})
}

func (s *sight) read(w *ecs.World) {
	s.Ledger, s.HeroPost, s.Talents = *w.Ledger(), w.Hero().Walker().Post, w.Learned()
	for _, slot := range w.Hero().Caster().Slots {
		if slot.Item == 0 && slot.ReadyAt > w.Now() {
			s.Cooling++
		}
	}
	for range w.Items(components.Worn) {
		s.Worn++
	}
	for range w.Items(components.InBag) {
		s.Bag++
	}
	for _, kind := range []components.Kind{components.Tower, components.Trap, components.Chest, components.NPC} {
		for _, e := range w.All(kind) {
			t := thing{Kind: kind, Def: e.Def().ID, At: e.Tile(), Trades: e.Def().NPC != nil && e.Def().NPC.Stock > 0}
			t.Waiting = kind == components.Chest && w.Locked(e)
			if e.Building() != nil {
				t.Range = e.Stats().Range
				t.Targeting, t.Unarmed, t.Waiting = e.Fighter().Targeting, e.Building().Unarmed, w.Wait(e) > 0
			}
			s.Things = append(s.Things, t)
		}
	}
}

// at returns what stands on a tile, or the zero thing.
func (s *sight) at(x, y int) thing {
	for _, t := range s.Things {
		if t.At == (maps.Tile{X: x, Y: y}) {
			return t
		}
	}
	return thing{}
}

// first returns the first thing that fits, or the zero thing.
func (s *sight) first(fits func(thing) bool) thing {
	for _, t := range s.Things {
		if fits(t) {
			return t
		}
	}
	return thing{}
}
