package battle

import (
	"cmp"
	"slices"

	"crawler/components"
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

// pointer is what the mouse is in the middle of.
type pointer struct {
	// carrying is a drag out of the build bar, and painting a drag across the field.
	carrying, painting bool
	// spent is a press that has done its work, so that its release selects nothing.
	spent     bool
	lastTile  maps.Tile
	refusal   string
	refusedAt float64
	// docked is the thing whose hover card has gone to the side panel. It stays there, so as not to jump about.
	docked components.ID
}

// point lets the mouse work on the field.
func (b *Battle) point(s *shell.Shell, port gfx.Rect) {
	if s.Inert {
		return
	}
	menu := &b.panel.menu
	onMenu := menu.sell.W > 0 && s.Over(menu.bounds(len(menu.upgrades)).Inset(-menuGap, -menuGap))
	if s.Input.Pressed {
		b.pointer.spent = onMenu
	}
	b.moveCamera(s, port, b.Tool.ID == "" && !b.pointer.spent)
	if e := b.Selected(); e != nil && b.Tool.ID == "" {
		if b.markReach(e); e.Kind() == components.Tower {
			b.marks.Partners = field.Partners(b.World(), e.Def().Tower, e.At())
		}
	}
	if ability, at := b.Approaching(); ability != nil {
		b.ring(at.Centre(), max(ability.Radius, maps.One/2), ui.Gold)
	}
	over, tile := s.Over(port), b.view.Camera.TileAt(s.Input.Cursor)
	switch {
	case s.Input.RightPressed && b.Tool.ID != "":
		b.Tool = session.Tool{}
	case s.Input.RightPressed && over:
		b.do(ecs.Command{Do: ecs.Move, To: new(b.destination(s, tile))})
	case b.Tool.ID != "":
		b.markTool(s, tile, over)
		b.useTool(s, tile, over)
	case over && !onMenu:
		b.choose(s, port, tile)
	}
	if s.Input.Released {
		b.pointer.carrying, b.pointer.painting = false, false
	}
}

func (b *Battle) markReach(e *ecs.Entity) {
	if e.Stats() != nil && e.Alive() {
		b.marks.Rings = append(b.marks.Rings, field.Reach(e, ui.Parchment)...)
	}
}

func (b *Battle) markTool(s *shell.Shell, tile maps.Tile, over bool) {
	w, def := b.World(), b.toolDef(b.Tool)
	err, tint := b.check(b.Tool.Command(tile)), ui.Green
	if err != nil {
		tint = ui.Red
	}
	if err != nil && b.OutOfRange(b.Tool.Command(tile)) != nil {
		tint = ui.Gold
	}
	if def == nil {
		if sp, held := b.heldSpell(); held {
			if b.markAbility(sp.Owner, sp.Slot.Ability); over {
				b.ring(tile.Centre(), max(sp.Slot.Ability.Radius, maps.One/2), tint)
			}
		}
		return
	}
	if b.marks.Sites = maps.Terrain.Buildable; def.Trap != nil {
		b.marks.Sites = func(t maps.Terrain) bool { return t == maps.Road }
	} else {
		b.marks.Ruled = b.survey.advance(w, def.ID)
	}
	if !over || !w.Grid().Contains(tile) {
		return
	}
	b.marks.Ghost = field.Ghost{Def: def, At: tile, Allowed: err == nil}
	b.marks.Rings = append(b.marks.Rings, field.PlannedReach(def, tile.Centre(), tint)...)
	if def.Tower != nil {
		b.marks.Greeting = b.survey.greetings[tile]
		b.marks.Partners = field.Partners(w, def.Tower, tile.Centre())
	}
	// The reason shows before the click, wherever the ground itself would do.
	if err := b.Match().Check(b.Tool.Command(tile)); err != nil && b.marks.Sites(w.Grid().At(tile)) && !b.pointer.painting && w.Standing(tile) == nil {
		b.pointer.refusal, b.pointer.refusedAt = words.Sentence(err.Error()), s.Time-refusalLife+0.01
	}
}

func (b *Battle) useTool(s *shell.Shell, tile maps.Tile, over bool) {
	p, command := &b.pointer, b.Tool.Command(tile)
	// A drag builds only near a tile's middle, so that a shaky click does not build twice.
	square := b.view.Camera.TileRect(tile)
	centred := square.Inset(square.W*0.15, square.H*0.15).Has(s.Input.Cursor)
	switch {
	case over && s.Input.Pressed:
		p.painting, p.spent, p.lastTile = b.do(command), true, tile
	case over && s.Input.Released && p.carrying:
		p.painting = b.do(command)
	case over && p.painting && tile != p.lastTile && centred && s.Dragged()*s.Scale > square.W*0.6 && command.Do != ecs.Cast:
		// A quick drag skips tiles, which are filled in.
		for p.lastTile != tile {
			p.lastTile = maps.Tile{X: p.lastTile.X + cmp.Compare(tile.X, p.lastTile.X), Y: p.lastTile.Y + cmp.Compare(tile.Y, p.lastTile.Y)}
			if next := b.Tool.Command(p.lastTile); b.allows(next) {
				b.do(next)
			}
		}
	}
	if p.painting && (command.Do == ecs.Cast || s.Input.Released && !s.Input.Shift && !b.teacher.keepsTool(b.Tool)) {
		b.Tool = session.Tool{}
	}
}

// choose shows what is under the pointer, and acts on a click.
func (b *Battle) choose(s *shell.Shell, port gfx.Rect, tile maps.Tile) {
	w := b.World()
	e := b.view.Pick(w, s.Input.Cursor)
	if b.marks.Hovered = e; e != nil && e != b.Selected() && !s.Input.Down {
		b.markReach(e)
		b.showHoverCard(s, e)
	} else {
		b.pointer.docked = 0
	}
	toggle, into := toggleOf(w, e)
	if into != nil && b.allows(toggle) {
		b.marks.Ghost = field.Ghost{Def: into, At: e.Tile(), Allowed: true}
	}
	if !s.Input.Released || !s.PressedIn(port) || b.pointer.spent || s.Dragged() > dragStart && b.view.Camera.Zoomed() {
		return
	}
	switch {
	case b.Selected() == w.Hero() && (e == nil || e.Kind() == components.Enemy || e.Kind() == components.Item || e.Kind() == components.Patch):
		if b.do(ecs.Command{Do: ecs.Move, To: &tile}) {
			b.Select(0)
		}
	case e == nil:
		b.Select(0)
	case e.Kind() == components.Item:
		b.do(ecs.Command{Do: ecs.Move, To: new(e.Tile())})
	case e.Kind() == components.Chest || e.Kind() == components.NPC && e.Def().NPC.Stock > 0:
		s.Open(&offer{battle: b, holder: e.ID()})
	case into != nil:
		b.do(toggle)
	case pullable(w, e):
		b.do(pull(e))
	default:
		b.Select(e.ID())
		b.details = ui.Scroll{}
	}
}

// showHoverCard puts a thing's card by the pointer, or on the side panel if it could cover an enemy there.
func (b *Battle) showHoverCard(s *shell.Shell, e *ecs.Entity) {
	near := gfx.Around(s.Cursor(), 640, 320).Scale(s.Scale)
	// A door's card would cover the route that it is about.
	if _, door := toggleOf(b.World(), e); door != nil || slices.ContainsFunc(b.World().All(components.Enemy), func(enemy *ecs.Entity) bool { return near.Has(b.view.Camera.TileRect(enemy.Tile()).Centre()) }) {
		b.pointer.docked = e.ID()
	}
	card := b.fieldTooltip(e)
	if b.pointer.docked == e.ID() {
		s.TipOn(gfx.R(b.sidePanel.X, b.sidePanel.Y, b.sidePanel.W, 0), card)
		return
	}
	// Its picture is under the pointer already.
	if e.Kind() != components.Item {
		card.Picture = ""
	}
	s.Tip(gfx.Around(s.Cursor(), 36, 36), card)
}

// fieldTooltip is the short tooltip of something on the field. A click gives the whole card.
func (b *Battle) fieldTooltip(e *ecs.Entity) words.Card {
	w := b.World()
	if e.Kind() == components.Chest {
		card := words.Card{Title: "Chest", Hint: "Click to choose your prize."}
		if guard := w.Get(e.Loot().Holder); guard != nil {
			card.Hint = "Locked for as long as the " + guard.Def().Name + " lives. Click to look inside."
			card.Notes = b.book.Risk(guard)
		}
		return card
	}
	card := b.book.Entity(e)
	if e.Kind() != components.Item {
		card.Description, card.Notes = "", b.book.Statuses(e)
		card.Facts = slices.DeleteFunc(card.Facts, func(f words.Fact) bool { return !slices.Contains([]string{"heart", "armor", "resist"}, f.Icon) })
	}
	switch {
	case e.Kind() == components.Item:
		card.Hint = "Click to send the hero for it."
	case e.Kind() == components.NPC && e.Def().NPC.Stock > 0:
		card.Facts, card.Hint = nil, "Click to trade."
	case e.Kind() == components.NPC:
		b.describeDweller(&card, e)
	case e.Kind() == components.Totem && e.Side() != components.Player:
		card.Subtitle, card.Hint = "Totem", "Only your hero can break it."
	case e.Kind() == components.Trap:
		b.describeTrap(&card, e)
	case e.Has(components.HasFooting) && len(systems.Castables(e)) > 0:
		card.Hint = "Click for its abilities."
	}
	return card
}

// markRoutes shows the next wave's routes between waves, and all routes while something is being placed.
func (b *Battle) markRoutes() {
	w, next := b.World(), b.nextWave()
	walkers, flyers := map[int]bool{}, map[int]bool{}
	if next != nil && (w.FieldClear() || b.marks.Incoming != nil) {
		for _, party := range parties(w, next) {
			sent := field.Party{Entry: party.entry}
			for _, group := range party.groups {
				sent.Count, sent.Boss = sent.Count+group.count, sent.Boss || group.enemy.Boss
				walkers[party.entry] = walkers[party.entry] || !group.enemy.Flying
				flyers[party.entry] = flyers[party.entry] || group.enemy.Flying
			}
			b.marks.Incoming = append(b.marks.Incoming, sent)
		}
	}
	for i, lane := range w.Map().Lanes() {
		if lane.Flying && flyers[lane.Entry] || !lane.Flying && (walkers[lane.Entry] || b.marks.Sites != nil && !w.FieldClear()) {
			b.marks.Lanes = append(b.marks.Lanes, i)
		} else if !lane.Flying && b.marks.Sites != nil {
			b.marks.Later = append(b.marks.Later, i)
		}
	}
	b.marks.Forecast = b.Forecast()
}

const refusalLife = 1.8

func (b *Battle) drawRefusal(s *shell.Shell) {
	if b.pointer.refusal == "" || s.Time-b.pointer.refusedAt > refusalLife {
		return
	}
	style := ui.Strong.In(ui.Red).Aligned(gfx.Centre)
	r := gfx.Around(s.Cursor().Up(44), min(480, s.TextWidth(b.pointer.refusal, style)+22), 28).Within(s.Bounds().Inset(6, 6))
	s.Floating(r)
	s.Text(b.pointer.refusal, r.Inset(8, 0), style)
	s.HideTip()
}
