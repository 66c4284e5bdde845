package sound

import (
	"context"
	"slices"
	"sync"

	"crawler/internal/client/sound/effect"
	"crawler/internal/client/sound/music"
	"crawler/internal/client/sound/synth"
	"crawler/internal/format/audiofile"
)

// sample is an effect that is ready to play.
type sample struct {
	name        string
	class       effect.Class
	left, right synth.Clip // the same clip, if it is mono
}

// piece is music or ambience that is ready to play.
type piece struct {
	id     pieceID
	tracks synth.Piece
	file   *audiofile.File // what it was decoded from, if anything
}

// library makes sounds on one background goroutine and holds them for the
// mixer. It keeps every effect, but only the current scene's pieces.
type library struct {
	wake chan struct{}

	mu      sync.Mutex // never held while a sound is made
	files   map[string]*audiofile.File
	samples map[string]*sample
	waiting []string // effects yet to be made
	wanted  []pieceID
	pieces  [maxPieces]*piece // for each of wanted; nil until it is made
}

func newLibrary() *library {
	return &library{
		wake:    make(chan struct{}, 1),
		files:   map[string]*audiofile.File{},
		samples: map[string]*sample{},
		waiting: Effects(),
	}
}

func (l *library) sample(name string) *sample {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.samples[name]
}

func (l *library) ready() [maxPieces]*piece {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.pieces
}

func (l *library) add(name string, file *audiofile.File) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if old := l.files[name]; old != nil && old.Equal(file) {
		return // reloading a pack must not restart its ambience
	}
	l.files[name] = file
	if !slices.Contains(l.waiting, name) {
		l.waiting = append(l.waiting, name)
	}
	l.wakeWorker()
}

func (l *library) want(ids [maxPieces]pieceID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	old := l.pieces
	l.wanted, l.pieces = ids[:], [maxPieces]*piece{}
	for _, p := range old {
		l.keep(p)
	}
	l.wakeWorker()
}

// keep stores p if it is still wanted. The caller holds the lock.
func (l *library) keep(p *piece) {
	for i, id := range l.wanted {
		if p != nil && p.id == id {
			l.pieces[i] = p
		}
	}
}

func (l *library) wakeWorker() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// serve makes whatever is missing, until ctx ends.
func (l *library) serve(ctx context.Context) {
	for ctx.Err() == nil {
		if job := l.nextJob(); job != nil {
			job()
			continue
		}
		select {
		case <-l.wake:
		case <-ctx.Done():
		}
	}
}

// nextJob returns the making of the most urgent missing sound, or nil.
func (l *library) nextJob() func() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i, id := range l.wanted {
		var file *audiofile.File
		if id.kind == ambiencePiece || id.kind == filePiece {
			file = l.files[id.name]
		}
		if l.pieces[i] == nil || l.pieces[i].file != file {
			return func() { l.storePiece(&piece{id, makePiece(id, file), file}) }
		}
	}
	if len(l.waiting) == 0 {
		return nil
	}
	name := l.waiting[0]
	l.waiting = l.waiting[1:]
	file := l.files[name]
	return func() { l.storeSample(makeSample(name, file)) }
}

func (l *library) storePiece(p *piece) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.keep(p)
}

func (l *library) storeSample(s *sample) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.samples[s.name] = s
}

func makePiece(id pieceID, file *audiofile.File) synth.Piece {
	switch {
	case file != nil:
		left, right := file.Decode(synth.Rate, audiofile.MaxSeconds)
		blend := 0.05
		if id.kind == filePiece {
			blend = 0.003 // the blend shortens the loop, and music must keep its beat
		}
		return synth.Piece{synth.Loop(left, right, blend)}
	case id.kind == filePiece:
		return nil
	case id.kind == menuPiece:
		return music.Menu()
	case id.kind == battlePiece:
		return music.Battle(id.name)
	default:
		return music.Ambience(id.name)
	}
}

func makeSample(name string, file *audiofile.File) *sample {
	recipe, builtIn := effect.Find(name)
	if file == nil {
		clip := recipe.Render()
		return &sample{name, recipe.Class, clip, clip}
	}
	if !builtIn {
		recipe.Class = effect.Action
	}
	left, right := file.Decode(synth.Rate, audiofile.MaxEffectSeconds)
	const in, out = 0.001, 0.005 // so that a roughly cut file does not click
	return &sample{name, recipe.Class, synth.Clip(left).Fade(in, out), synth.Clip(right).Fade(in, out)}
}
