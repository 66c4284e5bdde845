package battle

import (
	"fmt"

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
)

func (b *Battle) drawBottom(s *shell.Shell, r gfx.Rect) {
	hero := b.World().Hero()
	own := len(hero.Def().Abilities())
	abilityWidth := min(r.W*0.05*float64(own), r.W*0.2)
	left := slab(s, r.CutLeft(r.W*0.215+abilityWidth+66, 0)).Inset(4, 4)
	b.drawBag(s, left.CutRight(50, 6))
	abilities := left.CutRight(abilityWidth, 6)
	b.drawHero(s, left, hero)
	keyed := 0
	for i := range own {
		slot, key := &hero.Caster().Slots[i], shell.Hotkey("")
		if slot.Ability.Trigger == content.Active {
			key, keyed = shell.AbilityKey(keyed), keyed+1
		}
		b.drawAbility(s, abilities.Column(i, own, 3), slot, key)
	}
	b.guide.point(s, castStep, abilities)
	bar := slab(s, r).Inset(4, 3)
	b.drawBuildBar(s, bar)
	b.guide.point(s, chooseStep, bar)
}

func (b *Battle) drawHero(s *shell.Shell, r gfx.Rect, hero *ecs.Entity) {
	w, portrait := b.World(), r.CutLeft(r.H-8, 8).Inset(0, 2)
	look := ui.Chosen.When(b.Selected() == hero)
	touch := s.Face("Hero", portrait, look)
	s.Picture(hero.Def().Look.Graphic, portrait, ui.Dimmed.When(!hero.Alive()).Tint())
	if touch.Hot {
		s.Say(portrait, s.Keyed(hero.Def().Name, shell.Hero), "Right-click the field to send the hero there.")
	}
	if touch.Clicked || s.Pressed(shell.Hero) {
		b.Select(hero.ID())
	}
	b.guide.point(s, moveStep, portrait)
	career, health := hero.Career(), hero.Health()
	s.Text(hero.Def().Name, r.CutTop(20, 0), ui.Heading.Sized(16))
	s.Text(fmt.Sprintf("%s · level %d", words.Name(hero.Def().Character.Class), career.Level), r.CutTop(17, 4), ui.Small)
	bar, text := r.CutTop(17, 4), fmt.Sprintf("%d / %d", health.Now.Round(), health.Max.Round())
	if !hero.Alive() {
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

func (b *Battle) drawAbility(s *shell.Shell, r gfx.Rect, slot *components.Slot, key shell.Hotkey) {
	w, ability := b.World(), slot.Ability
	hero, tool := w.Hero(), session.Tool{Do: ecs.Cast, ID: ability.ID}
	touch, label := s.Touch(ability.Name, r), r.CutBottom(18, 0)
	radius := min(r.W, r.H) / 2
	s.Picture(ability.Graphic, r, ui.Dimmed.When(!hero.Alive()).Tint())
	if wait := slot.ReadyAt - w.Now(); wait > 0 {
		s.Pie(r.Centre(), radius*0.9, min(1, float64(wait)/float64(ability.Cooldown.Ticks()+1)), ui.Night.Fade(0.75))
		if slot.ReadyAt != components.Forever {
			s.Text(fmt.Sprint(secondsUntil(w, slot.ReadyAt)), r, ui.Label.Sized(17))
		}
	}
	if b.Tool == tool || touch.Hot {
		s.Arc(r.Centre(), radius, 2, 1, ui.Gold)
	}
	if key == "" {
		s.Text("auto", label, ui.Small.Sized(11).Aligned(gfx.Centre))
	} else {
		s.Text(s.KeyName(key), label, ui.Strong.Sized(13).Aligned(gfx.Centre))
	}
	if touch.Hot {
		s.Tip(r, b.book.Ability(ability, hero.Def().Attack.FightingStyle, hero.Stats().Power))
		b.ring(hero.At(), max(ability.Range, ability.Radius), ui.Blue)
	}
	if key == "" || !touch.Clicked && !s.Pressed(key) {
		return
	}
	// An aimed ability is picked up; asking for it again lets it aim itself.
	if aimed := ability.Range > 0 && ability.Target != content.TargetSelf; aimed && b.Tool != tool && w.Now() >= slot.ReadyAt && hero.Alive() {
		b.Select(0)
		b.Tool = tool
	} else if b.do(ecs.Command{Do: ecs.Cast, Ability: ability.ID}) {
		b.Tool = session.Tool{}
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
		s.Open(&bag{battle: b})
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
	const narrowest, widest, gap = 42, 78, 4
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
	look, price := ui.Dimmed.When(cost(def) > b.World().Ledger().Gold), ui.Strong.Sized(13).In(ui.Gold).Aligned(gfx.Centre)
	tint := look.Tint()
	if look == ui.Dimmed {
		price.Color = ui.Red
	}
	if b.Tool == tool {
		look = ui.Chosen
	}
	touch := s.Face(def.Name, r, look)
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
	s.Amount(r.CutBottom(20, -4), "coin", words.Count(cost(def)), price)
	s.Picture(def.Look.Graphic, r.Inset(0, 1), tint)
	s.Text(s.KeyName(key), gfx.R(r.X+5, r.Y+3, r.W-8, 14), ui.Label.Sized(11).In(ui.Muted).Aligned(gfx.Left))
}
