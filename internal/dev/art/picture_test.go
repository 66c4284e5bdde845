package main

import (
	"image"
	"image/color"
	"image/draw"
	"reflect"
	"testing"
)

func TestQuantizeIsCloseAndRepeatable(t *testing.T) {
	src := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for y := range 64 {
		for x := 1; x < 64; x++ {
			src.Set(x, y, color.NRGBA{uint8(4 * x), 90, uint8(255 - 2*x), uint8(4*y + 3)})
		}
	}
	got := quantize(src)
	if !reflect.DeepEqual(got, quantize(src)) {
		t.Error("two runs differ")
	}
	back := image.NewRGBA(src.Rect)
	draw.Draw(back, back.Rect, got, image.Point{}, draw.Src)
	for i, want := range src.Pix {
		if gap := int(back.Pix[i]) - int(want); max(gap, -gap) > 16 {
			t.Fatalf("byte %d is %d, want about %d", i, back.Pix[i], want)
		}
	}
	if blank := back.RGBAAt(0, 9); blank != (color.RGBA{}) {
		t.Errorf("a clear pixel became %v", blank)
	}
}

func TestTouchesEdge(t *testing.T) {
	cell := image.Rect(8, 8, 16, 16)
	for at, want := range map[image.Point]bool{
		{8, 12}: true, {15, 12}: true, {12, 8}: true, {12, 15}: true, {9, 14}: false, {7, 12}: false,
	} {
		img := image.NewRGBA(image.Rect(0, 0, 16, 16))
		img.Set(at.X, at.Y, color.Black)
		if got := touchesEdge(img, cell); got != want {
			t.Errorf("paint at %v: got %v", at, got)
		}
	}
}

func TestContactSheetShowsTheFrames(t *testing.T) {
	d, green := mustParse(t, "figures/test", "<path/>"), color.RGBA{G: 255, A: 255}
	frames := image.NewRGBA(d.bounds())
	draw.Draw(frames, d.cell(5), image.NewUniform(green), image.Point{}, draw.Src)
	sheet := contactSheet([]*picture{{image: quantize(frames), drawing: d}}, 20, true)
	for frame := range frameCount {
		if got := sheet.RGBAAt(frame*20+10, 10); (got == green) != (frame == 5) {
			t.Errorf("frame %d is %v", frame, got)
		}
	}
}
