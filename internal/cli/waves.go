package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

func (a *app) wavesCommand() *cobra.Command {
	waves, chart := count{min: 1, max: 10_000}, false
	command := &cobra.Command{
		Use:   "waves",
		Short: "Print a map's waves as a table or a chart",
		Long: `Print what each wave sends, for the map, wave set, difficulty and seed.
HP is the total without bosses.`,
		Example: `  crawler waves
  crawler waves --map ossuary --chart
  crawler waves --count 50 --difficulty hard --json`,
		Args: takes(0, 0, ""),
		RunE: func(*cobra.Command, []string) error { return a.waves(waves.n, chart) },
	}
	command.Flags().Var(&waves, "count", "print the first `N` waves (default: as many as win the game)")
	command.Flags().BoolVar(&chart, "chart", false, "draw each wave's health as a bar")
	return command
}

func (a *app) waves(wanted int, chart bool) error {
	if chart && a.shared.json {
		return wrongCallf("give --chart or --json, not both")
	}
	w, err := a.world()
	if err != nil {
		return err
	}
	set := w.Waves()
	if wanted = cmp.Or(wanted, set.Length()); !set.Has(wanted) {
		wanted = len(set.List)
		a.notify(fmt.Sprintf("%s lists %s, and has no growth rule to make more", jsonfile.Quote(string(set.ID)), counted(wanted, "wave")))
	}
	rows, t := []content.Census{}, newTable("WAVE", "ENEMIES", "KINDS", "HP", "BOSS HP", "REWARD", "WHO")
	for n := 1; n <= wanted; n++ {
		plan := w.PlanWave(n)
		c := w.Census(&plan)
		rows = append(rows, c)
		t.add(c.Wave, c.Enemies, c.Kinds, c.HP.Round(), c.BossHP.Round(), plan.Reward, enemyCounts(&plan))
	}
	if a.shared.json {
		return a.out.json(rows)
	}
	if chart {
		t = waveChart(rows)
	}
	a.out.table(t)
	return nil
}

// waveChart draws each wave's health to one scale, with its growth over the wave before.
func waveChart(rows []content.Census) *table {
	const longest = 48
	highest := 0.0
	for _, c := range rows {
		highest = max(highest, c.HP.Float()+c.BossHP.Float())
	}
	cells := func(hp maps.Fixed) int { return int(math.Ceil(longest * hp.Float() / max(highest, 1))) }
	t, before := newTable("WAVE", "ENEMIES", "ALL HP", "GROWTH", "█ ENEMIES  ▒ BOSSES"), 0.0
	for _, c := range rows {
		total, growth := c.HP.Add(c.BossHP), absent
		if before > 0 {
			growth = fmt.Sprintf("%+.0f%%", 100*(total.Float()/before-1))
		}
		bosses := max(cells(total)-cells(c.HP), min(1, cells(c.BossHP)))
		t.add(c.Wave, c.Enemies, total.Round(), growth, strings.Repeat("█", cells(c.HP))+strings.Repeat("▒", bosses))
		before = total.Float()
	}
	return t
}

// enemyCounts counts a wave's enemies by kind, in the order of its groups.
func enemyCounts(plan *content.Plan) string {
	var kinds []content.ID
	counts := map[content.ID]int{}
	for _, group := range plan.Groups {
		if !slices.Contains(kinds, group.Enemy) {
			kinds = append(kinds, group.Enemy)
		}
		counts[group.Enemy] += group.Count
	}
	parts := make([]string, len(kinds))
	for i, kind := range kinds {
		parts[i] = fmt.Sprintf("%d %s", counts[kind], kind)
	}
	return strings.Join(parts, ", ")
}
