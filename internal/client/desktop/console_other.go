//go:build !windows

package desktop

import "os"

// hasConsole reports whether the program was started from a terminal.
func hasConsole() bool {
	terminal, err := os.Open("/dev/tty")
	return err == nil && terminal.Close() == nil
}
