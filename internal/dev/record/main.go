// Command record films the real game, as a script plays it. Every frame moves the game on by the
// same time, so the film is smooth however slow the machine is. It needs ffmpeg, gifsicle and a display:
//
//	xvfb-run -s '-screen 0 1920x1080x24' go run ./internal/dev/record -out snake.gif docs/pictures/snake.film
//
// A script has a step on each line, and comments that start with #:
//
//	run ARGUMENTS    the first step: crawler's command line, which should fix --seed and --size
//	wait SECONDS
//	point TARGET     a target is the start of a widget's name, X Y in pixels, or tile X Y
//	click TARGET
//	key NAME         as Ebitengine names it, such as Space or ArrowUp
//	cut, roll        stop filming, and start again once the ground is painted
//	still FILE       write this frame as a PNG
//	game MAP HERO    start another game, with the same seed and difficulty
//	bot NAME         hand the game to a bot
//	skip wave N      let the bot play, unseen, until wave N is called,
//	skip crowd N     until N enemies are near the hero (with a status, if one follows N),
//	skip boss N      or until a boss is down to N% of its health
//	zoom STEPS       look at the hero, or between the hero and a boss, or at the tile X Y if that follows
//	snake LENGTH     play Snake until it is so long
//	snake crash      steer it into itself
//
// The player's own settings and scores are left alone. The first game's guide is off, and so is
// the screen's shaking, which costs a GIF whole frames.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"time"

	"crawler/internal/cli"
	"crawler/internal/client"
	"crawler/internal/client/gfx"
	"crawler/internal/client/launch"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
)

func main() {
	sound.RunIfOutputProcess()
	var f film
	flag.StringVar(&f.out, "out", "", "write the GIF to `file`; without it, only stills are taken")
	flag.IntVar(&f.rate, "fps", 20, "frames a second; those of a GIF are evenly spaced at 10, 20, 25 or 50")
	flag.IntVar(&f.width, "width", 0, "shrink the GIF to so many `pixels` across")
	flag.IntVar(&f.colors, "colors", 192, "the size of the GIF's palette")
	flag.IntVar(&f.lossy, "lossy", 30, "gifsicle's loss, from 0 to 200")
	flag.IntVar(&f.denoise, "denoise", 0, "hold a pixel of the GIF until it is wrong by more than so many `levels` of 255")
	flag.StringVar(&f.master, "master", "", "keep the lossless film as this .mkv `file`; given with no script, make the GIF from it")
	flag.Parse()
	if flag.NArg() > 1 || flag.NArg() == 0 && f.master == "" || f.rate < 1 {
		fmt.Fprintln(os.Stderr, "usage: record [flags] SCRIPT")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := record(flag.Arg(0), &f); err != nil {
		fmt.Fprintln(os.Stderr, "record:", err)
		os.Exit(1)
	}
}

func record(path string, f *film) error {
	if path == "" {
		return f.makeGIF()
	}
	args, steps, err := readScript(path)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "crawler-record")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if err := os.Setenv("CRAWLER_HOME", scratch); err != nil {
		return err
	}
	if f.master == "" && f.out != "" {
		f.master = filepath.Join(scratch, "master.mkv")
	}
	d := &director{steps: steps, film: f, frameTime: time.Second / time.Duration(f.rate), rolling: true, cursor: gfx.V(-1, -1)}
	if cli.Run(args, os.Stdout, os.Stderr, func(o launch.Options) error { return client.Direct(o, d.update, d.afterFrame) }) != 0 {
		d.err = errors.New("the game failed")
	} else if d.err == nil && len(d.steps) > 0 {
		d.err = fmt.Errorf("%s: the game ended before this step was done", d.steps[0].place)
	}
	if err := errors.Join(d.err, f.finish()); err != nil || f.out == "" {
		return err
	}
	return f.makeGIF()
}

// director plays the steps, in the place of the player and the clock.
type director struct {
	steps     []step
	film      *film
	frameTime time.Duration
	// frames counts those that the first step has had.
	frames  int
	rolling bool
	still   string
	cursor  gfx.Vec
	picture *image.RGBA
	err     error
}

func (d *director) update(s *shell.Shell, _ time.Duration) {
	s.Settings.TutorialDone, s.Settings.Shake = true, false
	for len(d.steps) > 0 && d.err == nil {
		done, err := d.steps[0].act(d, s)
		if err != nil {
			d.err = fmt.Errorf("%s: %w", d.steps[0].place, err)
		}
		if d.frames++; !done {
			break
		}
		d.steps, d.frames = d.steps[1:], 0
	}
	scripted := s.Input
	s.Update(d.frameTime)
	s.Input = ui.Input{Cursor: d.cursor, Keys: scripted.Keys, Pressed: scripted.Pressed, Down: scripted.Down, Released: scripted.Released}
	s.Quitting = s.Quitting || len(d.steps) == 0 || d.err != nil
}

func (d *director) afterFrame(s *shell.Shell) {
	filming := d.rolling && d.film.master != ""
	if d.err != nil || !filming && d.still == "" {
		return
	}
	if d.picture == nil || d.picture.Rect != s.Target().Bounds() {
		d.picture = image.NewRGBA(s.Target().Bounds())
	}
	s.Target().ReadPixels(d.picture.Pix)
	if filming {
		d.err = d.film.add(d.picture)
	}
	if d.still != "" {
		d.err, d.still = errors.Join(d.err, writePNG(d.still, d.picture)), ""
	}
}
