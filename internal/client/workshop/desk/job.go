package desk

// Job is work that runs off the drawing thread. The zero Job is idle.
type Job[T any] struct{ done chan T }

// Start begins some work. The result of any that is still running is dropped.
func (j *Job[T]) Start(work func() T) {
	done := make(chan T, 1)
	j.done = done
	go func() { done <- work() }()
}

// Busy reports whether there is a result still to be taken.
func (j *Job[T]) Busy() bool { return j.done != nil }

// Take returns the result once, if it has come. It never waits.
func (j *Job[T]) Take() (result T, ok bool) {
	select {
	case result = <-j.done:
		j.done = nil
		return result, true
	default:
		return result, false
	}
}
