package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"crawler/internal/format/jsonfile"
	"crawler/internal/lab/balance"
	"crawler/internal/play/match"
)

// printReport prints a report as tables, and ends with its findings.
func (a *app) printReport(r *balance.Report) {
	a.printScore(r)
	tables := []*table{waveTable(r.Waves)}
	if len(r.Cells) > 1 {
		tables = []*table{gridTable(&r.Overview), groupTable("MAP", r.Maps), groupTable("CHARACTER", r.Characters), survivalTable(r.Maps)}
		if len(r.Maps) == 1 {
			tables = []*table{groupTable("CHARACTER", r.Characters), waveTable(r.Waves)}
		}
	}
	for _, t := range append(tables, usageTable("TOWER", r.Towers), usageTable("TRAP", r.Traps), enemyTable(r.Enemies)) {
		if len(t.rows) > 1 {
			a.out.linef("")
			a.out.table(t)
		}
	}
	a.printChoices(&r.Choices)
	a.printEconomy(&r.Economy, r.Map != "")
	if r.Saves != nil {
		a.printLikeness(r.Saves)
	}
	a.printFindings("Findings", r.Findings)
	if r.Against != nil {
		a.printFindings("Findings with "+r.Against.Pack, r.Against.Findings)
		a.out.linef("")
		a.out.table(changeTable(r.Against))
		a.out.linef("")
		a.out.linef("%s", r.Against.Headline())
	}
}

func (a *app) printScore(r *balance.Report) {
	fact := func(name, format string, args ...any) { a.out.linef("%-9s %s", name, fmt.Sprintf(format, args...)) }
	fact("Games", "%d by %s: %s as %s, %s, %s", r.Games, r.Bot, cmp.Or(string(r.Map), counted(len(r.Maps), "map")),
		cmp.Or(string(r.Character), counted(len(r.Characters), "character")), r.Difficulty, balance.SeedText(r.Seeds))
	if !r.Loadout.Empty() {
		fact("Loadout", "%s", r.Loadout)
	}
	if limits := r.Text(); limits != "" {
		fact("Limits", "%s", limits)
	}
	if r.Saves == nil || r.Saves.InProgress < r.Games {
		fact("Win rate", "%s (%d won; 95%% interval %s)", balance.Percent(r.WinRate), r.Wins, r.Range())
	}
	if r.Saves != nil && r.Saves.Approximate > 0 {
		fact("Older", "%s played under other rules, so the figures are approximate", counted(r.Saves.Approximate, "game"))
	}
	if r.Saves != nil && r.Unfinished > 0 {
		fact("Not over", "%s, left out of the win rate", counted(r.Unfinished, "game"))
	} else if r.Unfinished > 0 {
		fact("Stalled", "%s", counted(r.Unfinished, "game"))
	}
	if r.Wins > 0 {
		fact("A win", "takes %.1f minutes at 1×, and leaves %.1f lives", *r.Minutes, *r.Lives)
	}
	fact("Hero", "deals %s of the damage, and traps and NPCs %s", balance.Percent(r.HeroShare), balance.Percent(r.TrapShare))
	if r.ClusterShare != nil {
		fact("Cluster", "in a win, one circle of radius %d deals %s of the towers' damage", match.ClusterRadius, shareCell(r.ClusterShare))
	}
}

func (a *app) printFindings(title string, findings []balance.Finding) {
	a.out.linef("")
	a.out.linef("%s", title)
	if len(findings) == 0 {
		a.out.linef("  Nothing stands out.")
	}
	for _, finding := range findings {
		bullet := " -"
		for line := range strings.Lines(text.WrapSoft(jsonfile.Harmless(finding.Text), 97)) {
			a.out.linef("%s %s", bullet, strings.TrimSpace(line))
			bullet = "  "
		}
	}
}

func decimalCell(v *float64, places int) string {
	if v == nil {
		return absent
	}
	return fmt.Sprintf("%.*f", places, *v)
}

func shareCell(v *float64) string {
	if v == nil {
		return absent
	}
	return balance.Percent(*v)
}

func waveTable(rows []balance.WaveRow) *table {
	t := newTable("WAVE", "SURVIVAL", "DEFEATS", "LEAKS", "LIVES LOST", "DEEPEST", "UNSPENT GOLD", "SECONDS")
	for _, w := range rows {
		if w.Reached > 0 {
			t.add(w.Wave, balance.Percent(w.Survival), w.Defeats, decimalCell(&w.Leaks, 2), decimalCell(&w.LivesLost, 2),
				balance.Percent(w.Advance), decimalCell(&w.Gold, 0), decimalCell(w.Seconds, 0))
		}
	}
	return t
}

// survivalTable sets the maps side by side, since their waves have only numbers in common.
func survivalTable(fields []balance.Summary) *table {
	heading, waves := []string{"SURVIVAL"}, 0
	for _, field := range fields {
		heading, waves = append(heading, string(field.Map)), max(waves, len(waveTable(field.Waves).rows)-1)
	}
	t := newTable(heading...)
	for i := range waves {
		row := []any{fmt.Sprint("wave ", i+1)}
		for _, field := range fields {
			if i < len(field.Waves) {
				row = append(row, balance.Percent(field.Waves[i].Survival))
			} else {
				row = append(row, absent)
			}
		}
		t.add(row...)
	}
	return t
}

func gridTable(o *balance.Overview) *table {
	heading := []string{"WIN RATE"}
	for _, hero := range o.Characters {
		heading = append(heading, string(hero.Character))
	}
	t := newTable(heading...)
	for _, field := range o.Maps {
		row := []any{field.Map}
		for _, hero := range o.Characters {
			if cell := o.Cell(field.Map, hero.Character); cell != nil {
				row = append(row, balance.Percent(cell.WinRate))
			} else {
				row = append(row, absent)
			}
		}
		t.add(row...)
	}
	return t
}

func groupTable(kind string, groups []balance.Summary) *table {
	t := newTable(kind, "GAMES", "WIN RATE", "95% INTERVAL", "MINUTES", "LIVES LEFT", "HERO'S DAMAGE", "TRAPS AND NPCS", "CLUSTER")
	for _, s := range groups {
		id := s.Character
		if kind == "MAP" {
			id = s.Map
		}
		t.add(id, s.Games, balance.Percent(s.WinRate), s.Range(), decimalCell(s.Minutes, 1), decimalCell(s.Lives, 1), balance.Percent(s.HeroShare),
			balance.Percent(s.TrapShare), shareCell(s.ClusterShare))
	}
	return t
}

func usageTable(kind string, rows []balance.Usage) *table {
	t := newTable(kind, "PICKED IN", "PICKS", "GOLD", "DAMAGE", "DAMAGE/GOLD", "VALUE", "FIREPOWER", "")
	add := func(name string, u balance.Usage) {
		note := ""
		if u.Support {
			note = "support"
		}
		t.add(name, balance.Percent(u.PickRate), decimalCell(&u.Picks, 2), balance.Percent(u.GoldShare), balance.Percent(u.DamageShare),
			decimalCell(u.DamagePerGold, 1), decimalCell(u.Value, 2), decimalCell(u.Firepower, 0), note)
	}
	for _, u := range rows {
		if len(u.Levels) < 2 || u.Picks == 0 {
			add(string(u.ID), u)
			continue
		}
		add(string(u.ID)+" family", u)
		for _, level := range u.Levels {
			add("  "+string(level.ID), level)
		}
	}
	return t
}

func enemyTable(rows []balance.EnemyRow) *table {
	t := newTable("ENEMY", "KILLS", "LEAKS", "LEAK RATE", "LIVES LOST")
	for _, e := range rows {
		if e.Leaks > 0 {
			t.add(e.ID, decimalCell(&e.Kills, 1), decimalCell(&e.Leaks, 2), fmt.Sprintf("%.1f%%", 100*e.LeakRate), decimalCell(&e.LivesLost, 2))
		}
	}
	return t
}

func changeTable(c *balance.Comparison) *table {
	t := newTable("CHANGE", "BEFORE", "AFTER", "SEEDS UP", "SEEDS DOWN", "P", "")
	for _, change := range c.Notable() {
		t.add(change.Label(), change.Amount(change.Before), change.Amount(change.After), change.Up, change.Down, change.Chance("  "), change.Verdict())
	}
	return t
}
