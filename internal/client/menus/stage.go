// Package menus holds the screens before a game, and the dialogs that a game shares with them.
package menus

import (
	"time"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/session"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
)

// stage is the live scene behind the menus: a bot playing the first map.
type stage struct {
	view  *field.View
	show  show
	pace  session.Pace
	ready chan show
	seed  uint64
	// gaze drifts after the fighting.
	gaze gfx.Vec
}

type show struct {
	game   *match.Match
	player match.Player
	// crash is what ended its rehearsal, if anything did.
	crash *match.Crash
}

// The show runs between these waves, when there is most to see.
const (
	openingWave = 7
	closingWave = 16
)

// newStage returns a stage, which stays empty if the packs cannot make a game of their first map.
func newStage(s *shell.Shell) *stage {
	st := &stage{pace: session.Pace{Speed: 1}, gaze: gfx.V(0.5, 0.5)}
	if first, err := newShow(s.Library, 1); err == nil {
		st.show, st.view = show{game: first.game}, field.New(first.game.World(), field.Mute{})
	}
	return st
}

func newShow(library *content.Library, seed uint64) (show, error) {
	game, err := match.New(library, ecs.Setup{Difficulty: library.Difficulties.GetOrFirst("").ID, Seed: seed})
	if err != nil {
		return show{}, err
	}
	player, err := bot.New("greedy", seed)
	return show{game: game, player: player}, err
}

// rehearse plays the quiet first waves in the background.
func (st *stage) rehearse(library *content.Library) {
	const crowd, longest = 16, 900 * content.TicksPerSecond
	st.seed++
	ready, seed := make(chan show, 1), st.seed
	st.ready = ready
	go func() {
		next, err := newShow(library, seed)
		if err != nil {
			return
		}
		w := next.game.World()
		next.crash = next.game.Guard(func() {
			for !next.game.Over() && (w.Ledger().Wave < openingWave || len(w.All(components.Enemy)) < crowd) && w.Now() < longest {
				next.game.Play(next.player, w.Now()+content.TicksPerSecond)
			}
		})
		if next.crash != nil || !next.game.Over() {
			ready <- next
			warmUp(library, seed)
		}
	}()
}

// warmUp plays a show through unseen. Its bot then finds all its trials cached, and holds up no frame for them.
func warmUp(library *content.Library, seed uint64) {
	const longest = 3600 * content.TicksPerSecond
	twin, err := newShow(library, seed)
	if err != nil {
		return
	}
	// The show itself will meet any fault, and report it.
	_ = twin.game.Guard(func() {
		for w := twin.game.World(); !twin.game.Over() && w.Ledger().Wave <= closingWave && w.Now() < longest; {
			twin.game.Play(twin.player, w.Now()+content.TicksPerSecond)
		}
	})
}

// Update implements shell.Screen for the menus that embed a stage.
func (st *stage) Update(s *shell.Shell, elapsed time.Duration) {
	s.Speaker.SetMenu()
	if st.view == nil {
		return
	}
	select {
	case st.show = <-st.ready:
		if st.ready = nil; st.show.crash != nil {
			panic(st.show.crash)
		}
		st.view.Reset()
	default:
	}
	game := st.show.game
	for ticks := st.pace.Due(elapsed); ticks > 0 && st.show.player != nil && !game.Over(); ticks-- {
		game.Play(st.show.player, game.World().Now()+1)
		st.view.Observe(game.World())
	}
	// The first rehearsal leaves the processor to the menu and its ground until those are shown.
	due := st.show.player == nil && st.view.Sharp() || game.Over() || game.World().Ledger().Wave >= closingWave
	if st.ready == nil && due {
		st.rehearse(s.Library)
	}
	st.view.Advance(elapsed.Seconds(), 1, st.pace.Between())
	st.gaze = st.gaze.Lerp(thick(game.World(), st.gaze), min(1, elapsed.Seconds()*0.4))
}

// thick returns where to look to have the enemies beside the title's buttons, as shares of the map's size.
func thick(w *ecs.World, otherwise gfx.Vec) gfx.Vec {
	enemies := w.All(components.Enemy)
	if len(enemies) == 0 {
		return otherwise
	}
	var sum gfx.Vec
	for _, e := range enemies {
		sum = sum.Add(gfx.V(e.At().X.Float()/float64(w.Grid().Width()), e.At().Y.Float()/float64(w.Grid().Height())))
	}
	return sum.Mul(1 / float64(len(enemies))).Add(gfx.V(0.06, 0))
}

// Refresh implements shell.Refresher. Choices made from the old content may be gone, so it goes back to the title.
func (*stage) Refresh(s *shell.Shell, _ bool) { s.Swap(Title(s)) }

// Match returns the game on show, or nil.
func (st *stage) Match() *match.Match { return st.show.game }

// Leave implements shell.Screen.
func (*stage) Leave(*shell.Shell) {}

// draw shows the scene, moved right by some units. The caller covers what that leaves bare.
func (st *stage) draw(s *shell.Shell, shift float64) {
	if st.view == nil {
		s.Fill(s.Bounds(), ui.Night)
		return
	}
	st.view.Options = field.Options{Brightness: s.Settings.Brightness}
	st.view.Camera.Look(1, st.gaze.X, st.gaze.Y)
	st.view.Draw(s.Canvas, s.Bounds().Move(shift, 0).Scale(s.Scale), st.show.game.World(), &field.Marks{Bare: true})
}

// page dims the stage, writes a heading, and returns the room below it.
func (st *stage) page(s *shell.Shell, heading string) gfx.Rect {
	st.draw(s, 0)
	s.Fill(s.Bounds(), ui.Night.Fade(0.78))
	room := gfx.Around(s.Bounds().Centre(), shell.DesignWidth, shell.DesignHeight).Inset(40, 22)
	s.Text(heading, room.CutTop(42, 0), ui.Title.Sized(32))
	s.Rule(room.CutTop(10, 12).Inset(260, 0))
	return room
}
