package cli

import (
	"fmt"
	"strconv"
	"strings"

	pretty "github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"crawler/internal/format/jsonfile"
)

// absent fills a cell that has no value.
const absent = "-"

// table is rows of cells, the first of which is the heading.
type table struct{ rows []pretty.Row }

func newTable(heading ...string) *table {
	t, cells := new(table), make([]any, len(heading))
	for i, name := range heading {
		cells[i] = name
	}
	t.add(cells...)
	return t
}

// add appends a row, which has a cell for each heading. go-pretty would pass escape sequences on, so they go first.
func (t *table) add(cells ...any) {
	for i, cell := range cells {
		cells[i] = jsonfile.Harmless(fmt.Sprint(cell))
	}
	t.rows = append(t.rows, cells)
}

// table prints columns of text flush left, and columns of numbers flush right.
func (p *printer) table(t *table) {
	w := pretty.NewWriter()
	w.SetStyle(pretty.Style{Box: pretty.BoxStyle{PaddingRight: "  "}})
	w.SuppressTrailingSpaces()
	w.AppendRows(t.rows)
	var columns []pretty.ColumnConfig
	for c := range t.rows[0] {
		if t.holdsNumbers(c) {
			columns = append(columns, pretty.ColumnConfig{Number: c + 1, Align: text.AlignRight})
		}
	}
	w.SetColumnConfigs(columns)
	p.lines(w.Render())
}

func (t *table) holdsNumbers(column int) (some bool) {
	for _, row := range t.rows[1:] {
		_, err := strconv.ParseFloat(strings.Trim(fmt.Sprint(row[column]), "<>%"), 64)
		if err != nil && row[column] != absent {
			return false
		}
		some = some || err == nil
	}
	return some
}
