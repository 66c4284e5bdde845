//go:build ebitenginedebug

package client

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// TestDrawCalls reads Ebitengine's log of the commands that it sends to the GPU. Each region of a command is a call.
func TestDrawCalls(t *testing.T) {
	const limit = 30
	var found fieldFindings
	log := newDriver(t, 1280, 720, 1).study("field", &found, "--load", crowdSave(t, 10_000))
	command := regexp.MustCompile(`draw-triangles: .* num of dst regions: (\d+)`)
	var calls []float64
	for frame := range strings.SplitSeq(log, "----\n") {
		count := 0
		for _, match := range command.FindAllStringSubmatch(frame, -1) {
			regions, _ := strconv.Atoi(match[1])
			count += regions
		}
		if count > 0 {
			calls = append(calls, float64(count))
		}
	}
	if len(calls) < warmFrames+measuredFrames {
		t.Fatalf("the log has only %d frames", len(calls))
	}
	calls = calls[len(calls)-measuredFrames:]
	t.Logf("%.0f enemies take %.0f draw calls, and at most %.0f", median(found.Enemies), median(calls), slices.Max(calls))
	if slices.Max(calls) > limit {
		t.Errorf("the frames took %v draw calls; the limit is %d", calls, limit)
	}
}
