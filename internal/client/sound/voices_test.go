package sound

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"crawler/internal/client/sound/effect"
	"crawler/internal/client/sound/music"
	"crawler/internal/client/sound/synth"
)

// horde asks for every effect at once.
func (r rig) horde(block int) {
	for i, s := range builtIn() {
		r.Play(s.name, float64((block+i)%3-1))
	}
}

// fight asks for every effect of a fight at once.
func (r rig) fight(int) {
	for _, s := range builtIn() {
		if s.class <= effect.Action {
			r.Play(s.name, 0)
		}
	}
}

func (r rig) sounding(name string) bool {
	return slices.ContainsFunc(r.mixer.voices.playing, func(v voice) bool { return v.sample.name == name })
}

func TestEveryEffectIsAudibleCleanAndDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/contributors/sound.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.Concat(Effects(), music.Themes()) {
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("docs/contributors/sound.md lacks %s", name)
		}
	}
	for _, s := range builtIn() {
		if ends := (synth.Clip{s.left[0], s.left[len(s.left)-1]}); ends.Peak() > 1e-4 {
			t.Errorf("%s starts or ends at %v", s.name, ends)
		}
		r := newRig()
		r.record(0.06)
		r.Play(s.name, 0)
		if peak := r.record(0.4).treble().peak(); peak < 0.03 || peak > ceiling || math.IsNaN(peak) {
			t.Errorf("%s peaks at %.3f on small speakers", s.name, peak)
		}
	}
}

func TestEveryConstantNamesAnEffect(t *testing.T) {
	for _, name := range []string{
		Click, Hover, Refuse, Construct, Upgrade, Sell, Coin, Loot, LootRare, Chest, Equip, LevelUp, WaveStart,
		WaveEnd, BossEntry, Telegraph, Leak, Hit, Crit, Kill, HeroDown, Victory, Defeat, Lever, Rewind,
	} {
		if !slices.Contains(Effects(), name) {
			t.Errorf("there is no effect %q", name)
		}
	}
}

func TestAnUnknownNameIsSilent(t *testing.T) {
	r := newRig()
	r.Play("kazoo", 0)
	if peak := r.record(0.2).peak(); peak > 1e-6 {
		t.Errorf("peak %v", peak)
	}
}

func TestPanning(t *testing.T) {
	for pan, want := range map[float64]float64{-1: 7, 0: 0, 1: -7, 50: -7, math.NaN(): 0} {
		r := newRig()
		r.Play(Construct, pan)
		out := r.record(0.4)
		if lean := 10 * math.Log10(power(out.left)/power(out.right)); math.Abs(lean-want) > 1.5 || math.IsNaN(lean) {
			t.Errorf("pan %v leans left by %.1f dB, want %v", pan, lean, want)
		}
	}
}

func TestTheVoiceCapHoldsAndCuesWin(t *testing.T) {
	r := newRig()
	for i := range 2 * maxVoices {
		r.mustAdd(t, fmt.Sprint(i), toneFile(200, 2))
	}
	r.settle()
	full := func(block int) {
		if got := len(r.mixer.voices.playing); block > 0 && got != maxVoices {
			t.Fatalf("%d voices are playing, want %d", got, maxVoices)
		}
		for i := range 2 * maxVoices {
			r.Play(fmt.Sprint(i), 0)
		}
	}
	r.recordWhile(0.1, full)
	r.Play(Hit, 0)
	r.recordWhile(0.02, full)
	if r.sounding(Hit) {
		t.Error("a hit took a voice from something greater")
	}
	cues := []string{Leak, Refuse, HeroDown, BossEntry}
	for _, name := range cues {
		r.Play(name, 0)
	}
	r.recordWhile(0.35, func(block int) {
		if got := len(r.mixer.voices.playing); got > maxVoices {
			t.Fatalf("%d voices are playing", got)
		}
		r.fight(block)
	})
	for _, name := range cues {
		if !r.sounding(name) {
			t.Errorf("%s was lost in the fight", name)
		}
	}
}

func TestAHordeIsNotAWallOfNoise(t *testing.T) {
	r := newRig()
	barrage := func(int) {
		for _, name := range []string{Hit, Kill, Coin, "ballista", "frost", "mortar", "coil", "blades", "brazier", "bow"} {
			r.Play(name, 0)
		}
	}
	if out := r.recordWhile(5, barrage); out.level() > -21 || out.onsets() < 2 {
		t.Errorf("it is at %.1f dB, and %.1f blows a second stand out", out.level(), out.onsets())
	}
	r.Play("spell", 0)
	r.recordWhile(0.1, barrage)
	if !r.sounding("spell") {
		t.Error("a lone spell was lost in it")
	}
}

func TestRepeatsAreThinnedAndVaried(t *testing.T) {
	r, speeds := newRig(), map[frames]bool{}
	r.recordWhile(2, func(int) {
		for range 50 {
			r.Play(Hit, 0)
		}
		for _, v := range r.mixer.voices.playing {
			speeds[v.speed] = true
		}
	})
	if len(speeds) < 12 || len(speeds) > 25 {
		t.Errorf("%d different hits in two seconds, want 12 to 25", len(speeds))
	}
}

func TestAPileOfLoudFilesNeitherClipsNorClicks(t *testing.T) {
	t.Parallel()
	const files = 3 * maxVoices // so that most are ousted in full cry
	r := newRig()
	for i := range files {
		r.mustAdd(t, fmt.Sprint(i), toneFile(60+float64(i%5), 1))
	}
	r.mustAdd(t, "hum", toneFile(62, 1))
	r.hear("hum", Build, 0)
	out := r.recordWhile(2, func(block int) { r.Play(fmt.Sprint(block%files), 0) })
	if peak := out.peak(); peak < 0.9*ceiling || peak > ceiling+1e-4 {
		t.Errorf("peak %.3f, want close under %v", peak, ceiling)
	}
	if bend := out.sharpest(); bend > 2*clickBend {
		t.Errorf("a click of %.4f", bend)
	}
}

func TestMusicMakesWayForAFanfare(t *testing.T) {
	t.Parallel()
	r := newRig()
	r.mustAdd(t, "hum", toneFile(110, 1))
	r.mustAdd(t, Victory, toneFile(9000, 2))
	hum := func(seconds float64) float64 { return power(r.record(seconds).left.Low(300)) }
	r.hear("hum", Build, 0)
	before := hum(0.5)
	r.Play(Victory, 0)
	r.record(0.3)
	during := hum(0.5)
	r.record(2)
	if after := hum(0.5); during > before/8 || after < before/2 {
		t.Errorf("the music's power went from %.4f to %.4f to %.4f", before, during, after)
	}
}
