package menus

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/match"
	"crawler/maps"
)

type mapPicker struct {
	*stage
	chosen        *content.Map
	difficulty    *content.Difficulty
	scroll, rules ui.Scroll
	// shown is set once the list has been scrolled to the first choice.
	shown bool
}

func newMapPicker(s *shell.Shell, st *stage) *mapPicker {
	l := s.Library
	return &mapPicker{
		stage: st, chosen: l.Maps.GetOrFirst(s.Preset.Map),
		difficulty: cmp.Or(l.Difficulties.Get(s.Preset.Difficulty), l.Difficulties.Get(s.Settings.Difficulty), l.Difficulties.Get(match.UsualDifficulty), l.Difficulties.GetOrFirst("")),
	}
}

// previews paints the maps in the background, one at a time.
type previews struct {
	done    map[content.ID]*ebiten.Image
	width   float64
	working content.ID
	result  chan *image.RGBA
}

func (p *previews) of(l *content.Library, m *content.Map, size gfx.Vec) *ebiten.Image {
	select {
	case picture := <-p.result:
		p.done[p.working], p.result = ebiten.NewImageFromImage(picture), nil
	default:
	}
	if p.result == nil && p.width != math.Round(size.X) {
		p.width = math.Round(size.X)
		clear(p.done)
	}
	if p.done[m.ID] == nil && p.result == nil {
		result := make(chan *image.RGBA, 1)
		p.working, p.result = m.ID, result
		tile := min(size.X/float64(m.Grid().Width()), size.Y/float64(m.Grid().Height()))
		go func() { result <- scenery.New(m, l.Themes.GetOrFirst(m.Theme)).Render(tile, l.Open) }()
	}
	return p.done[m.ID]
}

func (p *mapPicker) Draw(s *shell.Shell) {
	room := p.page(s, "Choose your ground")
	foot := room.CutBottom(46, 16)
	side := room.CutRight(300, 20)
	s.Scrolled(&p.scroll, room, func(list *gfx.Rect) {
		// Three rows fill the page, so that twelve maps need no scrolling.
		const gap, rows = 10, 3
		height, all := (room.H-(rows-1)*gap-8)/rows, s.Library.Maps.All()
		columns := max(4, int(room.W/(1.45*height)))
		if !p.shown {
			p.shown = true
			p.scroll.To(float64(max(0, slices.Index(all, p.chosen)/columns-(rows-1))) * (height + gap))
		}
		list.CutTop(4, 0)
		for i, m := range all {
			if r := list.Cell(i, columns, height, gap); r.Bottom() > room.Y-height && r.Y < room.Bottom()+height {
				p.drawMap(s, m, r)
			}
		}
		list.CutTop(gfx.GridHeight(len(all), columns, height, gap)-gap, 0)
	})
	p.drawDetails(s, side)

	if s.Button("Back", foot.CutLeft(150, 40), ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		s.Go(&title{stage: p.stage})
	}
	next := foot.CutRight(300, 20)
	p.drawDifficulties(s, foot)
	if s.Button("Choose a hero", next, ui.Primary).Clicked {
		p.chooseHero(s)
	}
}

func (p *mapPicker) drawMap(s *shell.Shell, m *content.Map, r gfx.Rect) {
	if s.Face(m.Name, r, ui.Chosen.When(m == p.chosen)).Clicked {
		p.chosen, p.rules = m, ui.Scroll{}
	}
	inside := r.Inset(6, 6)
	frame := inside.CutTop(inside.H-44, 4)
	s.Fill(frame, gfx.FromPack(&s.Library.Themes.GetOrFirst(m.Theme).Backdrop, ui.Night))
	if picture := p.previews.of(s.Library, m, gfx.V(frame.W, frame.H).Mul(s.Scale)); picture != nil {
		size := picture.Bounds().Size()
		s.Clip(frame).Image(picture, gfx.Around(frame.Centre(), float64(size.X)/s.Scale, float64(size.Y)/s.Scale), gfx.White.Shade(1.15))
	}
	inside = inside.Inset(4, 0)
	line := inside.CutTop(22, 0)
	s.Stars(line.CutRight(51, 2).Inset(0, 2), s.Scores.Stars(m.ID))
	s.Text(m.Name, line, ui.Heading.Sized(16))
	s.Text(traits(m), inside, ui.Small.Sized(12))
}

func traits(m *content.Map) string {
	all := []string{words.Plural(len(m.Grid().Entries()), "entry", "entries")}
	if fronts := m.Fronts(); fronts > 1 {
		all[0] = words.Plural(fronts, "front", "fronts")
	}
	if mazed(m) {
		all = append(all, "mazing")
	}
	if m.Dungeon {
		all = append(all, "dungeon")
	}
	if len(m.Abilities) > 0 {
		all = append(all, "own rules")
	}
	return strings.Join(all, " · ")
}

func (p *mapPicker) drawDetails(s *shell.Shell, r gfx.Rect) {
	s.Panel(r)
	room, m := r.Inset(16, 14), p.chosen
	s.Text(m.Name, room.CutTop(28, 4), ui.Heading.Sized(22))
	s.Clip(gfx.R(room.X, room.Y, room.W, 150)).Paragraph(m.Description, &room, ui.Body)
	room.Y = min(room.Y, r.Y+200)
	room.CutTop(8, 0)
	waves := s.Library.Waves.GetOrFirst(cmp.Or(s.Preset.Waves, m.Waves))
	scaled := func(n int, by maps.Fixed) string { return words.Count(maps.Whole(n).Mul(by).Round()) }
	for _, fact := range []words.Fact{
		{Icon: "flag", Label: "Waves", Value: words.Count(waves.Length())},
		{Icon: "life", Label: "Lives", Value: scaled(m.Lives, p.difficulty.Lives)},
		{Icon: "coin", Label: "Gold", Value: scaled(m.Gold, p.difficulty.Gold)},
	} {
		s.Fact(fact, room.CutTop(21, 0))
	}
	s.Rule(room.CutTop(20, 0))
	book := words.Book{Library: s.Library}
	if rules := slices.Concat(words.Introduce(m, book.Notes(m)), book.Notes(waves), book.Notes(p.difficulty)); len(rules) > 0 {
		s.Text("Special rules", room.CutTop(24, 0), ui.Heading)
		s.Scrolled(&p.rules, room.CutTop(max(60, room.H-130), 0), func(page *gfx.Rect) { s.CardBody(&words.Card{Notes: rules}, page) })
		s.Rule(room.CutTop(20, 0))
	}
	s.Text("Top scores", room.CutTop(24, 2), ui.Heading)
	top := s.Scores.Top(m.ID)
	if hidden := s.Scores.Hidden(m.ID); hidden > 0 {
		s.Text(words.Plural(hidden, "score is", "scores are")+" kept for other packs.", room.CutTop(18, 4), ui.Small.Sized(13))
	} else if len(top) == 0 {
		s.Paragraph("None yet. A victory earns up to three stars, by the lives that you keep, and stars unlock heroes.", &room, ui.Small.Sized(13))
	}
	for _, score := range top {
		if room.Y+36 > r.Bottom()-8 {
			break
		}
		line, who, mode := room.CutTop(19, 0), string(score.Character), string(score.Difficulty)
		if c := s.Library.Characters.Get(score.Character); c != nil {
			who = c.Name
		}
		if score.Assisted {
			mode += ", assisted"
		}
		if score.Modded {
			who += ", modded"
		}
		s.Text(words.Count(score.Points), line.CutRight(80, 0), ui.Strong.Aligned(gfx.Right).In(ui.Gold))
		s.Text(who, line, ui.Body)
		s.Text(fmt.Sprintf("Wave %d, %s · %s", score.Wave, mode, score.Date), room.CutTop(15, 4), ui.Small)
	}
}

func (p *mapPicker) drawDifficulties(s *shell.Shell, r gfx.Rect) {
	all := s.Library.Difficulties.All()
	r = r.CutRight(min(r.W-100, 130*float64(len(all))), 0)
	s.Text("Difficulty", gfx.R(r.X-112, r.Y, 100, r.H), ui.Strong.In(ui.Muted).Aligned(gfx.Right))
	for i, d := range all {
		cell := r.Column(i, len(all), 8)
		touch := s.Button(d.Name, cell, ui.Chosen.When(d == p.difficulty))
		if touch.Hot {
			s.Tip(cell, words.Book{Library: s.Library}.Difficulty(d))
		}
		if touch.Clicked {
			p.difficulty, s.Settings.Difficulty = d, d.ID
		}
	}
}
