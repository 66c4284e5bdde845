package desk

import (
	"strconv"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
)

// LetterColor returns the colour that stands for a letter of a map's rows.
func LetterColor(letter rune) gfx.Color {
	c := scenery.LetterColor(letter)
	return gfx.FromPack(&content.Color{R: c.R, G: c.G, B: c.B}, gfx.White)
}

// DrawEntry draws an entry's number in a ring of the colour that its routes have.
func DrawEntry(s *shell.Shell, entry int, centre gfx.Vec, radius float64) {
	s.Pie(centre, radius, 1, ui.Night)
	s.Arc(centre, radius, radius/6, 1, LetterColor('0'+rune(entry)))
	s.Text(strconv.Itoa(entry), gfx.Around(centre, 2*radius, 2*radius), ui.Label.Sized(5+radius*0.72))
}
