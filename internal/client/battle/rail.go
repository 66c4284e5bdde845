package battle

import (
	"cmp"
	"math"
	"strconv"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

const (
	railWidth                     = 72
	emblemPitch, smallEmblemPitch = 46, 30
	spellPitch, smallSpellPitch   = 66, 52
)

// rail is the panel at the left. It holds the spells that the hero's bar does not, and beneath them an emblem for all that bends the game's rules.
type rail struct {
	// shown is decided at the start, so that the field never shifts when something turns up.
	shown                 bool
	spells                places
	spellList, emblemList ui.Scroll
	// emblems is listed anew at the start of each frame.
	emblems []emblem
	// usedAt is when each owner with no body last used an ability.
	usedAt map[*ecs.Def]float64
}

func newRail(w *ecs.World) rail {
	r := rail{shown: len(appendEmblems(nil, w)) > 0, usedAt: map[*ecs.Def]float64{}}
	for owner := range w.Library().Owners() {
		active, manual := 0, false
		for _, a := range owner.Abilities.All() {
			if a.Trigger == content.Active {
				active, manual = active+1, manual || a.Manual
			}
		}
		switch owner.Definition.(type) {
		case *content.Item, *content.Weapon, *content.Status:
			r.shown = r.shown || active > 0
		case *content.NPC:
			r.shown = r.shown || manual
		case *content.Character:
			r.shown = r.shown || active > barPlaces
		case *content.WaveSet:
			r.shown = r.shown || owner.Definition == w.Waves()
		}
	}
	return r
}

// emblem is one relic, mutator or talent, or the abilities of the map, the difficulty or a wave.
type emblem struct {
	def *ecs.Def
	// kind says what it is, and icon stands in for its picture.
	kind, icon string
	coming     bool
}

func waveDef(w *ecs.World, number int) *ecs.Def {
	if def := w.Def(components.Wave, content.ID(strconv.Itoa(number))); def != nil && len(def.Abilities()) > 0 {
		return def
	}
	return nil
}

// appendEmblems lists them from the bottom of the rail up, so those that come and go are last.
func appendEmblems(all []emblem, w *ecs.World) []emblem {
	for _, group := range [...]struct {
		of         components.Kind
		kind, icon string
	}{
		{components.Difficulty, "Difficulty", "skull"}, {components.Map, "This map", "book"}, {components.Mutator, "Mutator", ""},
		{components.Relic, "Relic", ""}, {components.Talent, "Talent", ""}, {components.Wave, "Under way", "flag"},
	} {
		if group.of == components.Map {
			// A map with only defences has no entity.
			if w.Map().HasRules() {
				all = append(all, emblem{def: w.Def(group.of, w.Map().ID), kind: group.kind, icon: group.icon})
			}
			continue
		}
		for _, e := range w.All(group.of) {
			all = append(all, emblem{def: e.Def(), kind: group.kind, icon: group.icon})
		}
	}
	if def := waveDef(w, w.Ledger().Wave+1); def != nil && w.HasNextWave() {
		all = append(all, emblem{def, "The next wave", "flag", true})
	}
	return all
}

// graphicOf returns the picture of what is not on the field, or "".
func graphicOf(def *ecs.Def) content.Ref {
	switch {
	case def.Item != nil:
		return def.Item.Graphic
	case def.Talent != nil:
		return def.Talent.Graphic
	case def.Relic != nil:
		return def.Relic.Graphic
	case def.Mutator != nil:
		return def.Mutator.Graphic
	}
	return ""
}

func (e emblem) picture() content.Ref {
	picture := graphicOf(e.def)
	for _, ability := range e.def.Abilities() {
		picture = cmp.Or(picture, ability.Graphic)
	}
	if picture == "" && e.icon != "" {
		return gfx.Icon(e.icon)
	}
	return picture
}

func (a *arena) emblemCard(e emblem) words.Card {
	card := a.book.Definition(e.def, ecs.Unscaled())
	if e.def.Talent != nil {
		card = a.talentCard(e.def.ID)
	}
	if card.Picture = e.picture(); e.def.Relic == nil {
		card.Subtitle = e.kind
	}
	return card
}

// emblemGrid lays out so many emblems: large in one column if they fit a height, and else small in two.
func emblemGrid(count int, height float64) (columns int, pitch float64) {
	if emblemPitch*float64(count) <= height {
		return 1, emblemPitch
	}
	return 2, smallEmblemPitch
}

// drawEmblems takes room for them off the bottom of the rail, up to a height.
func (a *arena) drawEmblems(s *shell.Shell, room *gfx.Rect, tallest float64) {
	all := a.rail.emblems
	columns, pitch := emblemGrid(len(all), tallest)
	height := gfx.GridHeight(len(all), columns, pitch, 0)
	s.Scrolled(&a.rail.emblemList, room.CutBottom(min(tallest, height), 4), func(list *gfx.Rect) {
		grid := list.CutTop(height, 0)
		for i, e := range all {
			cell := gfx.R(grid.X, grid.Bottom()-pitch*float64(1+i/columns), grid.W, pitch)
			side := min(pitch-4/float64(columns), cell.W/float64(columns))
			r := gfx.Around(cell.Column(i%columns, columns, 0).Centre(), side, side)
			if a.drawEmblem(s, r, e); s.Touch(e.kind+" "+e.def.Name, r).Hot {
				s.Tip(cell.Inset(-6, 0), a.emblemCard(e))
			}
		}
	})
}

// flashTime is the seconds for which an emblem shows that it has fired.
const flashTime = 0.9

// flash lets one flash end before the next, so that what fires on every hit beats and does not stay lit.
func (r *rail) flash(def *ecs.Def, now float64) {
	if at, used := r.usedAt[def]; !used || now-at >= flashTime {
		r.usedAt[def] = now
	}
}

func (a *arena) drawEmblem(s *shell.Shell, r gfx.Rect, e emblem) {
	s.Well(r)
	switch {
	case e.def.Relic != nil:
		tint := ui.RarityColor(e.def.Relic.Rarity)
		s.Outline(r, 7, 1, tint.Fade(0.7), tint.Fade(0.35))
	case e.def.Mutator != nil:
		s.Round(r, 7, ui.Red.Fade(0.3), ui.Red.Fade(0.1))
	}
	flash, grow := 0.0, 0.0
	if at, used := a.rail.usedAt[e.def]; used && s.Time-at < flashTime {
		flash = 1 - (s.Time-at)/flashTime
	}
	if s.Settings.Flashes {
		grow = 0.25 * flash * flash
	}
	if picture := e.picture(); picture != "" {
		s.Sprite(gfx.Sprite{Ref: picture, At: r.Centre(), Anchor: gfx.Middle, Size: r.W * 0.88, Grow: grow, Tint: ui.Dimmed.When(e.coming).Tint()})
	} else {
		ui.Initial(s.Canvas, r.Inset(r.W/7, r.W/7), e.def.Name, ui.ColorOf(e.def.Name))
	}
	if flash > 0 {
		s.Outline(r, 7, 2.5, ui.Gold.Fade(1.5*flash), ui.Gold.Fade(1.5*flash))
	}
	if grow > 0 {
		s.Glow(r.Centre(), r.W, r.W, ui.Gold.Light(0.7*flash))
	}
	if e.coming {
		s.Text("next", gfx.R(r.X, r.Bottom()-15, r.W, 14), ui.Label.Sized(11).In(ui.Gold))
	}
}

// drawRail is given the spells that the hero's bar has no place for.
func (b *Battle) drawRail(s *shell.Shell, r gfx.Rect, spells []spell) {
	room, count := slab(s, r).Inset(2, 4), float64(max(1, len(b.rail.spells)))
	// Many emblems crowd the spells a little, before either list must scroll.
	crowd := gfx.GridHeight(len(b.rail.emblems), 2, smallEmblemPitch, 0)
	pitch := max(smallSpellPitch, min(spellPitch, math.Floor((room.H-crowd-4)/count)))
	b.drawEmblems(s, &room, max(room.H/2, room.H-pitch*count-4))
	s.Scrolled(&b.rail.spellList, room, func(list *gfx.Rect) {
		cell := func(i int) gfx.Rect { return list.Cell(i, 1, pitch-4, 4) }
		b.rail.spells.fill(spells, func(i int) bool { return !s.Over(cell(i)) })
		for i, tool := range b.rail.spells {
			if k := indexOf(spells, tool); k >= 0 {
				b.drawSpell(s, cell(i), spells[k], shell.ExtraKey(i))
			} else {
				drawEmptyPlace(s, cell(i))
			}
		}
		if len(b.rail.spells) == 0 {
			drawEmptyPlace(s, cell(0))
		}
		list.CutTop(pitch*float64(len(b.rail.spells)), 0)
	})
}

func drawEmptyPlace(s *shell.Shell, r gfx.Rect) {
	r.CutBottom(18, 0)
	r = gfx.Around(r.Centre(), r.H-2, r.H-2)
	s.Well(r)
	if s.Picture(gfx.Icon("magic"), r.Inset(10, 10), gfx.White.Fade(0.2)); s.Over(r) {
		s.Say(r.Inset(-8, 0), "An empty place", "The abilities that items and relics let you cast appear here.")
	}
}
