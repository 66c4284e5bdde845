package waves

import (
	"fmt"
	"hash/fnv"
	"math"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/maps"
)

func (t *Tab) drawTimeline(s *shell.Shell, room gfx.Rect) {
	top := room.CutTop(ruler, 0)
	s.Well(room)
	groups, view := t.set.Groups(t.wave), room
	var l *layout
	wheel := s.Input.Wheel
	if t.drag.counting {
		s.Input.Wheel = 0
	}
	s.Scrolled(&t.lanesScroll, view, func(room *gfx.Rect) {
		l = t.layOut(groups, *room)
		room.CutTop(l.lanes[len(l.lanes)-1].Bottom()-room.Y, 0)
		held, placed := t.held(s, l, view)
		for i := range l.lanes {
			t.drawLane(s, l, i, placed && l.laneOf(held.Entry) == &l.lanes[i])
		}
		for _, x := range l.marks(view) {
			s.Fill(gfx.R(x, view.Y, 1, view.H), ui.Muted.Fade(0.09))
		}
		onGroup := false
		t.drag.counting = false
		for i, g := range groups {
			onGroup = t.drawGroup(s, l, i, g, wheel) || onGroup
		}
		if s.Over(view) && s.Input.Pressed && !onGroup {
			t.group = none
		}
		if t.drag.placed = placed; placed {
			t.drawHeld(s, l, held, view)
		}
		if placed && t.drag.dropped {
			t.drop(s, held)
		}
	})
	for _, x := range l.marks(view) {
		s.Text(words.Number(maps.Whole(int(math.Round(l.timeAt(x)))))+" s", gfx.R(x-24, top.Y, 48, top.H-2), ui.Small.Sized(11).Aligned(gfx.Centre))
	}
}

// marks returns the x of each round number of seconds.
func (l *layout) marks(view gfx.Rect) (xs []float64) {
	const apart = 46
	for x, step := l.zero, roundStep(max(1, apart/l.perSecond))*l.perSecond; x < view.Right()-14; x += step {
		xs = append(xs, x)
	}
	return xs
}

func (t *Tab) drawLane(s *shell.Shell, l *layout, i int, target bool) {
	ln := l.lanes[i]
	r := ln.Rect
	s.Touch(fmt.Sprint("Lane ", ln.entry), r)
	if target {
		s.Fill(r.Inset(1, 1), ui.Gold.Fade(0.06))
	}
	if i > 0 {
		s.Fill(gfx.R(r.X+1, r.Y, r.W-2, 1), ui.Muted.Fade(0.25))
	}
	badge := r.CutLeft(gutter, 0)
	s.Fill(gfx.R(badge.Right()-1, badge.Y, 1, badge.H), ui.Muted.Fade(0.14))
	title, tip := fmt.Sprint("Entry ", ln.entry), t.routesOf(ln.entry)
	switch {
	case ln.entry == 0:
		title, tip = "All entries", "The enemies of these groups take the entries in turn."
		s.Text("all", badge, ui.Small.Aligned(gfx.Centre))
	case !slices.Contains(t.set.Entries, ln.entry):
		tip = "The map has no such entry. Drag these groups to another."
		s.Fill(r, ui.Red.Fade(0.14))
		fallthrough
	default:
		desk.DrawEntry(s, ln.entry, badge.Centre(), 11)
	}
	if s.Over(badge) {
		s.Say(badge, title, tip)
	}
}

// routesOf words the ways that an entry's enemies take.
func (t *Tab) routesOf(entry int) string {
	routes := 0
	if m := t.desk.Library.Maps.Get(t.desk.Map); m != nil {
		for _, route := range m.Routes {
			if route.Entry == entry && !route.Flying {
				routes++
			}
		}
	}
	switch routes {
	case 0:
		return "Those who come in here take the shortest way. The Map tab gives an entry routes."
	case 1:
		return "Walkers who come in here follow its route, which is drawn on the Map tab."
	}
	return fmt.Sprintf("Walkers who come in here are shared among its %d routes, which are drawn on the Map tab.", routes)
}

// drawGroup draws a group and acts on it, and reports whether the pointer is on it.
func (t *Tab) drawGroup(s *shell.Shell, l *layout, i int, g content.Group, wheel float64) bool {
	r, written := t.card(l, g, l.rows[i]), t.set.Written(t.wave)
	touch, knob := s.Touch(fmt.Sprintf("Group %d, %s", i+1, g.Enemy), r), gfx.Around(t.knob(l, g, r), 16, 18)
	onKnob := written && s.Touch(fmt.Sprint("Knob ", i+1), knob).Hot
	look := cardLook{hot: touch.Hot || onKnob, knob: onKnob, chosen: i == t.group, faint: !written}
	look.faint = look.faint || i == t.drag.index && (t.drag.is(stretching) || t.drag.is(moving) && !s.Input.Ctrl)
	look.wrong = slices.ContainsFunc(t.desk.ProblemsAt(t.set.At("list", t.wave-1, "groups", i)), isError)
	if !t.drag.is(stretching) || i != t.drag.index {
		t.drawCard(s, l, g, r, look)
	}
	switch {
	case !look.hot || t.drag.kind != still:
		return look.hot
	case onKnob:
		s.Say(r, "Stretch", "Drag to spread them out. With Shift, drag to have more or fewer.")
	case s.Cursor().X < r.X+headWidth:
		t.tipEnemy(s, r, g, "")
	default:
		s.Say(r, words.Plural(t.countOf(g), "enemy", "enemies"), fmt.Sprintf("The first comes after %s, and the rest %s apart. The heart is the health of each, with the group's own multiplier in brackets.", words.Seconds(g.Delay), words.Seconds(g.Interval)))
	}
	t.drag.counting = t.drag.counting || look.chosen
	switch {
	case !written:
	case s.Input.Pressed && onKnob:
		t.group, t.drag = i, drag{kind: stretching, index: i, group: g, grip: s.Cursor().X - knob.Centre().X}
	case s.Input.Pressed:
		t.group, t.drag = i, drag{kind: moving, index: i, group: g, grip: s.Cursor().X - r.X - headWidth}
	case s.Input.RightPressed:
		t.remove(s, i)
	case look.chosen && wheel != 0 && !g.Count.Computed():
		g.Count = whole(max(1, min(content.MaxWaveEnemies, t.countOf(g)+int(math.Copysign(1, wheel)))))
		s.Report(nil, t.set.SetGroup("Set count", t.wave, i, g))
	}
	return true
}

// drawHeld draws the group in hand where it would land.
func (t *Tab) drawHeld(s *shell.Shell, l *layout, g content.Group, view gfx.Rect) {
	r, moment := t.card(l, g, 0), secondsOf(g.Delay)
	if ln := l.laneOf(g.Entry); t.drag.kind == stretching {
		r, moment = t.card(l, g, l.rows[t.drag.index]), t.endOf(g)
	} else {
		r.Y = max(ln.Y+lanePad, min(s.Cursor().Y-r.H/2, ln.Bottom()-lanePad-r.H))
	}
	s.Fill(gfx.R(l.x(moment), view.Y, 1, view.H), ui.Gold.Fade(0.6))
	t.drawCard(s, l, g, r, cardLook{hot: true, chosen: true, knob: t.drag.kind == stretching})
	plate := gfx.R(l.x(moment)+3, view.Y+2, 46, 16).Within(view)
	s.Round(plate, 4, ui.Gold, ui.Gold)
	s.Text(fmt.Sprintf("%.1f s", moment), plate, ui.Strong.Sized(11).In(ui.Ink).Aligned(gfx.Centre))
}

type cardLook struct{ hot, knob, chosen, faint, wrong bool }

// knob is where a group's last enemy is drawn.
func (t *Tab) knob(l *layout, g content.Group, card gfx.Rect) gfx.Vec {
	return gfx.V(l.x(t.endOf(g)), card.Bottom()-max(7, card.H*0.26))
}

func (t *Tab) drawCard(s *shell.Shell, l *layout, g content.Group, r gfx.Rect, look cardLook) {
	enemy, tint, alpha := t.desk.Library.Enemies.Get(g.Enemy), tintOf(g.Enemy), 1.0
	if look.faint {
		alpha = 0.55
	}
	body, edge, width := tint.Mix(ui.Night, 0.74), tint.Mix(ui.Night, 0.42), 1.0
	switch {
	case look.wrong || enemy == nil:
		edge, width = ui.Red, 2
	case look.chosen:
		edge, width = ui.Gold, 2
	case look.hot:
		edge = tint
	}
	s.Round(r, 6, body.Shade(1.25).Fade(alpha), body.Fade(alpha))
	s.Outline(r, 6, width, edge.Fade(alpha), edge.Fade(alpha))
	t.drawEnemy(s, g.Enemy, gfx.R(r.X+1, r.Y, headWidth-4, r.H))

	end, count := t.knob(l, g, r), t.countOf(g)
	start := gfx.V(r.X+headWidth, end.Y)
	s.Layer(func() {
		s.Line(start, end, 2, tint.Fade(0.6*alpha))
		// Enemies that would touch are one thick line.
		if apart := secondsOf(g.Interval) * l.perSecond; apart < 4.5 {
			s.Line(start, end, 5, tint.Fade(alpha))
		} else {
			for i := range count {
				s.Pie(start.Add(gfx.V(float64(i)*apart, 0)), min(3.2, apart*0.42), 1, tint.Fade(alpha))
			}
		}
		if knob := ui.Parchment; !look.faint {
			if look.knob {
				knob = ui.Gold
			}
			s.Pie(end, 5.6, 1, ui.Night)
			s.Pie(end, 4.4, 1, knob)
		}
	})
	line := gfx.R(start.X-3, r.Y+1, r.Right()-start.X, r.H*0.52)
	write := func(text string, style gfx.Style) {
		s.Text(text, line, style)
		line.CutLeft(s.TextWidth(text, style), 4)
	}
	write(fmt.Sprint("×", count), ui.Strong.Sized(13))
	if count > 1 {
		write(words.Number(maps.Fixed(g.Interval))+"s", ui.Small.Sized(11.5))
	}
	if enemy == nil {
		return
	}
	scale := g.HPScale.InWave(t.wave)
	s.Picture(gfx.Icon("heart"), line.CutLeft(11, 1), gfx.White)
	if write(words.Whole(max(maps.One, enemy.HP.Mul(t.set.Scale(t.wave, enemy, scale)))), ui.Body.Sized(11.5)); scale != maps.One {
		write("("+words.Number(scale)+")", ui.Small.Sized(10.5))
	}
}

// tintOf gives each kind of enemy a colour that it keeps from wave to wave.
func tintOf(id content.ID) gfx.Color {
	tints := [...]uint32{0x86ccff, 0x9be06a, 0xffb061, 0xc9a2ff, 0x6fe3d0, 0xff93b8, 0xe6dc7a, 0x9aa8ff}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(id))
	return gfx.Hex(tints[hash.Sum32()>>8%uint32(len(tints))])
}

func (t *Tab) pictureOf(id content.ID) content.Ref {
	if enemy := t.desk.Library.Enemies.Get(id); enemy != nil {
		return words.Picture(enemy.Graphic)
	}
	return words.Picture("")
}

// drawEnemy draws an enemy's picture, with a sign if it is a boss or flies.
func (t *Tab) drawEnemy(s *shell.Shell, id content.ID, r gfx.Rect) {
	// A dark creature would be lost on a dark ground.
	s.Glow(r.Centre(), r.W*0.55, r.H*0.5, ui.Muted.Fade(0.35))
	side := min(r.W, r.H) - 4
	s.Figure(t.pictureOf(id), gfx.Around(r.Centre(), r.W-2, side), gfx.White)
	mark := gfx.R(r.X, r.Y+1, 11, 11)
	if enemy := t.desk.Library.Enemies.Get(id); enemy != nil && enemy.Boss {
		s.Picture(gfx.Icon("crown"), mark, gfx.White)
	} else if enemy != nil && enemy.Flying {
		s.Picture(gfx.Icon("wing"), mark, gfx.White)
	}
}

// tipEnemy shows a group's enemy as it would be in this wave.
func (t *Tab) tipEnemy(s *shell.Shell, beside gfx.Rect, g content.Group, hint string) {
	library := t.desk.Library
	def := ecs.NewDef(library, components.Enemy, g.Enemy)
	if def == nil {
		s.Say(beside, string(g.Enemy), "There is no such enemy.")
		return
	}
	might := ecs.Might{HP: t.set.Scale(t.wave, def.Enemy, g.HPScale.InWave(t.wave)), Power: maps.One}
	if t.wave <= len(t.set.Waves) {
		might.Power = t.set.Waves[t.wave-1].Power
	}
	card := words.Book{Library: library, Rules: library.Rules.GetOrFirst("")}.Definition(def, might)
	card.Hint = hint
	s.Tip(beside, card)
}
