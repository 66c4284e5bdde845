// Package desktop is what the game needs of the system and Ebitengine does not give: word that
// the session is ending, and a way to show an error when there is no console.
package desktop

import (
	"os"
	"os/signal"
	"syscall"
)

// OnEnd calls save, from another goroutine, when the system is about to end the program: on an interrupt, a
// termination, a closed terminal, a log-out or a shutdown. The program may be gone as soon as save returns.
// frozen says that the window's thread will never return. Call OnEnd once; stop lets go of the signals.
func OnEnd(save func(frozen bool)) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // As it is under nohup.
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		if _, signalled := <-signals; signalled {
			// A second Ctrl-C ends the program at once. The others stay caught, since a log-out sends several.
			signal.Reset(os.Interrupt)
			save(false)
		}
	}()
	onSessionEnd(save)
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
