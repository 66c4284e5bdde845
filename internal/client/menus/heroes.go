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
)

type heroPicker struct {
	plan
	back shell.Screen
	book words.Book
	// towers are those that the game sets in place of the hero's.
	towers       []content.ID
	chosenAt     float64
	list, powers ui.Scroll
}

func newHeroPicker(s *shell.Shell, from *plan, back shell.Screen) *heroPicker {
	l := s.Library
	p := &heroPicker{plan: *from, back: back, book: words.Book{Library: l, Rules: l.Rules.GetOrFirst(from.chosen.Rules)}}
	p.hero = cmp.Or(p.hero, usualHero(s))
	if w, err := ecs.New(l, p.setup(s)); err == nil { // Begin reports one that cannot be played.
		p.towers = w.SetTowers()
	}
	p.list.To(float64(slices.Index(l.Characters.All(), p.hero)-7) * (heroRow + heroGap))
	return p
}

// usualHero returns the one that the command line names, or that was last played.
func usualHero(s *shell.Shell) *content.Character {
	heroes := &s.Library.Characters
	return cmp.Or(heroes.Get(s.Preset.Character), heroes.Get(s.Settings.Character), heroes.GetOrFirst(""))
}

// HeroLocked says what would unlock a hero, as in "Win Moonwood". It is "" for one that can be played.
func HeroLocked(s *shell.Shell, hero *content.Character) string {
	return heroLock(s, hero, s.Library.Rules.GetOrFirst(""))
}

func heroLock(s *shell.Shell, hero *content.Character, rules *content.Rules) string {
	if need := s.Progress().HeroNeed(hero, rules); !need.Met() {
		return words.Sentence(words.Need(s.Library, need.Wins, need.Stars))
	}
	return ""
}

const heroRow, heroGap = 62, 5

func (p *heroPicker) Draw(s *shell.Shell) {
	room := p.page(s, "Choose your hero for "+p.chosen.Name)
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
	details := heroDetails{p.book, p.hero, p.hero.Towers}
	if len(p.towers) > 0 {
		details.towers = p.towers
	}
	details.draw(s, inside, &p.powers)

	if s.Button("Back", foot.CutLeft(150, 20), ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		s.Go(p.back)
	}
	begin, setup := foot.CutRight(300, 20), p.setup(s)
	game := p.difficulty.Name
	if len(p.mutators) > 0 {
		drawMutatorIcons(s, setup.Loadout.Mutators, foot.CutRight(min(300, 34*float64(len(p.mutators))), 10).Inset(0, 6))
		if game = words.Plural(len(p.mutators), "mutator", "mutators"); len(p.mutators) == 1 {
			game = p.mutators[0].Name
		}
		game = p.difficulty.Name + " · " + game
	}
	s.Text(game, foot, ui.Strong.Sized(16).Aligned(gfx.Right))
	if lock := heroLock(s, p.hero, p.book.Rules); lock != "" {
		if s.Button("Locked", begin, ui.Dimmed).Clicked {
			s.Speaker.Play(sound.Refuse, 0)
			s.NotifyWith(gfx.Icon("lock"), lock+" to unlock the "+p.hero.Name+".", ui.Gold)
		}
	} else if s.Button("Begin", begin, ui.Primary).Clicked {
		setup.Character, s.Settings.Character = p.hero.ID, p.hero.ID
		s.Report(nil, s.Start(s.Library, setup))
	}
}

func (p *heroPicker) drawRow(s *shell.Shell, c *content.Character, r gfx.Rect) {
	lock := heroLock(s, c, p.book.Rules)
	look := ui.Dimmed.When(lock != "")
	tint := look.Tint()
	if c == p.hero {
		look = ui.Chosen
	}
	if s.Face(c.Name, r, look).Clicked {
		p.hero, p.chosenAt, p.powers = c, s.Time, ui.Scroll{}
	}
	r = r.Inset(6, 3)
	s.Picture(c.Graphic, r.CutLeft(r.H, 6), tint)
	r.CutTop(7, 0)
	line := r.CutTop(24, 0)
	if lock == "" && len(p.mutators) <= 1 {
		s.Stars(line.CutRight(48, 2).Inset(0, 4), s.Scores.StarsOf(p.play(c.ID, p.difficulty.ID)))
	}
	s.Text(c.Name, line, ui.Heading.Sized(18).In(look.Caption().Color))
	if lock != "" {
		s.Amount(r.CutTop(18, 0), "lock", lock, ui.Small.In(ui.Gold))
	} else {
		s.Text(words.Name(c.Class)+" · "+words.Style(c.FightingStyle), r.CutTop(18, 0), ui.Small)
	}
}

func (p *heroPicker) drawPortrait(s *shell.Shell, room gfx.Rect) {
	c := p.hero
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
