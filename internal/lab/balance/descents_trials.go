package balance

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/descent"
)

// probedFloors is how many floors relics are probed on.
const probedFloors = 2 * fullProbes

// floorCell returns the floor that a run is on, as a place for probes.
func floorCell(run *descent.Run) *cell {
	w := run.Match().World()
	game := Game{Seed: w.Setup().Seed, Waves: make([]Wave, w.Waves().Length())}
	return &cell{Result: &Result{Setup: w.Setup(), Games: slices.Repeat([]Game{game}, fullProbes)}, library: w.Library(), offer: offerOf(w, w.Library())}
}

func (d *delve) took(id content.ID) bool {
	return slices.ContainsFunc(d.Floors, func(s descent.Step) bool {
		return slices.ContainsFunc(s.Gained(), func(t descent.Thing) bool { return t.ID == id && (t.Kind == descent.Relic || t.Kind == descent.Change) })
	})
}

func (d *delve) ending() Ending {
	won := slices.DeleteFunc(slices.Clone(d.Floors), func(s descent.Step) bool { return s.Outcome != ecs.Won })
	e := Ending{Won: d.Outcome == ecs.Won, Lives: d.Lives}
	for _, floor := range won {
		e.Survived += floor.Waves
	}
	return e
}

// try measures the relics as [Run.Try] does: by probes on floors of the descents, and then by whole descents.
func (s *DescentStudy) try(ctx context.Context, options Options, delves []*delve, r *DescentReport) (err error) {
	t := &trier{Run: &Run{bot: s.Bot}, side: &side{library: s.Library, limited: s.limited}, options: options}
	if s.Budget != 0 && len(delves) >= minSamples {
		for _, d := range delves {
			if d.probed != nil {
				t.cells = append(t.cells, d.probed)
			}
		}
		for _, relic := range slices.Backward(s.limited.Relics.All()) {
			thing := Thing{Relic, relic.ID}
			if slices.ContainsFunc(r.Relics, func(row PickRow) bool { return row.ID == relic.ID }) && t.cellsFor(thing) != nil {
				t.trials = append(t.trials, Trial{Thing: thing})
			}
		}
		for round := 0; round < fullProbes && err == nil; round++ {
			err = t.probe(ctx, round)
		}
		if err == nil {
			err = s.replay(ctx, t, delves)
		}
	}
	f := &finder{player: "The " + s.Bot + " bot", library: s.limited, findings: []Finding{}}
	for i := range r.Relics {
		row := &r.Relics[i]
		c := Choice{ID: row.ID, Name: s.limited.Relics.Get(row.ID).Name, trial: Trial{Thing: Thing{Relic, row.ID}}}
		if k := slices.IndexFunc(t.trials, func(trial Trial) bool { return trial.ID == row.ID }); k >= 0 {
			c.trial = t.trials[k]
		}
		c.Power, c.Effect = c.trial.power(), effectOf(c.trial.Pairs, false)
		row.Power, row.Effect = c.Power, c.Effect
		about := "the relic " + label(c.Name, c.ID)
		if !f.strongChoice(&c, about) && !f.weakChoice(&c, about) && row.Taken == 0 && row.Offered >= 2*minSamples && r.RelicsTaken+r.ChangesTaken > 0 {
			f.say(Finding{Kind: neverUsed, ID: row.ID}, "%s never takes %s, though %d descents offered it.", f.player, about, row.Offered)
		}
	}
	r.Findings = f.findings
	return err
}

// replay plays descents again with a relic that they took doing nothing.
func (s *DescentStudy) replay(ctx context.Context, t *trier, delves []*delve) error {
	type again struct {
		trial   *Trial
		first   *delve
		library func() (*content.Library, error)
	}
	budget := int(s.Budget)
	if s.Budget == UsualBudget {
		budget = len(delves) / usualPart
	}
	slices.SortStableFunc(t.trials, func(a, b Trial) int { return cmp.Compare(b.suspicion(s.limited), a.suspicion(s.limited)) })
	var all []again
	for i := range t.trials {
		trial := &t.trials[i]
		took := slices.DeleteFunc(slices.Clone(delves), func(d *delve) bool { return !d.took(trial.ID) })
		took = slices.CompactFunc(took, func(a, b *delve) bool { return a.Seed == b.Seed })
		if took = took[:min(len(took), max(minSamples, budget/len(t.trials)), budget-len(all))]; len(took) >= fewestPairs {
			library := sync.OnceValues(func() (*content.Library, error) { return s.Limits.without(s.Library, trial.Thing) })
			for _, d := range took {
				all = append(all, again{trial, d, library})
			}
		}
	}
	second, err := inParallel(ctx, t.options, len(all), func(job int) (*delve, error) {
		library, err := all[job].library()
		if err != nil {
			return nil, err
		}
		run, err := descent.New(library, all[job].first.Setup)
		if err != nil {
			return nil, err
		}
		return s.play(ctx, run, 0)
	})
	for job, d := range second {
		all[job].trial.Pairs = append(all[job].trial.Pairs, Pair{all[job].first.ending(), d.ending()})
	}
	return err
}
