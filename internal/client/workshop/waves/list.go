package waves

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/maps"
)

const waveRow = 24

// columns are the parts of a row of the list.
type columns struct{ number, kinds, health, count, gold, mark gfx.Rect }

func columnsOf(r gfx.Rect) (c columns) {
	c.number, c.mark, c.gold = r.CutLeft(22, 6), r.CutRight(17, 1), r.CutRight(38, 0)
	c.count, c.health = r.CutRight(28, 0), r.CutRight(54, 0)
	c.kinds = r
	return c
}

func (t *Tab) drawList(s *shell.Shell, room gfx.Rect) {
	s.Panel(room)
	room = room.Inset(8, 8)
	t.drawSet(s, &room)
	foot := room.CutBottom(32, gap)
	if button(s, "Add wave", foot.Column(0, 2, gap), ui.Primary, "Adds a wave after the written ones: the last of them, with more and tougher enemies.") {
		t.addWave(s, nil)
	}
	if boss := t.set.NextBoss(); boss == nil {
		button(s, "Add boss wave", foot.Column(1, 2, gap), ui.Dimmed, "No enemy is a boss yet. Tick “boss” on one under Definitions.")
	} else if button(s, "Add boss wave", foot.Column(1, 2, gap), ui.Plain, "Adds a harder wave with a boss in it: "+boss.Name+". Any wave with a boss is a boss wave.") {
		t.addWave(s, boss)
	}
	t.read(t.desk)
	head, total := room.CutTop(18, 1), float64(len(t.set.Waves)*waveRow)
	if total > room.H {
		head.W -= 11
	}
	c, right := columnsOf(head), ui.Small.Sized(11).Aligned(gfx.Right)
	s.Text("Wave", head.Move(4, 0), ui.Small.Sized(11))
	s.Text("Health", c.health.Move(-6, 0), right)
	s.Text("Count", c.count.Inset(-4, 0), right)
	s.Text("Gold", c.gold, right)
	t.pointed = 0
	s.Scrolled(&t.listScroll, room, func(list *gfx.Rect) {
		if top := float64((t.wave - 1) * waveRow); t.listedAt != t.wave {
			t.listedAt = t.wave
			t.listScroll.To(max(min(room.Y-list.Y, top), top+waveRow-room.H))
		}
		first, last := max(1, int((room.Y-list.Y)/waveRow)), min(len(t.set.Waves), int((room.Bottom()-list.Y)/waveRow)+1)
		s.Layer(func() {
			for n := first; n <= last; n++ {
				t.drawRow(s, n, list.Cell(n-1, 1, waveRow, 0))
			}
		})
		t.drawReorder(s, *list)
		list.CutTop(total, 0)
	})
}

func (t *Tab) addWave(s *shell.Shell, boss *content.Enemy) {
	if s.Report(nil, t.set.AddWave(boss)) {
		t.onRule = false
		t.choose(len(t.set.List)+1, none)
	}
}

// drawSet names the wave set, and says who else plays it.
func (t *Tab) drawSet(s *shell.Shell, room *gfx.Rect) {
	const fresh = "\n"
	choices := []ui.Choice{{Value: fresh, Label: "Start new waves"}}
	for _, entry := range t.desk.Pack.Definitions("waves") {
		if set := t.desk.Library.Waves.Get(content.ID(entry.ID)); set != nil {
			choices = append(choices, ui.Choice{Value: entry.ID, Label: set.Name})
		} else if entry.Own {
			choices = append(choices, ui.Choice{Value: entry.ID, Label: entry.ID})
		}
	}
	if id, changed := s.DropDown("Wave set", room.CutTop(28, 4), string(t.set.ID), choices); changed && id == fresh {
		t.start(s, usualWaves)
	} else if changed {
		s.Report(nil, t.set.Use(content.ID(id)))
	}
	if others := t.set.Others; t.set.Borrowed() {
		s.Text("An edit gives this map its own copy.", room.CutTop(16, 2), ui.Small.Sized(12).In(ui.Blue))
	} else if len(others) > 0 {
		row := room.CutTop(22, 2)
		if button(s, "Separate", row.CutRight(78, 4), ui.Plain, "Gives this map waves of its own, so that an edit changes no other map.") {
			s.Report(nil, t.set.Separate())
		}
		s.Text("Shared with "+words.Plural(len(others), "other map", "other maps"), row, ui.Small.Sized(12).In(ui.Blue))
	}
}

func isError(p edit.Problem) bool { return !p.Warning }

func (t *Tab) drawRow(s *shell.Shell, n int, r gfx.Rect) {
	set, touch := t.set, s.Touch(fmt.Sprintf("Wave %d.", n), r)
	wave, census, c := &set.Waves[n-1], set.Census(n), columnsOf(r)
	if touch.Hot && set.Written(n) {
		t.pointed = n
	}
	switch inner := r.Inset(0, 0.5); {
	case n == t.wave:
		s.Round(inner, 5, ui.Gold.Fade(0.2), ui.Gold.Fade(0.1))
		s.Outline(inner, 5, 1, ui.Gold, ui.Gold.Shade(0.7))
	case touch.Hot:
		s.Round(inner, 5, ui.Muted.Fade(0.2), ui.Muted.Fade(0.14))
	case n%2 == 0:
		s.Round(inner, 5, ui.Night.Fade(0.25), ui.Night.Fade(0.25))
	}
	text, number := ui.Body.Sized(12.5).Aligned(gfx.Right), ui.Strong.Sized(12.5).Aligned(gfx.Right)
	if !set.Written(n) {
		number.Color = ui.Violet
	}
	if n > set.Length() {
		text.Color = ui.Muted.Shade(0.85)
	} else if n == set.Length() && n < len(set.Waves) {
		s.Sweep(gfx.R(r.X, r.Bottom()-1, r.W, 1.5), ui.Green, ui.Green.Fade(0.1))
	}
	s.Text(fmt.Sprint(n), c.number, number)
	t.drawKinds(s, wave, c.kinds)
	amount := func(value maps.Fixed, r gfx.Rect) {
		digits := words.Whole(value)
		s.Text(digits, r, s.Fitted(digits, r.W-3, text))
	}
	amount(census.HP.Add(census.BossHP), c.health)
	amount(maps.Whole(census.Enemies), c.count)
	amount(maps.Whole(set.Gold(n)), c.gold)
	problems := t.mistakesOf(n)
	if mark := gfx.Around(c.mark.Centre(), 15, 15); len(problems) > 0 {
		s.Picture(desk.Icon("error"), mark, gfx.White)
	} else if falls(wave) {
		s.Picture(desk.Icon("warning"), mark, gfx.White)
	}
	if touch.Hot && s.Cursor().X > c.health.X {
		card := t.waveCard(n)
		for _, text := range problems {
			card.Notes = append(card.Notes, words.Note{Title: "A mistake", Text: text + "."})
		}
		s.Tip(r, card)
	}
	if touch.Pressed {
		if t.choose(n, none); set.Written(n) {
			t.onRule, t.drag = false, drag{kind: reordering, index: n}
		}
	}
}

// mistakesOf words a wave's errors. Check puts a missing entry down to the map, so that one is found here.
func (t *Tab) mistakesOf(n int) (texts []string) {
	for _, p := range t.desk.ProblemsAt(t.set.At("list", n-1)) {
		if isError(p) {
			texts = append(texts, desk.Message(p))
		}
	}
	for _, g := range t.set.Waves[n-1].Groups {
		if g.Entry != 0 && !slices.Contains(t.set.Entries, g.Entry) {
			return append(texts, fmt.Sprint("The map has no entry ", g.Entry))
		}
	}
	return texts
}

func falls(wave *content.SizedWave) bool { return wave.Fall.Than > 0 || wave.BossFall.Than > 0 }

// drawKinds shows as many of a wave's kinds as fit: its bosses, and then those that are most of it.
func (t *Tab) drawKinds(s *shell.Shell, wave *content.SizedWave, r gfx.Rect) {
	const width = 18
	weights, enemies := map[content.ID]int{}, &t.desk.Library.Enemies
	var kinds []content.ID
	for _, g := range wave.Groups {
		if weights[g.Enemy] == 0 {
			kinds = append(kinds, g.Enemy)
		}
		if weights[g.Enemy] += g.Count; enemies.Get(g.Enemy).Boss {
			weights[g.Enemy] += content.MaxWaveEnemies
		}
	}
	slices.SortStableFunc(kinds, func(a, b content.ID) int { return weights[b] - weights[a] })
	shown := min(len(kinds), int(r.W/width))
	if shown < len(kinds) {
		shown--
	}
	for _, id := range kinds[:shown] {
		place := r.CutLeft(width, 0)
		if s.Figure(t.pictureOf(id), place.Inset(0, 2), gfx.White); enemies.Get(id).Boss {
			s.Picture(gfx.Icon("crown"), gfx.R(place.X-4, place.Y, 12, 12), gfx.White)
		}
	}
	if shown < len(kinds) {
		s.Text(fmt.Sprint("+", len(kinds)-shown), r.Move(1, 0), ui.Small.Sized(10.5))
	}
}

// waveCard sums a wave up, and says where it is not harder than the last.
func (t *Tab) waveCard(n int) words.Card {
	set := t.set
	wave, census := &set.Waves[n-1], set.Census(n)
	card := words.Card{Title: fmt.Sprint("Wave ", n)}
	fact := func(icon, label, value string) {
		card.Facts = append(card.Facts, words.Fact{Icon: icon, Label: label, Value: value})
	}
	if n > set.Length() {
		card.Description = "It comes after the victory, in endless play."
	} else if !set.Written(n) {
		card.Description = "The growth rule makes it."
	}
	if fact("heart", "Health", words.Whole(census.HP)); census.BossHP > 0 {
		fact("crown", "Bosses' health", words.Whole(census.BossHP))
	}
	if len(set.Tuning) > 0 {
		fact("gear", "Of which the fit", "×"+words.Number(set.Tuned(n, false)))
	}
	fact("skull", "Enemies", fmt.Sprintf("%s, of %s", words.Count(census.Enemies), words.Plural(census.Kinds, "kind", "kinds")))
	fact("coin", "Reward and bounties", fmt.Sprintf("%s + %s", words.Count(wave.Reward), words.Count(set.Gold(n)-wave.Reward)))
	if fall := wave.Fall; fall.Than > 0 {
		card.Notes = append(card.Notes, words.Note{Title: fmt.Sprint("Not harder than wave ", fall.Than), Text: "It has " + fall.Has + "."})
	}
	if fall := wave.BossFall; fall.Than > 0 {
		card.Notes = append(card.Notes, words.Note{Title: fmt.Sprint("Its boss is no tougher than that of wave ", fall.Than), Text: "It has " + fall.Has + "."})
	}
	return card
}

// drawReorder shows where the wave in hand would go, and moves it there when it is dropped.
func (t *Tab) drawReorder(s *shell.Shell, list gfx.Rect) {
	if !t.drag.is(reordering) {
		return
	}
	from := t.drag.index
	to := max(1, min(len(t.set.List), 1+int(math.Floor((s.Cursor().Y-list.Y)/waveRow))))
	if to == from {
		return
	}
	s.Fill(gfx.R(list.X, list.Y+float64((to-max(0, cmp.Compare(from, to)))*waveRow)-1.5, list.W, 3), ui.Gold)
	if t.drag.dropped && s.Report(nil, t.set.MoveWave(from, to)) {
		t.choose(to, none)
	}
}
