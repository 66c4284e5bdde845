package desktop

import (
	"sync/atomic"
	"syscall"
	"testing"
	"unsafe"
)

func TestALogOutWaitsForTheSave(t *testing.T) {
	const wmQueryEndSession = 0x11
	var saves atomic.Int32
	defer OnEnd(func(bool) { saves.Add(1) })()
	name, _ := syscall.UTF16PtrFromString(watcherClass)
	window, _, err := user32.NewProc("FindWindowW").Call(uintptr(unsafe.Pointer(name)), 0)
	if window == 0 {
		t.Fatal("there is no top-level window to tell:", err)
	}
	send := func(message, wParam uintptr) uintptr {
		answer, _, _ := user32.NewProc("SendMessageW").Call(window, message, wParam, 0)
		return answer
	}
	if send(wmQueryEndSession, 0) == 0 {
		t.Error("the log-out was refused")
	}
	if send(wmEndSession, 0); saves.Load() != 0 {
		t.Error("a log-out that was called off ended the game")
	}
	if send(wmEndSession, 1); saves.Load() != 1 {
		t.Error("the log-out went ahead with no save")
	}
}
