package sound

import "github.com/ebitengine/purego"

// hushDriver stops ALSA from filling the terminal with complaints when there is
// no sound card. The library stays loaded, for oto to find with this handler set.
func hushDriver() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
