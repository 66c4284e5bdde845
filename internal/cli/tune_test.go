package cli

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/lab/tune"
)

const spikedPack = "testdata/tune.json"

// inAlley runs a command on the pack whose third wave is a spike, and decodes what it prints.
func inAlley[T any](t *testing.T, wantCode int, args ...string) (value T, stderr string) {
	t.Helper()
	code, stdout, stderr := run(slices.Concat([]string{"--pack", spikedPack, "--map", "alley", "--character", "gambler", "--json"}, args)...)
	if err := json.Unmarshal([]byte(stdout), &value); err != nil || code != wantCode {
		t.Fatalf("%v: exit %d, %v: %s", args, code, err, stderr)
	}
	return value, stderr
}

func TestTuneFlattensASpikeAndItsPackPlaysAsItWasChecked(t *testing.T) {
	input, _ := os.ReadFile(spikedPack)
	out := filepath.Join(t.TempDir(), "tuned.json")
	r, progress := inAlley[tune.Result](t, exitOK, "tune", "--bot", "idle", "--win-rate", "55%", "--out", out)
	if r.Before.Wins > 0 || r.Waves[2].Before.Defeats != r.Before.Games || r.Waves[2].Defeats > r.Games/20 || r.Spike > 0 || !strings.Contains(progress, "checking") {
		t.Errorf("%+v\n%s", r, progress)
	}
	if after, _ := os.ReadFile(spikedPack); !bytes.Equal(input, after) {
		t.Error("the input has changed")
	}
	waves, warnings := inAlley[[]content.Census](t, exitOK, "waves", "--pack", out)
	for n, wave := range waves {
		if wave.HP != r.Waves[n].HP || n > 0 && wave.HP <= waves[n-1].HP || warnings != "" {
			t.Errorf("wave %d of %+v; %s", n+1, waves, warnings)
		}
	}
	play := func(seed uint64, games int) tune.Sample {
		sample, _ := inAlley[tune.Sample](t, exitOK, "balance", "--pack", out, "--bot", "idle", "--seed", fmt.Sprint(seed), "--games", fmt.Sprint(games))
		return sample
	}
	if again := play(r.Seed, r.Games); again.Wins != r.Wins {
		t.Errorf("the check won %d games, and the pack wins %d of the same", r.Wins, again.Wins)
	}
	if fresh := play(1_000_000, 2000); math.Abs(fresh.WinRate-0.55) > tune.Tolerance {
		t.Errorf("the pack wins %v on fresh seeds", fresh.WinRate)
	}
}

func TestTuneReportsATargetOutOfReachAndWritesNothing(t *testing.T) {
	folder := t.TempDir()
	unarmed, out := filepath.Join(folder, "unarmed.json"), filepath.Join(folder, "tuned.json")
	if err := os.WriteFile(unarmed, []byte(`{"id": "unarmed", "characters": [{"id": "gambler", "extends": "gambler", "damage": 0}]}`), 0o666); err != nil {
		t.Fatal(err)
	}
	r, stderr := inAlley[tune.Result](t, exitFailed, "tune", "--pack", unarmed, "--bot", "idle", "--win-rate", "0.5", "--out", out)
	if _, err := os.Stat(out); err == nil || r.Verdict != tune.OutOfReach || !strings.Contains(stderr, "50% is out of reach: idle wins 0%") {
		t.Errorf("%s, %v: %s", r.Verdict, err, stderr)
	}
}
