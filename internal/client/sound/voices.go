package sound

import (
	"math"
	"math/rand/v2"
	"slices"

	"crawler/internal/client/sound/effect"
	"crawler/internal/client/sound/synth"
)

// maxVoices is how many effects sound at once.
const maxVoices = 16

// classLimits is how the effects of one class behave in a crowd.
type classLimits struct {
	gap    float64 // the least seconds between two of one name
	copies int     // how many of one name may sound at once
	detune float64 // the most semitones by which a repeat differs
	reverb float32
	shy    bool // whether it gets rarer and softer the more voices are sounding
}

func limitsOf(class effect.Class) classLimits {
	switch class {
	case effect.Impact:
		return classLimits{gap: 0.08, copies: 3, detune: 1.8, reverb: 0.1, shy: true}
	case effect.Action:
		return classLimits{gap: 0.1, copies: 3, detune: 1, reverb: 0.16, shy: true}
	case effect.Interface:
		return classLimits{gap: 0.05, copies: 3, detune: 0.3, reverb: 0.1}
	case effect.Alert:
		return classLimits{gap: 0.3, copies: 3, detune: 0.08, reverb: 0.3}
	default:
		return classLimits{gap: 1, copies: 1, reverb: 0.35}
	}
}

// frames is a fixed-point count of frames, which is quicker to index by than a float.
type frames uint64

const oneFrame = 1 << 16

func (f frames) whole() int { return int(f / oneFrame) }

// voice is an effect that is sounding.
type voice struct {
	sample          *sample
	position, speed frames
	left, right     float32
}

// voices plays effects, and keeps a horde of them from becoming noise.
type voices struct {
	playing []voice // oldest first
	ousted  []voice // to be faded out over the next block
	random  *rand.Rand
	now     int64            // frames
	resting map[string]int64 // until when each name may not sound again
}

func newVoices() voices {
	return voices{random: rand.New(rand.NewPCG(1, 2)), resting: map[string]int64{}}
}

func (vs *voices) start(c cue) {
	if vs.now < vs.resting[c.sample.name] {
		return
	}
	m := limitsOf(c.sample.class)
	copies, oldest := 0, -1
	for i, v := range slices.Backward(vs.playing) {
		if v.sample.name == c.sample.name {
			copies, oldest = copies+1, i
		}
	}
	if copies >= m.copies {
		vs.steal(oldest)
	} else if len(vs.playing) == maxVoices && !vs.makeRoom(c.sample.class) {
		return
	}
	// Thinning by name, not in all, lets a rare sound through a barrage of others.
	crowd := when(m.shy, float64(len(vs.playing)))
	rest := m.gap * (1 + crowd) * (1 + 0.5*vs.random.Float64()) // uneven, lest it drum
	vs.resting[c.sample.name] = vs.now + int64(synth.Samples(rest))
	vs.playing = append(vs.playing, vs.vary(c, m.detune, 1/(1+0.15*float64(copies)+0.07*crowd)))
}

// makeRoom ousts the oldest voice of the least class, unless all outrank class.
func (vs *voices) makeRoom(class effect.Class) bool {
	least := 0
	for i, v := range vs.playing {
		if v.sample.class < vs.playing[least].sample.class {
			least = i
		}
	}
	if vs.playing[least].sample.class > class {
		return false
	}
	vs.steal(least)
	return true
}

func (vs *voices) steal(i int) {
	if vs.playing[i].position > 0 {
		vs.ousted = append(vs.ousted, vs.playing[i])
	}
	vs.playing = slices.Delete(vs.playing, i, i+1)
}

// vary makes a voice that differs a little from the last of its name.
func (vs *voices) vary(c cue, detune, gain float64) voice {
	gain *= 1 - 0.12*detune*vs.random.Float64()
	left, right := synth.Pan(0.7 * c.pan) // never in one ear alone
	return voice{
		sample: c.sample,
		speed:  frames(oneFrame * math.Exp2(detune*(2*vs.random.Float64()-1)/12)),
		left:   left * float32(gain),
		right:  right * float32(gain),
	}
}

func (vs *voices) render(bus *synth.Bus) {
	for i := range vs.ousted {
		vs.ousted[i].render(bus, 1.0/synth.Block)
	}
	vs.ousted = vs.ousted[:0]
	vs.now += synth.Block
	for i := range vs.playing {
		vs.playing[i].render(bus, 0)
	}
	vs.playing = slices.DeleteFunc(vs.playing, func(v voice) bool {
		return v.position.whole()+1 >= len(v.sample.left)
	})
}

// fanfare reports whether something is sounding that the music should make way for.
func (vs *voices) fanfare() bool {
	return slices.ContainsFunc(vs.playing, func(v voice) bool {
		const tail = synth.Rate // the music returns under its last second
		return v.sample.class == effect.Fanfare && v.position.whole() < len(v.sample.left)-tail
	})
}

// render adds a block of the voice to bus, losing fade of its gain each frame.
func (v *voice) render(bus *synth.Bus, fade float32) {
	left, right, reverb := v.sample.left, v.sample.right, limitsOf(v.sample.class).reverb/2
	right = right[:len(left)]
	position, gain := v.position, float32(1)
	for i := range synth.Block {
		at := position.whole()
		if at+1 >= len(left) {
			break
		}
		between := float32(int32(position%oneFrame)) / oneFrame
		l := (left[at] + (left[at+1]-left[at])*between) * v.left * gain
		r := (right[at] + (right[at+1]-right[at])*between) * v.right * gain
		bus.Left[i] += l
		bus.Right[i] += r
		bus.Send[i] += (l + r) * reverb
		position += v.speed
		gain -= fade
	}
	v.position = position
}
