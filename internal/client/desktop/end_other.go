//go:build !linux && !windows

package desktop

// onSessionEnd has nothing to do: at a log-out, macOS asks the window to close.
func onSessionEnd(func(frozen bool)) {}
