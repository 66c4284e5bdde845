package cli

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	json "github.com/goccy/go-json"
	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"crawler/internal/client/launch"
)

const provingGround = "../../content/testdata/proving-ground.json"

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"crawler": func() { os.Exit(Run(os.Args[1:], os.Stdout, os.Stderr, describeWindow)) }})
}

// describeWindow stands in for the window, and prints what was asked of it.
func describeWindow(o launch.Options) error {
	if os.Getenv("NO_DISPLAY") != "" {
		return launch.ErrNoDisplay
	}
	if d := o.Descent; d != nil {
		fmt.Printf("descent: character=%s peril=%d seed=%d daily=%v start=%v resume=%v\n", d.Setup.Character, d.Setup.Peril, d.Setup.Seed, d.Setup.Daily != "", d.Start, d.Resume != nil)
		return nil
	}
	fmt.Printf("%+v start=%v fixed=%v resume=%v replay=%v notices=%d size=%dx%d corridor=%v packs=%s\n",
		o.Setup, o.Start, o.FixedSeed, o.Resume != nil, o.Replay != nil, len(o.Notices), o.Width, o.Height,
		o.Library.Maps.Get("corridor") != nil, filepath.ToSlash(o.Store.PacksDir()))
	return nil
}

func TestCommands(t *testing.T) {
	pack, err := filepath.Abs(provingGround)
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PACK", pack)
			env.Setenv("CRAWLER_HOME", filepath.Join(env.WorkDir, "home"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "edit": editFile, "reseal": reseal, "picture": picture},
	})
}

// exits CODE ARGS... runs crawler and wants that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code, err := 0, ts.Exec("crawler", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d", code)
	}
}

// edit FILE PATTERN TEXT replaces each match of a regular expression.
func editFile(ts *testscript.TestScript, _ bool, args []string) {
	before := ts.ReadFile(args[0])
	after := regexp.MustCompile(args[1]).ReplaceAllString(before, args[2])
	if after == before {
		ts.Fatalf("nothing changed")
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(after), 0o666))
}

// reseal FILE gives an edited save the checksum that another version of the game would have.
func reseal(ts *testscript.TestScript, _ bool, args []string) {
	var save struct{ Label, Game json.RawMessage }
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &save))
	sum := sha256.Sum256(slices.Concat(save.Label, save.Game))
	editFile(ts, false, []string{args[0], `"checksum":"\w+"`, fmt.Sprintf(`"checksum":"%x"`, sum)})
}

// picture FILE writes a blank PNG.
func picture(ts *testscript.TestScript, _ bool, args []string) {
	var file bytes.Buffer
	ts.Check(png.Encode(&file, image.NewRGBA(image.Rect(0, 0, 8, 8))))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), file.Bytes(), 0o666))
}

func run(args ...string) (code int, stdout, stderr string) {
	var out, log bytes.Buffer
	code = Run(args, &out, &log, describeWindow)
	return code, out.String(), log.String()
}

func TestWrongCallsExitWithTwoAndSayWhy(t *testing.T) {
	for call, want := range map[string]string{
		"help simm":                           `did you mean "sim"?`,
		"completion":                          "needs a shell",
		"completion bsh":                      `did you mean "bash"?`,
		"simm":                                `did you mean "sim"?`,
		"sim --bott idle":                     `did you mean "--bot"?`,
		"sim --bot gredy":                     `did you mean "greedy"?`,
		"sim --bot idle --script s":           "not both",
		"sim --save=":                         "--save is empty",
		"sim --pack=":                         "--pack is empty",
		"sim --bot":                           "needs an argument",
		"sim --seed -1":                       `--seed must be a whole number from 0`,
		"sim --ticks -1":                      `--ticks must be a whole number from 0`,
		"sim s.json":                          `does not take the argument "s.json"`,
		"sim --map coridor":                   `--map: there is no map "coridor"; did you mean "corridor"?`,
		"play --character luky":               `did you mean "lucky"?`,
		"waves --waves walkr":                 `did you mean "walker"?`,
		"loot --difficulty norml":             `did you mean "normal"?`,
		"play --size 10x10":                   "--size must be a width and a height",
		"replay":                              "needs a saved game",
		"show":                                "needs a kind",
		"show towrs":                          `did you mean "towers"?`,
		"show towers pinn":                    `did you mean "pin"?`,
		"map":                                 "needs a command",
		"map rout":                            `did you mean "route"?`,
		"map route coridor":                   `did you mean "corridor"?`,
		"map route a --from 1,1":              "--from with --to",
		"map route a --to 1":                  "a tile such as",
		"waves --count 0":                     "from 1 to",
		"loot --rolls 0":                      "from 1 to",
		"loot --luck 15":                      "from 0 to 1",
		"loot --luck NaN":                     "from 0 to 1",
		"map route loop --from 1,1 --to 99,1": "off the 11×5 map",
	} {
		code, stdout, stderr := run(append([]string{"--pack", provingGround}, strings.Fields(call)...)...)
		if code != exitWrongCall || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: exit %d, printed %q and %q; want %q", call, code, stdout, stderr, want)
		}
	}
}

func TestEveryCommandHasAnExampleThatParses(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		if command.Short == "" || !strings.Contains(command.Example, command.CommandPath()) {
			t.Errorf("%s lacks a summary or an example", command.CommandPath())
		}
		for example := range strings.Lines(command.Example) {
			example, _, _ = strings.Cut(strings.ReplaceAll(example, " | ", " > "), " > ")
			found, rest, err := new(app).rootCommand(io.Discard).Find(strings.Fields(example)[1:])
			if err = errors.Join(err, found.ParseFlags(rest), found.ValidateArgs(found.Flags().Args())); err != nil {
				t.Errorf("%s: %v", example, err)
			}
		}
		for _, child := range command.Commands() {
			visit(child)
		}
	}
	visit(new(app).rootCommand(io.Discard))
}

type fullOutput struct{}

func (fullOutput) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestAResultThatCannotBePrintedFails(t *testing.T) {
	var log bytes.Buffer
	if code := Run([]string{"waves"}, fullOutput{}, &log, nil); code != exitFailed || !strings.Contains(log.String(), "cannot print") {
		t.Errorf("exit %d: %s", code, &log)
	}
}
