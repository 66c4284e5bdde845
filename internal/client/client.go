// Package client opens the window and runs the screens. It and the packages
// below it are all that import Ebitengine.
package client

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/battle"
	"crawler/internal/client/gfx"
	"crawler/internal/client/launch"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/tavern"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

// Run opens the window, and returns when it is closed.
func Run(options launch.Options) error { return run(options, func(*shell.Shell) {}) }

func run(options launch.Options, afterFrame func(*shell.Shell)) error {
	return Direct(options, (*shell.Shell).Update, afterFrame)
}

// Direct is Run for a tool. Each frame, update must call the shell's Update, with
// whatever time and input it likes, and afterFrame sees the finished picture.
func Direct(options launch.Options, update func(*shell.Shell, time.Duration), afterFrame func(*shell.Shell)) error {
	if ebiten.Monitor() == nil {
		return launch.ErrNoDisplay
	}
	player := sound.Open()
	defer player.Close()
	s, err := shell.New(options.Library, options.Store, player)
	if err != nil {
		return err
	}
	if err := firstScreen(s, &options); err != nil {
		return err
	}
	if b, playing := s.Screen().(*battle.Battle); playing && options.Bot != "" {
		if err := b.LetPlay(options.Bot); err != nil {
			return err
		}
	}
	if s.Packs.Extra, s.Packs.Installed = options.Packs, options.Installed; options.Watch {
		if err := s.WatchPacks(); err != nil {
			return fmt.Errorf("cannot watch the packs: %w", err)
		}
	}
	setUpWindow(s, &options)
	// Ctrl-C in the terminal, or a logout, saves the game as closing the window does.
	signalled, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(signalled, stop)
	w := &window{shell: s, signalled: signalled.Err, update: update, afterFrame: afterFrame, last: time.Now()}
	if err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Crawler", X11InstanceName: "crawler"}); w.crash != nil {
		return w.crash
	} else if err != nil {
		return errors.Join(fmt.Errorf("the window failed: %w", err), s.Finish())
	}
	return s.Finish()
}

func firstScreen(s *shell.Shell, o *launch.Options) error {
	s.Preset, s.FixedSeed = o.Setup, o.FixedSeed
	s.Report(o.Notices, nil)
	watch := func(record *match.Record) error {
		viewer, err := battle.NewViewer(s, record)
		if err == nil {
			s.Go(viewer)
		}
		return err
	}
	s.GoToBattle = func(m *match.Match, autosave *store.Autosave) { s.Go(battle.New(s, m, autosave)) }
	s.Watch = func(record *match.Record) { s.Report(nil, watch(record)) }
	s.Tavern = func() { s.Go(tavern.Room(o)) }
	switch game, alone := tavern.Find(o.Game); {
	case alone:
		s.Go(game.Open(s, o, func() { s.Quitting = true }))
		return nil
	case o.Bench != nil:
		s.Go(newBenchScreen(o.Bench))
		return nil
	case o.Replay != nil:
		return watch(s.Claim(o.Replay, o.SavePath))
	case o.Resume != nil:
		return s.Resume(o.Resume, o.SavePath)
	case o.Start:
		return s.Start(o.Library, o.Setup)
	}
	s.Go(menus.Title(s))
	return nil
}

func setUpWindow(s *shell.Shell, o *launch.Options) {
	// The window takes most of a large screen, since the whole map is in view.
	screenWidth, screenHeight := ebiten.Monitor().Size()
	fit := min(float64(screenWidth)/shell.DesignWidth, float64(screenHeight)/shell.DesignHeight)
	scale := min(fit, max(1, fit*0.85))
	title, width, height := "Crawler", int(shell.DesignWidth*scale), int(shell.DesignHeight*scale)
	if game, alone := tavern.Find(o.Game); alone {
		title, width, height = game.Title, cmp.Or(game.Width, width), cmp.Or(game.Height, height)
	}
	ebiten.SetWindowSize(cmp.Or(o.Width, width), cmp.Or(o.Height, height))
	ebiten.SetWindowSizeLimits(shell.DesignWidth/2, shell.DesignHeight/2, -1, -1)
	ebiten.SetWindowTitle(title)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetFullscreen(s.Settings.Fullscreen)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	// Every screen covers the whole window.
	ebiten.SetScreenClearedEveryFrame(false)
	if data, err := o.Library.Open(gfx.Icon("emblem")); err == nil {
		if icon, err := png.Decode(bytes.NewReader(data)); err == nil {
			ebiten.SetWindowIcon([]image.Image{icon})
		}
	}
}

// window joins the shell to Ebitengine.
type window struct {
	shell      *shell.Shell
	update     func(*shell.Shell, time.Duration)
	afterFrame func(*shell.Shell)
	last       time.Time
	signalled  func() error
	crash      error
}

func (w *window) Update() error {
	if w.crash != nil || w.shell.Quitting || ebiten.IsWindowBeingClosed() || w.signalled() != nil {
		return ebiten.Termination
	}
	now := time.Now()
	w.crash = w.shell.Guard(func() { w.update(w.shell, now.Sub(w.last)) })
	w.last = now
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.crash == nil {
		w.crash = w.shell.Guard(func() {
			w.shell.Draw(screen)
			w.afterFrame(w.shell)
		})
	}
}

// LayoutF draws in the device's own pixels, so that nothing is stretched.
func (*window) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return max(1, math.Round(width*scale)), max(1, math.Round(height*scale))
}

// DrawFinalScreen copies the frame as it is, which is cheaper than the usual filtered blend.
func (*window) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, fit ebiten.GeoM) {
	screen.DrawImage(frame, &ebiten.DrawImageOptions{GeoM: fit, Blend: ebiten.BlendCopy})
}

// Layout is never called, since there is LayoutF.
func (*window) Layout(width, height int) (int, int) { return width, height }
