package match_test

import (
	"testing"

	"crawler/content"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
)

// BenchmarkBotGame plays whole games of the base pack, the bot's thinking and the checkpoints included.
func BenchmarkBotGame(b *testing.B) {
	library := testpack.Base(b)
	var ticks content.Tick
	for seed := uint64(0); b.Loop(); seed++ {
		setup, fields := testpack.Setup(seed), library.Maps.All()
		setup.Map = fields[seed%uint64(len(fields))].ID
		m, err := match.New(library, setup)
		if err != nil {
			b.Fatal(err)
		}
		player, err := bot.New("greedy", seed)
		if err != nil {
			b.Fatal(err)
		}
		m.Play(player, match.NoLimit)
		ticks += m.World().Now()
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(ticks), "µs/tick")
	b.ReportMetric(float64(ticks)/content.TicksPerSecond/b.Elapsed().Seconds(), "×real-time")
}
