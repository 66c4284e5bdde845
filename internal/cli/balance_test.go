package cli

import (
	"bytes"
	"context"
	"strings"
	"testing"
	"time"

	json "github.com/goccy/go-json"
)

func TestAnInterruptedBalanceReportsItsGamesAndPassesNoCheck(t *testing.T) {
	// However slow the machine, some wait is long enough for a game.
	for wait := 50 * time.Millisecond; ; wait *= 2 {
		var out, log bytes.Buffer
		root := (&app{out: &printer{w: &out}, log: &printer{w: &log}}).rootCommand(&out)
		root.SetArgs(strings.Fields("balance --bot idle --games 100000 --json --expect-win-rate 0:1"))
		ctx, interrupt := context.WithCancel(t.Context())
		timer := time.AfterFunc(wait, interrupt)
		err := root.ExecuteContext(ctx)
		timer.Stop()
		interrupt()
		if err != nil && strings.Contains(err.Error(), "before any game") {
			continue
		}
		var report struct {
			Games       int  `json:"games"`
			Interrupted bool `json:"interrupted"`
		}
		if json.Unmarshal(out.Bytes(), &report) != nil || report.Games == 0 || !report.Interrupted || !strings.Contains(log.String(), "interrupted; the report is of seed") {
			t.Errorf("printed %.200q and %q", &out, &log)
		}
		if err == nil || !strings.Contains(err.Error(), "cannot pass") {
			t.Errorf("got %v", err)
		}
		return
	}
}
