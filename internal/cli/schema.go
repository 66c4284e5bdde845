package cli

import (
	"github.com/spf13/cobra"

	"crawler/internal/author"
)

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of a pack's files",
		Long: `Print the JSON Schema with which an editor completes and checks a pack's files.
Save it in the pack as ` + author.SchemaFile + `, and start each file with
"$schema": "./` + author.SchemaFile + `". 'crawler new' does both.`,
		Example: "  crawler schema",
		Args:    takes(0, 0, ""),
		Run:     func(*cobra.Command, []string) { a.out.write(author.Schema()) },
	}
}
