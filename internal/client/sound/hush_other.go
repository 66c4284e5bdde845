//go:build !linux

package sound

// hushDriver has nothing to do: only ALSA prints its errors.
func hushDriver() {}
