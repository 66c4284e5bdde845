//go:build !windows

package sound

import "syscall"

func withoutConsole() *syscall.SysProcAttr { return nil }

// hasDevice leaves it to oto, which reports a missing one here.
func hasDevice() bool { return true }
