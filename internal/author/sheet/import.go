package sheet

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// Change is one field that a patch sets.
type Change struct {
	Section string
	ID      content.ID
	// Keys lead to the field.
	Keys []string
	// From and To are nil for a field that is left to its default.
	From, To *jsonfile.Node
	// Kept is set for a value that is written only so that an heir does not follow its parent's change.
	Kept bool

	// place is the cell that asks for it.
	place jsonfile.Place
}

// Field returns the keys with dots between them.
func (c Change) Field() string { return strings.Join(c.Keys, ".") }

// Patch is what an edited sheet changes.
type Patch struct {
	Changes []Change
	// Pack is a pack of one file that makes those changes.
	Pack []byte
	// Warnings are those that loading it gives.
	Warnings jsonfile.Problems
}

// Import compares a sheet of a section with a library, which the packs at some paths gave.
// The error is a [jsonfile.Problems] with each mistake at its cell, if the sheet is at fault.
func Import(name string, data []byte, section string, library *content.Library, paths []string) (*Patch, error) {
	im := &importer{reader: jsonfile.NewReader(), library: library, section: section, changes: map[any][]Change{}}
	if im.table = readTable(im.reader, name, data); im.table != nil {
		if err := im.readRows(); err != nil {
			return nil, err
		}
	}
	if im.reader.Failed() {
		return nil, im.reader.Problems()
	}
	changes, err := im.withHeirsKept()
	if err != nil {
		return nil, err
	}
	if err := im.try(changes, paths); err != nil {
		return nil, err
	}
	return &Patch{changes, im.manifest().Pack(im.section, changes), im.reader.Problems()}, nil
}

type importer struct {
	reader  *jsonfile.Reader
	library *content.Library
	section string
	table   *table
	// order lists the columns to compare in the order of their fields, so that the sheet's own order does not show in the patch.
	order []int
	// changes holds those that the sheet asks for, by their definition.
	changes map[any][]Change
}

func (im *importer) readRows() error {
	columns := im.table.columns(im.reader, im.section)
	if im.reader.Failed() {
		return nil
	}
	for _, field := range columnsOf(im.section) {
		if i := slices.IndexFunc(columns, func(c jsonfile.Column) bool { return c.Path == field.Path }); i >= 0 && field.Path != idKey {
			im.order = append(im.order, i)
		}
	}
	definitions, _ := im.library.Definitions(im.section)
	trees, err := Trees(definitions)
	if err != nil {
		return err
	}
	ids, index, seen := []string{}, map[string]int{}, map[string]jsonfile.Place{}
	for i, d := range definitions {
		ids, index[string(content.IDOf(d))] = append(ids, string(content.IDOf(d))), i
	}
	idAt := slices.IndexFunc(columns, func(c jsonfile.Column) bool { return c.Path == idKey })
	for _, row := range im.table.rows {
		id := cell{place: row[0].place}
		if idAt < len(row) {
			id = cell{unguarded(row[idAt].text), row[idAt].place}
		}
		i, known := index[id.text]
		switch first, twice := seen[id.text]; {
		case im.reader.Full(), !known && strings.HasPrefix(id.text, noteMark), !im.table.fits(im.reader, row):
		case id.text == "":
			im.reader.Errorf(id.place, "this row has no id; write %s there if the row is your own", noteMark)
		case !known:
			hint := jsonfile.DidYouMean(id.text, ids)
			if hint == "" {
				hint = "; a sheet changes what the packs have, so name the same ones with --pack as when it was written, or start the id with " + noteMark + " if the row is your own"
			}
			im.reader.Errorf(id.place, "there is no %s among the %s%s", jsonfile.Quote(id.text), im.section, hint)
		case twice:
			im.reader.Errorf(id.place, "duplicate id %s; the first is at %v", jsonfile.Quote(id.text), first)
		default:
			seen[id.text], im.changes[definitions[i]] = id.place, im.readRow(row, columns, trees[i])
		}
	}
	return nil
}

func (im *importer) readRow(row []cell, columns []jsonfile.Column, tree *jsonfile.Node) (changes []Change) {
	// filled holds the fields and the objects, such as "chain", that have a cell that is not blank.
	filled := map[string]bool{}
	for _, i := range im.order {
		column := columns[i]
		change := Change{Section: im.section, ID: content.ID(tree.Get(idKey).Text), Keys: column.Keys(), From: at(tree, column.Keys())}
		switch {
		case i >= len(row) && change.From != nil:
			im.reader.Errorf(row[0].place, "this row ends before the column %q", column.Path)
			return nil
		case i >= len(row):
			continue
		}
		change.place, filled[change.Keys[0]] = row[i].place, filled[change.Keys[0]] || row[i].text != ""
		switch text, now := norm.NFC.String(row[i].text), norm.NFC.String(strings.TrimSpace(cellOf(change.From))); {
		case text == now || unguarded(text) == now:
		case row[i].text == "":
			changes = append(changes, change)
		default:
			change.To = im.value(row[i], column, change.From)
			changes = append(changes, differences(change, column)...)
		}
	}
	return im.settleBlanks(changes, columns, filled, tree)
}

// differences returns a change if it is one, or for a table such as "takes" a change for each key that differs.
func differences(change Change, column jsonfile.Column) (changes []Change) {
	switch {
	case !change.To.Sound(), change.To.Equal(change.From), change.From == nil && isZero(change.To):
		return nil
	case column.Shape.Form() != jsonfile.MapForm:
		return []Change{change}
	}
	members := change.To.Members
	if change.From != nil {
		members = slices.Concat(members, change.From.Members)
	}
	seen := map[string]bool{}
	for _, m := range members {
		entry := change
		entry.Keys, entry.From, entry.To = append(slices.Clip(change.Keys), m.Key), at(change.From, []string{m.Key}), change.To.Get(m.Key)
		if !seen[m.Key] && !entry.To.Equal(entry.From) {
			changes = append(changes, entry)
		}
		seen[m.Key] = true
	}
	return changes
}

// settleBlanks drops each cleared cell that held its default anyway. Clearing all of an optional object's takes the object away.
func (im *importer) settleBlanks(changes []Change, columns []jsonfile.Column, filled map[string]bool, tree *jsonfile.Node) (settled []Change) {
	shape := content.DescribeSection(im.section).Shape
	column := func(path string) int {
		return slices.IndexFunc(columns, func(c jsonfile.Column) bool { return c.Path == path })
	}
	for _, c := range changes {
		key, i := c.Keys[0], column(c.Field())
		whole := len(c.Keys) > 1 && shape.Field(key).Optional() && !filled[key] &&
			!slices.ContainsFunc(tree.Get(key).Members, func(m jsonfile.Member) bool { return column(key+"."+m.Key) < 0 })
		switch {
		case c.To != nil || i < 0:
		case whole:
			c.Keys, c.From = c.Keys[:1], tree.Get(key)
		case columns[i].Need:
			im.reader.Errorf(c.place, "%q is required, so its cell cannot be blank", c.Field())
		case c.From.Equal(columns[i].Default()), columns[i].Default() == nil && isZero(c.From):
			continue
		}
		if !overlaps(settled, c.Keys) {
			settled = append(settled, c)
		}
	}
	return settled
}

// overlaps reports whether any change is to the field at some keys, to a part of it, or to what holds it.
func overlaps(changes []Change, keys []string) bool {
	return slices.ContainsFunc(changes, func(c Change) bool {
		n := min(len(c.Keys), len(keys))
		return slices.Equal(c.Keys[:n], keys[:n])
	})
}
