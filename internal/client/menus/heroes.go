package menus

import (
	"cmp"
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
	p.list.To(float64(slices.Index(l.Characters.All(), p.chosen)-5) * (heroRow + heroGap))
	return p
}

const heroRow, heroGap = 83, 7

// missingStars is how many more stars would unlock a hero. The one named on the command line needs none.
func (p *heroPicker) missingStars(s *shell.Shell, c *content.Character) int {
	if c.ID == s.Preset.Character {
		return 0
	}
	return max(0, p.book.Rules.Rarities.Row(c.Rarity).Stars-s.Scores.TotalStars())
}

func (p *heroPicker) Draw(s *shell.Shell) {
	room := p.page(s, "Choose your hero for "+p.book.Library.Maps.GetOrFirst(p.setup.Map).Name)
	foot := room.CutBottom(46, 16)
	s.Scrolled(&p.list, room.CutLeft(270, 18), func(list *gfx.Rect) {
		list.CutTop(4, 0)
		for _, c := range s.Library.Characters.All() {
			p.drawRow(s, c, list.CutTop(heroRow, heroGap))
		}
	})
	s.Panel(room)
	inside := room.Inset(22, 18)
	p.drawPortrait(s, inside.CutLeft(320, 28))
	s.Scrolled(&p.powers, inside, func(list *gfx.Rect) {
		p.drawAbilities(s, list)
		p.drawTowers(s, list)
	})

	if s.Button("Back", foot.CutLeft(150, 0), ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		s.Go(p.back)
	}
	begin, missing := foot.CutRight(300, 20), p.missingStars(s, p.chosen)
	s.Amount(foot, "star", words.Plural(s.Scores.TotalStars(), "star", "stars")+" earned", ui.Strong.Sized(16).Aligned(gfx.Right))
	if missing > 0 {
		if s.Button("Needs "+words.Plural(missing, "more star", "more stars"), begin, ui.Dimmed).Clicked {
			s.Speaker.Play(sound.Refuse, 0)
			s.Notify("Win maps to earn stars: up to three on each.", ui.Gold)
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
	r.CutTop(8, 0)
	s.Text(c.Name, r.CutTop(24, 0), ui.Heading.Sized(18).In(look.Caption().Color))
	s.Text(words.Name(c.Class)+" · "+words.Style(c.FightingStyle), r.CutTop(18, 0), ui.Small)
	if locked {
		s.Amount(r.CutTop(18, 0), "lock", words.Plural(p.book.Rules.Rarities.Row(c.Rarity).Stars, "star", "stars"), ui.Small.In(ui.Gold))
	}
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
	s.Text("Abilities", room.CutTop(24, 6), ui.Heading.Sized(19))
	// What has no name of its own is told with the hero's attack and defences.
	rest := *p.chosen
	rest.Abilities = slices.DeleteFunc(slices.Clone(rest.Abilities), func(e content.AbilityEntry) bool { return e.Ability.Name != "" })
	for _, ability := range p.chosen.Abilities.All() {
		if ability.Name == "" {
			continue
		}
		card := p.book.Ability(ability, p.chosen.FightingStyle, maps.One)
		text := *room
		s.Picture(card.Picture, gfx.R(text.X, text.Y, 54, 54), gfx.White)
		text.CutLeft(54, 12)
		s.Text(card.Title, text.CutTop(20, 0), ui.Strong.Sized(15))
		s.Paragraph(card.Description, &text, ui.Small.Sized(13))
		s.CardBody(&card, &text)
		room.CutTop(max(58, text.Y-room.Y), 12)
	}
	if notes := p.book.Notes(&rest); len(notes) > 0 {
		s.CardBody(&words.Card{Notes: notes}, room)
		room.CutTop(10, 0)
	}
}

func (p *heroPicker) drawTowers(s *shell.Shell, room *gfx.Rect) {
	const columns, height, gap = 5, 122, 8
	s.Text("Towers", room.CutTop(24, 6), ui.Heading.Sized(19))
	for i, id := range p.chosen.Towers {
		def, r := ecs.NewDef(s.Library, components.Tower, id), room.Cell(i, columns, height, gap)
		if s.Face(def.Name, r, ui.Plain).Hot {
			s.Tip(r, p.book.Definition(def, ecs.Unscaled()))
		}
		r = r.Inset(4, 3)
		s.Picture(def.Look.Graphic, r.CutTop(76, 0), gfx.White)
		s.Text(def.Name, r.CutTop(18, 0), ui.Strong.Sized(13).Aligned(gfx.Centre))
		s.Amount(r, "coin", words.Count(def.Tower.Price()), ui.Strong.Sized(13).In(ui.Gold).Aligned(gfx.Centre))
	}
	room.CutTop(gfx.GridHeight(len(p.chosen.Towers), columns, height, gap), 0)
}
