package balance

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	json "github.com/goccy/go-json"

	"crawler/internal/lab/bot"
)

// format1Bots is the fingerprint of a file that has none. Only one release wrote such files.
const format1Bots = "1.0.0"

// fingerprint says how the run's bot plays, so that parts which were played differently are never joined.
//
// Nobody has to keep it up to date. It hashes the bots' code, which shows even a change that few games meet,
// and the record of one sample game, which shows a change in what the bots call or in how a game is recorded.
// That game is played only for a run that is saved or merged.
func (r *Run) fingerprint() string {
	if r.bots == "" {
		own := r.sides[0]
		sample := Batch{Library: own.limited, Setup: own.results[0].Setup, Bot: r.bot, Games: 1, Within: r.limits.Within}
		sample.Setup.Seed = 0
		// A sample that crashes counts as an empty record, which is no reason to lose the run.
		result, _ := Play(context.Background(), sample, Options{newBot: r.newBot})
		record, _ := json.Marshal(&result)
		r.bots = fmt.Sprintf("%.16x", sha256.Sum256(slices.Concat(bot.SourceHash(), record)))
	}
	return r.bots
}
