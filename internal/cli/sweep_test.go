package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/internal/lab/sweep"
	"crawler/internal/lab/tune"
	"crawler/maps"
)

func TestASweepPlaysEachValueAsAPackWould(t *testing.T) {
	folder := t.TempDir()
	strong, html := filepath.Join(folder, "strong.json"), filepath.Join(folder, "sweep.html")
	if err := os.WriteFile(strong, []byte(`{"id": "strong", "characters": [{"id": "gambler", "extends": "gambler", "damage": 20}]}`), 0o666); err != nil {
		t.Fatal(err)
	}
	r, _ := inAlley[sweep.Report](t, exitOK, "balance", "--bot", "idle", "--games", "30", "--html", html, "--sweep", "characters.gambler.damage=20,60")
	want, _ := inAlley[tune.Sample](t, exitOK, "balance", "--bot", "idle", "--games", "30", "--pack", strong)
	if p := r.Points; len(p) != 2 || p[0].Value != maps.Whole(20) || p[0].Wins != want.Wins || p[0].Interval != want.Interval || want.Wins == 0 || p[1].Wins <= want.Wins {
		t.Errorf("got %+v, and the pack gives %+v", p, want)
	}
	if page, _ := os.ReadFile(html); !htmlReportFile.matches(page) || strings.Count(string(page), "<circle") != 2 {
		t.Errorf("the page is %s", page)
	}
}

func TestTuneWritesAKnobsPackThatPlaysAsItWasChecked(t *testing.T) {
	out := filepath.Join(t.TempDir(), "tuned.json")
	r, _ := inAlley[tune.KnobResult](t, exitOK, "tune", "--bot", "idle", "--games", "200", "--win-rate", "100%", "--out", out, "--knob", "maps.alley.lives=1:4")
	again, _ := inAlley[tune.Sample](t, exitOK, "balance", "--bot", "idle", "--games", "40", "--pack", out)
	if written, _ := os.ReadFile(out); r.Verdict != tune.OnTarget || !r.Moved() || again.Wins != 40 || !tunedPackFile.matches(written) {
		t.Errorf("%+v\nwins %d with %s", r, again.Wins, written)
	}
}
