package sound

import (
	"math"
	"math/cmplx"
	"testing"

	"crawler/internal/client/sound/synth"
)

// share is how much of the recording's power lies in one tone.
func (r recording) share(hz float64) float64 {
	var sum complex128
	for i, s := range r.left {
		sum += cmplx.Rect(float64(s), 2*math.Pi*hz*float64(i)/synth.Rate)
	}
	amplitude := 2 * cmplx.Abs(sum) / float64(len(r.left))
	return amplitude * amplitude / 2 / power(r.left)
}

func TestAPacksMusicFollowsTheMood(t *testing.T) {
	t.Parallel()
	r := newRig()
	// Each loops on a whole number of its waves.
	tones := map[string]float64{"menu": 200, "build": 300, "wave": 400, "boss": 500}
	for name, hz := range tones {
		r.mustAdd(t, name, toneFile(hz, 0.503))
	}
	all := Score{Menu: "menu", Build: "build", Wave: "wave", Boss: "boss"}
	for _, c := range []struct {
		score Score
		mood  Mood
		want  string
	}{{all, Menu, "menu"}, {all, Build, "build"}, {all, Wave, "wave"}, {all, Boss, "boss"}, {Score{Wave: "wave"}, Boss, "wave"}} {
		r.SetScore(c.score, c.mood)
		r.record(2.2)
		if share := r.record(0.2).share(tones[c.want]); share < 0.95 {
			t.Errorf("%+v in mood %d: only %.2f of the sound is the %s music", c.score, c.mood, share, c.want)
		}
	}
}

func TestBuiltInMusicFillsOnlyTheGapsInAScore(t *testing.T) {
	ambience, battle := pieceID{ambiencePiece, "crypt"}, pieceID{battlePiece, "crypt"}
	own := Score{Ambience: "crypt", Build: "a", Boss: "b"}
	if s := (scene{own, Build}); s.level(ambience, 0) != 1 || s.level(ambience, 1) != 0 {
		t.Error("the ambience should go on under a pack's music, without its own tune")
	}
	if (scene{own, Wave}).level(battle, 0) != 1 || (scene{own, Boss}).level(battle, 0)+(scene{own, Boss}).level(battle, 1) != 0 {
		t.Error("the built-in tune should play in a wave, and give way to the pack's boss music")
	}
}
