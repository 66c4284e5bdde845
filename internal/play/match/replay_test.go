package match

import (
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/systems"
)

func TestAReplayVerifiesAndEndsAsTheGameDid(t *testing.T) {
	for _, until := range []content.Tick{0, 777, NoLimit} {
		m := played(t, 3, until)
		replay, waves := must.Get(reload(t, m).Replay()), 0
		for !replay.Done() {
			err := replay.Step(func(w *ecs.World) {
				for _, event := range w.Events() {
					if event.Kind == ecs.WaveStarted {
						waves++
					}
				}
			})
			if err != nil {
				t.Fatal(err)
			}
		}
		same(t, "waves seen", waves, m.world.Ledger().Wave)
		same(t, "end", replay.End(), m.world.Now())
		same(t, "summary", must.Get(replay.Finish()).Summary(), m.Summary())
	}
}

func TestAReplayGoesOnThroughAVictoryIntoEndlessPlay(t *testing.T) {
	m := played(t, 3, NoLimit).order(t, "endless", "start_wave").finishWave()
	same(t, "hash", must.Get(must.Get(reload(t, m).Replay()).Finish()).Hash(), m.Hash())
}

func TestAReplayDetectsTampering(t *testing.T) {
	m := played(t, 3, NoLimit)
	richer := func(point *checkpoint) {
		w := must.Get(m.Record().restore(*point))
		w.Ledger().Gold++
		point.State = w.Snapshot()
	}
	for name, tamper := range map[string]func(*savedGame){
		"the seed":        func(g *savedGame) { g.Setup.Seed++ },
		"a command":       func(g *savedGame) { g.History.Orders[0].Command = ecs.Command{Do: ecs.Endless} },
		"a wave's hash":   func(g *savedGame) { g.History.Waves[1].Hash = "0" },
		"the last hash":   func(g *savedGame) { g.Now.Hash = "0" },
		"the first state": func(g *savedGame) { richer(&g.History.Start) },
		"a wave's state":  func(g *savedGame) { richer(&g.History.Waves[2]) },
		"the last state":  func(g *savedGame) { richer(&g.Now) },
		"state and hash":  func(g *savedGame) { richer(&g.Now); g.Now.Hash = g.Now.State.Hash() },
	} {
		record := m.Record()
		tamper(&record.game)
		replay, err := record.Replay()
		if err == nil {
			_, _ = replay.Finish() // asking again must not make it pass
			_, err = replay.Finish()
		}
		if err == nil || !strings.Contains(err.Error(), "the replay differs") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAReplaySeeksBothWays(t *testing.T) {
	m := played(t, 3, NoLimit)
	replay := must.Get(m.Record().Replay())
	starts := replay.WaveStarts()
	same(t, "waves", len(starts), 4)
	for _, tick := range []content.Tick{starts[2] + 1, 15, starts[1] - 1, starts[3] + 99, starts[3] + 5, starts[3] + 7, replay.End() - 1, 1} {
		same(t, "error", replay.Seek(tick), nil)
		same(t, "hash", replay.World().Snapshot().Hash(), played(t, 3, tick).Hash())
	}
	same(t, "error", replay.Seek(starts[1]), nil)
	same(t, "at a wave's start", replay.World().Snapshot().Hash(), m.history.Waves[1].State.Hash())
	same(t, "past the end", replay.Seek(NoLimit) == nil && replay.Done(), true)
	same(t, "before the start", replay.Seek(-5) == nil && !replay.Done() && replay.World().Now() == 0, true)
	same(t, "hash at the end", must.Get(replay.Finish()).Hash(), m.Hash())
}

func TestTakingOverAReplayMakesAGameOfItsOwn(t *testing.T) {
	m := played(t, 3, NoLimit)
	replay := must.Get(m.Record().Replay())
	same(t, "error", replay.Seek(replay.WaveStarts()[1]+55), nil)
	own := replay.TakeOver().order(t, "start_wave").finishWave()
	same(t, "assisted", own.Assisted(), true)
	same(t, "its replay", must.Get(must.Get(reload(t, own).Replay()).Finish()).Hash(), own.Hash())
	same(t, "it rewinds", own.Rewind(3), nil)
	same(t, "the first replay", must.Get(replay.Finish()).Hash(), m.Hash())
}

func TestAReplayUnderOtherRulesPicksUpFromEachWave(t *testing.T) {
	m := played(t, 3, NoLimit)
	// Enemies that are slower or faster than recorded stand for changed rules. The fast ones end the game early.
	for _, change := range []func(*content.Enemy){func(e *content.Enemy) { e.Speed /= 3 }, func(e *content.Enemy) { e.Speed, e.Leak = e.Speed*9, 999 }} {
		record := reload(t, m)
		for _, enemy := range record.library.Enemies.All() {
			change(enemy)
		}
		if _, err := must.Get(record.Replay()).Finish(); err == nil {
			t.Fatal("the change does not show")
		}
		record.game.History.Revision++
		replay, started := must.Get(record.Replay()), []content.Tick{}
		for same(t, "it says so", replay.OtherRules(), true); !replay.Done(); {
			same(t, "error", replay.Step(func(w *ecs.World) {
				if events := w.Events(); len(events) > 0 && events[len(events)-1].Kind == ecs.WaveStarted {
					started = append(started, w.Now())
					same(t, "kills", w.Ledger().Kills, m.history.Waves[len(started)-1].State.Ledger().Kills)
				}
			}), nil)
		}
		same(t, "waves", started, replay.WaveStarts())
		same(t, "hash", must.Get(replay.Finish()).Hash(), m.Hash())
		same(t, "carried on, it belongs to no one revision", must.Get(record.Resume()).history.Revision, mixedRules)
	}
	same(t, "revision", must.Get(m.Record().Resume()).history.Revision, systems.Revision)
}
