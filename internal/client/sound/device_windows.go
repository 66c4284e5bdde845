package sound

import (
	"syscall"

	"golang.org/x/sys/windows"
)

func withoutConsole() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}

// hasDevice is needed because oto, finding none, would play into nothing for good and report no error.
func hasDevice() bool {
	count := windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")
	if count.Find() != nil {
		return true
	}
	n, _, _ := count.Call()
	return uint32(n) > 0
}
