package cli

import (
	"fmt"
	"strings"

	"crawler/content"
	"crawler/internal/lab/balance"
	"crawler/internal/play/match"
)

// printSummary prints how a game stands, for sim and replay alike.
func (a *app) printSummary(game *match.Match) error {
	s, w := game.Summary(), game.World()
	if a.shared.json {
		return a.out.json(s)
	}
	fact := func(name, format string, args ...any) { a.out.linef("%-8s %s", name, fmt.Sprintf(format, args...)) }
	fact("Game", "%s as %s, %s, seed %d", s.Map, s.Character, s.Difficulty, s.Seed)
	if !s.Loadout.Empty() {
		fact("Loadout", "%s", s.Loadout)
	}
	fact("Outcome", "%s at wave %d of %d, after %s (%s)", s.Outcome, s.Wave, w.Waves().Length(), clock(s.Ticks), counted(int(s.Ticks), "tick"))
	fact("Lives", "%d of %d", s.Lives, w.FullLives())
	fact("Gold", "%d", s.Gold)
	fact("Enemies", "%d killed, %d leaked", s.Kills, s.Leaks)
	fact("Hero", "level %d, %s, %d damage taken", s.Hero.Level, counted(s.Hero.Kills, "kill"), s.Hero.DamageTaken.Round())
	if len(s.Hero.Talents) > 0 {
		var ids []string
		for _, id := range s.Hero.Talents {
			ids = append(ids, string(id))
		}
		fact("Talents", "%s", strings.Join(ids, ", "))
	}
	damage := fmt.Sprintf("towers %d, hero %d, traps %d, NPCs %d", s.Damage.Towers.Round(), s.Damage.Hero.Round(), s.Damage.Traps.Round(), s.Damage.NPCs.Round())
	if s.Damage.Relics > 0 {
		damage += fmt.Sprintf(", relics %d", s.Damage.Relics.Round())
	}
	fact("Damage", "%s", damage)
	if c := s.Cluster; c.Share > 0 {
		fact("Cluster", "%s of the towers' damage, from within %d tiles of %s", balance.Percent(c.Share.Float()), match.ClusterRadius, c.At)
	}
	score := fmt.Sprintf("%d, %s", s.Score, counted(s.Stars, "star"))
	if s.Assisted {
		score += ", assisted"
	}
	fact("Score", "%s", score)
	if cut := s.Overflow.String(); cut != "" {
		fact("Limits", "%s", cut)
	}
	fact("Hash", "%s", s.Hash)

	towers, rejected := newTable("TOWER", "AT", "DAMAGE", "KILLS"), newTable("TICK", "REJECTED")
	for _, tower := range s.Towers {
		towers.add(tower.Tower, tower.At, tower.DamageDealt.Round(), tower.Kills)
	}
	for _, rejection := range s.Rejected {
		rejected.add(rejection.Tick, rejection.Reason)
	}
	for _, t := range []*table{towers, rejected} {
		if len(t.rows) > 1 {
			a.out.linef("")
			a.out.table(t)
		}
	}
	return nil
}

// clock gives a game's time in minutes and seconds.
func clock(ticks content.Tick) string {
	seconds := ticks / content.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
