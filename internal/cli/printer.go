package cli

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	json "github.com/goccy/go-json"
	"golang.org/x/text/width"

	"crawler/internal/format/jsonfile"
)

// printer is the one way to the terminal. It lets no control character through, and remembers its first error.
type printer struct {
	w   io.Writer
	err error
}

func (p *printer) write(text string) {
	if p.err == nil {
		_, p.err = io.WriteString(p.w, text)
	}
}

// linef prints exactly one line.
func (p *printer) linef(format string, args ...any) {
	p.write(jsonfile.Harmless(fmt.Sprintf(format, args...)) + "\n")
}

// lines prints a message that may have several.
func (p *printer) lines(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		p.linef("%s", line)
	}
}

// json prints a value, indented. Letters that could steer a terminal are escaped, so they read back the same.
func (p *printer) json(value any) error {
	compact, err := json.MarshalWithOption(value, json.DisableHTMLEscape())
	if err != nil {
		return err
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, compact, "", "  "); err != nil {
		return err
	}
	var safe strings.Builder
	for _, letter := range indented.String() {
		if letter > '~' && jsonfile.Harmless(string(letter)) != string(letter) {
			fmt.Fprintf(&safe, `\u%04x`, letter)
		} else {
			safe.WriteRune(letter)
		}
	}
	p.write(safe.String() + "\n")
	return nil
}

// table is rows of cells under a heading.
type table struct{ rows [][]string }

func newTable(heading ...string) *table { return &table{[][]string{heading}} }

// add appends a row, which has a cell for each heading.
func (t *table) add(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = jsonfile.Harmless(fmt.Sprint(cell))
	}
	t.rows = append(t.rows, row)
}

// table prints columns of text flush left, and columns of numbers flush right.
func (p *printer) table(t *table) {
	widths, numbers := make([]int, len(t.rows[0])), make([]bool, len(t.rows[0]))
	for c := range widths {
		for _, row := range t.rows {
			widths[c] = max(widths[c], cellsWide(row[c]))
		}
		numbers[c] = t.holdsNumbers(c)
	}
	for _, row := range t.rows {
		padded := make([]string, len(row))
		for c, cell := range row {
			if gap := strings.Repeat(" ", widths[c]-cellsWide(cell)); numbers[c] {
				padded[c] = gap + cell
			} else {
				padded[c] = cell + gap
			}
		}
		p.linef("%s", strings.TrimRight(strings.Join(padded, "  "), " "))
	}
}

func (t *table) holdsNumbers(column int) (some bool) {
	for _, row := range t.rows[1:] {
		_, err := strconv.ParseFloat(strings.TrimSuffix(row[column], "%"), 64)
		if err != nil && row[column] != absent {
			return false
		}
		some = some || err == nil
	}
	return some
}

// absent fills a cell that has no value.
const absent = "-"

// cellsWide returns how many columns of a terminal a text takes.
func cellsWide(text string) (cells int) {
	for _, letter := range text {
		switch kind := width.LookupRune(letter).Kind(); {
		case unicode.In(letter, unicode.Mn, unicode.Cf):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			cells += 2
		default:
			cells++
		}
	}
	return cells
}

// counted gives a number with its noun, as in "1 wave" and "2 waves".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
