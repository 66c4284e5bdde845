package cli

import (
	"path/filepath"
	"strings"

	json "github.com/goccy/go-json"
	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/author/sheet"
	"crawler/internal/format/jsonfile"
)

func (a *app) importSheetCommand() *cobra.Command {
	var section, out string
	command := &cobra.Command{
		Use:   "import FILE.csv --section KIND --out FILE",
		Short: "Turn an edited sheet into a pack of just what changed",
		Long: `Compare a sheet that 'crawler show KIND --csv' wrote, and that you have edited, with the
packs, and write each difference to a small pack that stacks on them. Give the same
--pack flags as when the sheet was written.

Rows and columns may be left out or put in any order. A blank cell is the field's
default. Cells may be separated by commas, semicolons or tabs, and numbers may have
decimal commas. A heading or an id that starts with # marks a column or row of your own.`,
		Example: `  crawler import towers.csv --section towers --out cheaper.json
  crawler balance --against cheaper.json`,
		Args: takes(1, 1, "a CSV file"),
		RunE: func(_ *cobra.Command, args []string) error { return a.importSheet(args[0], section, out) },
	}
	command.Flags().StringVar(&section, "section", "", "the `KIND` of definition that the sheet holds, such as towers")
	command.Flags().StringVar(&out, "out", "", "write the pack to the JSON `FILE`")
	return command
}

func (a *app) importSheet(path, kind, out string) error {
	switch {
	case kind == "":
		return wrongCallf("import needs --section with the kind that the sheet holds, such as towers")
	case out == "":
		return wrongCallf("import needs --out with the JSON file to write")
	case strings.EqualFold(filepath.Ext(out), ".zip"): // A pack of that name is opened as a zip.
		return wrongCallf("--out must name a JSON file, such as changes.json")
	}
	section, err := sectionNamed(kind)
	if err != nil {
		return err
	}
	file := output{out, fileKind{"a pack of " + section + " as 'crawler import' wrote it", func(data []byte) bool { return sheet.IsPack(section, data) }}}
	if err := a.checkOutputs([]output{file}, path); err != nil {
		return err
	}
	data, err := readInput(path)
	if err != nil {
		return err
	}
	library, err := a.loadPacks()
	if err != nil {
		return err
	}
	patch, err := sheet.Import(path, data, section, library, a.shared.packs)
	if err != nil {
		return err
	}
	if patch.Warnings != nil {
		a.log.lines(patch.Warnings.Error())
	}
	if err := file.write(patch.Pack); err != nil {
		return err
	}
	return a.printImported(out, patch.Changes)
}

// importedChange is one of the changes that import prints with --json.
type importedChange struct {
	Section string          `json:"section"`
	ID      content.ID      `json:"id"`
	Field   string          `json:"field"`
	From    json.RawMessage `json:"from"`
	To      json.RawMessage `json:"to"`
	Kept    bool            `json:"kept"`
}

func (a *app) printImported(file string, changes []sheet.Change) error {
	const longestValue = 40
	listed, t, kept := []importedChange{}, newTable("ID", "FIELD", "FROM", "TO"), 0
	for _, c := range changes {
		listed = append(listed, importedChange{c.Section, c.ID, c.Field(), rawJSON(c.From), rawJSON(c.To), c.Kept})
		to := brief(c.To, longestValue)
		if c.Kept {
			to, kept = "the same", kept+1
		} else if c.To == nil {
			to = "the default"
		}
		t.add(c.ID, c.Field(), brief(c.From, longestValue), to)
	}
	if a.shared.json {
		return a.out.json(struct {
			File    string           `json:"file"`
			Changes []importedChange `json:"changes"`
		}{file, listed})
	}
	if len(changes) > 0 {
		a.out.table(t)
	}
	a.out.linef("Wrote %s with %s.", file, counted(len(changes)-kept, "change"))
	if kept > 0 {
		a.out.linef("It also keeps %s that would have followed a parent's change.", counted(kept, "inherited value"))
	}
	return nil
}

func rawJSON(n *jsonfile.Node) json.RawMessage {
	if n == nil {
		return json.RawMessage("null")
	}
	return json.RawMessage(n.OneLine())
}

func (a *app) printSheet(section string, definitions []any) error {
	data, notices, err := sheet.Export(section, definitions)
	a.notify(notices...)
	a.out.write(string(data)) // A pack's text has no control characters, and must come back as it is.
	return err
}
