package balance

import (
	"testing"
	"time"

	"crawler/internal/dev/testpack"
)

// BenchmarkWorkers plays the same whole games on one worker and on two, in turn. The target is 1.7 times as fast.
func BenchmarkWorkers(b *testing.B) {
	batch := Batch{Library: testpack.Base(b), Setup: testpack.Setup(1), Bot: "greedy", Games: 40}
	var took [2]time.Duration
	for b.Loop() {
		for i := range took {
			began := time.Now()
			if _, err := Play(b.Context(), batch, Options{Jobs: i + 1}); err != nil {
				b.Fatal(err)
			}
			took[i] += time.Since(began)
		}
	}
	games := float64(b.N * batch.Games)
	b.ReportMetric(games/took[0].Seconds(), "games/s@1")
	b.ReportMetric(games/took[1].Seconds(), "games/s@2")
	b.ReportMetric(took[0].Seconds()/took[1].Seconds(), "speedup")
}
