package descent

import (
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/descent"
)

const (
	barHeight, shelfHeight = 46, 60
	fadeTime               = 0.3
)

// room is what the screens between floors share: the hall, the bar above, the shelf below, and the fades.
type room struct {
	*journey
	// age is the seconds for which it has been shown, and step those of the last frame. A slow frame skips no animation.
	age, step float64
	// chosenAt is the age at which the choice was made, and leaveAt the one at which the next screen comes. Both are 0 until then.
	chosenAt, leaveAt float64
	chosen            int
	// torches is how brightly the hall is lit, up to 1.
	torches float64
	// The bar keeps to where the room is, though the choice moves the descent on.
	place, act string
	shelf      []shelved
	// moved is set once the pointer has. Until then it rests where the battle left it, and is not asking about the shelf.
	moved bool
	// marked are the synergies of what the player points at, in this frame.
	marked []words.Synergy
}

func newRoom(j *journey) room {
	j.furnish()
	return room{journey: j, torches: 1, place: j.Place(), act: j.run.Def().Acts[j.run.Act()].Name, shelf: j.shelve()}
}

// Update implements shell.Screen.
func (r *room) Update(s *shell.Shell, elapsed time.Duration) {
	r.scout.raiseCrash()
	s.Speaker.SetTheme(r.hall.theme, sound.Build)
	r.step = min(elapsed.Seconds(), 0.1)
	if r.age += r.step; r.leaving() && r.age >= r.leaveAt {
		r.show(s)
	}
}

// Leave implements shell.Screen. Each choice has been saved as it was made.
func (*room) Leave(*shell.Shell) {}

func (r *room) leaving() bool { return r.leaveAt > 0 }

// take makes a choice and saves it, or says why it cannot be made.
func (r *room) take(s *shell.Shell, choice int) bool {
	if !s.Report(nil, r.run.Choose(choice)) {
		s.Speaker.Play(sound.Refuse, 0)
		return false
	}
	r.Save(s, "")
	r.shelf = r.shelve()
	return true
}

// takeAndLeave is take for the room's last choice. The room stays for some seconds, to show it.
func (r *room) takeAndLeave(s *shell.Shell, choice int, effect string, seconds float64) {
	if !r.leaving() && r.take(s, choice) {
		r.chosen, r.chosenAt, r.leaveAt = choice, r.age, r.age+seconds+fadeTime
		s.Speaker.Play(effect, 0)
	}
}

// sinceChoice rises from 0 to 1 over some seconds after the last choice.
func (r *room) sinceChoice(seconds float64) float64 {
	if !r.leaving() {
		return 0
	}
	return eased(r.age-r.chosenAt, seconds)
}

// numberKey reports whether the key of a choice, from 1 up, was pressed.
func numberKey(s *shell.Shell, choice int) bool {
	return choice < 9 && s.Key(ebiten.KeyDigit1+ebiten.Key(choice), ebiten.KeyNumpad1+ebiten.Key(choice))
}

// draw puts a screen between the hall and the bars. Its widgets come first, so that the keyboard's focus starts on them.
func (r *room) draw(s *shell.Shell, screen func(stage gfx.Rect)) {
	s.Inert, r.marked = s.Inert || r.leaving(), nil
	r.moved = r.moved || s.Moved() != gfx.Vec{}
	r.hall.draw(s, r.torches)
	screen(stageOf(s))
	window := s.Bounds()
	r.drawBar(s, window.CutTop(barHeight, 0))
	r.drawShelf(s, window.CutBottom(shelfHeight, 0))
	dark := 1 - eased(r.age, fadeTime)
	if r.leaving() {
		dark = eased(r.age-r.leaveAt+fadeTime, fadeTime)
	}
	dim(s, s.Bounds(), dark)
}

func (r *room) drawBar(s *shell.Shell, bar gfx.Rect) {
	s.Slab(bar, 3)
	bar = bar.Inset(8, 7)
	middle := gfx.Around(bar.Centre(), bar.W-2*440, bar.H)
	if s.Tool(&bar, "Menu", gfx.Icon("gear"), "Menu (Esc)") || s.Key(ebiten.KeyEscape) {
		s.Open(r.Menu())
	}
	if s.Tool(&bar, "Codex", gfx.Icon("book"), s.Keyed("Codex", shell.Codex)) || s.Pressed(shell.Codex) {
		s.Open(menus.Codex(r.run.Library()))
	}
	if s.Tool(&bar, "The way", art("way"), s.Keyed("The way and your build", shell.Way)) || s.Pressed(shell.Way) {
		s.Open(r.Way())
	}
	if s.Pressed(shell.QuickSave) {
		r.Save(s, "The descent is saved")
	}
	holdings, large := r.run.Holdings(), ui.Strong.Sized(19)
	bar.CutLeft(8, 0)
	lives, coins := bar.CutLeft(112, 4), bar.CutLeft(150, 4)
	s.Amount(lives, "life", fmt.Sprintf("%d / %d", holdings.Lives, max(holdings.Lives, r.run.FullLives())), large)
	s.Amount(coins, "purse", words.Plural(holdings.Coins, "coin", "coins"), large.In(ui.Gold))
	for kind, area := range map[descent.Kind]gfx.Rect{descent.Lives: lives, descent.Coins: coins} {
		if s.Over(area) {
			s.Say(area, words.Sentence(string(kind)), r.book.Thing(descent.Thing{Kind: kind}).Description)
		}
	}
	s.Text(r.act, middle, ui.Heading.In(ui.Muted).Aligned(gfx.Centre))
	s.Text("Score "+words.Count(r.run.Score()), bar.CutRight(120, 4).Inset(8, 0), ui.Small.Sized(14).Aligned(gfx.Right))
	if level := r.run.Setup().Peril; level > 0 {
		area := bar.CutRight(96, 10)
		if s.Over(area) {
			s.Tip(area, perilCard(r.run.Library(), r.run.Def(), level))
		}
		s.Picture(art("peril"), area.CutLeft(area.H, 0), gfx.White)
		s.Text(fmt.Sprint("Peril ", level), area, ui.Strong.In(ui.Red))
	}
	s.Text(r.place, bar.CutRight(180, 0), ui.Strong.In(ui.Violet).Aligned(gfx.Right))
}

// drawShelf shows the build, and lights up what combines with the thing that the player points at.
func (r *room) drawShelf(s *shell.Shell, shelf gfx.Rect) {
	const groupGap = 14
	s.Slab(shelf, 3)
	shelf = shelf.Inset(10, 8)
	hero := r.run.Hero()
	s.Picture(hero.Graphic, shelf.CutLeft(shelf.H+4, 2).Inset(-4, -4), gfx.White)
	name := shelf.CutLeft(104, 0)
	s.Text(hero.Name, name.CutTop(24, 0), ui.Heading.Sized(15))
	s.Text(fmt.Sprint("Level ", r.run.Holdings().Level), name.CutTop(14, 0), ui.Small)
	pitch := min(shelf.H+3, (shelf.W-float64(len(groups))*groupGap)/float64(max(1, len(r.shelf))))
	for i := range r.shelf {
		thing := &r.shelf[i]
		if i > 0 && thing.group != r.shelf[i-1].group {
			shelf.CutLeft(groupGap, 0)
		}
		cell := gfx.Around(shelf.CutLeft(pitch, 0).Centre(), pitch-3, pitch-3)
		if thing.draw(s, cell); s.Over(cell) && r.moved {
			s.Tip(cell, thing.card)
		}
		if slices.ContainsFunc(r.marked, func(m words.Synergy) bool { return m.With == thing.definition }) {
			s.Glow(cell.Centre(), cell.W, cell.W, ui.Green.Light(0.3*flicker(s.Time/2)))
			s.Outline(cell.Inset(-1, -1), 8, 2.5, ui.Green, ui.Green)
		}
	}
}

// drawHeading writes a screen's title, and a line beneath it, on a shade that keeps both legible.
func drawHeading(s *shell.Shell, stage gfx.Rect, title, line string) {
	head := gfx.R(stage.X+200, stage.Y+barHeight+4, stage.W-400, 40)
	s.Glow(head.Centre().Up(-10), 480, 80, ui.Night.Fade(0.85))
	s.Text(title, head, ui.Title.Sized(30))
	s.Text(line, head.Move(0, 30), ui.Label.Sized(15))
}

// blank is the screen between two others.
type blank struct{}

func (blank) Update(*shell.Shell, time.Duration) {}
func (blank) Draw(*shell.Shell)                  {}
func (blank) Leave(*shell.Shell)                 {}
