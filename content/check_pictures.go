package content

import (
	"bytes"
	"image/png"
	"strings"

	"crawler/internal/format/jsonfile"
)

// sheetSide is how many frames an animation has along each side.
const sheetSide = 4

// warnOfShape warns of a picture that will be cut into frames or tiles other than its author meant.
func (l *loader) warnOfShape(f *jsonfile.Field, text *jsonfile.Node) {
	strip := f.Tag.Get("use") == "strip"
	if !strip && strings.HasPrefix(text.Text, baseID+":") {
		return // the base pack's own test sees to these
	}
	data, err := l.library.assets.Read(text.Text)
	if err != nil {
		return
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return
	}
	w, h, name := size.Width, size.Height, jsonfile.Quote(text.Text)
	sheet := strings.HasSuffix(strings.ToLower(text.Text), ".anim.png")
	switch {
	case strip && sheet:
		l.reader.Warnf(text.Place, "%s is named as an animation, but ground does not move: its %d×%d pixels are read as one row of square tiles", name, w, h)
	case strip && w%h != 0:
		fewer := max(w/h, 1)
		l.reader.Warnf(text.Place, "%s is %d×%d pixels, but a strip is one row of square tiles: make it %d×%d or %d×%d",
			name, w, h, fewer*h, h, (fewer+1)*h, h)
	case strip || w == h:
	case sheet:
		// One row or column of square frames keeps its frames; any other sheet is padded.
		side := max(w, h)
		if side%min(w, h) == 0 && side/min(w, h) > 2 {
			side = sheetSide * min(w, h)
		}
		l.reader.Warnf(text.Place, "%s is %d×%d pixels, so it is cut into frames of %d×%d; an animation is 4×4 square frames: make it %d×%d",
			name, w, h, w/sheetSide, h/sheetSide, side, side)
	case f.Key == "graphic" && w%h == 0 && w/h > 2:
		l.reader.Warnf(text.Place, "%s is %d×%d pixels, and is drawn whole; if it is a strip of frames, lay them out 4×4 in %d×%d, and end its name in .anim.png",
			name, w, h, sheetSide*h, sheetSide*h)
	}
}
