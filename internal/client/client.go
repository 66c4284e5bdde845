// Package client opens the window and runs the screens. It and the packages
// below it are all that import Ebitengine.
package client

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/ecs"
	"crawler/internal/client/battle"
	"crawler/internal/client/descent"
	"crawler/internal/client/desktop"
	"crawler/internal/client/gfx"
	"crawler/internal/client/launch"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/tavern"
	"crawler/internal/client/workshop"
	"crawler/internal/play/lesson"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

// Run opens the window, and returns when it is closed.
func Run(options launch.Options) error {
	return Direct(options, (*shell.Shell).Update, func(*shell.Shell) {})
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
	s.Packs.Extra, s.Packs.Installed = options.Packs, options.Installed
	if crash := s.Guard(func() { err = firstScreen(s, &options) }); crash != nil || err != nil {
		return cmp.Or(crash, err)
	}
	if b, playing := s.Screen().(*battle.Battle); playing && options.Bot != "" {
		if err := b.LetPlay(options.Bot); err != nil {
			return err
		}
	}
	if options.Watch {
		if err := s.WatchPacks(); err != nil {
			return fmt.Errorf("cannot watch the packs: %w", err)
		}
	}
	setUpWindow(s, &options)
	w := &window{shell: s, update: update, afterFrame: afterFrame, last: time.Now(), turn: make(chan struct{}, 1)}
	defer desktop.OnEnd(w.end)()
	if err = ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Crawler", X11InstanceName: "crawler"}); err != nil {
		err = fmt.Errorf("the window failed: %w", err)
	}
	w.end(false)
	return errors.Join(err, w.result)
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
	s.Teach = func(l *lesson.Lesson, onward *ecs.Setup) { battle.Teach(s, l, onward) }
	s.GoToBattle = func(m *match.Match, autosave *store.Autosave) { s.Go(battle.New(s, m, autosave)) }
	s.Watch = func(record *match.Record) { s.Report(nil, watch(record)) }
	s.Tavern = func() { s.Go(tavern.Room(o)) }
	s.Descend = func(path string) { descent.Descend(s, path) }
	s.Workshop = func() { s.Open(workshop.Picker(s)) }
	s.Try = func(m *match.Match, back func()) { battle.Try(s, m, back) }
	switch game, alone := tavern.Find(o.Game); {
	case alone:
		s.Go(game.Open(s, o, func() { s.Quitting = true }))
		return nil
	case o.Edit != nil:
		workshop.Open(s, o.Edit)
		return nil
	case o.Bench != nil:
		s.Go(newBenchScreen(o.Bench))
		return nil
	case o.Descent != nil:
		return descent.Launch(s, o.Descent, o.SavePath)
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
