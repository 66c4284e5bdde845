package cli

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"crawler/internal/author"
)

// newPack is what new prints with --json.
type newPack struct {
	Dir   string   `json:"dir"`
	Files []string `json:"files"`
	Next  []string `json:"next"`
}

func (a *app) newCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new DIR",
		Short: "Start a pack",
		Long: `Write a small working pack into a new or empty folder: an enemy with its picture,
a tower, an item, a map and its waves, and the schema with which editors complete
and check them. Nothing is ever overwritten.`,
		Example: "  crawler new my-pack",
		Args:    takes(1, 1, "a folder to write the pack in"),
		RunE:    func(_ *cobra.Command, args []string) error { return a.writeStarter(args[0]) },
	}
}

func (a *app) writeStarter(dir string) error {
	if dir == "" {
		return wrongCallf("the folder's name is empty")
	}
	files, err := author.WriteStarter(dir)
	if err != nil {
		return fmt.Errorf("cannot start a pack in %s: %w", dir, err)
	}
	pack := shellPath(dir)
	game := fmt.Sprintf("--pack %s --map %s --character %s", pack, author.StarterMap, author.StarterCharacter)
	made := newPack{dir, files, []string{"crawler play " + game + " --watch", "crawler check " + pack, "crawler sim " + game + " --bot greedy"}}
	if a.shared.json {
		return a.out.json(made)
	}
	a.out.linef("Wrote a pack in %s: %s", dir, strings.Join(files, ", "))
	for i, purpose := range []string{"Play it, and see each edit as you save it:", "Find every mistake:", "Let a bot try it:"} {
		a.out.lines("\n" + purpose)
		a.out.linef("  %s", made.Next[i])
	}
	return nil
}

// shellPath writes a path so that it can be pasted into a command line.
func shellPath(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != filepath.Separator && !strings.ContainsRune("/._-:", r)
	}
	switch {
	case !strings.ContainsFunc(path, special):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
