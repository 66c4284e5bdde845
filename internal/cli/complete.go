package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/lab/bot"
	"crawler/internal/lab/trace"
	"crawler/internal/tavern/connect4/look"
)

// addBuiltIns adds cobra's help and completion now, rather than when it runs, to give them examples.
func addBuiltIns(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	examples := map[string]string{
		"help":                  "  crawler help sim\n  crawler help map import",
		"completion":            "  crawler completion bash > ~/.local/share/bash-completion/completions/crawler",
		"completion bash":       "  crawler completion bash > ~/.local/share/bash-completion/completions/crawler",
		"completion zsh":        `  crawler completion zsh > "${fpath[1]}/_crawler"`,
		"completion fish":       "  crawler completion fish > ~/.config/fish/completions/crawler.fish",
		"completion powershell": "  crawler completion powershell | Out-String | Invoke-Expression",
	}
	for path, example := range examples {
		command, _, _ := root.Find(strings.Fields(path))
		command.Example = example
		switch path {
		case "help":
			command.Args = knownTopic
		case "completion":
			command.Args = noSuchCommand
			command.RunE = func(*cobra.Command, []string) error {
				return wrongCallf("completion needs a shell: bash, zsh, fish or powershell")
			}
		}
	}
}

func knownTopic(help *cobra.Command, args []string) error {
	topic, rest, err := help.Root().Find(args)
	if err != nil || !topic.HasSubCommands() {
		return err
	}
	return noSuchCommand(topic, rest)
}

// addCompletions tells the shell what a command, and each one below it, takes. What has no rule here takes a file.
func (a *app) addCompletions(command *cobra.Command) {
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if complete := a.flagCompletion(flag); complete != nil {
			_ = command.RegisterFlagCompletionFunc(flag.Name, complete) // It fails only for a flag that is missing or done.
		}
	})
	if command.ValidArgsFunction == nil {
		command.ValidArgsFunction = a.argumentCompletion(command)
	}
	for _, child := range command.Commands() {
		a.addCompletions(child)
	}
}

func (a *app) flagCompletion(flag *pflag.Flag) cobra.CompletionFunc {
	for _, c := range choicesOf(a.shared.setup) {
		if c.flag == flag.Name {
			return a.completeIDs(c.section)
		}
	}
	for _, list := range a.shared.loadout.Lists() {
		if _, isList := flag.Value.(idList); isList && list.Noun == flag.Name {
			return inList(a.completeIDs(list.Sections...))
		}
	}
	switch flag.Name {
	case "bot":
		return oneOf(bot.Names())
	case "descent-id":
		return a.completeIDs("descents")
	case "section":
		return oneOf(content.SectionNames())
	case "look":
		return oneOf(look.Names())
	case "opponent":
		return oneOf(opponentFlag{}.Names())
	case "trace-only":
		return inList(a.completeFrom(trace.IDs))
	case "ban", "only":
		return inList(a.completeIDs("towers"))
	}
	if placeholder, _ := pflag.UnquoteUsage(flag); !slices.Contains([]string{"FILE", "PATH", "PACK"}, placeholder) {
		return cobra.NoFileCompletions
	}
	return nil
}

func (a *app) argumentCompletion(command *cobra.Command) cobra.CompletionFunc {
	usage := strings.Fields(command.Use)
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		// The word of the usage line that stands for this argument.
		wanted := strings.Trim(usage[min(len(args)+1, len(usage)-1)], "[]")
		switch {
		case strings.HasSuffix(wanted, "..."):
			return nil, cobra.ShellCompDirectiveDefault
		case len(args)+1 >= len(usage), strings.HasPrefix(usage[len(args)], "--"):
		case wanted == "KIND":
			return oneOf(content.SectionNames())(command, args, typed)
		case wanted == "ID" && len(args) > 0:
			return a.completeIDs(jsonfile.Fold(args[0]))(command, args, typed)
		case wanted == "ID":
			return a.completeIDs("maps")(command, args, typed)
		case wanted == "MAP":
			// A shell turns to files when no id fits.
			ids, _ := a.completeIDs("maps")(command, args, typed)
			return ids, cobra.ShellCompDirectiveDefault
		case wanted == "DIR":
			return nil, cobra.ShellCompDirectiveFilterDirs
		case wanted == "FILE", wanted == "FILE.csv":
			return nil, cobra.ShellCompDirectiveDefault
		}
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
}

// oneOf offers the words that begin with what has been typed.
func oneOf(words []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (fitting []string, _ cobra.ShellCompDirective) {
		for _, word := range words {
			if strings.HasPrefix(word, typed) {
				fitting = append(fitting, word)
			}
		}
		return fitting, cobra.ShellCompDirectiveNoFileComp
	}
}

// completeIDs offers some sections' ids, with those of the packs that the line has named so far, if they load.
func (a *app) completeIDs(sections ...string) cobra.CompletionFunc {
	return a.completeFrom(func(library *content.Library) []string { return idsOf(library, sections...) })
}

func (a *app) completeFrom(list func(*content.Library) []string) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		var packs []string
		// Cobra parses the line twice, so each pack is listed twice. The shell has not expanded it.
		for _, path := range a.shared.packs {
			if rest, found := strings.CutPrefix(path, "~/"); found {
				home, _ := os.UserHomeDir()
				path = filepath.Join(home, rest)
			}
			if !slices.Contains(packs, path) {
				packs = append(packs, path)
			}
		}
		library, err := content.Load(packs...)
		if err != nil {
			library, err = content.Load()
		}
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		// Some shells expand what they are offered, so an id that needs quoting is left out.
		ids := slices.DeleteFunc(list(library), func(id string) bool { return shellPath(id) != id })
		return oneOf(ids)(command, args, typed)
	}
}

// inList completes the last item of a list with commas.
func inList(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		last := strings.LastIndexByte(typed, ',') + 1
		words, directive := complete(command, args, typed[last:])
		for i := range words {
			words[i] = typed[:last] + words[i]
		}
		return words, directive
	}
}
