package waves

import (
	"fmt"
	"slices"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/author/waveset"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

func (t *Tab) drawRuleHead(s *shell.Shell, r gfx.Rect) {
	s.Text("Growth", r.CutLeft(92, 4), ui.Heading.Sized(20))
	set, growing := t.set, t.set.Growth != nil
	box := r.CutLeft(200, gap)
	touch := s.Toggle("Grow, and play endlessly", box, &growing)
	if touch.Hot {
		s.Say(box, "The growth rule", "It makes the waves after the written ones, and lets a player go on after the victory. Switching it off writes down the waves that it made before the victory.")
	}
	if touch.Clicked && growing {
		s.Report(nil, set.Grow())
	} else if touch.Clicked {
		s.Report(nil, set.StopGrowing())
	}
	if fitted := "The fit multiplies each wave's health, on top of all else. This takes it away."; len(set.Tuning) > 0 &&
		button(s, "Remove the fit", r.CutRight(124, 0).Inset(0, 2), ui.Plain, fitted) {
		s.Report(nil, set.Put("Remove the fit", nil, "tuning"))
	}
}

// drawRule shows what holds for the whole set, and the growth rule if there is one.
func (t *Tab) drawRule(s *shell.Shell, room gfx.Rect) {
	set, g := t.set, t.set.Growth
	fields := []field{
		{name: "Waves to win", path: edit.Path{"count"}, value: whole(set.Length()), step: 1, tip: "Any waves after these are for endless play."},
		{name: "All health ×", path: edit.Path{"hp_scale"}, value: set.HPScale, step: 0.05, tip: "Multiplies the health of every enemy in every wave."},
		{name: "Damage growth", path: edit.Path{"damage_growth"}, value: plain(set.DamageGrowth), step: 0.01, tip: "The share of their first damage that enemies gain with each wave."},
	}
	if g != nil {
		fields = append(fields,
			grown("Seconds a wave", "duration", plain(g.Duration), 1, "The time over which a grown wave comes in."),
			grown("A boss every", "boss_every", whole(g.BossEvery), 1, "The number of waves from one boss to the next."),
			grown("Boss's share", "boss_share", plain(g.BossShare), 0.05, "A boss's health, as a share of the rest of its wave's."))
	}
	row := room.CutTop(45, 10)
	for i, f := range fields {
		t.put(s, f, captioned(s, f.name, row.Column(i, 6, gap)))
	}
	if g == nil {
		s.Well(room)
		room = gfx.Around(room.Centre(), 440, 80)
		s.Paragraph("The game ends with the last written wave. A growth rule would carry the waves on from there, with more and tougher enemies each time, and would let a player go on after the victory.",
			&room, ui.Small.Sized(14).Aligned(gfx.Centre))
		return
	}
	t.drawRates(s, room.CutTop(140, gap), g)
	s.Well(room)
	s.Scrolled(&t.poolScroll, room.Inset(6, 4), func(room *gfx.Rect) { t.drawPool(s, room, g) })
}

func grown(name, key string, value content.Formula, step float64, tip string) field {
	return field{name: name, path: edit.Path{"growth", key}, value: value, step: step, tip: tip}
}

// drawRates shows where each measure starts, how it grows and where it stops.
func (t *Tab) drawRates(s *shell.Shell, room gfx.Rect, g *content.Growth) {
	first := len(t.set.List) + 1
	var wave content.SizedWave
	if first <= len(t.set.Waves) {
		wave = t.set.Waves[first-1]
	}
	// Where a start is left out, the rule carries on from the list, and its field shows what that comes to.
	start := func(given content.Formula, carried int) content.Formula {
		if given.IsZero() {
			return whole(carried)
		}
		return given
	}
	const nameWidth, autoWidth = 96, 96
	head := room.CutTop(18, 0)
	head.CutLeft(nameWidth+autoWidth+gap, 0)
	for i, caption := range [...]string{fmt.Sprint("In wave ", first), "With each wave", "At most"} {
		captioned(s, caption, head.Column(i, 3, gap))
	}
	budget := waveset.Fixed(wave.Rest.HP.Float() / max(1e-6, t.set.HPScale.InWave(first).Mul(t.set.Tuned(first, false)).Float())).Round()
	for _, rate := range []struct {
		icon, name, sign string
		auto             *bool
		fields           []field
	}{
		{"heart", "Health", "×", new(g.Budget == 0), []field{
			grown("First health", "budget", start(plain(g.Budget), budget), 10, "The hit points of the first grown wave, bosses aside."),
			grown("Health's growth", "budget_growth", plain(g.BudgetGrowth), 0.01, "Multiplies the hit points from each wave to the next."),
			grown("Most health", "max_budget", plain(g.MaxBudget), 1000, "Where the multiplying ends. From there each wave adds a thousandth.")}},
		{"skull", "Enemies", "+", new(g.Enemies == 0), []field{
			grown("First count", "enemies", start(whole(g.Enemies), wave.Rest.Enemies), 1, "The enemies in the first grown wave."),
			grown("Count's growth", "enemies_growth", plain(g.EnemiesGrowth), 0.5, "Is added to the count with each wave."),
			grown("Most enemies", "max_enemies", whole(g.MaxEnemies), 1, "Where the count stops growing.")}},
		{"book", "Kinds", "+", new(g.Kinds == 0), []field{
			grown("First kinds", "kinds", start(whole(g.Kinds), wave.Rest.Kinds), 1, "The kinds of enemy in the first grown wave."),
			grown("Kinds' growth", "kinds_growth", plain(g.KindsGrowth), 0.05, "Is added to the kinds with each wave: 0.25 is one more in four waves."),
			grown("Most kinds", "max_kinds", whole(g.MaxKinds), 1, "Where the kinds stop growing.")}},
		{"coin", "Reward", "+", nil, []field{
			grown("First reward", "reward", whole(g.Reward), 1, "The gold paid when the first grown wave ends."),
			grown("Reward's growth", "reward_growth", whole(g.RewardGrowth), 1, "Is added to the reward with each wave.")}},
	} {
		row := room.CutTop(27, 3)
		s.Amount(row.CutLeft(nameWidth, 0), rate.icon, rate.name, ui.Body)
		if box, f := row.CutLeft(autoWidth, gap), rate.fields[0]; rate.auto != nil && first > 1 {
			touch := s.Toggle("Carry on", box, rate.auto)
			if touch.Hot {
				s.Say(box, "Carry on", "Starts from the last written wave, and follows when that is edited.")
			}
			if touch.Clicked && *rate.auto {
				s.Report(nil, t.set.Put("Carry on from the list", nil, f.path...))
			} else if touch.Clicked {
				s.Report(nil, t.set.Put("Start the rule at a number", f.value, f.path...))
			}
		}
		for i, f := range rate.fields {
			place := row.Column(i, 3, gap)
			if i == 1 {
				s.Text(rate.sign, place.CutLeft(16, 2), ui.Strong.Aligned(gfx.Right))
			}
			t.put(s, f, place)
		}
	}
}

// drawPool shows the enemies that the rule draws from, and its bosses.
func (t *Tab) drawPool(s *shell.Shell, room *gfx.Rect, g *content.Growth) {
	const columns, height = 6, 32
	chip := func(list string, i int, id content.ID, r gfx.Rect) gfx.Rect {
		picture := r.CutLeft(34, 2)
		touch := s.Touch(fmt.Sprint("Drop ", id), picture)
		if t.drawEnemy(s, id, picture); touch.Hot {
			s.Outline(picture, 6, 1.5, ui.Red, ui.Red)
			t.tipEnemy(s, picture, content.Group{Enemy: id, HPScale: whole(1)}, "Click to take it out of the rule.")
		}
		if touch.Clicked {
			s.Report(nil, t.set.Drop("Take an enemy out of the rule", list, i))
		}
		return r.Inset(0, 2)
	}
	s.Text("The pool, with the wave that unlocks each. Click an enemy below to add it.", room.CutTop(18, 2), ui.Small.Sized(12))
	for i, entry := range g.Pool {
		f := field{name: "From wave", path: edit.Path{"growth", "pool", i, "from"}, value: whole(entry.From), step: 1, tip: "The wave that unlocks it. That wave is sure to have it."}
		t.put(s, f, chip("pool", i, entry.Enemy, room.Cell(i, columns, height, 3)))
	}
	room.CutTop(gfx.GridHeight(len(g.Pool), columns, height, 3), 0)
	caption := "The bosses, who take turns."
	if len(g.Bosses) == 0 {
		caption = "There are no bosses in the rule. Click one below to add it."
	}
	s.Text(caption, room.CutTop(18, 2), ui.Small.Sized(12))
	for i, id := range g.Bosses {
		name := chip("bosses", i, id, room.Cell(i, columns, height, 3))
		if enemy := t.desk.Library.Enemies.Get(id); enemy != nil {
			s.Text(enemy.Name, name, ui.Body.Sized(12))
		}
	}
	room.CutTop(gfx.GridHeight(len(g.Bosses), columns, height, 3), 0)
}

// enlist adds an enemy to the rule. If a grown wave is selected, that is the one that unlocks it.
func (t *Tab) enlist(s *shell.Shell, enemy *content.Enemy) {
	entry := struct {
		Enemy content.ID `json:"enemy"`
		From  int        `json:"from,omitempty"`
	}{Enemy: enemy.ID}
	if t.wave > len(t.set.List)+1 {
		entry.From = t.wave
	}
	switch g := t.set.Growth; {
	case g == nil:
		s.Notify("There is no growth rule to add it to. Switch one on at the top.", ui.Gold)
	case enemy.Boss:
		s.Report(nil, t.set.Append("Add a boss to the rule", "bosses", enemy.ID))
	case slices.ContainsFunc(g.Pool, func(p content.PoolEntry) bool { return p.Enemy == enemy.ID }):
		s.Notify(words.Sentence(enemy.Name)+" is in the pool already.", ui.Gold)
	default:
		s.Report(nil, t.set.Append("Add an enemy to the rule", "pool", entry))
	}
}
