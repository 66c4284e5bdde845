package sound

import (
	"encoding/binary"
	"math"

	"crawler/internal/client/sound/synth"
)

const (
	// ceiling is the greatest sample that the mixer gives out.
	ceiling = 0.92
	// effectsCeiling holds a horde down before it meets the music, so that the
	// music does not pump with every blow.
	effectsCeiling = 0.6
	// ducked is the music's gain under a fanfare.
	ducked = 0.25
)

// mixer turns a player's orders into frames. Only the device's goroutine uses it.
type mixer struct {
	player *Player
	orders orders
	stage  stage
	voices voices
	reverb *reverb

	music, effects, duck      float32 // gains, which glide to their targets
	effectsLimit, masterLimit limiter

	out, scratch synth.Bus
	bytes        [blockBytes]byte
	unread       []byte
}

func newMixer(p *Player) *mixer {
	return &mixer{
		player:       p,
		voices:       newVoices(),
		reverb:       newReverb(),
		duck:         1,
		effectsLimit: limiter{ceiling: effectsCeiling, gain: 1},
		masterLimit:  limiter{ceiling: ceiling, gain: 1},
	}
}

// Read gives at most one block, so that the device's queue is topped up in
// small steps and cues are not held behind more sound than they need be.
func (m *mixer) Read(into []byte) (int, error) {
	if len(m.unread) == 0 {
		bus := m.mix()
		for i := range synth.Block {
			binary.LittleEndian.PutUint32(m.bytes[i*frameBytes:], math.Float32bits(bus.Left[i]))
			binary.LittleEndian.PutUint32(m.bytes[i*frameBytes+4:], math.Float32bits(bus.Right[i]))
		}
		m.unread = m.bytes[:]
	}
	n := copy(into, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}

// mix returns the next block.
func (m *mixer) mix() *synth.Bus {
	m.orders = m.player.take(m.orders.cues)
	m.out = synth.Bus{}
	m.mixEffects()
	m.mixMusic()
	m.reverb.apply(&m.out)
	m.masterLimit.apply(&m.out)
	return &m.out
}

func (m *mixer) mixEffects() {
	for _, c := range m.orders.cues {
		m.voices.start(c)
	}
	m.scratch = synth.Bus{}
	m.voices.render(&m.scratch)
	m.effectsLimit.apply(&m.scratch)
	from := m.effects
	m.effects = approach(from, m.orders.effects, 0.05)
	m.out.Add(&m.scratch, from, m.effects)
}

func (m *mixer) mixMusic() {
	m.scratch = synth.Bus{}
	m.stage.render(&m.scratch, m.orders.scene, m.player.library.ready())
	from := m.music * m.duck
	m.music = approach(m.music, m.orders.music, 0.05)
	if m.voices.fanfare() && m.effects > 0 {
		m.duck = approach(m.duck, ducked, 0.25)
	} else {
		m.duck = approach(m.duck, 1, 1.5)
	}
	m.out.Add(&m.scratch, from, m.music*m.duck)
}

// approach moves a gain one block towards target, at a pace that would take it
// from 0 to 1 in the given seconds.
func approach(gain, target, seconds float32) float32 {
	step := synth.Block / (seconds * synth.Rate)
	return min(max(target, gain-step), gain+step)
}
