package battle

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
	"crawler/maps"
)

// results is the end screen: the stars of a victory, or the report of a defeat.
type results struct {
	battle   *Battle
	openedAt float64
	scroll   ui.Scroll
}

func (d *results) Draw(s *shell.Shell) {
	b, w := d.battle, d.battle.World()
	var foot gfx.Rect
	if l := w.Ledger(); l.Outcome == ecs.Won {
		room := s.Dialog("Victory", 720, 470)
		foot = room.CutBottom(44, 14)
		d.drawStars(s, room.CutTop(120, 4))
		d.drawScore(s, &room)
		d.drawRecord(s, room)
		d.drawEndless(s, foot.Column(0, 4, 10))
	} else {
		room := s.DialogIn(ui.Red, fmt.Sprintf("Defeat on wave %d", l.Wave), 900, 620)
		foot = room.CutBottom(44, 14)
		d.drawScore(s, &room)
		d.drawReport(s, room)
		if s.Button("Rewind", foot.Column(0, 4, 10), ui.Primary).Clicked {
			s.Open(&rewindDialog{battle: b})
		}
	}
	switch {
	case s.Button("Play again", foot.Column(1, 4, 10), ui.Plain).Clicked:
		b.restart(s)
	case s.Button("Watch replay", foot.Column(2, 4, 10), ui.Plain).Clicked:
		s.Watch(b.Match().Record())
	case s.Button("Title", foot.Column(3, 4, 10), ui.Plain).Clicked:
		s.Go(menus.Title(s))
	case s.Key(ebiten.KeyEscape):
		s.Close()
	}
}

func (d *results) drawEndless(s *shell.Shell, r gfx.Rect) {
	endless := ecs.Command{Do: ecs.Endless}
	if !d.battle.allows(endless) {
		return
	}
	touch := s.Button("Play on", r, ui.Primary)
	if touch.Hot {
		s.Say(r, "Endless play", "The waves keep growing until you fall. Your stars are safe, and the score goes on rising.")
	}
	if touch.Clicked {
		d.battle.do(endless)
		s.Close()
	}
}

func (d *results) drawStars(s *shell.Shell, r gfx.Rect) {
	for i := range 3 {
		star := gfx.Sprite{Ref: gfx.Icon("star_empty"), At: r.Centre().Add(gfx.V(float64(i-1)*112, 0)), Anchor: gfx.Middle, Size: 92, Tint: gfx.White}
		if i == 1 {
			star.At, star.Size = star.At.Up(6), 112
		}
		if age := (s.Time - d.openedAt - 0.3*float64(i+1)) / 0.35; i < d.battle.World().Stars() && age > 0 {
			s.Glow(star.At, 90, 90, ui.Gold.Light(0.3+0.06*math.Sin(s.Time*3)))
			star.Ref, star.Grow = gfx.Icon("star"), 0.5*math.Sin(min(1, age)*math.Pi)
		}
		s.Sprite(star)
	}
}

func (d *results) drawScore(s *shell.Shell, room *gfx.Rect) {
	w := d.battle.World()
	note := fmt.Sprintf("%s · %s · %s", w.Map().Name, w.Hero().Def().Name, w.Difficulty().Name)
	note += standing(s, d.battle.Match())
	s.Text("Score "+words.Count(w.Score()), room.CutTop(30, 0), ui.Heading.Sized(22).In(ui.Parchment).Aligned(gfx.Centre))
	s.Text(note, room.CutTop(20, 14), ui.Small.Sized(14).Aligned(gfx.Centre))
}

// standing says how a game's score counts.
func standing(s *shell.Shell, m *match.Match) (note string) {
	credit, w := m.Credit(), m.World()
	switch {
	case m.Reloaded():
		return " · not scored: the packs were edited in play"
	case credit.By == match.Computer:
		return " · not scored: played by a bot or a script"
	case !m.Scored():
		return " · not scored: the save does not say who played"
	}
	if m.Assisted() {
		note += " · assisted"
	}
	if credit.Modded {
		note += " · modded"
	}
	rivals := slices.DeleteFunc(s.Scores.Top(w.Map().ID), func(score store.Score) bool { return score.Modded != credit.Modded })
	if len(rivals) > 0 && rivals[0].Points <= w.Score() {
		note += " · your best here"
	}
	return note
}

func (d *results) drawRecord(s *shell.Shell, room gfx.Rect) {
	w := d.battle.World()
	l := w.Ledger()
	total := max(1, l.Damage.Hero.Add(l.Damage.Towers).Add(l.Damage.Traps).Add(l.Damage.NPCs))
	share := func(part maps.Fixed) string { return words.Percent(part.Div(total)) }
	s.Well(room)
	for i, fact := range []words.Fact{
		{Icon: "life", Label: "Lives kept", Value: fmt.Sprintf("%d of %d", l.Lives, w.FullLives())}, {Icon: "upgrade", Label: "Damage by towers", Value: share(l.Damage.Towers)},
		{Icon: "skull", Label: "Kills", Value: words.Count(l.Kills)}, {Icon: "crown", Label: "Damage by the hero", Value: share(l.Damage.Hero)},
		{Icon: "rate", Label: "Time", Value: words.Clock(l.Tick)}, {Icon: "gear", Label: "By traps and NPCs", Value: share(l.Damage.Traps.Add(l.Damage.NPCs))},
	} {
		s.Fact(fact, room.Inset(24, 0).Column(i%2, 2, 48).Inset(0, (room.H-84)/2).Cell(i/2, 1, 28, 0))
	}
}

func (d *results) drawReport(s *shell.Shell, room gfx.Rect) {
	w := d.battle.World()
	breaches := match.Breaches(w)
	s.Text(advice(w, breaches), room.CutTop(22, 12), ui.Strong.Sized(15).In(ui.Gold).Aligned(gfx.Centre))
	cells := func(r gfx.Rect) [5]gfx.Rect {
		return [5]gfx.Rect{r.CutLeft(200, 8), r.CutLeft(200, 8), r.CutLeft(80, 8), r.CutLeft(130, 16), r}
	}
	for i, cell := range cells(room.CutTop(22, 4).Inset(10, 0)) {
		s.Text([...]string{"What leaked", "By which way", "Lives lost", "Health left", "What it shrugged off"}[i], cell, ui.Heading.Sized(14))
	}
	s.Scrolled(&d.scroll, room, func(list *gfx.Rect) {
		for _, breach := range breaches {
			row, enemy := list.CutTop(48, 5), w.Library().Enemies.Get(breach.Enemy)
			s.Well(row)
			c := cells(row.Inset(10, 2))
			s.Picture(enemy.Graphic, c[0].CutLeft(44, 6), gfx.White)
			s.Text(fmt.Sprintf("%s ×%d", enemy.Name, breach.Count), c[0].Inset(0, 3).Cell(0, 1, 20, 0), ui.Strong)
			s.Text(waveSpan(&breach), c[0].Inset(0, 3).Cell(1, 1, 19, 0), ui.Small)
			drawWay(s, c[1].CutLeft(72, 8), w, breach.Lane)
			s.Text(words.Route(w.Map(), breach.Lane), c[1], ui.Body.Sized(13))
			s.Amount(c[2], "life", words.Count(breach.Lives), ui.Strong.In(ui.Red))
			left := breach.Health.Div(breach.MaxHealth)
			s.Bar(c[3].Inset(0, 13), left.Float(), gfx.Hex(0xf0483e))
			s.Text(fmt.Sprintf("%.0f%%", math.Ceil(left.Float()*100)), c[3], ui.Label)
			drawShrugged(s, c[4], &breach)
		}
	})
}

// advice names the enemy that cost the most lives, and what works against it.
func advice(w *ecs.World, breaches []match.Breach) string {
	lives, worst := map[content.ID]int{}, content.ID("")
	for _, b := range breaches {
		if lives[b.Enemy] += b.Lives; worst == "" || lives[b.Enemy] > lives[worst] {
			worst = b.Enemy
		}
	}
	if worst == "" {
		return "Nothing leaked: abilities took your lives."
	}
	enemy := w.Library().Enemies.Get(worst)
	return fmt.Sprintf("%s cost you most: %s. %s", enemy.Name, words.Plural(lives[worst], "life", "lives"),
		cmp.Or(words.Answer(enemy), "Slow them, or add fire along the red way."))
}

// drawWay sketches the map's routes, with one lane picked out.
func drawWay(s *shell.Shell, r gfx.Rect, w *ecs.World, chosen int) {
	size := gfx.V(float64(w.Grid().Width()), float64(w.Grid().Height()))
	tile := min(r.W/size.X, r.H/size.Y)
	place := func(t maps.Tile) gfx.Vec {
		return r.Centre().Add(gfx.V(float64(t.X), float64(t.Y)).Sub(size.Mul(0.5)).Mul(tile))
	}
	trace := func(path []maps.Tile, tint gfx.Color) {
		for stride := max(2, len(path)/40); len(path) > 1; {
			next := min(stride, len(path)-1)
			s.Line(place(path[0]), place(path[next]), 1.6, tint)
			path = path[next:]
		}
	}
	for i, lane := range w.Map().Lanes() {
		if !lane.Flying {
			trace(w.Ground().Path(i), ui.Muted.Shade(0.4))
		}
	}
	trace(w.LanePath(chosen), ui.Red)
	s.Pie(place(w.Map().Lanes()[chosen].At), 2.5, 1, ui.Red)
}

func waveSpan(b *match.Breach) string {
	if b.FirstWave == b.LastWave {
		return fmt.Sprintf("wave %d", b.FirstWave)
	}
	return fmt.Sprintf("waves %d to %d", b.FirstWave, b.LastWave)
}

func drawShrugged(s *shell.Shell, r gfx.Rect, b *match.Breach) {
	style := ui.Body.Sized(13)
	armor, resist := r, r
	if b.Armored > 0 && b.Resisted > 0 {
		armor, resist = r.Cell(0, 1, r.H/2, 0), r.Cell(1, 1, r.H/2, 0)
	}
	if b.Armored > 0 {
		s.Amount(armor, "armor", words.Whole(b.Armored)+" physical damage", style)
	}
	if b.Resisted > 0 {
		s.Amount(resist, "resist", words.Whole(b.Resisted)+" magic damage", style)
	}
	if b.Armored+b.Resisted == 0 {
		s.Text("Nothing", r, style.In(ui.Muted))
	}
}
