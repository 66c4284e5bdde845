// Package sheet writes a section as CSV for a spreadsheet, and turns the edited sheet into a pack of just what changed.
package sheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// longestCell is the most letters that Excel keeps in a cell.
const longestCell = 32_767

// Export returns a sheet with a row for each of some definitions, and a column for each field that any of them has.
// It starts with a byte-order mark, without which Excel garbles names.
func Export(section string, definitions []any) (data []byte, notices []string, err error) {
	trees, err := Trees(definitions)
	if err != nil {
		return nil, nil, err
	}
	table := make([][]string, 1+len(trees))
	for _, column := range columnsOf(section) {
		if column.Path != idKey && !slices.ContainsFunc(trees, func(tree *jsonfile.Node) bool { return at(tree, column.Keys()) != nil }) {
			continue
		}
		table[0] = append(table[0], column.Path)
		for i, tree := range trees {
			cell := guarded(at(tree, column.Keys()))
			if utf8.RuneCountInString(cell) > longestCell {
				notices = append(notices, fmt.Sprintf("%q of %s has more than the %d letters that Excel keeps in a cell; delete that column before you import the sheet",
					column.Path, jsonfile.Quote(tree.Get(idKey).Text), longestCell))
			}
			table[i+1] = append(table[i+1], cell)
		}
	}
	out := bytes.NewBufferString("\ufeff")
	err = csv.NewWriter(out).WriteAll(table)
	return out.Bytes(), notices, err
}

// Trees gives definitions as the pack format has them, keys in order, so that a new field shows with no more code.
func Trees(definitions []any) ([]*jsonfile.Node, error) {
	trees := make([]*jsonfile.Node, len(definitions))
	for i, definition := range definitions {
		data, err := json.Marshal(definition)
		if err != nil {
			return nil, err
		}
		reader := jsonfile.NewReader()
		if trees[i] = reader.Parse(string(content.IDOf(definition)), data); trees[i] == nil {
			return nil, reader.Problems()
		}
	}
	return trees, nil
}

const idKey = "id"

func columnsOf(section string) []jsonfile.Column {
	return pack.Columns(content.DescribeSection(section).Shape)
}

// at follows some keys, and returns nil where they lead to nothing.
func at(n *jsonfile.Node, keys []string) *jsonfile.Node {
	for _, key := range keys {
		if n == nil {
			break
		}
		n = n.Get(key)
	}
	return n
}

// cellOf gives a value as a cell shows it: a list or a table as JSON, and nothing as a blank.
func cellOf(value *jsonfile.Node) string {
	switch {
	case value == nil:
		return ""
	case value.Kind == jsonfile.List, value.Kind == jsonfile.Object:
		return value.OneLine()
	}
	return value.Text
}

// A spreadsheet would run text that starts as a formula does, also after a semicolon if it splits rows there,
// and would rewrite text that looks like a number, a date or a truth. An apostrophe before it prevents both.
// Text that has such apostrophes already gets one more, so that taking one off always gives it back.
const (
	likeFormula = `'*[\s"]*[=+\-@＝＋－＠]`
	likeValue   = `'*\s*(?:[\d.,(][\d\s.,:/%eE+\-)]*|(?i:true|false)\s*)$`
)

var (
	toGuard   = regexp.MustCompile(`(^|;)(` + likeFormula + `)|^(` + likeValue + `)`)
	toUnguard = regexp.MustCompile(`(^|;)'(` + likeFormula + `)|^'(` + likeValue + `)`)
)

func guarded(value *jsonfile.Node) string {
	if value != nil && (value.Kind == jsonfile.Number || value.Kind == jsonfile.Bool) {
		return value.Text
	}
	return toGuard.ReplaceAllString(cellOf(value), `$1'$2$3`)
}

func unguarded(cell string) string { return toUnguard.ReplaceAllString(cell, `$1$2$3`) }
