// Package panel is the workshop's live evidence: bots play the map in hand after each edit, and it shows how they fare.
package panel

import (
	"cmp"
	"fmt"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/lab/bot"
	"crawler/internal/lab/evidence"
	"crawler/internal/play/match"
)

const (
	usualBot = "greedy"
	// maxGames is as far as "More games" goes.
	maxGames = 16 * evidence.DefaultGames
	gap      = 6
)

// Panel implements desk.Evidence.
type Panel struct {
	lab evidence.Lab
	// hero, difficulty and bot are the author's choices, or empty for the usual ones.
	hero, difficulty content.ID
	bot              string
	// more is the games that were asked for of the game with a key.
	more struct {
		games int
		key   string
	}
	// asked is what the lab was last asked. It has no library while the lab is stopped.
	asked evidence.Question
	// report is the latest that has something to show of the map in hand, or nil.
	report *evidence.Report
	heat   heat
	fit    fit
	trial  trial
}

// New returns the panel.
func New() *Panel {
	return &Panel{bot: usualBot, heat: heat{shown: deaths}, fit: fit{winRate: 60}}
}

// question returns the game to try, or false if the library has no such map, or nobody to play it.
func (p *Panel) question(d *desk.Desk) (evidence.Question, bool) {
	l := d.Library
	hero := cmp.Or(l.Characters.Get(p.hero), ownHero(d), l.Characters.GetOrFirst(""))
	difficulty := cmp.Or(l.Difficulties.Get(p.difficulty), l.Difficulties.Get(match.UsualDifficulty), l.Difficulties.GetOrFirst(""))
	if l.Maps.Get(d.Map) == nil || hero == nil || difficulty == nil {
		return evidence.Question{}, false
	}
	q := evidence.Question{Library: l, Setup: ecs.Setup{Map: d.Map, Character: hero.ID, Difficulty: difficulty.ID, Seed: 1}, Bot: p.bot, Games: evidence.DefaultGames}
	if p.report != nil && p.report.Key == p.more.key {
		q.Games = p.more.games
	}
	return q, true
}

// ownHero returns the first hero that the pack brings or changes, or nil.
func ownHero(d *desk.Desk) *content.Character {
	if heroes := d.Pack.Definitions("characters"); len(heroes) > 0 && heroes[0].Own {
		return d.Library.Characters.Get(content.ID(heroes[0].ID))
	}
	return nil
}

// Update implements desk.Evidence.
func (p *Panel) Update(s *shell.Shell, d *desk.Desk) {
	p.hero, p.difficulty = cmp.Or(p.hero, s.Preset.Character), cmp.Or(p.difficulty, s.Preset.Difficulty)
	if r := p.lab.Report(); r != nil && (r.Games > 0 || r.Err != nil) {
		p.report = r
	}
	if p.report != nil && p.report.Question.Setup.Map != d.Map {
		p.report = nil
	}
	p.tendFit(s, d)
	q, playable := p.question(d)
	// The bots stop at the edit itself, and start again when the pack has loaded. Other work has the cores to itself.
	if !playable || !d.Fresh() || p.fit.task != nil || p.trial.task != nil {
		p.lab.Stop()
		p.asked = evidence.Question{}
	} else if q != p.asked {
		p.lab.Ask(q)
		p.asked = q
	}
	p.tendTrial(s, d)
}

// Stop implements desk.Evidence.
func (p *Panel) Stop() {
	p.lab.Stop()
	p.asked = evidence.Question{}
	p.fit.stop()
	p.trial.stop()
}

// current reports whether the report is of the pack and the choices as they are now.
func (p *Panel) current() bool { return p.report != nil && p.report.Question == p.asked }

// Draw implements desk.Evidence.
func (p *Panel) Draw(s *shell.Shell, d *desk.Desk, room gfx.Rect) {
	room = room.Inset(10, 8)
	q, playable := p.question(d)
	p.drawStatus(s, d, &room, playable)
	if !playable {
		room.CutTop(10, 0)
		s.Paragraph("Bots play the map in hand after each edit, once it has an entry, an objective and waves, and the pack has a hero and no errors.", &room, ui.Small.Sized(13))
		return
	}
	p.drawChoices(s, d.Library, &room, q)
	p.drawTrial(s, d, room.CutBottom(32, gap), q)
	p.drawFit(s, d, room.CutBottom(32, 8), q)
	if p.report != nil && p.report.Err != nil && p.current() {
		s.Paragraph(words.Sentence(firstLine(p.report.Err))+".", &room, ui.Body.Sized(13).In(ui.Red))
		return
	}
	top := room
	p.drawWinRate(s, room.CutTop(112, gap))
	p.drawLosses(s, d, room.CutTop((room.H-28)*0.46, gap), q)
	p.drawHeatPanel(s, d, room)
	if p.report != nil && !p.current() {
		s.Round(top.Inset(-4, -2), 6, ui.Night.Fade(0.5), ui.Night.Fade(0.5))
	}
}

func (p *Panel) drawStatus(s *shell.Shell, d *desk.Desk, room *gfx.Rect, playable bool) {
	row, r, share := room.CutTop(24, 1), p.report, 0.0
	s.Text("Bot games", row.CutLeft(92, 0), ui.Heading.Sized(16))
	status := ui.Small.Sized(12).Aligned(gfx.Right)
	text := "starting"
	if r != nil {
		text = "out of date; starting"
	}
	switch {
	case d.Broken():
		text, status.Color = "waiting: pack has errors", ui.Red
	case !playable:
		text = ""
	case p.fit.task != nil || p.trial.task != nil:
		text = "paused"
	case !p.current():
	case r.Err != nil:
		text, status.Color = "stopped", ui.Red
	case r.Playing:
		text, share = fmt.Sprintf("%d of %d", min(r.Games, p.asked.Games), p.asked.Games), float64(r.Games)/float64(p.asked.Games)
	default:
		text, share = words.Plural(r.Games, "game", "games"), 1
		if r.Games < maxGames && button(s, "More", row.CutRight(50, gap).Inset(0, 1), ui.Plain, "Plays as many games again, to tell a smaller change from noise.") {
			p.more.games, p.more.key = 2*r.Games, r.Key
		}
	}
	s.Text(text, row, status)
	s.Bar(room.CutTop(5, gap), share, ui.Blue)
}

var botHelp = map[string]string{
	"idle":    "It builds nothing, and only calls the waves.",
	"random":  "It builds anything anywhere, like a careless player.",
	"greedy":  "It buys what looks best now, like a fair player. The shipped maps are balanced against it.",
	"planner": "It tries its purchases out first, like a good player. Its games take many times as long.",
}

func (p *Panel) drawChoices(s *shell.Shell, l *content.Library, room *gfx.Rect, q evidence.Question) {
	var heroes, difficulties, bots []ui.Choice
	for _, hero := range l.Characters.All() {
		heroes = append(heroes, ui.Choice{Value: string(hero.ID), Label: hero.Name, Picture: words.Picture(hero.Graphic)})
	}
	for _, difficulty := range l.Difficulties.All() {
		difficulties = append(difficulties, ui.Choice{Value: string(difficulty.ID), Label: difficulty.Name})
	}
	for _, name := range bot.Names() {
		bots = append(bots, ui.Choice{Value: name, Label: name + " bot", Help: botHelp[name]})
	}
	if id, changed := s.DropDown("Hero", room.CutTop(26, 4), string(q.Setup.Character), heroes); changed {
		p.hero = content.ID(id)
	}
	row := room.CutTop(26, 8)
	if id, changed := s.DropDown("Difficulty", row.CutLeft(102, 4), string(q.Setup.Difficulty), difficulties); changed {
		p.difficulty = content.ID(id)
	}
	p.bot, _ = s.DropDown("Bot", row, p.bot, bots)
}

func button(s *shell.Shell, label string, r gfx.Rect, look ui.Look, tip string) bool {
	touch := s.Button(label, r, look)
	if touch.Hot {
		s.Say(r, label, tip)
	}
	return touch.Clicked
}
