package client

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"crawler/ecs"
	"crawler/internal/client/battle"
	"crawler/internal/client/launch"
	"crawler/internal/client/shell"
)

// studyStalls finds the milliseconds that a frame of a paused game takes, and the worst one after each chore.
func studyStalls(o launch.Options) (any, error) {
	const rounds, framesEach = 3, 4
	fight := func(s *shell.Shell) *battle.Battle { return s.Screen().(*battle.Battle) }
	type chore struct {
		name string
		do   func(*shell.Shell)
		done func(*shell.Shell) bool
	}
	var chores []chore
	for range rounds {
		chores = append(chores,
			chore{name: "frame", do: func(s *shell.Shell) { fight(s).Foresee(false) }, done: func(s *shell.Shell) bool { return fight(s).View().Sharp() }},
			chore{name: "autosave", do: func(s *shell.Shell) { s.Autosave(s.Store.NewAutosave(), fight(s).Match().Record()) }},
			chore{"foresight", func(s *shell.Shell) { fight(s).Foresee(true) }, func(s *shell.Shell) bool { return fight(s).Forecast() != nil || !fight(s).World().FieldClear() }})
	}
	// A reload calls the wave again, so it comes last, and once.
	var edit error
	chores = append(chores, chore{"reload", func(s *shell.Shell) {
		fight(s).Foresee(false)
		var pack []byte
		if pack, edit = os.ReadFile(o.Packs[0]); edit == nil {
			edit = os.WriteFile(o.Packs[0], append(pack, '\n'), 0o600)
		}
	}, func(s *shell.Shell) bool {
		return edit != nil || fight(s).Match().Assisted() && fight(s).View().Sharp()
	}})

	worst := map[string][]float64{}
	var start, longest time.Duration
	frames := 0
	err := Direct(o, func(s *shell.Shell, _ time.Duration) {
		if start = workDone(); frames == 0 {
			chores[0].do(s)
		}
		s.Update(0)
	}, func(s *shell.Shell) {
		longest = max(longest, workDone()-start)
		if frames++; frames >= framesEach && (chores[0].done == nil || chores[0].done(s)) {
			worst[chores[0].name] = append(worst[chores[0].name], longest.Seconds()*1000)
			chores, frames, longest = chores[1:], 0, 0
			s.Quitting = len(chores) == 0
		}
	})
	if err == nil {
		err = edit
	}
	return worst, err
}

// BenchmarkStalls gives the processor time of the worst frame after each chore, beside that of a frame with none.
func BenchmarkStalls(b *testing.B) {
	late := func(b *testing.B) string {
		save := saveOf(b, ecs.Setup{}, func(w *ecs.World) bool { return w.Ledger().Wave >= 18 && w.FieldClear() && w.HasNextWave() })
		if err := os.WriteFile(packBeside(save), []byte(`{"format": 1, "id": "edited", "name": "Edited"}`), 0o600); err != nil {
			b.Fatal(err)
		}
		return save
	}
	for name, game := range map[string]func(*testing.B) string{"late": late, "crowd": func(b *testing.B) string { return crowdSave(b, 10_000) }} {
		b.Run(name, func(b *testing.B) {
			d, save := newDriver(b, 1280, 720, 1), game(b)
			var worst map[string][]float64
			for b.Loop() {
				d.study("stalls", &worst, "--load", save, "--pack", packBeside(save), "--watch")
			}
			b.ReportMetric(0, "ns/op")
			for chore, times := range worst {
				// There is no foresight while enemies are on the field.
				if chore != "foresight" || name == "late" {
					b.ReportMetric(median(times), chore+"-ms")
				}
			}
		})
	}
}

func packBeside(save string) string { return filepath.Join(filepath.Dir(save), "pack.json") }
