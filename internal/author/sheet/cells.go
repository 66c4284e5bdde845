package sheet

import (
	"regexp"
	"strings"

	"crawler/internal/format/jsonfile"
)

// A number as a spreadsheet writes it, with a decimal point or with a decimal comma, and perhaps with its thousands set apart.
var (
	withPoint = regexp.MustCompile(`^[+-]?(\d*|[1-9]\d{0,2}([,' \x{a0}\x{202f}]\d{3})+)(\.\d+)?([eE][+-]?\d+)?[ \x{a0}\x{202f}]?%?$`)
	withComma = regexp.MustCompile(`^[+-]?(\d*|[1-9]\d{0,2}([.' \x{a0}\x{202f}]\d{3})+)(,\d+)?([eE][+-]?\d+)?[ \x{a0}\x{202f}]?%?$`)
	spacing   = strings.NewReplacer("'", "", " ", "", "\u00a0", "", "\u202f", "")
)

// value reads a cell that is not blank, and checks it against its column. It is Spoiled once a mistake has been reported.
func (im *importer) value(c cell, column jsonfile.Column, now *jsonfile.Node) *jsonfile.Node {
	n := &jsonfile.Node{Place: c.place, Kind: jsonfile.String, Text: unguarded(c.text)}
	switch form := column.Shape.Form(); {
	case column.Shape.TakesRelative():
		im.readNumber(n, now)
	case form == jsonfile.ListForm, form == jsonfile.TileForm, form == jsonfile.MapForm:
		scratch := jsonfile.NewReader()
		if n = scratch.Parse("", []byte(n.Text)); n == nil {
			im.reader.Errorf(c.place, `%q is written in JSON, as in ["a", "b"]; at letter %d of this cell: %s`, column.Path, scratch.Problems()[0].Column, scratch.Problems()[0].Message)
			return &jsonfile.Node{}
		}
		moveTo(n, c.place)
	}
	im.reader.Check(n, column.Shape, jsonfile.Quote(column.Path))
	return n
}

// readNumber respells a number as JSON has it. "1,500" and "1.500" can each be read in two ways: the one that gives
// the present value counts, or else the one that goes with the sheet's separator, if that makes it a decimal.
func (im *importer) readNumber(n, now *jsonfile.Node) {
	text := strings.ReplaceAll(n.Text, "−", "-")
	point := strings.ReplaceAll(spacing.Replace(text), ",", "")
	comma := strings.ReplaceAll(strings.ReplaceAll(spacing.Replace(text), ".", ""), ",", ".")
	is := func(reading string) bool {
		return now != nil && (reading == now.Text || strings.Contains(reading, ".") && strings.TrimSuffix(strings.TrimRight(reading, "0"), ".") == now.Text)
	}
	switch byPoint, byComma := withPoint.MatchString(text), withComma.MatchString(text); {
	case !byPoint && !byComma:
	case !byComma || point == comma || byPoint && is(point):
		n.Text = point
	case !byPoint || is(comma):
		n.Text = comma
	case im.table.separator == ';' && strings.Contains(text, ","):
		n.Text = comma
	case im.table.separator != ';' && strings.Contains(text, "."):
		n.Text = point
	default:
		im.reader.Refuse(n, "%s could mean %s or %s; write it with no mark between thousands, or with more or fewer than three decimals", jsonfile.Quote(text), point, comma)
	}
}

// moveTo has every part of a value point at its cell.
func moveTo(n *jsonfile.Node, place jsonfile.Place) {
	n.Place = place
	for _, item := range n.Items {
		moveTo(item, place)
	}
	for i := range n.Members {
		n.Members[i].Place = place
		moveTo(n.Members[i].Value, place)
	}
}

// isZero reports whether a checked value is one that an export leaves blank.
func isZero(n *jsonfile.Node) bool {
	switch n.Kind {
	case jsonfile.Number:
		return n.Text == "0"
	case jsonfile.Bool:
		return n.Text == "false"
	default:
		return n.Text == "" && len(n.Items)+len(n.Members) == 0
	}
}
