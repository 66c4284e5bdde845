package battle

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/session"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
	"crawler/systems"
)

// barPlaces is the most of the hero's abilities that its bar holds.
const barPlaces = 4

// barWorthy reports whether an ability belongs on the hero's bar. One that works by itself needs a name or a picture.
func barWorthy(a *content.Ability) bool {
	return a.Trigger == content.Active || a.Name != "" || a.Graphic != ""
}

// barSlots picks those for the hero's bar: what it and its talents can cast, and then its own passive ones while there is a place.
func barSlots(w *ecs.World) (picked []*components.Slot) {
	hero := w.Hero()
	own := hero.Slots()[:len(hero.Def().Abilities())]
	for _, c := range systems.Castables(hero) {
		giver := w.Get(c.Slot.Item)
		if giver != nil && giver.Def().Talent != nil || slices.ContainsFunc(own, func(s components.Slot) bool {
			return s.Ability == c.Slot.Ability && giver == nil || s.Ability.ID == c.Slot.Ability.Replaces
		}) {
			picked = append(picked, c.Slot)
		}
	}
	for i := range own {
		if a := own[i].Ability; a.Trigger != content.Active && barWorthy(a) {
			picked = append(picked, &own[i])
		}
	}
	return picked[:min(len(picked), barPlaces)]
}

// barRoom leaves room for what a hero can learn, and for whatever an ability can turn it into, so that no button moves when it does.
func barRoom(w *ecs.World) int {
	worthy := func(def *ecs.Def) int {
		return len(slices.DeleteFunc(slices.Clone(def.Abilities()), func(a *content.Ability) bool { return !barWorthy(a) }))
	}
	room := worthy(w.Def(components.Hero, w.Setup().Character))
	for _, ability := range w.Library().EveryAbility() {
		for _, effect := range ability.Effects {
			if form := w.Def(components.Hero, effect.Into); form != nil {
				room = max(room, worthy(form))
			}
		}
	}
	return min(room+len(w.TalentChoices()), barPlaces)
}

// drawBottom returns those of some spells that the hero's bar has no place for.
func (b *Battle) drawBottom(s *shell.Shell, r gfx.Rect, spells []spell) []spell {
	hero := b.World().Hero()
	own := barSlots(b.World())
	b.barRoom = max(b.barRoom, len(own))
	abilityWidth := r.W * 0.05 * float64(b.barRoom)
	left := slab(s, r.CutLeft(r.W*0.215+abilityWidth+66, 0)).Inset(4, 4)
	b.drawBag(s, left.CutRight(50, 6))
	abilities := left.CutRight(abilityWidth, 6)
	b.drawHero(s, left, hero)
	keyed := 0
	for place, slot := range own {
		cell := abilities.Column(place, b.barRoom, 3)
		if k := indexOf(spells, session.Tool{Do: ecs.Cast, ID: slot.Ability.ID}); k >= 0 {
			b.drawSpell(s, cell, spells[k], shell.AbilityKey(keyed))
			spells, keyed = slices.Delete(spells, k, k+1), keyed+1
		} else {
			b.drawPassive(s, cell, hero, slot)
		}
	}
	b.guide.point(s, castStep, abilities)
	bar := slab(s, r).Inset(4, 3)
	b.drawBuildBar(s, bar)
	b.guide.point(s, chooseStep, bar)
	return spells
}

func (b *Battle) drawHero(s *shell.Shell, r gfx.Rect, hero *ecs.Entity) {
	w, portrait := b.World(), r.CutLeft(r.H-8, 8).Inset(0, 2)
	look := ui.Chosen.When(b.Selected() == hero)
	touch := s.Face("Hero", portrait, look)
	s.Picture(hero.Def().Look.Graphic, portrait, ui.Dimmed.When(!hero.Alive()).Tint())
	if touch.Hot && w.NoHero() {
		s.Say(portrait, hero.Def().Name, words.Sentence(w.Forbidden(ecs.Move).Error())+".")
	} else if touch.Hot {
		s.Say(portrait, s.Keyed(hero.Def().Name, shell.Hero), "Right-click the field to send the hero there.")
	}
	if touch.Clicked || s.Pressed(shell.Hero) {
		b.Select(hero.ID())
	}
	b.guide.point(s, moveStep, portrait)
	career, health := hero.Career(), hero.Health()
	if head := r.CutTop(37, 4); !b.offerTalent(s, head) {
		s.Text(hero.Def().Name, head.CutTop(20, 0), ui.Heading.Sized(16))
		s.Text(fmt.Sprintf("%s · level %d", words.Name(hero.Def().Character.Class), career.Level), head, ui.Small)
	}
	bar, text := r.CutTop(17, 4), fmt.Sprintf("%d / %d", health.Now.Round(), health.Max.Round())
	switch {
	case w.NoHero():
		text = "Stays away"
	case !hero.Alive() && w.InRespite():
		text = fmt.Sprintf("Back %d s into the wave", secondsUntil(w, career.ReturnsAt))
	case !hero.Alive():
		text = fmt.Sprintf("Back in %d s", secondsUntil(w, career.ReturnsAt))
	}
	s.Bar(bar, health.Share().Float(), gfx.Hex(0x6fc245))
	s.Text(text, bar, ui.Label.Sized(11))
	share, levels := 1.0, append([]int{0}, w.Rules().Hero.Levels...)
	if career.Level < len(levels) {
		floor := float64(levels[career.Level-1])
		share = (career.Experience.Float() - floor) / max(1, float64(levels[career.Level])-floor)
	}
	s.Bar(r.CutTop(7, 0), share, ui.Violet)
}

func secondsUntil(w *ecs.World, tick content.Tick) int {
	return int((max(0, tick-w.Now()) + content.TicksPerSecond - 1) / content.TicksPerSecond)
}

func (b *Battle) drawPassive(s *shell.Shell, r gfx.Rect, hero *ecs.Entity, slot *components.Slot) {
	name, _ := label(b.World(), hero, slot)
	touch, foot := s.Touch(name, r), r.CutBottom(18, 0)
	b.drawAbilityIcon(s, r, hero, slot, ui.Dimmed.When(!hero.Alive() || slot.Spent()))
	s.Text("auto", foot, ui.Small.Sized(11).Aligned(gfx.Centre))
	if touch.Hot {
		s.Arc(r.Centre(), min(r.W, r.H)/2, 2, 1, ui.Gold)
		s.Tip(r, b.abilityCard(hero, slot))
		b.markAbility(hero, slot.Ability)
	}
}

func (b *Battle) ring(at maps.Point, radius maps.Fixed, tint gfx.Color) {
	b.marks.Rings = append(b.marks.Rings, field.Ring{At: at, Radius: radius, Tint: tint})
}

func (b *Battle) drawBag(s *shell.Shell, r gfx.Rect) {
	r = r.Inset(0, 2)
	touch := s.Face("Bag", r, ui.Plain)
	if touch.Hot {
		s.Say(r, s.Keyed("Bag", shell.Bag), "Wear and sell what you have found.")
	}
	if touch.Clicked || s.Pressed(shell.Bag) {
		b.openBag(s, 0)
	}
	spares := 0
	for range b.World().Items(components.InBag) {
		spares++
	}
	label := "Bag"
	if spares >= b.World().Rules().Hero.Bag {
		label = "Full"
	} else if spares > 0 {
		label = fmt.Sprintf("Bag %d", spares)
	}
	s.Text(label, r.CutBottom(22, 0).Inset(2, 0), ui.Strong.Sized(12).Aligned(gfx.Centre))
	s.Picture(gfx.Icon("bag"), r.Inset(5, 3), gfx.White)
}

// toolDef returns what a tool places, or nil.
func (b *Battle) toolDef(tool session.Tool) *ecs.Def {
	switch tool.Do {
	case ecs.Build:
		return b.World().Def(components.Tower, tool.ID)
	case ecs.PlaceTrap:
		return b.World().Def(components.Trap, tool.ID)
	default:
		return nil
	}
}

func cost(def *ecs.Def) int {
	if def.Trap != nil {
		return def.Trap.Cost
	}
	return def.Tower.Price()
}

func (b *Battle) drawBuildBar(s *shell.Shell, r gfx.Rect) {
	const narrowest, widest, gap = 38, 78, 3
	var tools []session.Tool
	for _, id := range b.World().Buildable() {
		tools = append(tools, session.Tool{Do: ecs.Build, ID: id})
	}
	for _, id := range b.World().Map().Kit {
		tools = append(tools, session.Tool{Do: ecs.PlaceTrap, ID: id})
	}
	if room := int(r.W / narrowest); len(tools) > room {
		perPage := max(1, room-1)
		if s.Button("▶", r.CutRight(narrowest-gap, gap), ui.Plain).Clicked {
			b.barPage++
		}
		b.barPage %= (len(tools) + perPage - 1) / perPage
		tools = tools[b.barPage*perPage : min(len(tools), (b.barPage+1)*perPage)]
	}
	r = gfx.Around(r.Centre(), min(r.W, widest*float64(len(tools))), r.H)
	for i, tool := range tools {
		b.drawTool(s, r.Column(i, len(tools), gap), tool, shell.BuildKey(i))
	}
}

func (b *Battle) drawTool(s *shell.Shell, r gfx.Rect, tool session.Tool, key shell.Hotkey) {
	def := b.toolDef(tool)
	look, price := ui.Dimmed.When(cost(def) > b.World().Ledger().Gold), b.priceStyle(cost(def)).Aligned(gfx.Centre)
	tint := look.Tint()
	if b.Tool == tool {
		look = ui.Chosen
	}
	touch := s.Face(def.Name, r, look)
	b.teacher.pointAtTool(s, tool, b.Tool, r)
	if touch.Hot && !s.Input.Down {
		card := b.book.Definition(def, ecs.Unscaled())
		card.Hint = "Click, then click the field; or drag it there."
		s.Tip(r, card)
	}
	// It is picked up on the press, so that it can be dragged onto the field.
	if touch.Pressed || s.Pressed(key) {
		held := b.Tool
		if b.Select(0); held != tool {
			b.Tool = tool
		}
		b.pointer.carrying = touch.Pressed
	}
	if r.W < 44 {
		price = price.Sized(12)
	}
	s.Amount(r.CutBottom(20, -4), "coin", words.Count(cost(def)), price)
	if def.Tower != nil {
		s.Figure(def.Look.Graphic, gfx.R(r.X+4, r.Y+13, r.W-8, r.H-17), tint)
	} else {
		s.Picture(def.Look.Graphic, r.Inset(0, 1).Move(0, 4), tint)
	}
	s.Text(s.KeyName(key), gfx.R(r.X+5, r.Y+3, r.W-8, 14), ui.Label.Sized(11).In(ui.Muted).Aligned(gfx.Left))
}
