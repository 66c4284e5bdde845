package sound

import (
	"cmp"
	"math"
	"slices"

	"crawler/internal/client/sound/music"
	"crawler/internal/client/sound/synth"
)

// Score names what is heard in a place. Ambience is one of music.Themes or a name given to Add; any other has
// music but no ambience. The rest are names given to Add, each in place of the built-in music for a mood, or "".
type Score struct{ Ambience, Menu, Build, Wave, Boss string }

// scene is what SetScore last asked for.
type scene struct {
	score Score
	mood  Mood
}

// pieceKind tells the things that a scene is made of apart.
type pieceKind int

const (
	// filePiece is a pack's music, and is silent until its file is added.
	filePiece pieceKind = iota
	menuPiece
	ambiencePiece
	battlePiece
)

// pieceID names a piece that the library can make. The zero one is silence.
type pieceID struct {
	kind pieceKind
	name string
}

// maxPieces is how many pieces a scene has: an ambience, and the music of three moods.
const maxPieces = 4

// pieces lists what the scene plays or soon will, the most urgent first.
func (s scene) pieces() [maxPieces]pieceID {
	ambience := pieceID{ambiencePiece, s.score.Ambience}
	if s.mood == Menu {
		return [maxPieces]pieceID{s.tune(Menu), ambience}
	}
	return [maxPieces]pieceID{ambience, s.tune(Build), s.tune(Wave), s.tune(Boss)}
}

// tune returns the music of a mood.
func (s scene) tune(mood Mood) pieceID {
	own := [...]string{Menu: s.score.Menu, Build: s.score.Build, Wave: s.score.Wave, Boss: cmp.Or(s.score.Boss, s.score.Wave)}[mood]
	switch {
	case own != "" || mood == Build:
		return pieceID{filePiece, own}
	case mood == Menu:
		return pieceID{kind: menuPiece}
	default:
		return pieceID{battlePiece, s.score.Ambience}
	}
}

// level returns how loud the scene wants one track of a piece.
func (s scene) level(id pieceID, layer int) float64 {
	tune := s.tune(s.mood)
	switch {
	case id.kind == ambiencePiece && layer == music.MotifLayer:
		// Its notes would clash with any other music.
		return when(tune == pieceID{}, 1)
	case id.kind == ambiencePiece:
		return max(0.4, when(s.mood == Build, 1))
	case id.kind == battlePiece && layer == music.BossLayer:
		return when(id == tune && s.mood == Boss, 1)
	default:
		return when(id == tune, 1)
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

func (st *stage) render(bus *synth.Bus, s scene, ready [maxPieces]*piece) {
	for _, p := range ready {
		playing := slices.ContainsFunc(st.decks, func(d *deck) bool { return d.piece == p })
		if p != nil && len(p.tracks) > 0 && !playing && s.level(p.id, 0) > 0 {
			st.decks = append(st.decks, &deck{piece: p, faders: make([]float64, len(p.tracks))})
		}
	}
	for _, d := range st.decks {
		current := slices.Contains(ready[:], d.piece)
		for layer := range d.faders {
			st.renderLayer(bus, d, layer, when(current, s.level(d.piece.id, layer)))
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
