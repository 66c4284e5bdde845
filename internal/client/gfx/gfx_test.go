package gfx

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/draw"

	"crawler/content"
)

// blotch returns a PNG that is clear but for a rectangle of random colours.
func blotch(t *testing.T, dice *rand.Rand, picture draw.Image) []byte {
	t.Helper()
	size := picture.Bounds().Size()
	drawn := image.Rect(dice.IntN(size.X), dice.IntN(size.Y), dice.IntN(size.X+1), dice.IntN(size.Y+1))
	for y := drawn.Min.Y; y < drawn.Max.Y; y++ {
		for x := drawn.Min.X; x < drawn.Max.X; x++ {
			picture.Set(x, y, inks[dice.IntN(len(inks))])
		}
	}
	return encode(t, picture)
}

var inks = color.Palette{color.NRGBA{}, color.NRGBA{255, 0, 0, 255}, color.NRGBA{20, 200, 90, 128}, color.NRGBA{255, 255, 255, 255}, color.NRGBA{0, 0, 90, 30}}

func encode(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestResamplingAgreesWithTheLibrary(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for i := range 200 {
		whole := image.Rect(0, 0, 4+dice.IntN(60), 4+dice.IntN(60))
		var picture draw.Image = image.NewNRGBA(whole)
		if i%2 == 0 {
			picture = image.NewPaletted(whole, inks)
		}
		decoded, err := decode(blotch(t, dice, picture))
		if err != nil {
			t.Fatal(err)
		}
		from, to := whole.Inset(dice.IntN(2)), image.Rect(2, 3, 3+dice.IntN(70), 4+dice.IntN(70))
		got, want := image.NewRGBA(image.Rect(0, 0, 80, 80)), image.NewRGBA(image.Rect(0, 0, 80, 80))
		decoded.resample(got, to, from)
		draw.CatmullRom.Scale(want, to, picture, from, draw.Src, nil)
		for j := range got.Pix {
			if off := int(got.Pix[j]) - int(want.Pix[j]); max(off, -off) > 2 {
				t.Fatalf("from %v to %v, byte %d is %d, want %d", from, to, j, got.Pix[j], want.Pix[j])
			}
		}
	}
}

func TestIdlePixelsAreLetGoAndComeBackTheSame(t *testing.T) {
	const side = 2048
	picture := image.NewPaletted(image.Rect(0, 0, side, side), inks)
	picture.SetColorIndex(side/2, side/2, 1)
	file := encode(t, picture)
	k := &Kit{pictures: pictures{open: func(content.Ref) ([]byte, error) { return file, nil }, sheets: map[content.Ref]*sheet{}}}
	sprites := make([]Sprite, keptBytes/(side*side)+2)
	for i := range sprites {
		sprites[i] = Sprite{Ref: content.Ref(fmt.Sprint(i)), Size: side}
		k.Height(sprites[i].Ref)
	}
	held := func() (total int) {
		for _, s := range k.pictures.sheets {
			if s.decoded != nil {
				total += len(s.decoded.data)
			}
		}
		return total
	}
	dot, busy := V(side/2+0.5, side/2+0.5), k.pictures.sheet(sprites[0].Ref).decoded
	for range 2 * idleFrames {
		k.Covers(sprites[0], dot)
		k.NextFrame()
	}
	if held() != keptBytes || k.pictures.sheet(sprites[0].Ref).decoded != busy {
		t.Errorf("%d bytes are held, or the picture in use was decoded again", held())
	}
	for _, sprite := range sprites {
		if !k.Covers(sprite, dot) || k.Covers(sprite, dot.Up(1)) {
			t.Errorf("picture %s has changed", sprite.Ref)
		}
	}
}
