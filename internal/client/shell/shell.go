// Package shell is what every screen shares: the widgets, the packs, the
// player's settings and scores, sound, notices, and the stack of screens.
package shell

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/play/lesson"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

// Menus are laid out for at least this many units, and scale with the window.
const (
	DesignWidth  = 1280
	DesignHeight = 720
)

// Dialog is drawn over a screen, which takes no input meanwhile.
type Dialog interface {
	// Draw draws it, and acts on the input.
	Draw(s *Shell)
}

// Screen fills the window.
type Screen interface {
	Dialog
	// Update moves time on. It is called once before each Draw.
	Update(s *Shell, elapsed time.Duration)
	// Leave is called when the screen is replaced or the program ends.
	Leave(s *Shell)
}

// Shell is the running program.
type Shell struct {
	*ui.UI
	Library  *content.Library
	Store    *store.Store
	Settings store.Settings
	// Scores are those that were set on the base pack, or on the content that is loaded.
	Scores  store.Scores
	Speaker *Speaker
	Packs   Packs
	// Preset holds the choices made on the command line, and FixedSeed whether its seed is one.
	Preset    ecs.Setup
	FixedSeed bool
	// GoToBattle and Watch go to the battle and the replay screens, which the menus cannot import.
	GoToBattle func(*match.Match, *store.Autosave)
	Watch      func(*match.Record)
	// Teach goes to a lesson. The setup, unless nil, is the game that the player was about to begin.
	Teach func(*lesson.Lesson, *ecs.Setup)
	// Tavern goes to the tavern, which imports the menus.
	Tavern func()
	// Workshop opens the list of the player's own packs, and Try goes from there to a game that ends in a call of back.
	Workshop func()
	Try      func(m *match.Match, back func())
	// Descend goes on with the descent that is saved in a file. With no path, it goes to the start of one.
	Descend func(path string)
	// Quitting ends the program after this frame.
	Quitting bool

	kit      *gfx.Kit
	screen   Screen
	dialogs  []Dialog
	toasts   []toast
	saver    saver
	book     scorebook
	descents descentBook
	clock    float64
	// stored is the settings as last read or written, and tried as they were at the last write, which may have failed.
	stored, tried store.Settings
}

// New reads the player's settings and scores. A file that cannot be read becomes a notice.
func New(library *content.Library, home *store.Store, player *sound.Player) (*Shell, error) {
	s := &Shell{Library: library, Store: home, Speaker: &Speaker{Player: player, library: library, added: map[content.Ref]bool{}}}
	s.UI = ui.New(player.Play)
	var notices []string
	var err error
	s.Settings, notices, err = home.Settings()
	s.Report(append(notices, s.checkKeys()...), err)
	s.stored, s.tried = s.copyOfSettings(), s.copyOfSettings()
	s.book.all, notices, err = home.Scores()
	s.Report(notices, err)
	s.Report(home.CheckPackList())
	s.kit, err = gfx.NewKit(library.Open)
	return s, err
}

// Screen returns the screen that is showing.
func (s *Shell) Screen() Screen { return s.screen }

// Go replaces the screen, and closes every dialog.
func (s *Shell) Go(screen Screen) {
	if s.screen != nil {
		s.screen.Leave(s)
	}
	s.screen, s.dialogs = screen, nil
	s.Reset()
}

// Swap replaces the screen with its like, and leaves the dialogs open.
func (s *Shell) Swap(screen Screen) { s.screen = screen }

// Open lays a dialog on top.
func (s *Shell) Open(d Dialog) {
	s.dialogs = append(s.dialogs, d)
	s.Reset()
}

// Close removes the top dialog.
func (s *Shell) Close() {
	s.dialogs = slices.Clone(s.dialogs[:max(0, len(s.dialogs)-1)])
	s.Reset()
}

// Top returns the dialog on top, or nil.
func (s *Shell) Top() Dialog {
	if len(s.dialogs) == 0 {
		return nil
	}
	return s.dialogs[len(s.dialogs)-1]
}

// CloseButton draws the button that closes a dialog, as Escape also does, and reports whether it did.
func (s *Shell) CloseButton(label string, r gfx.Rect) bool {
	closed := s.Button(label, r, ui.Plain).Clicked || s.Key(ebiten.KeyEscape)
	if closed {
		s.Close()
	}
	return closed
}

// Update moves time on.
func (s *Shell) Update(elapsed time.Duration) {
	s.clock += elapsed.Seconds()
	s.Input.Poll()
	s.Speaker.SetVolumes(s.Settings.Master, s.Settings.Music, s.Settings.Effects)
	s.saver.report(s)
	if s.tendPacks(); s.book.shownFor != s.Library {
		s.showScores()
	}
	s.screen.Update(s, elapsed)
}

// Draw draws the screen, the top dialog and the notices, and lets them act on the input.
func (s *Shell) Draw(target *ebiten.Image) {
	s.kit.NextFrame()
	size := target.Bounds().Size()
	design := gfx.V(DesignWidth, DesignHeight)
	// A screen that is made for a smaller window says so, and its dialogs and notices grow with it.
	if small, ok := s.screen.(interface{ DesignSize() gfx.Vec }); ok {
		design = small.DesignSize()
	}
	canvas := s.kit.Canvas(target, min(float64(size.X)/design.X, float64(size.Y)/design.Y))
	s.Begin(canvas, s.clock)
	top := s.Top()
	covered := s.Packs.cover.Has(s.Cursor())
	s.Inert, s.Navigable = top != nil || covered, true
	s.screen.Draw(s)
	if top != nil {
		s.Canvas, s.Inert, s.Navigable = canvas, covered, true
		top.Draw(s)
	}
	s.Canvas = canvas
	s.drawBroken()
	s.drawToasts()
	if s.Pressed(Fullscreen) {
		s.Settings.Fullscreen = !s.Settings.Fullscreen
		ebiten.SetFullscreen(s.Settings.Fullscreen)
	}
	s.End()
	if s.Top() == nil && !reflect.DeepEqual(&s.Settings, &s.tried) {
		s.storeSettings()
	}
}

func (s *Shell) copyOfSettings() store.Settings {
	settings := s.Settings
	settings.Keys = maps.Clone(settings.Keys)
	return settings
}

func (s *Shell) storeSettings() {
	if s.tried = s.copyOfSettings(); !reflect.DeepEqual(s.tried, s.stored) && s.Report(nil, s.Store.ChangeSettings(s.stored, s.tried)) {
		s.stored = s.tried
	}
}

// AskToQuit ends the program, unless the screen has something to ask first.
func (s *Shell) AskToQuit() {
	if careful, ok := s.screen.(interface{ BeforeQuit(*Shell) }); ok {
		careful.BeforeQuit(s)
	} else {
		s.Quitting = true
	}
}

// Finish saves what is unsaved, and waits until it is on disk.
func (s *Shell) Finish() error {
	if s.Packs.watcher != nil {
		s.Packs.watcher.Close()
	}
	s.screen.Leave(s)
	s.storeSettings()
	s.writeScores()
	return s.saver.wait()
}

// Guard calls run. If that panics, it writes the crash with the screen's game, and returns what to tell the player.
// The program must then end without Finish, which would save a game that may be half changed.
func (s *Shell) Guard(run func()) error {
	crash := match.Guard(func() *match.Match {
		if playing, ok := s.screen.(interface{ Match() *match.Match }); ok {
			return playing.Match()
		}
		return nil
	}, run)
	if crash == nil {
		return nil
	}
	s.saver.settle()
	return s.Store.KeepCrash(crash)
}

// FieldOptions returns the settings that the battlefield heeds.
func (s *Shell) FieldOptions() field.Options {
	return field.Options{Brightness: s.Settings.Brightness, Shake: s.Settings.Shake, Flashes: s.Settings.Flashes, DamageNumbers: s.Settings.DamageNumbers}
}
