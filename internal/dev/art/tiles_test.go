package main

import (
	"image"
	"strings"
	"testing"
)

func TestAStripIsAsWideAsItsTiles(t *testing.T) {
	d, err := parseDrawing("ground/road", []byte(`<svg viewBox="0 0 192 64" data-anim="tiles"/>`))
	if err != nil || d.bounds() != image.Rect(0, 0, 384, 128) || d.fileName() != "ground/road.png" {
		t.Fatalf("got %+v, %v", d, err)
	}
	if _, err := parseDrawing("road", []byte(`<svg viewBox="0 0 100 64" data-anim="tiles"/>`)); err == nil || !strings.Contains(err.Error(), "0 0 W 64") {
		t.Errorf("got %v", err)
	}
}
