// Package waves is the workshop's tab for a map's waves: their list, the timeline of one, the growth rule, and their curve.
package waves

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/author/waveset"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
)

// Tab edits the waves of the desk's map.
type Tab struct {
	desk *desk.Desk
	set  *waveset.Set
	// readAt is what set was read from.
	readAt source
	// wave is the one on show, which follows the desk's. group is selected in it, or is none.
	wave, group int
	// onRule is set while the growth rule is shown in place of the timeline.
	onRule bool
	// borrowing is the map whose author has chosen to go on with the set that it falls back on.
	borrowing content.ID
	drag      drag
	tips      tips
	copied    *content.Group
	plotted   int
	// listedAt is the wave that the list last scrolled to, and pointed the written wave under the pointer, or 0.
	listedAt, pointed                                  int
	listScroll, lanesScroll, paletteScroll, poolScroll ui.Scroll
}

type source struct {
	revision int
	library  *content.Library
	field    content.ID
}

const (
	none = -1
	gap  = 6
)

// New returns the tab.
func New() *Tab { return &Tab{group: none} }

// Name implements desk.Tab.
func (*Tab) Name() string { return "Waves" }

// read brings the set up to date, and keeps the selection within it.
func (t *Tab) read(d *desk.Desk) {
	if now := (source{d.Pack.Revision(), d.Library, d.Map}); t.set == nil || now != t.readAt {
		if now.revision != t.readAt.revision || now.field != t.readAt.field {
			t.drag = drag{}
		}
		t.desk, t.set, t.readAt = d, waveset.Read(d.Pack, d.Library, d.Map), now
	}
	if d.Wave = max(1, min(d.Wave, len(t.set.Waves))); d.Wave != t.wave {
		t.choose(d.Wave, none)
	}
	if t.group >= len(t.set.Groups(t.wave)) || !t.set.Written(t.wave) {
		t.group = none
	}
}

func (t *Tab) choose(wave, group int) { t.desk.Wave, t.wave, t.group = wave, wave, group }

// Show implements desk.Tab. It takes the places in a set that one of the pack's maps plays, except for abilities and the like.
func (t *Tab) Show(d *desk.Desk, at edit.Place) bool {
	step := func(i int) any {
		if i < len(at.Path) {
			return at.Path[i]
		}
		return nil
	}
	rule := step(0) == "growth" || step(0) == "count" || step(0) == "hp_scale" || step(0) == "damage_growth"
	if at.Section != "waves" || !rule && step(0) != nil && step(0) != "tuning" && (step(0) != "list" || step(2) == "abilities") {
		return false
	}
	fields := []content.ID{d.Map}
	for _, entry := range d.Pack.Definitions("maps") {
		if entry.Own {
			fields = append(fields, content.ID(entry.ID))
		}
	}
	for _, field := range fields {
		// A set that an undo has just taken away was the current map's.
		if waveset.PlayedOn(d.Pack, d.Library, field) != content.ID(at.ID) && d.Pack.Get(at.Upto(0)) != nil || field == "" {
			continue
		}
		d.Map, t.onRule = field, rule
		t.read(d)
		if wave, ok := step(1).(int); ok && step(0) == "list" {
			t.choose(wave+1, none)
			if group, ok := step(3).(int); ok {
				t.group = group
			}
		}
		return true
	}
	return false
}

// Draw implements desk.Tab.
func (t *Tab) Draw(s *shell.Shell, d *desk.Desk, room gfx.Rect) {
	if d.Map == "" {
		s.Panel(room)
		s.Text("Waves belong to a map. Make one on the Map tab first.", room, ui.Body.Sized(16).Aligned(gfx.Centre))
		return
	}
	if t.read(d); len(t.set.Waves) == 0 && t.set.Growth == nil || !t.set.Named && t.set.Borrowed() && t.borrowing != d.Map {
		t.drawStart(s, room)
		return
	}
	t.drag.follow(s)
	// A rule that can make no wave must be mended before there is anything else to show.
	t.onRule = t.onRule || len(t.set.Waves) == 0
	all := room
	list := room.CutLeft(268, gap)
	// The curve gives way to a long list of problems.
	if room.H > 560 {
		t.drawCurve(s, room.CutBottom(124, gap))
	}
	s.Panel(room)
	room = room.Inset(10, 8)
	head, palette := room.CutTop(32, gap), room.CutBottom(paletteHeight, gap)
	// Each part may edit the set, so it is read again before the next.
	t.drawHead(s, head)
	if t.read(d); t.onRule {
		t.drawRule(s, room)
	} else {
		t.drawInspector(s, room.CutBottom(46, gap))
		t.read(d)
		t.drawTimeline(s, room)
	}
	t.read(d)
	t.drawPalette(s, palette)
	t.read(d)
	t.drawList(s, list)
	t.read(d)
	t.hotkeys(s)
	t.drawDragged(s)
	if !t.tips.wanted(s) && s.Over(all) {
		s.HideTip()
	}
}

func (t *Tab) drawHead(s *shell.Shell, r gfx.Rect) {
	if s.Button("Growth", r.CutRight(78, 3), ui.Chosen.When(t.onRule)).Clicked {
		t.onRule = true
	}
	if s.Button("Timeline", r.CutRight(84, 14), ui.Chosen.When(!t.onRule)).Clicked {
		t.onRule = false
	}
	if t.onRule {
		t.drawRuleHead(s, r)
		return
	}
	n, set := t.wave, t.set
	s.Text(fmt.Sprint("Wave ", n), r.CutLeft(92, 4), ui.Heading.Sized(20))
	if !set.Written(n) {
		label, tip := "Write it down", "Turns this roll of the dice into a wave that you can edit. The later waves keep their size."
		if first := len(set.List) + 1; n > first {
			tip += fmt.Sprintf(" The grown waves before it, from wave %d, are written down too.", first)
		}
		if button(s, label, r.CutRight(130, gap), ui.Primary, tip) {
			s.Report(nil, set.WriteDown(n))
		}
		s.Text("Grown by the rule; its kinds vary by game.", r, ui.Small.In(ui.Violet))
		return
	}
	wave := set.List[n-1]
	if button(s, "Delete wave", r.CutRight(62, 3).Inset(0, 2), ui.Plain, "") {
		s.Report(nil, set.RemoveWave(n))
	}
	if button(s, "Copy wave", r.CutRight(56, 10).Inset(0, 2), ui.Plain, "Puts a copy after it.") && s.Report(nil, set.CopyWave(n)) {
		t.choose(n+1, none)
	}
	for i, f := range []field{
		{name: "Reward", step: 1, tip: "The gold paid when the wave ends.", path: edit.Path{"list", n - 1, "reward"}, value: wave.Reward},
		{name: "Wave's health", step: 0.05, tip: "Multiplies the health of every enemy in this wave.", path: edit.Path{"list", n - 1, "hp_scale"}, value: wave.HPScale},
	} {
		place := r.Column(i, 2, 4).Inset(0, 2)
		s.Text([...]string{"Reward", "Health ×"}[i], place.CutLeft(62, 5), ui.Small.Aligned(gfx.Right))
		t.put(s, f, place)
	}
}

func (t *Tab) hotkeys(s *shell.Shell) {
	if s.Typing() || t.drag.kind != still {
		return
	}
	if s.Key(ebiten.KeyArrowUp) {
		t.choose(max(1, t.wave-1), none)
	} else if s.Key(ebiten.KeyArrowDown) {
		t.choose(t.wave+1, none)
	}
	if t.onRule || !t.set.Written(t.wave) {
		return
	}
	if t.copied != nil && desk.Ctrl(s, "V") {
		t.add(s, *t.copied)
		return
	}
	if t.group == none {
		return
	}
	g := t.set.Groups(t.wave)[t.group]
	nudge := func(seconds float64) {
		g.Delay = snapped(secondsOf(g.Delay)+seconds, 0.01)
		s.Report(nil, t.set.SetGroup("Move a group", t.wave, t.group, g))
	}
	switch {
	case s.Key(ebiten.KeyDelete, ebiten.KeyBackspace):
		t.remove(s, t.group)
	case s.Key(ebiten.KeyArrowLeft):
		nudge(-timeStep)
	case s.Key(ebiten.KeyArrowRight):
		nudge(timeStep)
	case desk.Ctrl(s, "C"):
		t.copied = &g
		s.Notify("The group is copied. Ctrl+V puts it in any wave.", ui.Green)
	case desk.Ctrl(s, "D"):
		t.duplicate(s, g)
	}
}

// add puts a group in the wave, and selects it.
func (t *Tab) add(s *shell.Shell, g content.Group) {
	if s.Report(nil, t.set.AddGroup(t.wave, g)) {
		t.group = len(t.set.Groups(t.wave))
	}
}

// duplicate adds a group that follows on from one like it.
func (t *Tab) duplicate(s *shell.Shell, g content.Group) {
	g.Delay = snapped(t.endOf(g)+timeStep, timeStep)
	t.add(s, g)
}

func (t *Tab) remove(s *shell.Shell, group int) {
	if s.Report(nil, t.set.RemoveGroup(t.wave, group)) {
		t.group = none
	}
}
