package descent

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/descent"
	"crawler/internal/play/store"
)

// start is the mouth of the dungeon, where a hero and a peril are chosen.
type start struct {
	hall *hall
	def  *content.Descent
	hero *content.Character
	// given is what the command line has named, which needs no unlocking.
	given descent.Setup
	seed  uint64
	peril int
	// scout proves the first floors while the player chooses. It is nil if the choices make no descent.
	scout    *scout
	results  store.DescentResults
	progress store.DescentProgress
	// underWay is the descent that Continue resumes, once it has been looked for.
	underWay *store.DescentInfo
	looked   bool
	// age is the seconds for which the screen has been shown, and chosenAt that at which the hero was chosen.
	age, chosenAt float64
	perilList     ui.Scroll
}

func newStart(s *shell.Shell, given descent.Setup) shell.Screen {
	l := s.Library
	if len(l.Descents.All()) == 0 {
		return menus.Title(s)
	}
	st := &start{hall: newHall(l.Themes.GetOrFirst(""), 0), given: given, seed: rand.Uint64N(descent.ShortSeeds), peril: given.Peril, chosenAt: -1}
	if s.FixedSeed {
		st.seed = s.Preset.Seed
	}
	st.hero = cmp.Or(l.Characters.Get(given.Character), l.Characters.Get(s.Settings.Character), l.Characters.GetOrFirst(""))
	st.turnTo(s, cmp.Or(l.Descents.Get(given.Descent), l.Descents.GetOrFirst("")))
	return st
}

func (st *start) turnTo(s *shell.Shell, def *content.Descent) {
	st.def, st.results = def, s.DescentResults(def.ID)
	st.progress = st.results.Progress(def)
	st.setPeril(s, st.peril)
}

// topPeril is the highest level that may be chosen.
func (st *start) topPeril() int {
	return min(len(st.def.Perils), max(st.progress.Peril, st.given.Peril))
}

func (st *start) setPeril(s *shell.Shell, level int) {
	st.Leave(s)
	st.peril, st.scout = min(level, st.topPeril()), nil
	if run, err := descent.New(s.Library, st.setup()); err == nil {
		st.scout = newScout(run.Floors())
		st.scout.ahead(1)
	}
}

func (st *start) setup() descent.Setup {
	return descent.Setup{Descent: st.def.ID, Character: st.hero.ID, Seed: st.seed, Peril: st.peril, Tier: st.progress.Tier}
}

// begin opens a descent. One that is under way keeps its own file, and the player is told so.
func (st *start) begin(s *shell.Shell, setup descent.Setup) {
	var proven *descent.Floors
	if st.scout != nil {
		proven = st.scout.floors
	}
	if s.Report(nil, begin(s, setup, proven)) && st.underWay != nil && st.underWay.Err == nil {
		s.Notify("Your other descent is kept, under Saved descents.", ui.Gold)
	}
}

// Update implements shell.Screen.
func (st *start) Update(s *shell.Shell, elapsed time.Duration) {
	st.age += min(elapsed.Seconds(), 0.1)
	if s.Speaker.SetScene("", sound.Menu); st.scout != nil {
		st.scout.raiseCrash()
	}
}

// Leave implements shell.Screen.
func (st *start) Leave(*shell.Shell) {
	if st.scout != nil {
		st.scout.stop()
	}
}

// Refresh implements shell.Refresher.
func (st *start) Refresh(s *shell.Shell, _ bool) {
	st.Leave(s)
	s.Swap(toStart(s))
}

func (st *start) Draw(s *shell.Shell) {
	if s.Top() != nil {
		st.looked = false
	} else if !st.looked {
		st.looked, st.underWay = true, s.LatestDescent()
	}
	st.hall.draw(s, 1)
	stage := stageOf(s)
	room := stage.Inset(20, 18)
	left, right := room.CutLeft(320, 20), room.CutRight(320, 20)
	st.drawGate(s, stage)
	st.drawDescend(s, gfx.Around(room.CutBottom(52, 12).Centre(), 320, 52))
	st.drawHeroes(s, room.CutBottom(68, 0))
	st.drawTitle(s, room)
	if s.Button("Back", left.CutBottom(42, 12).Column(0, 2, 0), ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		s.Go(menus.Title(s))
	}
	st.drawHeroCard(s, left.CutTop(250, 12))
	st.drawPeril(s, left)
	st.drawOthers(s, right)
	dim(s, s.Bounds(), 1-eased(st.age, fadeTime))
}

func (st *start) drawGate(s *shell.Shell, stage gfx.Rect) {
	gate := gfx.R(stage.Centre().X-185, stage.Y+floorLine+36-370, 370, 370)
	s.Picture(art("gate"), gate, gfx.White)
	deep, heat := gfx.V(gate.Centre().X, gate.Y+gate.H*0.76), float64(st.peril)/float64(max(1, len(st.def.Perils)))
	light := firelight.Mix(gfx.Hex(0xff2a1a), heat)
	s.Glow(deep, 150+110*heat, 170+110*heat, light.Light((0.3+0.3*heat)*flicker(s.Time/2)))
	s.Glow(gfx.V(deep.X, gate.Bottom()+40), 300, 80, light.Light(0.3))
	drawMotes(s, gfx.Around(deep.Up(40), 170, 260), 14+int(30*heat), light.Light(1))
	drawHero(s, st.hero, gfx.V(deep.X-128, gate.Bottom()+86), 210, st.age-st.chosenAt)
}

func (st *start) drawTitle(s *shell.Shell, room gfx.Rect) {
	line, all := room.CutTop(46, 0).Move(0, -6), s.Library.Descents.All()
	s.Glow(line.Centre().Up(-12), 340, 80, ui.Night.Fade(0.85))
	if len(all) > 1 {
		place := slices.Index(all, st.def)
		if s.Button("◀", line.CutLeft(40, 6).Inset(0, 4), ui.Plain).Clicked {
			st.turnTo(s, all[(place+len(all)-1)%len(all)])
		}
		if s.Button("▶", line.CutRight(40, 6).Inset(0, 4), ui.Plain).Clicked {
			st.turnTo(s, all[(place+1)%len(all)])
		}
	}
	s.Text(st.def.Name, line, ui.Title.Sized(40))
	s.Text(st.def.Description, room.CutTop(20, 0).Move(0, -6), ui.Label.Sized(15))
}

// locked returns why a hero cannot be chosen, or "".
func (st *start) locked(s *shell.Shell, hero *content.Character) string {
	if hero.ID == st.given.Character {
		return ""
	}
	if need := menus.HeroLocked(s, hero); need != "" {
		return need + " to unlock this hero."
	}
	return ""
}

func (st *start) drawDescend(s *shell.Shell, r gfx.Rect) {
	why, look := st.locked(s, st.hero), ui.Primary
	if why != "" {
		look = ui.Dimmed
	}
	touch := s.Face("Descend", r, look)
	s.Text("Descend", r, ui.Heading.Sized(24).In(look.Caption().Color).Aligned(gfx.Centre))
	switch {
	case touch.Clicked && why != "":
		s.Speaker.Play(sound.Refuse, 0)
		s.Notify(why, ui.Gold)
	case touch.Clicked:
		s.Settings.Character = st.hero.ID
		st.begin(s, st.setup())
	}
}

// drawHeroes shows a page of heroes, which is all of them unless packs have added many.
func (st *start) drawHeroes(s *shell.Shell, row gfx.Rect) {
	const perPage = 8
	all := s.Library.Characters.All()
	first := slices.Index(all, st.hero) / perPage * perPage
	choose := func(hero *content.Character) { st.hero, st.chosenAt = hero, st.age }
	if len(all) > perPage {
		more := row.CutRight(30, 4)
		if s.Face("More heroes", more, ui.Plain).Clicked {
			choose(all[(first+perPage)%((len(all)+perPage-1)/perPage*perPage)])
		}
		s.Text("▶", more, ui.Plain.Caption())
	}
	page := all[first:min(len(all), first+perPage)]
	row = gfx.Around(row.Centre(), row.W*float64(len(page))/perPage, row.H)
	for i, hero := range page {
		r, why := row.Column(i, len(page), 4), st.locked(s, hero)
		touch := s.Face(hero.Name, r, ui.Chosen.When(hero == st.hero))
		if s.Picture(hero.Graphic, r, ui.Dimmed.When(why != "").Tint()); why != "" {
			s.Picture(gfx.Icon("lock"), gfx.R(r.Right()-23, r.Y+3, 20, 20), gfx.White)
		}
		if touch.Hot {
			s.Say(r, hero.Name, why)
		}
		if touch.Clicked {
			choose(hero)
		}
	}
}

func (st *start) drawHeroCard(s *shell.Shell, r gfx.Rect) {
	s.Floating(r)
	room, hero := r.Inset(16, 12), st.hero
	book := words.Book{Library: s.Library, Rules: s.Library.Rules.GetOrFirst(st.def.Rules)}
	s.Text(hero.Name, room.CutTop(30, 0), ui.Heading.Sized(24))
	s.Text(words.Name(hero.Class)+" · "+words.Style(hero.FightingStyle), room.CutTop(20, 2), ui.Strong.In(ui.Violet))
	details, towers := room.CutBottom(32, 8), room.CutBottom(72, 4)
	if why := st.locked(s, hero); why != "" {
		drawLines(s, why, room, ui.Body.Sized(13).In(ui.Gold))
	} else {
		drawLines(s, hero.Description, room, ui.Small.Sized(13))
	}
	s.Text("Starts with", towers.CutTop(20, 2), ui.Small.Sized(13).In(ui.Parchment))
	families := st.def.StartOf(hero)
	for i, id := range families {
		cell, def := towers.Column(i, max(2, len(families)), 4), ecs.NewDef(s.Library, components.Tower, id)
		if touch := s.Face(def.Name, cell, ui.Plain); touch.Hot {
			s.Tip(cell, book.Family(def.Tower))
		}
		if s.Figure(def.Look.Graphic, cell.CutLeft(min(cell.W, cell.H), 0).Inset(4, 5), gfx.White); cell.W > 40 {
			s.Text(def.Name, cell.Inset(2, 0), ui.Strong.Sized(13))
		}
	}
	if s.Button("Abilities and talents", details, ui.Plain).Clicked {
		s.Open(&heroSheet{hero: hero})
	}
}
