// Package music holds the game's scores and ambiences, and arranges them into
// pieces that the mixer can play.
package music

import (
	"hash/fnv"

	"crawler/internal/client/sound/synth"
)

// Which track of a piece is which. Track 0 is the piece's body.
const (
	// BossLayer is the fierce track of a Battle.
	BossLayer = 1
	// MotifLayer is the track of an Ambience that hints at the theme's tune.
	MotifLayer = 1
)

// Themes returns the names of the built-in themes.
func Themes() []string {
	var names []string
	for _, t := range themes() {
		names = append(names, t.name)
	}
	return names
}

// Menu returns the menu's tune.
func Menu() synth.Piece { return synth.Piece{menuTheme().calm()} }

// Battle returns a theme's music for waves, with its BossLayer. Any other name
// borrows one theme's, always the same.
func Battle(name string) synth.Piece {
	t, ok := find(name)
	if !ok {
		hash := fnv.New32a()
		_, _ = hash.Write([]byte(name)) // a hash never fails
		all := themes()
		t = all[hash.Sum32()%uint32(len(all))]
	}
	return synth.Piece{t.wave(), t.boss()}
}

// Ambience returns the sounds of a theme's place, with its MotifLayer, or
// nothing if there is no such theme.
func Ambience(name string) synth.Piece {
	t, ok := find(name)
	if !ok {
		return nil
	}
	place := newLandscape()
	t.place(place)
	return synth.Piece{place.Track, t.motif()}
}

func find(name string) (theme, bool) {
	for _, t := range themes() {
		if t.name == name {
			return t, true
		}
	}
	return theme{}, false
}
