package sound

import (
	"math"
	"slices"

	"crawler/internal/client/sound/music"
	"crawler/internal/client/sound/synth"
)

// scene is what SetScene last asked for.
type scene struct {
	ambience string
	mood     Mood
}

// pieceKind tells the three things that a scene is made of apart.
type pieceKind int

const (
	menuPiece pieceKind = iota
	ambiencePiece
	battlePiece
)

// pieceID names a piece that the library can make.
type pieceID struct {
	kind pieceKind
	name string
}

// pieces lists what the scene plays or soon will, the most urgent first.
func (s scene) pieces() [2]pieceID {
	ambience := pieceID{ambiencePiece, s.ambience}
	if s.mood == Menu {
		return [2]pieceID{{kind: menuPiece}, ambience}
	}
	return [2]pieceID{ambience, {battlePiece, s.ambience}}
}

// level returns how loud the scene wants one track of a piece.
func (s scene) level(kind pieceKind, layer int) float64 {
	switch {
	case kind == ambiencePiece && layer == music.MotifLayer:
		// Its notes would clash with any other music.
		return when(s.mood == Build, 1)
	case kind == ambiencePiece:
		return max(0.4, when(s.mood == Build, 1))
	case kind == menuPiece:
		return 1
	case layer == music.BossLayer:
		return when(s.mood == Boss, 1)
	default:
		return when(s.mood == Wave || s.mood == Boss, 1)
	}
}

func when(condition bool, level float64) float64 {
	if condition {
		return level
	}
	return 0
}

// How far a fader moves in a block: all the way up in 1.2 s, and down in 2 s.
const (
	fadeUp   = synth.Block / (1.2 * synth.Rate)
	fadeDown = synth.Block / (2.0 * synth.Rate)
)

// deck is a piece that is playing. Its tracks share one clock, which keeps the
// boss layer in time with the wave's music whenever it comes in.
type deck struct {
	piece  *piece
	frame  int64
	faders []float64
}

// stage plays the pieces of the scene and fades out all others.
type stage struct {
	decks   []*deck
	scratch synth.Bus
}

func (st *stage) render(bus *synth.Bus, s scene, ready [2]*piece) {
	for _, p := range ready {
		playing := slices.ContainsFunc(st.decks, func(d *deck) bool { return d.piece == p })
		if p != nil && len(p.tracks) > 0 && !playing && s.level(p.id.kind, 0) > 0 {
			st.decks = append(st.decks, &deck{piece: p, faders: make([]float64, len(p.tracks))})
		}
	}
	for _, d := range st.decks {
		current := slices.Contains(ready[:], d.piece)
		for layer := range d.faders {
			st.renderLayer(bus, d, layer, when(current, s.level(d.piece.id.kind, layer)))
		}
		d.frame += synth.Block
	}
	st.decks = slices.DeleteFunc(st.decks, func(d *deck) bool { return slices.Max(d.faders) == 0 })
}

func (st *stage) renderLayer(bus *synth.Bus, d *deck, layer int, target float64) {
	from := d.faders[layer]
	to := min(max(target, from-fadeDown), from+fadeUp)
	d.faders[layer] = to
	if from == 0 && to == 0 {
		return
	}
	st.scratch = synth.Bus{}
	d.piece.tracks[layer].Render(&st.scratch, d.frame)
	bus.Add(&st.scratch, equalPower(from), equalPower(to))
}

// equalPower is the gain of a fader, curved so that a cross-fade does not sag.
func equalPower(fader float64) float32 { return float32(math.Sin(fader * math.Pi / 2)) }
