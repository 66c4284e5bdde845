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
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/store"
)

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
		p.width, p.done = math.Round(size.X), map[content.ID]*ebiten.Image{}
	}
	if p.done[m.ID] == nil && p.result == nil {
		result := make(chan *image.RGBA, 1)
		p.working, p.result = m.ID, result
		tile := min(size.X/float64(m.Grid().Width()), size.Y/float64(m.Grid().Height()))
		go func() { result <- scenery.Of(l, m).Render(tile) }()
	}
	return p.done[m.ID]
}

func (p *previews) draw(s *shell.Shell, m *content.Map, frame gfx.Rect) {
	s.Fill(frame, gfx.FromPack(&s.Library.Themes.GetOrFirst(m.Theme).Backdrop, ui.Night))
	if picture := p.of(s.Library, m, gfx.V(frame.W, frame.H).Mul(s.Scale)); picture != nil {
		size := picture.Bounds().Size()
		s.Clip(frame).Image(picture, gfx.Around(frame.Centre(), float64(size.X)/s.Scale, float64(size.Y)/s.Scale), gfx.White.Shade(1.15))
	}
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
	if m.HasRules() {
		all = append(all, "own rules")
	}
	return strings.Join(all, " · ")
}

// briefing is what a plan's game starts with, and its special rules.
type briefing struct {
	setup ecs.Setup
	card  words.Card
}

// of works the briefing out anew only when the plan has changed.
func (b *briefing) of(s *shell.Shell, p *plan) *words.Card {
	setup := p.setup(s)
	if setup.Equal(b.setup) {
		return &b.card
	}
	book, waves := words.Book{Library: s.Library}, s.Library.Waves.GetOrFirst(cmp.Or(setup.Waves, p.chosen.Waves))
	*b = briefing{setup: setup}
	if w, err := ecs.New(s.Library, setup); err == nil { // Begin reports one that cannot be played.
		b.card.Facts = []words.Fact{
			{Icon: "flag", Label: "Waves", Value: words.Count(waves.Length())},
			{Icon: "life", Label: "Lives", Value: words.Count(w.FullLives())},
			{Icon: "coin", Label: "Gold", Value: words.Count(w.Ledger().Gold)},
			{Icon: "star", Label: "Score", Value: words.Multiplier(p.difficulty.Score.Mul(content.ScoreOf(p.mutators)))},
		}
	}
	for _, m := range p.mutators {
		b.card.Notes = append(b.card.Notes, words.Note{Title: m.Name, Text: paragraphOf(book.Notes(m))})
	}
	b.card.Notes = slices.Concat(b.card.Notes, words.Introduce(p.chosen, book.Notes(p.chosen)), book.Notes(waves), book.Notes(p.difficulty))
	return &b.card
}

// paragraphOf runs notes together, each after its title.
func paragraphOf(notes []words.Note) string {
	var parts []string
	for _, note := range notes {
		parts = append(parts, strings.TrimPrefix(note.Title+": "+note.Text, ": "))
	}
	return strings.Join(parts, " ")
}

func drawScores(s *shell.Shell, top []store.Score, room *gfx.Rect) {
	for _, score := range top {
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
		s.Text(words.Count(score.Points), line.CutRight(64, 0), ui.Strong.Aligned(gfx.Right).In(ui.Gold))
		drawMutatorIcons(s, score.Mutators, line.CutRight(min(line.W/2, line.H*float64(len(score.Mutators))), 0))
		s.Text(who, line, ui.Body)
		s.Text(fmt.Sprintf("Wave %d, %s · %s", score.Wave, mode, score.Date), room.CutTop(15, 4), ui.Small)
	}
}

// drawMutatorIcons lets the icons overlap if they must, and names them under the pointer.
func drawMutatorIcons(s *shell.Shell, ids []content.ID, r gfx.Rect) {
	var names []string
	for i, id := range ids {
		m := cmp.Or(s.Library.Mutators.Get(id), &content.Mutator{Definition: content.Definition{Name: string(id)}})
		step := min(r.H, (r.W-r.H)/float64(max(1, len(ids)-1)))
		s.Picture(words.Picture(m.Graphic), gfx.R(r.X+step*float64(i), r.Y, r.H, r.H), gfx.White)
		names = append(names, m.Name)
	}
	if len(names) > 0 && s.Over(r) {
		s.Say(r, "Mutators", strings.Join(names, ", "))
	}
}

// drawTopScores lists a map's best scores, those with mutators apart.
func drawTopScores(s *shell.Shell, id content.ID, room *gfx.Rect) {
	top, mutated := s.Scores.Top(id), s.Scores.TopMutated(id)
	s.Text("Top scores", room.CutTop(24, 2), ui.Heading)
	if hidden := s.Scores.Hidden(id); hidden > 0 {
		s.Text(words.Plural(hidden, "score is", "scores are")+" kept for other packs.", room.CutTop(18, 4), ui.Small.Sized(13))
	} else if len(top) == 0 {
		s.Paragraph("None yet. A victory earns up to three stars, by the lives that you keep.", room, ui.Small.Sized(13))
	}
	drawScores(s, top, room)
	if len(mutated) > 0 {
		room.CutTop(6, 0)
		s.Text("With mutators", room.CutTop(24, 2), ui.Heading)
		drawScores(s, mutated, room)
	}
}
