package desktop

import (
	"fmt"
	"os"

	"github.com/ebitengine/purego"
)

// onSessionEnd saves when the X server goes, as it may before any signal comes. Xlib then ends the program itself.
func onSessionEnd(save func(frozen bool)) {
	library, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(library, "XSetIOErrorHandler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func(uintptr) uintptr {
			save(true)
			fmt.Fprintln(os.Stderr, "crawler: the display has closed")
			return 0
		}))
	}
}
