package balance

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

var csvColumns = []string{
	"kind", "against", "map", "character", "wave", "family", "id", "name", "games",
	"wins", "win_rate", "win_rate_low", "win_rate_high", "minutes", "hero_share",
	"survival", "defeats", "hp", "boss_hp", "leaks", "lives_lost", "deepest_advance", "unspent_gold", "seconds",
	"pick_rate", "picks", "gold_share", "damage_share", "damage_per_gold", "value", "firepower", "kills", "leak_rate",
	"trap_and_npc_share", "cluster_share",
	"offered", "taken", "uses", "power", "power_low", "power_high", "pairs", "win_rate_effect", "win_rate_effect_low", "win_rate_effect_high",
	"lives_effect", "lives_effect_low", "lives_effect_high", "gold_earned", "gold_spent", "gold_held",
}

// csvRow holds some of the columns.
type csvRow map[string]any

// CSV returns one table with a row for each cell, and for each of its waves, families, levels, traps and enemies.
// The items, talents, relics and abilities of the whole run follow.
// It starts with a byte-order mark, without which Excel garbles names.
func (r *Report) CSV() ([]byte, error) {
	table := [][]string{csvColumns}
	write := func(rows []csvRow, against string, of *Score) {
		for _, row := range rows {
			row["against"], row["map"], row["character"] = against, of.Map, of.Character
			fields := make([]string, len(csvColumns))
			for i, column := range csvColumns {
				fields[i] = csvField(row[column])
			}
			table = append(table, fields)
		}
	}
	add := func(o *Overview, against string) {
		for _, s := range o.details {
			write(csvRows(&s), against, &s.Score)
		}
		write(choiceRows(&o.Choices), against, &o.Score)
	}
	add(&r.Overview, "")
	if r.Against != nil {
		add(&r.Against.Overview, r.Against.Pack)
	}
	out := bytes.NewBufferString("\ufeff")
	err := csv.NewWriter(out).WriteAll(table)
	return out.Bytes(), err
}

func csvRows(s *Summary) []csvRow {
	rows := []csvRow{{
		"kind": "cell", "games": s.Games, "wins": s.Wins, "win_rate": s.WinRate, "win_rate_low": s.Interval[0], "win_rate_high": s.Interval[1],
		"minutes": s.Minutes, "hero_share": s.HeroShare, "trap_and_npc_share": s.TrapShare, "cluster_share": s.ClusterShare,
	}}
	for _, w := range s.Waves {
		row := csvRow{"kind": "wave", "wave": w.Wave, "games": w.Reached, "hp": w.HP, "boss_hp": w.BossHP, "survival": w.Survival, "defeats": w.Defeats}
		if w.Reached > 0 {
			row["leaks"], row["lives_lost"] = w.Leaks, w.LivesLost
			row["deepest_advance"], row["unspent_gold"], row["seconds"] = w.Advance, w.Gold, w.Seconds
		}
		if w.Wave < len(s.Economy.Waves) {
			b := s.Economy.Waves[w.Wave]
			row["gold_earned"], row["gold_spent"], row["gold_held"] = rounded(b.Mean(b.Earned)), rounded(b.Mean(b.Spent)), rounded(b.Mean(b.Held))
		}
		rows = append(rows, row)
	}
	usage := func(kind string, family content.ID, u Usage) {
		rows = append(rows, csvRow{
			"kind": kind, "family": family, "id": u.ID, "name": u.Name, "games": u.Games, "pick_rate": u.PickRate, "picks": u.Picks,
			"gold_share": u.GoldShare, "damage_share": u.DamageShare, "damage_per_gold": u.DamagePerGold, "value": u.Value, "firepower": u.Firepower,
		})
	}
	for _, family := range s.Towers {
		usage("family", family.ID, family)
		for _, u := range family.Levels {
			usage("tower", family.ID, u)
		}
	}
	for _, trap := range s.Traps {
		usage("trap", "", trap)
	}
	for _, e := range s.Enemies {
		rows = append(rows, csvRow{
			"kind": "enemy", "id": e.ID, "name": e.Name, "games": s.Games, "kills": e.Kills, "leaks": e.Leaks, "lives_lost": e.LivesLost, "leak_rate": e.LeakRate,
		})
	}
	return rows
}

func choiceRows(all *Choices) (rows []csvRow) {
	for _, list := range all.Lists() {
		for _, c := range list.Rows {
			row := csvRow{"kind": list.Kind, "id": c.ID, "name": c.Name, "offered": c.Offered, "taken": c.Taken, "pick_rate": c.PickRate, "uses": c.Uses}
			if row.difference("power", c.Power); c.Effect != nil {
				row["pairs"] = c.Effect.Lives.Pairs
				row.difference("win_rate_effect", &c.Effect.WinRate)
				row.difference("lives_effect", &c.Effect.Lives)
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func (r csvRow) difference(column string, d *Difference) {
	if d == nil {
		return
	}
	if r[column] = d.Mean; d.Interval != nil {
		r[column+"_low"], r[column+"_high"] = d.Interval[0], d.Interval[1]
	}
}

func csvField(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case int:
		return strconv.Itoa(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case *float64:
		if v == nil {
			return ""
		}
		return csvField(*v)
	default:
		return escapeFormula(fmt.Sprint(v))
	}
}

// escapeFormula keeps a spreadsheet from running a text as a formula, even one that splits rows at semicolons.
func escapeFormula(text string) string {
	parts := strings.Split(jsonfile.Harmless(strings.ReplaceAll(text, "\t", " ")), ";")
	for i, part := range parts {
		bare := strings.TrimLeftFunc(part, func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(bare, "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
