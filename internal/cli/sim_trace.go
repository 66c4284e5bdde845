package cli

import (
	"cmp"
	"fmt"
	"slices"

	"crawler/internal/format/jsonfile"
	"crawler/internal/lab/trace"
	"crawler/internal/play/match"
	"crawler/systems"
)

// startTrace prints what a game's abilities do from now on, and what they did as it began. finish ends the trace.
func (a *app) startTrace(game *match.Match, flags simFlags) (finish func(), err error) {
	w, out := game.World(), a.out
	ids := trace.IDs(w.Library())
	for _, id := range flags.traceOnly {
		if !slices.Contains(ids, string(id)) {
			return nil, wrongCallf("--trace-only: %s is no ability, and has none%s", jsonfile.Quote(string(id)),
				cmp.Or(jsonfile.DidYouMean(string(id), ids), "; --trace shows the ids"))
		}
	}
	if a.shared.json {
		out = a.log
	}
	log := &trace.Log{Only: flags.traceOnly, Print: func(line string) { out.linef("%s", line) }}
	if flags.load == "" {
		err = systems.TraceBegin(w.Library(), w.Setup(), log.Report)
	}
	systems.Trace(w, log.Report)
	return func() {
		for _, id := range log.Silent() {
			a.notify(fmt.Sprintf("nothing set off %s: its owner was not in the game, or its trigger never happened", id))
		}
	}, err
}
