package desk

import (
	"strconv"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
)

// DrawEntry draws an entry's number in a ring of the colour that its routes have.
func DrawEntry(s *shell.Shell, entry int, centre gfx.Vec, radius float64) {
	c := scenery.LetterColor('0' + rune(entry))
	s.Pie(centre, radius, 1, ui.Night)
	s.Arc(centre, radius, radius/6, 1, gfx.FromPack(&content.Color{R: c.R, G: c.G, B: c.B}, gfx.White))
	s.Text(strconv.Itoa(entry), gfx.Around(centre, 2*radius, 2*radius), ui.Label.Sized(5+radius*0.72))
}
