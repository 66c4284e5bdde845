package store

// locked makes reading, changing and writing a file one step.
func (s *Store) locked(change func() error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return change()
}
