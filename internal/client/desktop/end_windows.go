package desktop

import (
	"runtime"
	"syscall"
	"unsafe"
)

var (
	user32          = syscall.NewLazyDLL("user32.dll")
	registerClass   = user32.NewProc("RegisterClassW")
	createWindow    = user32.NewProc("CreateWindowExW")
	defWindowProc   = user32.NewProc("DefWindowProcW")
	getMessage      = user32.NewProc("GetMessageW")
	dispatchMessage = user32.NewProc("DispatchMessageW")
)

const (
	wmClose      = 0x10
	wmEndSession = 0x16
	watcherClass = "CrawlerSessionWatcher"
)

// windowClass is WNDCLASSW.
type windowClass struct {
	_         uint32
	procedure uintptr
	_, _      int32
	_         [5]uintptr
	name      *uint16
}

// onSessionEnd listens with a hidden window. Windows sends no console event at a log-out or a shutdown
// to a program that has windows, so Go raises no signal, and Ebitengine's window passes the message over.
// The window has a thread of its own, so the game is saved whatever the game's window is doing.
func onSessionEnd(save func(frozen bool)) {
	class := &windowClass{procedure: syscall.NewCallback(func(window, message, wParam, lParam uintptr) uintptr {
		// wParam is 0 for a log-out that was called off. Installers and taskkill send wmClose.
		if message == wmEndSession && uint32(wParam) != 0 || message == wmClose {
			save(false)
			return 0
		}
		result, _, _ := defWindowProc.Call(window, message, wParam, lParam)
		return result
	})}
	class.name, _ = syscall.UTF16PtrFromString(watcherClass)
	made := make(chan struct{})
	go func() {
		runtime.LockOSThread()
		_, _, _ = registerClass.Call(uintptr(unsafe.Pointer(class)))
		// It has no parent, since only a top-level window is told.
		window, _, _ := createWindow.Call(0, uintptr(unsafe.Pointer(class.name)), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
		close(made)
		var message [8]uint64 // Room for a MSG.
		for window != 0 {
			if got, _, _ := getMessage.Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0); int32(got) <= 0 {
				return
			}
			_, _, _ = dispatchMessage.Call(uintptr(unsafe.Pointer(&message)))
		}
	}()
	<-made
}
