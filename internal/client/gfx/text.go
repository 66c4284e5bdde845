package gfx

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensed"
	"codeberg.org/go-fonts/dejavu/dejavusanscondensedbold"
	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"codeberg.org/go-fonts/latin-modern/lmromancaps10regular"
	"github.com/hajimehoshi/ebiten/v2"
	ebitenfonts "github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Font is one of the game's typefaces.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
	// Display is Roman small capitals, as on a tomb.
	Display
	Mono
	japanese
	fontCount
)

// Align is where text sits across its rectangle.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Style is how text looks.
type Style struct {
	Font  Font
	Size  float64
	Color Color
	Align Align
	// Outlined text reads on any background.
	Outlined bool
}

// In returns the style in another colour.
func (s Style) In(c Color) Style { s.Color = c; return s }

// Aligned returns the style with another alignment.
func (s Style) Aligned(a Align) Style { s.Align = a; return s }

// Sized returns the style in another size.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// Leading is the distance from one line to the next.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.3) }

type faceKey struct {
	font   Font
	pixels int
}

type wrapKey struct {
	faceKey
	text  string
	width int
}

type fonts struct {
	sources [fontCount]*text.GoTextFaceSource
	faces   map[faceKey]text.Face
	wrapped map[wrapKey][]string
	widths  map[wrapKey]float64
}

const mostRemembered = 4000

func (f *fonts) load() (err error) {
	f.faces, f.wrapped, f.widths = map[faceKey]text.Face{}, map[wrapKey][]string{}, map[wrapKey]float64{}
	files := [fontCount][]byte{dejavusanscondensed.TTF, dejavusanscondensedbold.TTF, lmromancaps10regular.TTF, dejavusansmono.TTF, ebitenfonts.MPlus1pRegular_ttf}
	for i, file := range files {
		if f.sources[i], err = text.NewGoTextFaceSource(bytes.NewReader(file)); err != nil {
			return fmt.Errorf("reading font %d: %w", i, err)
		}
	}
	return nil
}

// faceKey sets a title in another script wholly in Bold, since Display has only Latin letters.
func (c Canvas) faceKey(line string, s Style) faceKey {
	if s.Font == Display && strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }) {
		s.Font = Bold
	}
	return faceKey{s.Font, max(1, int(math.Round(s.Size*c.Scale)))}
}

// face falls back from the font to the plain one, to Japanese, and to a bitmap font that has Chinese and Korean.
func (f *fonts) face(key faceKey) text.Face {
	if f.faces[key] == nil {
		var stack []text.Face
		for _, font := range [...]Font{key.font, Regular, japanese} {
			stack = append(stack, &text.GoTextFace{Source: f.sources[font], Size: float64(key.pixels)})
		}
		f.faces[key] = stack[0]
		if all, err := text.NewMultiFace(append(stack, text.NewGoXFace(newBitmapFace(key.pixels)))...); err == nil {
			f.faces[key] = all
		}
	}
	return f.faces[key]
}

// TextWidth measures one line.
func (c Canvas) TextWidth(line string, s Style) float64 {
	key := wrapKey{faceKey: c.faceKey(line, s), text: line}
	width, known := c.fonts.widths[key]
	if !known {
		if len(c.fonts.widths) > mostRemembered {
			clear(c.fonts.widths)
		}
		width = text.AdvanceAt(line, len(line), c.fonts.face(key.faceKey))
		c.fonts.widths[key] = width
	}
	return width / c.Scale
}

// Text draws one line, centred up and down in a rectangle. If it is too long it shrinks a little, and is then cut short.
func (c Canvas) Text(line string, r Rect, s Style) {
	const longest = 400
	if len(line) > longest {
		line = strings.ToValidUTF8(line[:longest], "")
	}
	line = strings.Map(printable, line)
	width := c.TextWidth(line, s)
	if width > r.W+1 {
		for least := s.Size * 0.78; s.Size-1/c.Scale >= least && c.TextWidth(line, s) > r.W+1; {
			s.Size -= 1 / c.Scale
		}
		for kept := []rune(line); len(kept) > 0 && c.TextWidth(line, s) > r.W+1; line = string(kept) + "…" {
			kept = kept[:len(kept)-1-len(kept)/12]
		}
		width = c.TextWidth(line, s)
	}
	key := c.faceKey(line, s)
	face := c.fonts.face(key)
	const halfCapHeight = 0.365
	x := math.Round((r.X + (r.W-width)*float64(s.Align)/2) * c.Scale)
	y := math.Round(r.Centre().Y*c.Scale+halfCapHeight*float64(key.pixels)) - face.Metrics().HAscent
	set := setLine{line, key, V(x, y), s}
	if c.layer.open {
		c.layer.lines = append(c.layer.lines, set)
	} else {
		c.write(&set)
	}
}

// Fitted shrinks a style until a line fits a width. It is for a number, which says something else if it is cut short.
func (c Canvas) Fitted(line string, width float64, s Style) Style {
	for s.Size > 1 && c.TextWidth(line, s) > width {
		s.Size--
	}
	return s
}

// setLine is a line of text that has been fitted and placed, in pixels.
type setLine struct {
	text  string
	key   faceKey
	at    Vec
	style Style
}

func (c Canvas) write(line *setLine) {
	s, key, l := line.style, line.key, &c.layer
	if within := c.target.Bounds(); line.at.Y > float64(within.Max.Y+key.pixels) || line.at.Y < float64(within.Min.Y-3*key.pixels) {
		return
	}
	// Laying a line out costs more than drawing it, so that is done once for all of its strikes.
	l.glyphs = text.AppendGlyphs(l.glyphs[:0], line.text, c.fonts.face(key), nil)
	// Display has no bold, and its hairlines vanish on a dark ground, so it is struck several times.
	var spread Vec
	if key.font == Display {
		spread = V(math.Ceil(float64(key.pixels)/30), math.Floor(float64(key.pixels)/30))
	}
	if s.Outlined {
		d, ink := math.Round(max(1, float64(key.pixels)/16)), Hex(0x120b1a).Fade(float64(s.Color.A*s.Color.A))
		c.strike(line.at, ink, V(-d, -d-spread.Y), V(d+spread.X, -d-spread.Y), V(-d, d), V(d+spread.X, d))
	}
	offsets := make([]Vec, 0, 8)
	for y := range int(spread.Y) + 1 {
		for x := range int(spread.X) + 1 {
			offsets = append(offsets, V(float64(x), -float64(y)))
		}
	}
	c.strike(line.at, s.Color, offsets...)
	clear(l.glyphs)
}

// strike draws the glyphs that have been laid out, once at each offset.
func (c Canvas) strike(at Vec, tint Color, offsets ...Vec) {
	for i := range c.layer.glyphs {
		glyph := &c.layer.glyphs[i]
		if glyph.Image == nil {
			continue
		}
		from := glyph.Image.Bounds()
		for _, offset := range offsets {
			to := at.Add(offset).Add(V(glyph.X, glyph.Y))
			c.layer.addQuad(&stamp{x: float32(round(to.X)), y: float32(round(to.Y)), acrossX: float32(from.Dx()), downY: float32(from.Dy()), tint: tint}, from)
		}
		c.flushQuads(glyph.Image, ebiten.FilterNearest)
	}
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// Wrap breaks text into lines that fit a width.
func (c Canvas) Wrap(paragraph string, width float64, s Style) []string {
	key := wrapKey{c.faceKey(paragraph, s), paragraph, int(width * c.Scale)}
	lines, known := c.fonts.wrapped[key]
	if !known {
		if len(c.fonts.wrapped) > mostRemembered {
			clear(c.fonts.wrapped)
		}
		lines = wrap(paragraph, func(line string) bool { return c.TextWidth(line, s) <= width })
		c.fonts.wrapped[key] = lines
	}
	return lines
}

func breaks(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' }

// wrap breaks at spaces, and anywhere within a run that is too long, as Chinese and Japanese need.
func wrap(paragraph string, fits func(string) bool) (lines []string) {
	const mostLines = 60
	line := ""
	for word := range strings.FieldsFuncSeq(paragraph, breaks) {
		if joined := line + " " + word; line != "" && fits(joined) {
			line = joined
			continue
		}
		if line != "" {
			lines, line = append(lines, line), ""
		}
		for _, letter := range word {
			if line != "" && !fits(line+string(letter)) {
				lines, line = append(lines, line), ""
			}
			if line += string(letter); len(lines) >= mostLines {
				return append(lines, "…")
			}
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

// Paragraph draws wrapped text from the top of a rectangle, and takes that much off the rectangle.
func (c Canvas) Paragraph(paragraph string, r *Rect, s Style) {
	for _, line := range c.Wrap(paragraph, r.W, s) {
		c.Text(line, r.CutTop(s.Leading(), 0), s)
	}
}

// ParagraphHeight measures what Paragraph would draw.
func (c Canvas) ParagraphHeight(paragraph string, width float64, s Style) float64 {
	return float64(len(c.Wrap(paragraph, width, s))) * s.Leading()
}
