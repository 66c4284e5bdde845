package tune

import (
	"context"
	"slices"

	"crawler/content"
)

// Results is the tunings of several maps.
type Results struct {
	// Verdict is the worst of the maps'.
	Verdict Verdict   `json:"verdict"`
	Target  float64   `json:"target"`
	Bot     string    `json:"bot"`
	Maps    []*Result `json:"maps"`
}

// RunAll tunes the waves of some maps in turn, each with the request's number of games. If the context
// ends, the verdict is [Interrupted] and the results are those so far. If there are none, it returns its error.
func RunAll(ctx context.Context, request Request, fields []content.ID) (*Results, error) {
	for _, request.Setup.Map = range fields {
		if err := request.Check(); err != nil {
			return nil, err
		}
	}
	all, progress := &Results{Verdict: OnTarget, Target: request.WinRate, Bot: request.Bot}, request.Progress
	var taken []content.ID
	for i, field := range fields {
		if request.Setup.Map = field; progress != nil {
			request.Progress = func(phase Phase, played int) { progress(phase, i*request.Games+played) }
		}
		r, err := Run(ctx, request)
		if err != nil && ctx.Err() != nil && all.Maps != nil {
			all.Verdict = Interrupted
			break
		} else if err != nil {
			return nil, err
		}
		r.patch = newPatch(request.Library, r.Setup, len(fields) > 1 && request.Setup.Waves != "", taken)
		all.Maps, all.Verdict, taken = append(all.Maps, r), worse(all.Verdict, r.Verdict), append(taken, r.patch.set)
	}
	return all, nil
}

func worse(a, b Verdict) Verdict {
	ranks := []Verdict{OnTarget, Inconclusive, Missed, OutOfReach, Interrupted}
	return ranks[max(slices.Index(ranks, a), slices.Index(ranks, b))]
}

// Pack returns one pack for all the maps whose target was in reach, or nil if there are none.
func (r *Results) Pack() []byte {
	reached := slices.DeleteFunc(slices.Clone(r.Maps), func(r *Result) bool { return r.Verdict == OutOfReach })
	if len(reached) == 0 {
		return nil
	}
	return packOf(reached)
}
