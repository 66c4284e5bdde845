package battle

import (
	"fmt"
	"math"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/session"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

var speeds = [...]int{1, 2, 4, 8}

// drawStatus fills the top bar with lives, gold, the wave, any boss, and the pace.
func (a *arena) drawStatus(s *shell.Shell, r gfx.Rect, w *ecs.World, pace *session.Pace) {
	l, large := w.Ledger(), ui.Strong.Sized(19)
	r.CutLeft(8, 0)
	lives, gold := r.CutLeft(112, 4), r.CutLeft(96, 4)
	tint := ui.Parchment
	if l.Lives*3 <= w.FullLives() {
		tint = ui.Red
		if !s.Inert && l.Outcome == ecs.Unfinished {
			s.Outline(lives.Inset(-4, 0), 7, 2, tint.Fade(0.6+0.4*math.Sin(s.Time*5)), tint.Fade(0.6))
		}
	}
	s.Amount(lives, "life", fmt.Sprintf("%d / %d", l.Lives, max(l.Lives, w.FullLives())), large.In(tint))
	s.Amount(gold, "coin", words.Count(l.Gold), large.In(ui.Gold))
	if s.Over(lives) {
		s.Say(lives, "Lives", "Each enemy that reaches the "+words.Objective(w.Library())+" costs some. At none, the game is lost.")
	}
	a.goldIcon = gfx.V(gold.X+12, gold.Centre().Y).Mul(s.Scale)
	wave := fmt.Sprintf("Wave %d of %d", l.Wave, w.Waves().Length())
	if l.Endless {
		wave = fmt.Sprintf("Wave %d of ∞", l.Wave)
	}
	s.Amount(r.CutLeft(166, 8), "flag", wave, large.Sized(17))

	drawPace(s, r.CutRight(sideWidth-16, 12), pace)
	if a.place != "" {
		style := ui.Strong.In(ui.Violet).Aligned(gfx.Right)
		s.Text(a.place, r.CutRight(s.TextWidth(a.place, style)+2, 12), style)
	}
	alive := bosses(w)
	for i, boss := range alive {
		drawBoss(s, r.Column(i, len(alive), 12), boss)
	}
	if len(alive) == 0 {
		if a.place == "" {
			s.Text("Score "+words.Count(w.Score()), r.CutRight(110, 8), ui.Small.Sized(14).Aligned(gfx.Right))
		}
		s.Text(w.Map().Name, r, ui.Heading.In(ui.Muted).Aligned(gfx.Centre))
	}
}

func drawPace(s *shell.Shell, r gfx.Rect, pace *session.Pace) {
	button, icon := r.Column(0, len(speeds)+1, 4), "pause"
	if pace.Paused {
		icon = "play"
	}
	touch := s.PictureButton("Pause", gfx.Icon(icon), button, ui.Chosen.When(pace.Paused))
	if touch.Hot {
		s.Say(button, s.Keyed("Pause", shell.Pause), "You can build and give orders in a pause.")
	}
	if touch.Clicked || s.Pressed(shell.Pause) {
		pace.Paused = !pace.Paused
	}
	if s.Pressed(shell.Faster) {
		if pace.Speed *= 2; pace.Speed > speeds[len(speeds)-1] {
			pace.Speed = 1
		}
	}
	for i, speed := range speeds {
		if s.Button(fmt.Sprintf("%d×", speed), r.Column(i+1, len(speeds)+1, 4), ui.Chosen.When(speed == pace.Speed)).Clicked {
			pace.Speed, pace.Paused = speed, false
		}
	}
}

// drawBoss draws a boss's health, with a notch where each phase begins, and its stance. The bar is steel while it is on its guard.
func drawBoss(s *shell.Shell, r gfx.Rect, boss *ecs.Entity) {
	s.Picture(boss.Def().Look.Graphic, r.CutLeft(r.H, 4), gfx.White)
	line, health := r.CutTop(17, 2), boss.Health()
	s.Text(words.Number(health.Now), line.CutRight(60, 4), ui.Small.Aligned(gfx.Right))
	name := ui.Heading.Sized(14).In(ui.Red)
	s.Text(boss.Def().Name, line.CutLeft(min(line.W, s.TextWidth(boss.Def().Name, name)+1), 10), name)
	if stance := words.Stance(boss); stance != nil && line.W > 100 {
		s.Text(stance.Name, line, ui.Small.In(ui.Gold))
	}
	tint := gfx.Hex(0xf0483e)
	if words.Guarded(boss) {
		tint = gfx.Hex(0x94a4c4)
	}
	s.Bar(r, health.Share().Float(), tint)
	for _, ability := range boss.Def().Abilities() {
		if ability.Trigger == content.OnLowHealth && !ability.Overhears() {
			s.Fill(gfx.R(r.X+r.W*ability.Below.Float()-1, r.Y, 2, r.H), ui.Parchment)
		}
	}
}

// drawDemands says what each boss's stance asks of the player, at the foot of the field and so beside the hero's buttons.
func drawDemands(s *shell.Shell, foot *gfx.Rect, w *ecs.World) {
	for _, boss := range bosses(w) {
		stance := words.Stance(boss)
		if stance == nil || stance.Description == "" {
			continue
		}
		style := ui.Strong.Sized(15).In(ui.Green)
		if words.Guarded(boss) {
			style = style.In(ui.Gold)
		}
		r := gfx.Around(foot.CutBottom(30, 2).Centre(), min(foot.W, s.TextWidth(stance.Description, style)+56), 28)
		s.Floating(r)
		r = r.Inset(8, 0)
		s.Picture(boss.Def().Look.Graphic, r.CutLeft(28, 6), gfx.White)
		s.Text(stance.Description, r, style)
	}
}
