package battle

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// stop returns the campaign's stop at which the game was played, or nil.
func (d *results) stop(s *shell.Shell) *content.Stop {
	id := d.battle.World().Map().ID
	if c := s.Progress().CampaignOf(id); c != nil {
		return c.Stop(id)
	}
	return nil
}

// drawVictory draws all of a victory but its buttons, and returns the room for those.
func (d *results) drawVictory(s *shell.Shell) (foot gfx.Rect) {
	const width, storyInset = 800, 20
	gains, mutators, style := d.battle.unlocked, d.battle.World().Mutators(), ui.Body.Sized(15).Aligned(gfx.Centre)
	var story string
	if stop := d.stop(s); stop != nil && len(mutators) == 0 {
		story = stop.Outro
	}
	var storyHeight, heroesHeight, mapsHeight float64
	if story != "" {
		storyHeight = min(90, s.ParagraphHeight(story, width-48-2*storyInset, style)) + 14
	}
	if len(gains.Heroes) > 0 {
		heroesHeight = unlockHeight + 10
	}
	if len(gains.Maps) > 0 {
		mapsHeight = 30
	}
	room := s.Dialog("Victory", width, 434+storyHeight+heroesHeight+mapsHeight)
	foot = room.CutBottom(44, 14)
	if len(mutators) == 0 {
		d.drawStars(s, room.CutTop(120, 0))
	} else {
		d.drawMutators(s, mutators, room.CutTop(120, 0))
	}
	d.drawScore(s, &room)
	if story != "" {
		s.Scrolled(&d.scroll, room.CutTop(storyHeight-12, 12).Inset(storyInset, 0), func(page *gfx.Rect) { s.Paragraph(story, page, style) })
	}
	if len(gains.Maps) > 0 {
		var names []string
		for _, m := range gains.Maps {
			names = append(names, m.Name)
		}
		s.Amount(room.CutBottom(mapsHeight-8, 8), "flag", "Now open: "+strings.Join(names, ", "), ui.Strong.Sized(15).In(ui.Green).Aligned(gfx.Centre))
	}
	if len(gains.Heroes) > 0 {
		d.drawUnlocked(s, room.CutBottom(unlockHeight, 10))
	}
	d.drawRecord(s, room)
	return foot
}

// drawMutators takes the place of the stars, which a game with mutators does not earn.
func (d *results) drawMutators(s *shell.Shell, mutators []*content.Mutator, r gfx.Rect) {
	caption, style := r.CutBottom(26, 2), ui.Heading.Sized(19).Aligned(gfx.Centre)
	if stop := d.stop(s); len(mutators) == 1 && stop != nil && slices.Contains(stop.Challenges, mutators[0].ID) && d.battle.Match().Scored() {
		s.Amount(caption, "crown", "Challenge won: "+mutators[0].Name, style.In(ui.Green))
	} else {
		s.Text("A game with mutators earns no stars", caption, ui.Small.Sized(14).Aligned(gfx.Centre))
	}
	side := min(r.H, r.W/float64(len(mutators)))
	r = gfx.Around(r.Centre(), side*float64(len(mutators)), side)
	s.Glow(r.Centre(), r.W/2+60, 70, ui.Gold.Light(0.25))
	for _, m := range mutators {
		cell := r.CutLeft(side, 0)
		if s.Picture(words.Picture(m.Graphic), cell.Inset(2, 2), gfx.White); s.Over(cell) {
			s.Tip(cell, d.battle.book.Mutator(m))
		}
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

const unlockHeight = 112

// drawUnlocked presents the heroes whom this victory has unlocked, once the stars have landed.
func (d *results) drawUnlocked(s *shell.Shell, r gfx.Rect) {
	const starsLand, maxShown = 1.3, 3
	heroes := d.battle.unlocked.Heroes[:min(maxShown, len(d.battle.unlocked.Heroes))]
	age := max(0, min(1, (s.Time-d.openedAt-starsLand)/0.4))
	for i, hero := range heroes {
		card, tint := r.Column(i, len(heroes), 10), ui.RarityColor(hero.Rarity)
		s.Well(card)
		s.Outline(card, 7, 1.5, ui.Gold, ui.Gold.Shade(0.5))
		room := card.Inset(10, 8)
		stand := room.CutLeft(min(room.H, room.W*0.35), 12)
		s.Clip(card.Inset(2, 2)).Glow(stand.Centre(), 150, 110, gfx.FromPack(hero.Glow, ui.Gold).Light(0.4*age))
		s.Sprite(gfx.Sprite{
			Ref: words.Picture(hero.Graphic), Frame: gfx.Frame(int(s.Time*2) % 2), At: stand.Centre(), Anchor: gfx.Middle,
			Size: stand.W, Tint: gfx.White.Shade(age), Grow: 0.25 * math.Sin(age*math.Pi),
		})
		s.Text("New hero unlocked", room.CutTop(20, 0), ui.Strong.In(ui.Green))
		s.Text(hero.Name, room.CutTop(30, 0), ui.Heading.Sized(22))
		s.Amount(room.CutTop(20, 2), words.Gem(hero.Rarity), words.Name(hero.Class), ui.Small.Sized(13).In(tint))
		about := words.Style(hero.FightingStyle)
		if more := len(d.battle.unlocked.Heroes) - len(heroes); more > 0 && i == len(heroes)-1 {
			about = "And " + words.Plural(more, "more hero", "more heroes")
		} else if len(heroes) == 1 {
			about = cmp.Or(hero.Description, about)
		}
		s.Clip(room).Paragraph(about, &room, ui.Body.Sized(13))
	}
}

// drawNextMap leads on through a campaign. After a game with mutators it leads back to where that was chosen.
func (d *results) drawNextMap(s *shell.Shell, r gfx.Rect) {
	setup := d.battle.World().Setup()
	next := menus.NextMap(s, setup.Map)
	if next == nil || len(d.battle.World().Mutators()) > 0 {
		if s.Button("Choose a map", r, ui.Primary).Clicked {
			s.Go(menus.Onward(s, setup))
		}
		return
	}
	touch := s.Button("Next map", r, ui.Primary)
	if touch.Hot {
		s.Say(r, next.Name, next.Description)
	}
	if touch.Clicked {
		if heroes := d.battle.unlocked.Heroes; len(heroes) > 0 {
			setup.Character = heroes[0].ID
		}
		s.Go(menus.Onward(s, ecs.Setup{Map: next.ID, Character: setup.Character, Difficulty: setup.Difficulty}))
	}
}
