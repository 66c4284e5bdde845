package menus

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
)

type heroPicker struct {
	*stage
	back         shell.Screen
	setup        ecs.Setup
	book         words.Book
	chosen       *content.Character
	chosenAt     float64
	list, powers ui.Scroll
}

// newHeroPicker begins with a hero chosen, which may be nil for the usual one.
func newHeroPicker(s *shell.Shell, from *mapPicker, hero *content.Character) *heroPicker {
	l, setup := s.Library, ecs.Setup{Map: from.chosen.ID, Waves: s.Preset.Waves, Difficulty: from.difficulty.ID, Loadout: s.Preset.Loadout}
	p := &heroPicker{stage: from.stage, back: from, setup: setup, book: words.Book{Library: l, Rules: l.Rules.GetOrFirst(from.chosen.Rules)}}
	p.chosen = cmp.Or(hero, l.Characters.Get(s.Preset.Character), l.Characters.Get(s.Settings.Character), l.Characters.GetOrFirst(""))
	p.list.To(float64(slices.Index(l.Characters.All(), p.chosen)-7) * (heroRow + heroGap))
	return p
}

const heroRow, heroGap = 62, 5

// missingStars is how many more stars would unlock a hero. The one named on the command line needs none.
func (p *heroPicker) missingStars(s *shell.Shell, c *content.Character) int {
	if c.ID == s.Preset.Character {
		return 0
	}
	return max(0, p.book.Rules.Rarities.Row(c.Rarity).Stars-s.StarsFor(c.ID))
}

func (p *heroPicker) Draw(s *shell.Shell) {
	room := p.page(s, "Choose your hero for "+p.book.Library.Maps.GetOrFirst(p.setup.Map).Name)
	foot := room.CutBottom(46, 16)
	s.Scrolled(&p.list, room.CutLeft(260, 14), func(list *gfx.Rect) {
		list.CutTop(4, 0)
		for _, c := range s.Library.Characters.All() {
			p.drawRow(s, c, list.CutTop(heroRow, heroGap))
		}
	})
	s.Panel(room)
	inside := room.Inset(20, 14)
	p.drawPortrait(s, inside.CutLeft(270, 22))
	s.Scrolled(&p.powers, inside, func(list *gfx.Rect) {
		p.drawAbilities(s, list)
		p.drawTalents(s, list)
		p.drawTowers(s, list)
	})

	if s.Button("Back", foot.CutLeft(150, 0), ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		s.Go(p.back)
	}
	begin, missing := foot.CutRight(300, 20), p.missingStars(s, p.chosen)
	s.Amount(foot, "star", words.Plural(s.StarsFor(p.chosen.ID), "star", "stars")+" earned", ui.Strong.Sized(16).Aligned(gfx.Right))
	if missing > 0 {
		if s.Button("Needs "+words.Plural(missing, "more star", "more stars"), begin, ui.Dimmed).Clicked {
			s.Speaker.Play(sound.Refuse, 0)
			advice := "Win maps to earn stars: up to three on each."
			if s.StarsFor(p.chosen.ID) < s.Scores.TotalStars() {
				advice += " Those of a pack's maps unlock only a pack's heroes."
			}
			s.Notify(advice, ui.Gold)
		}
	} else if s.Button("Begin", begin, ui.Primary).Clicked {
		p.setup.Character, s.Settings.Character = p.chosen.ID, p.chosen.ID
		s.Report(nil, s.Start(s.Library, p.setup))
	}
}

func (p *heroPicker) drawRow(s *shell.Shell, c *content.Character, r gfx.Rect) {
	locked := p.missingStars(s, c) > 0
	look := ui.Dimmed.When(locked)
	tint := look.Tint()
	if c == p.chosen {
		look = ui.Chosen
	}
	if s.Face(c.Name, r, look).Clicked {
		p.chosen, p.chosenAt, p.powers = c, s.Time, ui.Scroll{}
	}
	r = r.Inset(6, 3)
	s.Picture(c.Graphic, r.CutLeft(r.H, 6), tint)
	r.CutTop(7, 0)
	line := r.CutTop(24, 0)
	if locked {
		s.Amount(line.CutRight(70, 2), "lock", words.Plural(p.book.Rules.Rarities.Row(c.Rarity).Stars, "star", "stars"), ui.Small.In(ui.Gold).Aligned(gfx.Right))
	}
	s.Text(c.Name, line, ui.Heading.Sized(18).In(look.Caption().Color))
	s.Text(words.Name(c.Class)+" · "+words.Style(c.FightingStyle), r.CutTop(18, 0), ui.Small)
}

func (p *heroPicker) drawPortrait(s *shell.Shell, room gfx.Rect) {
	c := p.chosen
	card := p.book.Definition(ecs.NewDef(s.Library, components.Hero, c.ID), ecs.Unscaled())
	stand := room.CutTop(190, 8)
	s.Well(stand)
	s.Clip(stand.Inset(2, 2)).Glow(stand.Centre(), 190, 150, gfx.FromPack(c.Glow, ui.Gold).Light(0.35))
	frame := gfx.Frame(int(s.Time*2) % 2)
	if step := (s.Time - p.chosenAt) / 0.12; step < 4 {
		frame = gfx.Attack + gfx.Frame(step)
	}
	s.Sprite(gfx.Sprite{Ref: c.Graphic, Frame: frame, At: stand.Centre(), Anchor: gfx.Middle, Size: 186, Tint: gfx.White})
	line := room.CutTop(30, 0)
	rarity := line.CutRight(100, 0)
	s.Picture(ui.Gem(c.Rarity), rarity.CutRight(18, 4), gfx.White)
	s.Text(words.Name(c.Rarity), rarity, ui.Small.In(ui.RarityColor(c.Rarity)).Aligned(gfx.Right))
	s.Text(c.Name, line, ui.Heading.Sized(25))
	s.Text(card.Subtitle, room.CutTop(20, 4), ui.Strong.In(ui.Violet))
	clipped := s.Clip(room)
	clipped.Paragraph(c.Description, &room, ui.Small.Sized(13))
	room.CutTop(6, 0)
	for _, fact := range card.Facts {
		if row := room.CutTop(20, 0); room.H > -8 {
			s.Fact(fact, row)
		}
	}
}

func (p *heroPicker) drawAbilities(s *shell.Shell, room *gfx.Rect) {
	s.Text("Abilities", room.CutTop(24, 2), ui.Heading.Sized(19))
	// What has no name of its own is told with the hero's attack and defences.
	rest := *p.chosen
	rest.Talents, rest.Abilities = nil, slices.DeleteFunc(slices.Clone(rest.Abilities), func(e content.AbilityEntry) bool { return e.Ability.Name != "" })
	for _, ability := range p.chosen.Abilities.All() {
		if ability.Name == "" {
			continue
		}
		card, row := p.book.Ability(ability, p.chosen.FightingStyle, maps.One), room.CutTop(38, 1)
		if touch := s.Touch(card.Title, row); touch.Hot || touch.Focused {
			s.Well(row)
			s.Tip(row, card)
		}
		s.Picture(card.Picture, row.CutLeft(row.H, 8).Inset(1, 1), gfx.White)
		line := row.CutTop(20, 0)
		s.Text(card.Subtitle, line.CutRight(160, 0).Inset(6, 0), ui.Small.Aligned(gfx.Right))
		s.Text(card.Title, line, ui.Strong)
		s.Text(cmp.Or(card.Description, card.Notes[0].Text), row.CutTop(16, 0), ui.Small.Sized(13))
	}
	if notes := p.book.Notes(&rest); len(notes) > 0 {
		s.CardBody(&words.Card{Notes: notes}, room)
	}
	room.CutTop(6, 0)
}

// drawTalents gives each choice a column.
func (p *heroPicker) drawTalents(s *shell.Shell, room *gfx.Rect) {
	const columns, height, gap = 3, 36, 4
	if len(p.chosen.Talents) > 0 {
		s.Text("Talents", room.CutTop(24, 0), ui.Heading.Sized(19))
	}
	for choices := range slices.Chunk(p.chosen.Talents, columns) {
		bottom := room.Y
		for i, choice := range choices {
			column := room.Column(i, columns, 10)
			s.Text(fmt.Sprintf("Choose one at level %d", choice.Level), column.CutTop(18, 1), ui.Small.In(ui.Violet))
			for _, id := range choice.Choices {
				talent, r := s.Library.Talents.Get(id), column.CutTop(height, gap)
				if touch := s.Face(talent.Name, r, ui.Plain); touch.Hot || touch.Focused {
					s.Tip(r, p.book.TalentFor(talent, p.chosen.FightingStyle, maps.One))
				}
				r = r.Inset(3, 2)
				s.Picture(words.Picture(talent.Graphic), r.CutLeft(r.H, 6), gfx.White)
				s.Text(talent.Name, r, ui.Strong.Sized(13))
			}
			bottom = max(bottom, column.Y)
		}
		room.CutTop(bottom-room.Y, 4)
	}
}

func (p *heroPicker) drawTowers(s *shell.Shell, room *gfx.Rect) {
	const columns, height, gap = 8, 86, 4
	s.Text("Towers", room.CutTop(24, 3), ui.Heading.Sized(19))
	for i, id := range p.chosen.Towers {
		def, r := ecs.NewDef(s.Library, components.Tower, id), room.Cell(i, columns, height, gap)
		if touch := s.Face(def.Name, r, ui.Plain); touch.Hot || touch.Focused {
			s.Tip(r, p.book.Definition(def, ecs.Unscaled()))
		}
		r = r.Inset(3, 2)
		s.Picture(def.Look.Graphic, r.CutTop(50, 0), gfx.White)
		s.Text(def.Name, r.CutTop(15, 0), ui.Strong.Sized(11).Aligned(gfx.Centre))
		s.Amount(r, "coin", words.Count(def.Tower.Price()), ui.Strong.Sized(12).In(ui.Gold).Aligned(gfx.Centre))
	}
	room.CutTop(gfx.GridHeight(len(p.chosen.Towers), columns, height, gap), 0)
}
