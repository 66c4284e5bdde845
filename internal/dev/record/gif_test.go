package main

import (
	"bufio"
	"strings"
	"testing"
)

func TestCalmHoldsAPixelUntilItHasDriftedTooFar(t *testing.T) {
	frames := func(pixels ...string) string { return "P6\n2 1\n255\n" + strings.Join(pixels, "P6\n2 1\n255\n") }
	var got strings.Builder
	err := denoise(&got, bufio.NewReader(strings.NewReader(frames("\n\n\nmmm", "\n\n\tomk", "\n\nzpmm"))), 2)
	if want := frames("\n\n\nmmm", "\n\n\nmmm", "\n\nzpmm"); err != nil || got.String() != want {
		t.Errorf("got %q, %v", got.String(), err)
	}
}
