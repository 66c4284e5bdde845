package cli

import (
	"slices"
	"strings"

	json "github.com/goccy/go-json"
	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/author/sheet"
	"crawler/internal/client/words"
	"crawler/internal/format/jsonfile"
)

type showFlags struct{ origin, csv bool }

func (a *app) showCommand() *cobra.Command {
	var flags showFlags
	command := &cobra.Command{
		Use:   "show KIND [ID]",
		Short: "Print the definitions of one kind, as the packs resolve them",
		Long: `Print a section's definitions, with all that they inherit and every default filled in:
a table of all, or every field of one. Below come the sentences that tooltips give.
With --json it is always an array in the pack format, with the sentences under "text".
With --csv it is a sheet to edit in a spreadsheet, for 'crawler import' to read back.

The kinds are ` + strings.Join(content.SectionNames(), ", ") + ".",
		Example: `  crawler show enemies
  crawler show difficulties hard
  crawler show towers --pack my-pack --json
  crawler show enemies goblin --pack my-pack --origin
  crawler show towers --csv > towers.csv`,
		Args: takes(1, 2, "a kind: "+strings.Join(content.SectionNames(), ", ")),
		RunE: func(_ *cobra.Command, args []string) error { return a.show(args[0], args[1:], flags) },
	}
	command.Flags().BoolVar(&flags.origin, "origin", false, "say which file set each field of the one definition")
	command.Flags().BoolVar(&flags.csv, "csv", false, "print a sheet with a row for each definition")
	return command
}

// sectionNamed returns the section for which a word on the command line stands.
func sectionNamed(kind string) (string, error) {
	section := jsonfile.Fold(kind)
	if !slices.Contains(content.SectionNames(), section) {
		return "", wrongCallf("there is no kind %s%s", jsonfile.Quote(kind), jsonfile.OneOf(kind, content.SectionNames()))
	}
	return section, nil
}

func (a *app) show(kind string, only []string, flags showFlags) error {
	section, err := sectionNamed(kind)
	switch {
	case err != nil:
		return err
	case flags.csv && (flags.origin || a.shared.json):
		return wrongCallf("--csv cannot be combined with --origin or --json")
	case flags.origin && len(only) == 0:
		return wrongCallf("--origin needs the id of one definition, as in 'crawler show %s ID --origin'", section)
	}
	library, err := a.definitions()
	if err != nil {
		return err
	}
	definitions, _ := library.Definitions(section)
	for _, id := range only {
		ids := idsOf(library, section)
		i := slices.Index(ids, id)
		if i < 0 {
			return wrongCallf("there is no %s among the %s%s", jsonfile.Quote(id), section, hint(id, ids, section))
		}
		definitions = definitions[i : i+1]
	}
	if flags.csv {
		return a.printSheet(section, definitions)
	} else if flags.origin {
		return a.printOrigins(library, section, definitions[0])
	}
	sentences := make([][]string, len(definitions))
	for i, definition := range definitions {
		sentences[i] = words.Sentences(library, definition)
	}
	if a.shared.json {
		return a.printWithText(definitions, sentences)
	}
	trees, err := sheet.Trees(definitions)
	switch {
	case err != nil:
		return err
	case len(only) > 0:
		a.printFields(trees[0], "")
	default:
		a.out.table(overview(section, trees))
	}
	a.printSentences(definitions, sentences)
	return nil
}

// printWithText adds each definition's sentences under "text", which loading ignores.
func (a *app) printWithText(definitions []any, sentences [][]string) error {
	objects := make([]json.RawMessage, len(definitions))
	for i, definition := range definitions {
		object, err := json.MarshalWithOption(definition, json.DisableHTMLEscape())
		if err != nil {
			return err
		}
		if objects[i] = object; len(sentences[i]) > 0 {
			text, _ := json.MarshalWithOption(sentences[i], json.DisableHTMLEscape()) // strings can always be written
			objects[i] = slices.Concat(object[:len(object)-1], []byte(`,"text":`), text, []byte("}"))
		}
	}
	return a.out.json(objects)
}

func (a *app) printSentences(definitions []any, sentences [][]string) {
	for i, definition := range definitions {
		if len(sentences[i]) > 0 {
			a.out.lines("\n" + string(content.IDOf(definition)) + ":")
		}
		for _, sentence := range sentences[i] {
			a.out.linef("  %s", sentence)
		}
	}
}

// columnsOf lists the keys that a section's table shows after id and name.
func columnsOf(section string) []string {
	return strings.Fields(map[string]string{
		"characters":   "rarity class fighting_style hp damage luck towers",
		"npcs":         "hostility hp damage",
		"enemies":      "rarity hp speed armor resist bounty leak flying boss",
		"items":        "rarity description",
		"weapons":      "rarity damage description",
		"abilities":    "trigger cooldown description",
		"statuses":     "duration max_stacks tags description",
		"relics":       "rarity family needs description",
		"talents":      "description",
		"mutators":     "score tags description",
		"descents":     "lives rules description",
		"dungeons":     "theme underground gold description",
		"campaigns":    "description",
		"towers":       "fighting_style cost damage range cooldown upgrades",
		"traps":        "cost damage cooldown description",
		"maps":         "theme dungeon gold lives waves",
		"waves":        "description",
		"themes":       "description",
		"difficulties": "hp damage gold lives score foresight",
		"rules":        "description",
	}[section])
}

func overview(section string, trees []*jsonfile.Node) *table {
	const longestCell = 60
	keys := append([]string{"id", "name"}, columnsOf(section)...)
	t := newTable(strings.Fields(strings.ToUpper(strings.Join(keys, " ")))...)
	for _, tree := range trees {
		row := make([]any, len(keys))
		for i, key := range keys {
			if row[i] = inline(tree.Get(key)); key != "id" {
				row[i] = brief(tree.Get(key), longestCell)
			}
		}
		t.add(row...)
	}
	return t
}

// brief is inline within so many letters.
func brief(n *jsonfile.Node, most int) string {
	letters := []rune(inline(n))
	if len(letters) > most {
		letters = append(letters[:most-1], '…')
	}
	return string(letters)
}

// inline gives a value on one line.
func inline(n *jsonfile.Node) string {
	if n == nil {
		return absent
	}
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, nested(item))
	}
	for _, member := range n.Members {
		parts = append(parts, member.Key+": "+nested(member.Value))
	}
	if n.Kind == jsonfile.List && len(parts) > 0 && n.Items[0].Kind == jsonfile.Number {
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return n.Text + strings.Join(parts, ", ")
}

// nested is inline for a value within another, which needs brackets.
func nested(n *jsonfile.Node) string {
	switch text := inline(n); {
	case n.Kind == jsonfile.Object:
		return "{" + text + "}"
	case n.Kind == jsonfile.List && !strings.HasPrefix(text, "["), n.Kind == jsonfile.List && n.Items[0].Kind == jsonfile.List:
		return "[" + text + "]"
	default:
		return text
	}
}

// printFields gives an object's fields a line each. A value that is long, and a map's rows, go below their key.
func (a *app) printFields(object *jsonfile.Node, indent string) {
	const longestLine = 100
	for _, member := range object.Members {
		value, text := member.Value, inline(member.Value)
		if len(value.Items)+len(value.Members) == 0 || len(indent)+len(member.Key)+len(text) <= longestLine && member.Key != "tiles" && !holdsObjects(value) {
			a.out.linef("%s%s: %s", indent, member.Key, text)
			continue
		}
		a.out.linef("%s%s:", indent, member.Key)
		a.printFields(value, indent+"  ")
		for i, item := range value.Items {
			if text := inline(item); item.Kind != jsonfile.Object || len(text) <= longestLine {
				a.out.linef("%s  %s", indent, text)
			} else {
				a.out.linef("%s  %d.", indent, i+1)
				a.printFields(item, indent+"    ")
			}
		}
	}
}

func holdsObjects(list *jsonfile.Node) bool {
	return len(list.Items) > 0 && list.Items[0].Kind == jsonfile.Object
}
