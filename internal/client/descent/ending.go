package descent

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

// ending is the last screen of a descent that is won or lost.
type ending struct {
	*chronicle
	won bool
	age float64
	// standing says how the score counts.
	standing string
	// unlocked is what the result has earned, and news names it in short.
	unlocked []words.Card
	news     []string
}

// end shows the ending, and first records the result if it is the player's own.
func (j *journey) end(s *shell.Shell, own bool) {
	j.scout.stop()
	j.furnish()
	def, l := j.run.Def(), j.run.Library()
	before := s.DescentResults(def.ID)
	if own {
		s.RecordDescent(j.file, j.run)
	}
	after := s.DescentResults(def.ID)
	e := &ending{chronicle: newChronicle(j), won: j.run.Outcome() == ecs.Won, standing: standing(j.run, after, own)}
	was, now := before.Progress(def), after.Progress(def)
	if now.Peril > was.Peril {
		peril := &def.Perils[now.Peril-1]
		e.news = append(e.news, fmt.Sprint("Peril ", now.Peril))
		e.unlocked = append(e.unlocked, words.Card{
			Title: fmt.Sprintf("Peril %d: %s", now.Peril, peril.Name), Picture: art("peril"), Description: peril.Description, Notes: []words.Note{{Text: perilText(l, peril)}},
		})
	}
	for _, tier := range def.Tiers[was.Tier:now.Tier] {
		for _, id := range tier.Relics {
			e.unlocked = append(e.unlocked, j.book.Relic(l.Relics.Get(id)))
		}
	}
	if relics := len(e.unlocked) - len(e.news); relics > 0 {
		e.news = append(e.news, words.Plural(relics, "new relic", "new relics"))
	}
	s.Go(e)
	if e.won {
		s.Speaker.Play(sound.Victory, 0)
	}
}

// standing says how a descent's score counts among the player's results.
func standing(run *descent.Run, results store.DescentResults, own bool) string {
	credit, daily := run.Credit(), run.Setup().Daily
	rivals := results.Where(func(r store.DescentResult) bool { return r.Modded == credit.Modded }).Ranked()
	today := rivals.Where(func(r store.DescentResult) bool { return r.Daily == daily })
	switch {
	case credit.By == match.Computer:
		return "Not recorded: played by a bot"
	case credit.By != match.Human || !own:
		return "Not recorded: it is not from your own folder"
	case run.Assisted():
		return "Not recorded: a floor was rewound"
	case credit.Modded:
		return "Modded: kept apart, for these packs"
	case len(rivals) == 0:
		return ""
	case rivals[0].Points <= run.Score():
		return "Your best descent"
	case daily != "" && len(today) > 0 && today[0].Points <= run.Score():
		return "Your best on the daily descent of " + daily
	}
	return "Your best is " + words.Count(rivals[0].Points)
}

// Update implements shell.Screen.
func (e *ending) Update(s *shell.Shell, elapsed time.Duration) {
	e.age += min(elapsed.Seconds(), 0.1)
	if e.won {
		s.Speaker.SetScene("", sound.Menu)
	} else {
		s.Speaker.SetTheme(e.hall.theme, sound.Build)
	}
}

// Leave implements shell.Screen.
func (*ending) Leave(*shell.Shell) {}

func (e *ending) Draw(s *shell.Shell) {
	light := 1.0
	if !e.won {
		light = 1 - eased(e.age-0.4, 1.4)
	}
	e.hall.draw(s, light)
	room := stageOf(s).Inset(20, 16)
	e.drawMonument(s, room.CutLeft(390, 16))
	// The account slides in once the outcome has been seen.
	room = room.Move((1-eased(e.age-0.5, 0.6))*s.Bounds().W, 0)
	foot := room.CutBottom(48, 10)
	s.Floating(room)
	again, title := foot.CutRight(190, 10), foot.CutRight(110, 12)
	if s.Button("Descend again", again, ui.Primary).Clicked {
		e.leave(s, toStart)
	}
	if s.Button("Title", title, ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		e.leave(s, menus.Title)
	}
	e.drawUnlocked(s, foot)
	e.draw(s, room.Inset(10, 10))
	dim(s, s.Bounds(), 1-eased(e.age, 0.5))
}

func (e *ending) drawMonument(s *shell.Shell, room gfx.Rect) {
	last := e.summary.Floors[len(e.summary.Floors)-1]
	picture, title, tint := art("grave"), "The light goes out", ui.Red
	line := fmt.Sprintf("%s fell on floor %d of %d, in %s.", e.run.Hero().Name, e.run.Depth(), e.run.Def().Depth(), last.Map)
	if e.won {
		picture, title, tint = art("hoard"), "Victory", ui.Gold
		line = fmt.Sprintf("%s reached the bottom with %s.", e.run.Hero().Name, words.Plural(e.summary.Lives, "life", "lives"))
	}
	head, stand := room.CutTop(64, 0), room.CutTop(370, 14)
	s.Glow(head.Centre(), 300, 80, ui.Night.Fade(0.8))
	heart := stand.Centre().Up(stand.H * 0.18)
	if e.won {
		s.Glow(heart, 300, 300, ui.Gold.Light(0.45+0.06*math.Sin(s.Time*2)))
		drawRays(s.Canvas, heart, 300, s.Time, ui.Gold.Light(0.25))
	} else {
		s.Glow(heart, 260, 300, spiritLight.Light(0.14))
	}
	s.Glow(gfx.V(heart.X, stand.Bottom()-10), 260, 46, gfx.Black.Fade(0.9))
	s.Picture(picture, stand, gfx.White)
	if e.won {
		drawHero(s, e.run.Hero(), gfx.V(stand.X+76, stand.Bottom()-4), 170, math.Mod(e.age, 4))
		drawMotes(s, stand, 30, ui.Gold.Light(1))
		drawBurst(s, heart, 380, (e.age-0.3)/1.3, 44, ui.Gold)
	}
	s.Text(title, head, ui.Title.Sized(min(46, 720/float64(len(title)))).In(tint))

	s.Floating(room)
	room = room.Inset(16, 10)
	drawLines(s, line, room.CutTop(40, 0), ui.Body.Sized(15).Aligned(gfx.Centre))
	counted := int(math.Round(float64(e.summary.Score) * eased(e.age-0.5, 1.3)))
	s.Text(words.Count(counted), room.CutTop(46, 0), ui.Title.Sized(40))
	s.Text(fmt.Sprintf("points · peril %d · %s", e.summary.Peril, words.Clock(e.summary.Ticks)), room.CutTop(18, 2), ui.Small.Sized(13).Aligned(gfx.Centre))
	s.Text(e.standing, room.CutTop(22, 0), ui.Strong.In(ui.Violet).Aligned(gfx.Centre))
	code := room.CutBottom(70, 0).Move(0, -4)
	s.Well(code)
	s.Text("Share this code, and a friend gets the same dungeon", code.CutTop(28, 0).Inset(6, 0), ui.Small.Aligned(gfx.Centre))
	s.Text(e.summary.Code, code.CutTop(32, 0).Inset(6, 0), ui.Strong.Sized(26).Aligned(gfx.Centre))
}

func (e *ending) drawUnlocked(s *shell.Shell, r gfx.Rect) {
	const appears = 1.8
	if len(e.unlocked) == 0 || e.age < appears {
		return
	}
	s.Floating(r)
	s.Highlight(r.Inset(3, 3))
	r = r.Inset(10, 5)
	s.Text("Unlocked", r.CutLeft(84, 0), ui.Heading.Sized(16).In(ui.Green))
	news := strings.Join(e.news, " and ")
	pitch := min(r.H+3, (r.W-100)/float64(len(e.unlocked)))
	for i, card := range e.unlocked {
		tint, cell := ui.Red, gfx.Around(r.CutLeft(pitch, 0).Centre(), pitch-3, pitch-3)
		if card.Rarity != nil {
			tint = ui.RarityColor(*card.Rarity)
		}
		drawToken(s, cell, card.Picture, tint)
		explain(s, cell, card)
		drawBurst(s, cell.Centre(), 60, (e.age-appears-0.08*float64(i))/0.6, 8, tint)
	}
	drawLines(s, news, gfx.Around(r.Centre(), r.W-8, min(r.H, s.ParagraphHeight(news, r.W-8, ui.Strong))), ui.Strong)
}
