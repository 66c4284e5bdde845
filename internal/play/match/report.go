package match

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// Breach sums up the leaks of one kind of enemy by one lane.
type Breach struct {
	Enemy        content.ID
	Lane         int
	Count, Lives int
	// FirstWave and LastWave bound the waves in which they came.
	FirstWave, LastWave int
	// Health is what they had left, of MaxHealth. Armored and Resisted are the damage that they shrugged off.
	Health, MaxHealth, Armored, Resisted maps.Fixed
}

// Breaches is the defeat report: what leaked and by which lane, the costliest first.
func Breaches(w *ecs.World) []Breach {
	var report []Breach
	for _, leak := range w.Ledger().Leaked {
		i := slices.IndexFunc(report, func(b Breach) bool { return b.Enemy == leak.Enemy && b.Lane == leak.Lane })
		if i < 0 {
			i, report = len(report), append(report, Breach{Enemy: leak.Enemy, Lane: leak.Lane, FirstWave: leak.Wave})
		}
		b := &report[i]
		b.Count, b.Lives = b.Count+1, b.Lives+leak.Lives
		b.FirstWave, b.LastWave = min(b.FirstWave, leak.Wave), max(b.LastWave, leak.Wave)
		b.Health, b.MaxHealth = b.Health.Add(leak.Health), b.MaxHealth.Add(leak.MaxHealth)
		b.Armored, b.Resisted = b.Armored.Add(leak.Armored), b.Resisted.Add(leak.Resisted)
	}
	slices.SortStableFunc(report, func(a, b Breach) int { return b.Lives - a.Lives })
	return report
}
