package desktop

import (
	"syscall"
	"unsafe"
)

// hasConsole reports whether there is a console that outlasts the program. After a double click
// Ebitengine has freed it, or else no other program shares it and it closes with this one.
func hasConsole() bool {
	var ids [2]uint32
	sharers, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&ids)), uintptr(len(ids)))
	return uint32(sharers) > 1
}
