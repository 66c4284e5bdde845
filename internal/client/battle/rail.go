package battle

import (
	"cmp"
	"slices"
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
	railWidth   = 68
	emblemPitch = 46
	spellPitch  = 66
)

// rail is the panel at the left. It holds the spells that the hero's bar does not, and beneath them an emblem for all that bends the game's rules.
type rail struct {
	// shown is decided at the start, so that the field never shifts when something turns up.
	shown                 bool
	spells                places
	spellList, emblemList ui.Scroll
	// usedAt is when each owner with no body last used an ability.
	usedAt map[*ecs.Def]float64
}

func newRail(w *ecs.World) rail {
	r := rail{shown: len(emblems(w)) > 0, usedAt: map[*ecs.Def]float64{}}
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

// emblems lists them from the bottom of the rail up, so those that come and go are last.
func emblems(w *ecs.World) (all []emblem) {
	for _, group := range [...]struct {
		of         components.Kind
		kind, icon string
	}{
		{components.Difficulty, "Difficulty", "skull"}, {components.Map, "This map", "book"}, {components.Mutator, "Mutator", ""},
		{components.Relic, "Relic", ""}, {components.Talent, "Talent", ""}, {components.Wave, "Under way", "flag"},
	} {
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
	card.Subtitle, card.Picture = e.kind, e.picture()
	return card
}

// drawEmblems takes room for them off the bottom of the rail, up to a height.
func (a *arena) drawEmblems(s *shell.Shell, room *gfx.Rect, w *ecs.World, tallest float64) {
	all := emblems(w)
	s.Scrolled(&a.rail.emblemList, room.CutBottom(min(tallest, emblemPitch*float64(len(all))), 4), func(list *gfx.Rect) {
		for _, e := range slices.Backward(all) {
			cell := list.CutTop(emblemPitch, 0)
			r := gfx.Around(cell.Centre(), emblemPitch-4, emblemPitch-4)
			s.Well(r)
			if picture := e.picture(); picture != "" {
				s.Picture(picture, r.Inset(4, 4), ui.Dimmed.When(e.coming).Tint())
			} else {
				ui.Initial(s.Canvas, r.Inset(6, 6), e.def.Name, ui.ColorOf(e.def.Name))
			}
			if e.coming {
				s.Text("next", gfx.R(r.X, r.Bottom()-15, r.W, 14), ui.Label.Sized(11).In(ui.Gold))
			}
			if at, used := a.rail.usedAt[e.def]; used && s.Time-at < 1 {
				s.Outline(r, 7, 2, ui.Gold.Fade(1-(s.Time-at)), ui.Gold.Fade(1-(s.Time-at)))
			}
			if s.Touch(e.kind+" "+e.def.Name, r).Hot {
				s.Tip(cell.Inset(-6, 0), a.emblemCard(e))
			}
		}
	})
}

// drawRail is given the spells that the hero's bar has no place for.
func (b *Battle) drawRail(s *shell.Shell, r gfx.Rect, spells []spell) {
	room := slab(s, r).Inset(3, 4)
	b.drawEmblems(s, &room, b.World(), max(room.H/2, room.H-spellPitch*float64(max(1, len(b.rail.spells)))-4))
	s.Scrolled(&b.rail.spellList, room, func(list *gfx.Rect) {
		cell := func(i int) gfx.Rect { return list.Cell(i, 1, spellPitch-4, 4) }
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
		list.CutTop(spellPitch*float64(len(b.rail.spells)), 0)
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
