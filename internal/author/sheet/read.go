package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"crawler/internal/format/jsonfile"
)

// noteMark starts the heading of a column, or the id of a row, that is the balancer's own.
const noteMark = "#"

// The limits on a sheet. No spreadsheet has more columns.
const (
	maxColumns = 16_384
	maxCells   = jsonfile.MaxValues
)

var errTooManyCells = errors.New("too many cells")

type cell struct {
	text  string
	place jsonfile.Place
}

// table is a sheet as read, from its heading on, without its empty rows.
type table struct {
	heading   []cell
	rows      [][]cell
	separator rune
	// ragged is set if the rows differ in length.
	ragged bool
}

// readTable reports a file that is no sheet, and returns nil. Its separator is the one that gives a row with the heading "id".
func readTable(r *jsonfile.Reader, name string, data []byte) *table {
	text := jsonfile.Text(data)
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		r.Errorf(jsonfile.WholeFile(name), `this is not UTF-8 text; save the sheet as "CSV UTF-8"`)
		return nil
	}
	places := placesIn(name, text)
	if line := tooWide(text); line > 0 {
		r.Errorf(places(line, 1), "this row has more cells than the limit of %d", maxColumns)
		return nil
	}
	for _, separator := range ",;\t" {
		t := &table{separator: separator}
		fault := t.read(text, places)
		if broken, ok := errors.AsType[*csv.ParseError](fault); ok && t.heading != nil {
			r.Errorf(places(broken.StartLine, 1), "in this row, a quote is not closed, or stands in a cell that is not in quotes")
			return nil
		} else if errors.Is(fault, errTooManyCells) {
			r.Errorf(t.rows[len(t.rows)-1][0].place, "with this row the sheet has more cells than the limit of %d; split it, or leave out columns", maxCells)
			return nil
		} else if t.heading != nil {
			return t
		}
	}
	r.Errorf(jsonfile.StartOf(name), `no row has the heading "id"; start from a sheet that 'crawler show KIND --csv' wrote, and separate its cells with commas, semicolons or tabs`)
	return nil
}

// tooWide returns the line on which a row passes maxColumns, or 0. Package csv would first take a hundred bytes for each cell.
func tooWide(text string) int {
	line, separators, quoted := 1, 0, false
	for _, letter := range []byte(text) {
		switch {
		case letter == '"':
			quoted = !quoted
		case letter == '\n':
			if line++; !quoted {
				separators = 0
			}
		case !quoted && (letter == ',' || letter == ';' || letter == '\t'):
			if separators++; separators == maxColumns {
				return line
			}
		}
	}
	return 0
}

func (t *table) read(text string, places func(line, column int) jsonfile.Place) error {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace, reader.ReuseRecord = t.separator, -1, t.separator != '\t', true
	for cells := 0; cells <= maxCells; {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if t.heading == nil && !slices.ContainsFunc(record, func(text string) bool { return jsonfile.Fold(text) == idKey }) ||
			!slices.ContainsFunc(record, func(text string) bool { return strings.TrimSpace(text) != "" }) {
			continue
		}
		row := make([]cell, len(record))
		for i, text := range record {
			row[i] = cell{strings.TrimSpace(text), places(reader.FieldPos(i))}
		}
		if cells += len(row); t.heading == nil {
			t.heading = row
		} else {
			t.rows = append(t.rows, row)
			t.ragged = t.ragged || len(row) != len(t.rows[0])
		}
	}
	return errTooManyCells
}

// placesIn returns the place of each line and byte of a text, as package csv counts them.
func placesIn(name, text string) func(line, column int) jsonfile.Place {
	starts, at := make([]int, 1, 2+strings.Count(text, "\n")), jsonfile.Places(name, text)
	for line := range strings.Lines(text) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	return func(line, column int) jsonfile.Place { return at(starts[line-1] + column - 1) }
}

// columns returns the field of each heading. That of a blank heading or a note has no Field.
func (t *table) columns(r *jsonfile.Reader, section string) []jsonfile.Column {
	known, columns := columnsOf(section), make([]jsonfile.Column, len(t.heading))
	var paths []string
	for _, column := range known {
		paths = append(paths, column.Path)
	}
	for i, heading := range t.heading {
		j := slices.IndexFunc(paths, func(path string) bool { return jsonfile.Fold(path) == jsonfile.Fold(heading.text) })
		switch {
		case heading.text == "", strings.HasPrefix(heading.text, noteMark), r.Full():
		case j < 0:
			hint := jsonfile.DidYouMean(heading.text, paths)
			if hint == "" {
				hint = "; check --section, or start the heading with " + noteMark + " if the column is your own"
			}
			r.Errorf(heading.place, "the %s have no field %s%s", section, jsonfile.Quote(heading.text), hint)
		case slices.ContainsFunc(columns[:i], func(c jsonfile.Column) bool { return c.Path == paths[j] }):
			r.Errorf(heading.place, "the column %q is there twice", paths[j])
		default:
			columns[i] = known[j]
		}
	}
	return columns
}

// fits reports whether each cell of a row is surely under its own heading.
func (t *table) fits(r *jsonfile.Reader, row []cell) bool {
	if len(row) > len(t.heading) && t.ragged {
		r.Errorf(row[0].place, "this row has %d cells, and the heading has %d; put a cell that holds %q in quotes", len(row), len(t.heading), t.separator)
		return false
	}
	for i, c := range row {
		if c.text != "" && (i >= len(t.heading) || t.heading[i].text == "") {
			r.Errorf(c.place, "this cell has no heading; start one with %s if the column is your own", noteMark)
			return false
		}
	}
	return true
}
