package descent

import (
	"fmt"
	"time"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/descent"
	"crawler/internal/play/store"
)

// drawOthers offers the other ways in: a descent that is under way, the daily one and a shared one.
func (st *start) drawOthers(s *shell.Shell, room gfx.Rect) {
	if info := st.underWay; info != nil {
		r := room.CutTop(112, 12)
		s.Floating(r)
		r = r.Inset(14, 10)
		s.Text("A descent is under way", r.CutTop(24, 0), ui.Heading.Sized(18))
		if s.Button("Continue", r.CutBottom(36, 2), ui.Primary).Clicked {
			Descend(s, info.Path)
		}
		s.Text(menus.DescribeDescent(info), r, ui.Body)
	}
	st.drawDaily(s, room.CutTop(148, 12))
	foot := room.CutBottom(42, 12)
	st.drawRecords(s, room)
	if s.Button("Enter a code", foot.Column(0, 2, 8), ui.Plain).Clicked {
		s.Open(&codeDialog{start: st})
	}
	if s.Button("Saved descents", foot.Column(1, 2, 8), ui.Plain).Clicked {
		s.Open(&savedDescents{saves: s.Descents()})
	}
}

func (st *start) drawDaily(s *shell.Shell, r gfx.Rect) {
	now := time.Now().UTC()
	setup, err := descent.Daily(s.Library, now.Format(time.DateOnly))
	s.Floating(r)
	if r = r.Inset(14, 10); err != nil {
		drawLines(s, "There is no daily descent: "+err.Error()+".", r, ui.Body.In(ui.Muted))
		return
	}
	hero, button := s.Library.Characters.Get(setup.Character), r.CutBottom(36, 6)
	stand := r.CutRight(r.H, 0)
	s.Glow(stand.Centre(), 60, 50, ui.Gold.Light(0.3))
	s.Picture(hero.Graphic, stand, gfx.White)
	head := r.CutTop(24, 0)
	s.Sprite(gfx.Sprite{Ref: art("daily"), At: head.CutLeft(24, 5).Centre(), Anchor: gfx.Middle, Size: 28, Angle: s.Time * 0.2, Tint: gfx.White})
	s.Text("The daily descent", head, ui.Heading.Sized(18))
	s.Text(now.Format("2 January")+" · "+hero.Name, r.CutTop(20, 0), ui.Body)
	today := s.DescentResults(setup.Descent).Where(func(r store.DescentResult) bool { return r.Daily == setup.Daily && r.Character == setup.Character })
	if len(today) > 0 {
		s.Text("Your best today: "+words.Count(today.Ranked()[0].Points), r.CutTop(20, 0), ui.Strong.In(ui.Green))
	} else {
		s.Text("The same for everybody", r.CutTop(20, 0), ui.Small.Sized(13))
	}
	left := now.Truncate(24 * time.Hour).Add(24 * time.Hour).Sub(now)
	s.Text(fmt.Sprintf("The next comes in %d h %d min", int(left.Hours()), int(left.Minutes())%60), r.CutTop(18, 0), ui.Small.Sized(13))
	if s.Button("Play today's", button, ui.Plain).Clicked {
		st.begin(s, setup)
	}
}

func (st *start) drawRecords(s *shell.Shell, r gfx.Rect) {
	s.Floating(r)
	room := r.Inset(14, 10)
	head := room.CutTop(24, 4)
	if tiers := st.def.Tiers; st.progress.Tier < len(tiers) {
		tier := &tiers[st.progress.Tier]
		text, style := "For "+words.Plural(len(tier.Relics), "more relic", "more relics")+", "+words.TierNeeds(tier)+".", ui.Body.Sized(13).In(ui.Violet)
		line := room.CutBottom(max(34, s.ParagraphHeight(text, room.W-38, style)), 0)
		s.Rule(room.CutBottom(12, 0))
		s.Picture(art("relic"), line.CutLeft(32, 6), gfx.White)
		s.Paragraph(text, new(line.Inset(0, (line.H-s.ParagraphHeight(text, line.W, style))/2)), style)
	}
	if len(st.results) == 0 {
		s.Text("How it goes", head, ui.Heading.Sized(18))
		st.drawPrimer(s, room)
		return
	}
	s.Text(fmt.Sprintf("%d won of %d", st.progress.Won, st.progress.Played), head, ui.Small.Sized(13).Aligned(gfx.Right))
	s.Text("Best descents", head, ui.Heading.Sized(18))
	for _, result := range st.results.Ranked() {
		if room.H < 38 {
			break
		}
		drawResult(s, room.CutTop(38, 2), result)
	}
}

// drawPrimer takes the place of the scores, until there are some.
func (st *start) drawPrimer(s *shell.Shell, room gfx.Rect) {
	steps := [...]struct {
		picture content.Ref
		text    string
	}{
		{art("floor"), "Choose a door, and hold the floor behind it against its waves."},
		{art("change"), "Then take one card: a tower family, a change to one, or a relic."},
		{gfx.Icon("life"), "Your lives, your hero and your cards go down with you. Built towers do not."},
		{art("boss"), fmt.Sprintf("Win by clearing floor %d. There is no rewinding, but you can stop at any time.", st.def.Depth())},
	}
	style := ui.Body.Sized(14)
	for i, step := range steps {
		row := room.Cell(i, 1, min(86, room.H/float64(len(steps))), 0)
		s.Picture(step.picture, row.CutLeft(46, 8), gfx.White)
		s.Paragraph(step.text, new(row.Inset(0, (row.H-s.ParagraphHeight(step.text, row.W, style))/2)), style)
	}
}

func drawResult(s *shell.Shell, r gfx.Rect, result store.DescentResult) {
	name, picture := string(result.Character), words.Picture("")
	if hero := s.Library.Characters.Get(result.Character); hero != nil {
		name, picture = hero.Name, hero.Graphic
	}
	outcome, tint := fmt.Sprint("Floor ", result.Floor), ui.Muted
	if result.Won {
		outcome, tint = "Won", ui.Green
	}
	if result.Daily != "" {
		name += ", daily"
	}
	if result.Modded {
		name += ", modded"
	}
	explain(s, r, words.Card{Title: result.Code, Description: "Enter this code to play the same descent again."})
	s.Picture(picture, r.CutLeft(r.H, 4), gfx.White)
	line := r.CutTop(20, 0)
	s.Text(words.Count(result.Points), line.CutRight(80, 0), ui.Strong.In(ui.Gold).Aligned(gfx.Right))
	s.Text(name, line, ui.Body)
	s.Text(fmt.Sprintf("%s · peril %d · %s", outcome, result.Peril, result.Date), r.CutTop(15, 0), ui.Small.In(tint))
}
