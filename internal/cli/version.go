package cli

import (
	"maps"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"crawler/internal/author/edit"
	"crawler/internal/format/pack"
	"crawler/internal/lab/balance"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
	"crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
	"crawler/internal/tavern/snake"
	"crawler/systems"
)

// Version is the release's semantic version.
const Version = "2.0.0"

type versions struct {
	Version  string         `json:"version"`
	Go       string         `json:"go"`
	Platform string         `json:"platform"`
	Rules    int            `json:"rules"`
	Formats  map[string]int `json:"formats"`
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the versions of the program, its rules and its files",
		Long: `Print the release, the revision of the rules, and the newest format that this
program reads of each kind of file. A replay is verified only under the
revision of the rules that it was played with.`,
		Example: `  crawler version
  crawler version --json`,
		Args: takes(0, 0, ""),
		RunE: func(*cobra.Command, []string) error { return a.version() },
	}
}

// addVersionFlag makes --version another way to say version. Cobra's own flag would ignore --json.
func (a *app) addVersionFlag(root *cobra.Command) {
	asked, play := root.Flags().Bool("version", false, "print what 'crawler version' does"), root.RunE
	root.RunE = func(command *cobra.Command, args []string) error {
		if *asked {
			return a.version()
		}
		return play(command, args)
	}
}

func (a *app) version() error {
	v := versions{Version, runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH, systems.Revision, map[string]int{
		"pack": pack.Format, "script": match.ScriptFormat, "save": match.SaveFormat, "descent": descent.SaveFormat, "balance_run": balance.RunFormat,
		"settings": store.SettingsFormat, "scores": store.ScoresFormat, "descents": store.DescentsFormat, "pack_list": store.PackListFormat,
		"snake_foods": snake.FoodsFormat, "snake_score": store.SnakeFormat,
		"connect4_settings": look.Format, "connect4_save": connect4.SaveFormat, "unsaved_work": edit.RecoveryFormat,
	}}
	if a.shared.json {
		return a.out.json(v)
	}
	a.out.linef("crawler %s (%s, %s)", v.Version, v.Go, v.Platform)
	a.out.linef("Rules: revision %d", v.Rules)
	a.out.linef("")
	t := newTable("FILE", "FORMAT")
	for _, name := range slices.Sorted(maps.Keys(v.Formats)) {
		t.add(name, v.Formats[name])
	}
	a.out.table(t)
	return nil
}
