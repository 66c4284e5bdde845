package cli

import (
	"strings"
	"testing"
	"time"
)

func TestTheProgressBarCountsEachStageAndLeavesNothingBehind(t *testing.T) {
	var out strings.Builder
	bar, start, shown := progressBar{w: &out}, time.Now(), ""
	for _, step := range []struct {
		done, total, milliseconds int
		want                      string
	}{
		{0, 10, 0, "games |                              | 0/10"},
		{1, 10, 50, "games |                              | 0/10"},
		{2, 10, 20_000, "games |######                        | 2/10, 1m20s left"},
		{9, 10, 27_000, "games |###########################   | 9/10, 3s left"},
		{10, 10, 27_001, ""},
		{1, 10, 27_002, "games |###                           | 1/10"},
		{1, 2, 27_003, "games |###############               | 1/2"},
		{0, 0, 27_004, ""},
	} {
		out.Reset()
		bar.set(step.done, step.total, start.Add(time.Duration(step.milliseconds)*time.Millisecond))
		for line := range strings.SplitSeq(out.String(), "\r") {
			shown = line + shown[min(len(line), len(shown)):]
		}
		if got := strings.TrimRight(shown, " "); got != step.want {
			t.Errorf("at %d of %d the terminal shows %q, want %q", step.done, step.total, got, step.want)
		}
	}
}
