package forms

import (
	"math"
	"strings"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
)

// colour draws a swatch and its digits. A click on the swatch unfolds sliders.
func (f *form) colour(v value) {
	cell, shown := f.row(v, 0), spell(v.shown())
	c := content.Color{R: 128, G: 128, B: 128}
	known := c.UnmarshalText([]byte(shown)) == nil
	typed, done := f.Field(v.name(), cell.CutLeft(shortWidth, 6), shown, ui.FieldOptions{Hint: "#rrggbb", Longest: 20, Style: v.style(), Edge: f.edge(v), Replace: true})
	if done && typed != shown && typed == "" {
		f.clear(v)
	} else if done && typed != shown {
		f.set(v, text(strings.TrimSpace(typed)))
	}
	swatch := cell.CutLeft(44, 0)
	if f.Face("Mix "+v.name(), swatch, ui.Chosen.When(f.mixing == v.name())).Clicked {
		f.mixing = map[bool]string{false: v.name()}[f.mixing == v.name()]
	}
	if tint := gfx.FromPack(&c, gfx.White); known {
		f.Round(swatch.Inset(4, 4), 4, tint, tint)
	}
	if f.mixing == v.name() {
		f.mixer(v, c)
	}
}

// mixer makes one step of undo of each drag.
func (f *form) mixer(v value, c content.Color) {
	if fromHSV(f.mix) != c {
		f.mix = toHSV(c)
	}
	for i, name := range [...]string{"Hue", "Saturation", "Brightness"} {
		track := f.cell()
		words := f.room.CutTop(20, rowGap)
		words.W, track.H = track.X-words.X-8, words.H
		f.Text(name, words, ui.Small.Aligned(gfx.Right))
		moved := f.Slider(name, track, &f.mix[i], 0, 1, 0.004)
		f.gradient(gfx.Around(track.Centre(), track.W-16, 8), i)
		if !moved {
			continue
		}
		if !f.dragging {
			f.dragging = true
			f.pack.Begin("Set "+strings.ToLower(v.label()), v.at)
		}
		digits, _ := fromHSV(f.mix).MarshalText() // It cannot fail.
		f.set(v, text(string(digits)))
	}
}

// gradient paints over a slider's track with the colours that it leads to.
func (f *form) gradient(track gfx.Rect, channel int) {
	const pieces = 6
	at := func(share float64) gfx.Color {
		mix := f.mix
		mix[channel] = share
		return gfx.FromPack(new(fromHSV(mix)), gfx.White)
	}
	for i := range pieces {
		f.Sweep(track.Column(i, pieces, 0), at(float64(i)/pieces), at(float64(i+1)/pieces))
	}
	knob := gfx.V(track.X+track.W*f.mix[channel], track.Centre().Y)
	f.Pie(knob, 7.5, 1, ui.Parchment)
	f.Pie(knob, 5, 1, at(f.mix[channel]))
}

// fromHSV takes a hue, a saturation and a value, each from 0 to 1.
func fromHSV(hsv [3]float64) content.Color {
	channel := func(offset float64) uint8 {
		k := math.Mod(offset+hsv[0]*6, 6)
		return uint8(math.Round(255 * hsv[2] * (1 - hsv[1]*max(0, min(k, 4-k, 1)))))
	}
	return content.Color{R: channel(5), G: channel(3), B: channel(1)}
}

func toHSV(c content.Color) [3]float64 {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	high, hue := max(r, g, b), 0.0
	spread := high - min(r, g, b)
	switch {
	case spread == 0:
		return [3]float64{0, 0, high / 255}
	case high == r:
		hue = (g-b)/spread + 6
	case high == g:
		hue = (b-r)/spread + 2
	default:
		hue = (r-g)/spread + 4
	}
	return [3]float64{math.Mod(hue, 6) / 6, spread / high, high / 255}
}
