package sound

import (
	"math"
	"slices"
	"testing"

	"crawler/internal/client/sound/music"
	"crawler/internal/client/sound/synth"
)

// hear changes the scene and records it once the cross-fade is over.
func (r rig) hear(ambience string, mood Mood, seconds float64) recording {
	r.SetScene(ambience, mood)
	r.record(2)
	return r.record(seconds)
}

func TestEveryThemeBuildsToItsBoss(t *testing.T) {
	t.Parallel()
	for _, theme := range music.Themes() {
		t.Run(theme, func(t *testing.T) {
			t.Parallel()
			r := newRig()
			build, wave, boss := r.hear(theme, Build, 12), r.hear(theme, Wave, 12), r.hear(theme, Boss, 12)
			t.Logf("dB: %.1f, %.1f, %.1f; onsets a second: %.1f, %.1f, %.1f",
				build.level(), wave.level(), boss.level(), build.onsets(), wave.onsets(), boss.onsets())
			if small := build.treble().level(); build.level() < -35 || small < -38 {
				t.Errorf("the build phase is at %.1f dB, and %.1f on small speakers", build.level(), small)
			}
			if wave.level() < build.level()+4 || boss.level() < wave.level()+4 {
				t.Error("each mood should be 4 dB louder than the last")
			}
			if boss.onsets() < 1.25*max(build.onsets(), wave.onsets()) {
				t.Error("the boss should have clearly the most onsets")
			}
			if peak := r.recordWhile(2, r.horde).peak(); peak > ceiling+1e-4 || math.IsNaN(peak) {
				t.Errorf("the boss and a horde peak at %.3f", peak)
			}
		})
	}
}

func TestTheMenuIsCalm(t *testing.T) {
	t.Parallel()
	menu := newRig().hear("", Menu, 10)
	if menu.level() < -30 || menu.level() > -22 || menu.onsets() > 3 {
		t.Errorf("the menu is at %.1f dB, with %.1f onsets a second", menu.level(), menu.onsets())
	}
}

func TestThereIsSilenceUntilASceneIsSet(t *testing.T) {
	if peak := newRig().record(0.5).peak(); peak > 1e-6 {
		t.Errorf("peak %v", peak)
	}
}

func TestTheBossLayerComesInOnTheBeat(t *testing.T) {
	t.Parallel()
	early, late := newRig(), newRig()
	early.hear("forge", Boss, 0.77)
	late.hear("forge", Wave, 0.77)
	a, b := early.hear("forge", Boss, 2), late.hear("forge", Boss, 2)
	for i := range a.left {
		a.left[i], a.right[i] = a.left[i]-b.left[i], a.right[i]-b.right[i]
	}
	if a.level() > b.level()-30 {
		t.Errorf("a late boss differs from an early one by %.1f dB", a.level()-b.level())
	}
}

func TestEveryChangeOfSceneIsGradual(t *testing.T) {
	t.Parallel()
	r := newRig()
	crypt := Score{Ambience: "crypt"}
	before := scene{crypt, Menu}
	r.hear(crypt.Ambience, before.mood, 0)
	for _, next := range []scene{{crypt, Build}, {crypt, Wave}, {crypt, Boss}, {crypt, Build}, {Score{Ambience: "frost"}, Boss}, {Score{}, Menu}} {
		var kept, changed synth.Bus
		var twin stage
		for _, d := range r.mixer.stage.decks {
			twin.decks = append(twin.decks, &deck{d.piece, d.frame, slices.Clone(d.faders)})
		}
		twin.render(&kept, before, r.library.ready())
		r.SetScore(next.score, next.mood)
		r.settle()
		r.mixer.stage.render(&changed, next, r.library.ready())
		changed.Add(&kept, -1, -1)
		if jump := synth.Clip(changed.Left[:]).Peak(); jump == 0 || jump > 0.005 {
			t.Errorf("the first block from %v to %v changes by %.5f", before, next, jump)
		}
		r.record(2.1)
		before = next
	}
	if decks := len(r.mixer.stage.decks); decks != 1 {
		t.Errorf("%d pieces still play under the menu's tune", decks-1)
	}
}

func TestAPacksAmbienceLoopsAndCrossFadesWithoutAClick(t *testing.T) {
	t.Parallel()
	r := newRig()
	r.mustAdd(t, "a", toneFile(110, 0.3123)) // neither ends where it starts
	r.mustAdd(t, "b", toneFile(150, 0.2071))
	acts := map[int]func(){
		0:    func() { r.SetScene("a", Build) },
		300:  func() { r.SetScene("b", Build) },
		350:  func() { r.SetScene("a", Build) },
		700:  func() { r.SetVolumes(0.2, 1, 1) },
		750:  func() { r.SetVolumes(1, 1, 1) },
		800:  func() { r.mustAdd(t, "a", toneFile(90, 0.4017)) },
		1200: func() { r.SetScene("nowhere", Build) },
	}
	all := r.recordWhile(9.5, func(block int) {
		if act := acts[block]; act != nil {
			act()
		}
	})
	if bend := all.sharpest(); bend > clickBend {
		t.Errorf("a click of %.4f", bend)
	}
	for second := 1; second < 7; second++ {
		if part := all.left[second*synth.Rate:][:synth.Rate]; power(part) < 0.02 {
			t.Errorf("the loop drops out in second %d", second)
		}
	}
	if peak := r.record(0.1).peak(); peak > 1e-4 {
		t.Errorf("an unknown ambience peaks at %v", peak)
	}
}

func TestAddingTheSameFileAgainDoesNotRestartIt(t *testing.T) {
	r := newRig()
	r.mustAdd(t, "a", toneFile(110, 0.3))
	r.hear("a", Build, 0)
	r.mustAdd(t, "a", toneFile(110, 0.3))
	if r.library.nextJob() != nil {
		t.Error("it is decoded again")
	}
}

func TestVolumes(t *testing.T) {
	t.Parallel()
	r := newRig()
	r.mustAdd(t, "hum", toneFile(110, 0.3))
	r.hear("hum", Build, 0)
	level := func(master, music, effects float64) float64 {
		r.SetVolumes(master, music, effects)
		r.record(2) // for the reverb to die
		r.Play(Construct, 0)
		return r.record(1).level()
	}
	full, half, effects := level(1, 1, 0), level(0.5, 1, 0), level(1, 0, 1)
	if drop := full - half; drop < 8 || drop > 10 || effects < -35 || effects > full-6 {
		t.Errorf("music at %.1f dB, at half volume %.1f, and effects alone %.1f", full, half, effects)
	}
	for _, muted := range [][3]float64{{0, 1, 1}, {1, 0, 0}, {math.NaN(), 1, 1}, {-3, 9, 9}} {
		if got := level(muted[0], muted[1], muted[2]); got > -90 || math.IsNaN(got) {
			t.Errorf("volumes %v give %.1f dB", muted, got)
		}
	}
}

func BenchmarkSecondOfBossAndHorde(b *testing.B) {
	r := newRig()
	r.hear("grove", Boss, 0)
	for b.Loop() {
		for block := range synth.Rate / synth.Block {
			r.horde(block)
			r.mixer.mix()
		}
	}
}

func BenchmarkMakeEffects(b *testing.B) {
	for b.Loop() {
		rig{Player: Silent()}.settle()
	}
}

func BenchmarkMakeTheme(b *testing.B) {
	for b.Loop() {
		makePiece(pieceID{ambiencePiece, "grove"}, nil)
		makePiece(pieceID{battlePiece, "grove"}, nil)
	}
}
