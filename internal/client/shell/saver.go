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
	s.saveInTurn(func() error { return store.WriteSave(path, record) }, message)
}

// Autosave writes a game's autosave in the background.
func (s *Shell) Autosave(file *store.Autosave, record *match.Record) {
	s.saveInTurn(func() error { return file.Write(record) }, "")
}

func (s *Shell) saveInTurn(write func() error, message string) {
	before, done := s.saver.last, make(chan struct{})
	s.saver.last = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		err := write()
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

// Latest returns the game that Continue offers, or nil.
func (s *Shell) Latest() *store.SaveInfo {
	s.saver.settle()
	return s.Store.Latest()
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
