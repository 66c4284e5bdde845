package cli

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"crawler/internal/client/launch"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```")
	codeSpan    = regexp.MustCompile("`([^`\n]+)`")
	shellToken  = regexp.MustCompile(`#.*|'[^']*'|"[^"]*"|[|;()<>]|[^\s|;()<>]+`)
	// placeholder is a word for the reader to fill in, such as FILE, [PACK...] or $rate.
	placeholder   = regexp.MustCompile(`^\[?[A-Z][A-Z:,x]*(\.\.\.|…)?\]?$|\$|…`)
	flagWithValue = regexp.MustCompile(` --\S+ [^-]`)
	fileName      = regexp.MustCompile(`^[\w./-]+\.[a-z]\w*$`)
	sourcePath    = regexp.MustCompile(`^(\./(components|content|ecs|maps|systems)|(\./)?(\.ci|cmd|components|content|docs|ecs|internal|maps|systems)/[\w./-]*)$`)
)

// slowCommands play many games, so their calls are parsed and not run.
var slowCommands = []string{"balance", "tune", "exploit", "bench"}

// manualPage follows one page as its reader would, in an empty folder.
type manualPage struct {
	*testing.T
	// top is the repository's.
	top string
	ran *int
}

// TestEveryCommandInTheManual leaves out the tutorial, which has its own test, and the changelog, which names what is gone.
func TestEveryCommandInTheManual(t *testing.T) {
	top, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	pages, ran := []string{"Readme.md"}, 0
	_ = fs.WalkDir(os.DirFS(top), "docs", func(name string, _ fs.DirEntry, _ error) error {
		if filepath.Ext(name) == ".md" && name != "docs/authors/tutorial.md" && name != "docs/changelog.md" {
			pages = append(pages, name)
		}
		return nil
	})
	for _, name := range pages {
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile(filepath.Join(top, name))
			if err != nil {
				t.Fatal(err)
			}
			t.Chdir(t.TempDir())
			t.Setenv("CRAWLER_HOME", t.TempDir())
			manualPage{t, top, &ran}.follow(strings.ReplaceAll(string(text), "\r\n", "\n"))
		})
	}
	if t.Logf("%d commands were run", ran); ran < 20 && !t.Failed() {
		t.Errorf("only %d commands were run, so the rest were not recognised", ran)
	}
}

func (p manualPage) follow(text string) {
	blocks := fencedBlock.FindAllStringSubmatch(text, -1)
	p.saveExamples(text, blocks)
	for _, block := range blocks {
		if block[1] == "sh" || block[1] == "console" {
			p.followBlock(block[2], block[1] == "console")
		}
	}
	for _, span := range codeSpan.FindAllStringSubmatch(fencedBlock.ReplaceAllString(text, ""), -1) {
		for _, words := range splitCommands(span[1]) {
			// Unless it gives a flag a value, it may only be a command's name in a sentence.
			p.check(words, flagWithValue.MatchString(span[1]), "")
		}
	}
}

// saveExamples writes the files that the page's commands use: each JSON block
// that the page says to save, or that follows a heading on scripts, and a new pack.
func (p manualPage) saveExamples(text string, blocks [][]string) {
	for _, block := range blocks {
		before, after, _ := strings.Cut(text, block[0])
		name := ""
		if said := regexp.MustCompile("^\\s*Save (?:that|this|it) as `([^`]+)`").FindStringSubmatch(after); said != nil {
			name = said[1]
		} else if strings.HasSuffix(before, "## Scripts\n\n") {
			name = "opening.json"
		}
		if name != "" {
			if err := os.WriteFile(name, []byte(block[2]), 0o600); err != nil {
				p.Fatal(err)
			}
		}
	}
	if strings.Contains(text, "my-pack") && !strings.Contains(text, "crawler new my-pack") {
		Run([]string{"new", "my-pack"}, io.Discard, io.Discard, nil)
	}
}

// followBlock runs a block's commands, up to one in which the reader works in another program.
func (p manualPage) followBlock(block string, prompts bool) {
	running := true
	for line := range strings.Lines(block) {
		line, prompted := strings.CutPrefix(line, "$ ")
		if prompts && !prompted {
			continue
		}
		input := ""
		for _, words := range splitCommands(line) {
			switch words[0] {
			case "echo":
				input = strings.Join(words[1:], " ")
			case "tiled":
				running = false
			default:
				p.check(words, running, input)
			}
		}
	}
}

// splitCommands splits a line of shell into the words of its commands.
func splitCommands(line string) (commands [][]string) {
	var words []string
	for _, token := range append(shellToken.FindAllString(line, -1), ";") {
		if token[0] != '#' && strings.Trim(token, "|;()<>") != "" {
			words = append(words, strings.Trim(token, `'"`))
		} else if words != nil {
			commands, words = append(commands, words), nil
		}
	}
	return commands
}

func (p manualPage) check(words []string, run bool, input string) {
	for _, word := range words {
		if _, err := os.Stat(filepath.Join(p.top, strings.TrimSuffix(word, "..."))); sourcePath.MatchString(word) && err != nil {
			p.Errorf("%s: there is no %s", words, word)
		}
	}
	// What comes before the program's name is a variable or a wrapper, such as time.
	switch i := slices.IndexFunc(words, func(word string) bool { return word == "crawler" || word == "go" }); {
	case i >= 0 && words[i] == "go":
		p.checkGo(words[i+1:])
	case i >= 0:
		p.checkCrawler(words[i+1:], run, input)
	case regexp.MustCompile(`^--[a-z][a-z-]*$`).MatchString(words[0]) && !anyCommandHas(newRoot(), words[0][2:]):
		p.Errorf("no command has the flag %s", words[0])
	}
}

func newRoot() *cobra.Command {
	return (&app{out: &printer{w: io.Discard}, log: &printer{w: io.Discard}}).rootCommand(io.Discard)
}

func anyCommandHas(command *cobra.Command, flag string) bool {
	command.InitDefaultHelpFlag()
	return command.Flag(flag) != nil || slices.ContainsFunc(command.Commands(), func(c *cobra.Command) bool { return anyCommandHas(c, flag) })
}

// checkCrawler parses a call, and runs it if it is quick and has all that it reads. The window is only asked for.
func (p manualPage) checkCrawler(args []string, run bool, input string) {
	if slices.Equal(args, []string{"--sound-output"}) {
		return // main answers this itself, before the command line is parsed.
	}
	command, rest, err := newRoot().Find(args)
	var read []string
	if err == nil {
		command.InitDefaultHelpFlag()
		command.Flags().AddFlagSet(command.InheritedFlags())
		err = command.Flags().ParseAll(rest, func(flag *pflag.Flag, value string) error {
			if !slices.Contains([]string{"out", "save", "html", "csv"}, flag.Name) {
				read = append(read, value)
			}
			if placeholder.MatchString(value) {
				return nil
			}
			return flag.Value.Set(value)
		})
	}
	if given := command.Flags().Args(); err == nil && len(given) > 0 && !slices.ContainsFunc(given, placeholder.MatchString) {
		read, err = append(read, given...), command.ValidateArgs(given)
	}
	if err != nil {
		p.Errorf("crawler %s: %v", args, err)
		return
	}
	args = slices.Clone(args)
	for i, arg := range args {
		if strings.HasPrefix(arg, "docs/") {
			args[i] = filepath.Join(p.top, arg)
		}
	}
	readersOwn := func(name string) bool {
		_, err := os.Stat(name)
		return err != nil && fileName.MatchString(name) && !strings.HasPrefix(name, "docs/")
	}
	slow := slices.ContainsFunc(strings.Fields(command.CommandPath()), func(name string) bool { return slices.Contains(slowCommands, name) })
	if run && !slow && !slices.ContainsFunc(args, placeholder.MatchString) && !slices.ContainsFunc(read, readersOwn) {
		p.run(args, input)
	}
}

func (p manualPage) run(args []string, input string) {
	if input != "" {
		if err := os.WriteFile("input.txt", []byte(input), 0o600); err != nil {
			p.Fatal(err)
		}
		args = append(args, "input.txt")
	}
	var printed bytes.Buffer
	if *p.ran++; Run(args, io.Discard, &printed, func(launch.Options) error { return nil }) != exitOK {
		p.Errorf("crawler %s: %s", args, &printed)
	}
}

// goFlags are those of the go command that the manual uses. Any other must be defined by the package.
var goFlags = []string{"all", "bench", "benchtime", "count", "cpu", "exec", "fuzz", "fuzzminimizetime", "fuzztime", "run", "tags", "timeout", "v"}

// checkGo wants the package of a go command to have the tests that it picks, and the flags that it is given.
func (p manualPage) checkGo(args []string) {
	i := slices.IndexFunc(args, sourcePath.MatchString)
	if i < 0 || strings.HasSuffix(args[i], "...") {
		return
	}
	var source []byte
	for _, arg := range args[i:] {
		files, _ := filepath.Glob(filepath.Join(p.top, arg, "*.go"))
		for _, file := range files {
			data, _ := os.ReadFile(file) // What is unread is then reported as missing.
			source = append(source, data...)
		}
	}
	want := func(pattern, what string) {
		if !regexp.MustCompile(pattern).Match(source) {
			p.Errorf("go %s: the package has no %s", args, what)
		}
	}
	switch {
	case args[0] == "generate":
		want(`//go:generate `, "go:generate line")
	case args[0] == "run" && args[i] == "./cmd/crawler":
		p.checkCrawler(args[i+1:], true, "")
		return
	case args[0] == "run":
		want(`(?m)^package main`, "program")
	}
	for i, arg := range args {
		name, isFlag := strings.CutPrefix(arg, "-")
		if kind, picks := map[string]string{"run": "Test", "bench": "Benchmark", "fuzz": "Fuzz"}[name]; isFlag && picks && i+1 < len(args) && args[i+1] != "^$" {
			topLevel, _, _ := strings.Cut(args[i+1], "/")
			for choice := range strings.SplitSeq(topLevel, "|") {
				if strings.HasPrefix(choice, "Fuzz") { // -run picks a target's seeds too.
					kind = "Fuzz"
				}
				want(`func `+kind+`\w*`+strings.TrimPrefix(choice, kind), kind+" named "+choice)
			}
		} else if isFlag && regexp.MustCompile(`^[a-z-]+$`).MatchString(name) && !slices.Contains(goFlags, name) {
			want(`flags?\.\w+\(([^,"]+, )?"`+name+`"`, "flag "+arg)
		}
	}
}
