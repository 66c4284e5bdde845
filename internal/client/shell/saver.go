package shell

import (
	"fmt"
	"sync"

	"crawler/internal/client/ui"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

// saver writes saves one after another, off the frame.
type saver struct {
	// last closes when the newest write is over.
	last chan struct{}
	lock sync.Mutex
	news []saved
}

type saved struct {
	message string
	err     error
}

// Save writes a game in the background. The message, if any, is shown once it is on disk.
func (s *Shell) Save(path string, record *match.Record, message string) {
	before, done := s.saver.last, make(chan struct{})
	s.saver.last = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		err := store.WriteSave(path, record)
		if err != nil {
			err = fmt.Errorf("the game was not saved: %w", err)
		}
		s.saver.lock.Lock()
		defer s.saver.lock.Unlock()
		s.saver.news = append(s.saver.news, saved{message, err})
	}()
}

// Saves lists the saved games, once those being written are on disk.
func (s *Shell) Saves() []store.SaveInfo {
	s.saver.settle()
	return s.Store.Saves()
}

func (v *saver) settle() {
	if v.last != nil {
		<-v.last
	}
}

func (v *saver) take() []saved {
	v.lock.Lock()
	defer v.lock.Unlock()
	news := v.news
	v.news = nil
	return news
}

func (v *saver) report(s *Shell) {
	for _, result := range v.take() {
		if s.Report(nil, result.err) && result.message != "" {
			s.Notify(result.message, ui.Green)
		}
	}
}

func (v *saver) wait() error {
	v.settle()
	for _, result := range v.take() {
		if result.err != nil {
			return result.err
		}
	}
	return nil
}
