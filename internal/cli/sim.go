package cli

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/format/disk"
	"crawler/internal/format/jsonfile"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

type simFlags struct {
	bot, script, save, load string
	trace                   bool
	traceOnly               []content.ID
	within                  pen
	until                   content.Tick
	delve                   *delveFlags
}

func (a *app) simCommand() *cobra.Command {
	flags, ticks := simFlags{until: match.NoLimit, delve: new(delveFlags)}, count{max: math.MaxInt32}
	command := &cobra.Command{
		Use:   "sim",
		Short: "Play one game with no window",
		Long: `Play one game with no window, by a bot or from a script, and print how it ends.

With neither, or once a script has no commands left, each wave starts as soon as
the field is clear. Flags win over a script's keys, and add to its lists.
A lost game is no error.

With --descent a bot plays a whole descent, and --ticks counts across its floors.
The bot is then greedy, unless --bot names another.`,
		Example: `  crawler sim --bot greedy --seed 7
  crawler sim --script opening.json --ticks 900 --save game.save
  crawler sim --load game.save --bot greedy --json
  crawler sim --pack my-pack --bot greedy --trace-only my_tower
  crawler sim --descent --character ranger --peril 2`,
		Args: takes(0, 0, ""),
		RunE: func(command *cobra.Command, _ []string) error {
			if command.Flags().Changed("ticks") {
				flags.until = content.Tick(ticks.n)
			}
			return a.sim(command.Context(), flags)
		},
	}
	set := command.Flags()
	set.StringVar(&flags.bot, "bot", "", "let the bot `NAME` play: "+strings.Join(bot.Names(), ", "))
	set.StringVar(&flags.script, "script", "", "play the commands in `FILE`")
	set.Var(&ticks, "ticks", "stop at tick `N`; a second has 30")
	set.StringVar(&flags.save, "save", "", "save the game to `FILE` when it stops")
	set.StringVar(&flags.load, "load", "", "go on with the game saved in `FILE`")
	set.BoolVar(&flags.trace, "trace", false, "print each ability that fires, and why one does not")
	set.Var(idList{&flags.traceOnly}, "trace-only", "trace only the ability `ID`, or those of the owner ID; may be repeated")
	flags.delve.declare(set, "play a whole descent")
	flags.delve.declareSingle()
	flags.within.declare(set)
	a.shared.loadout.declare(set)
	return command
}

// checkSim finds what it can before a long game has been played in vain.
func (a *app) checkSim(f simFlags) error {
	if err := f.delve.check(); err != nil {
		return err
	}
	if f.bot != "" && f.script != "" {
		return wrongCallf("give --bot or --script, not both")
	}
	if f.bot == "" && f.within.Radius > 0 {
		return wrongCallf("--within pens a bot's building, so it needs --bot")
	}
	if err := checkBot(f.bot); err != nil {
		return err
	}
	kind := savedGameFile
	if f.delve.on {
		kind = savedDescentFile
	}
	outputs := []output{{f.save, kind}}
	// The save that is replaced is kept beside the new one, so that name must be free too.
	if info, err := os.Stat(f.save); err == nil && info.Mode().IsRegular() {
		outputs = append(outputs, output{disk.Target(f.save) + ".bak", kind})
	}
	return a.checkOutputs(outputs, f.script)
}

// checkBot refuses a name that is given and is no bot's.
func checkBot(name string) error {
	if name != "" && !slices.Contains(bot.Names(), name) {
		return wrongCallf("--bot: there is no bot %s%s", jsonfile.Quote(name), jsonfile.OneOf(name, bot.Names()))
	}
	return nil
}

func (a *app) sim(ctx context.Context, flags simFlags) error {
	flags.delve.on = flags.delve.on || store.HoldsDescent(flags.load)
	if err := a.checkSim(flags); err != nil {
		return err
	}
	if flags.delve.on {
		return a.simDescent(ctx, flags)
	}
	begin := a.newGame
	if flags.load != "" {
		begin = a.loadedGame
	}
	game, script, err := begin(flags)
	if err != nil {
		return err
	}
	if err := a.checkPen(flags.within.Pen, game.World().Map()); err != nil {
		return err
	}
	if flags.trace || flags.traceOnly != nil {
		finish, err := a.startTrace(game, flags)
		if err != nil {
			return err
		}
		defer finish()
	}
	play := func() { game.PlayScript(script, flags.until) }
	if flags.bot != "" {
		player, err := bot.NewPenned(flags.bot, game.World().Setup().Seed, flags.within.Pen)
		if err != nil {
			return err
		}
		play = func() { game.Play(player, flags.until) }
	}
	if crash := game.Guard(play); crash != nil {
		if flags.bot != "" {
			crash.Bot = "--bot " + flags.bot
		}
		if flags.within.Radius > 0 {
			crash.Bot += " --within " + flags.within.String()
		}
		home, _ := store.Home() // With no home, the temporary folder serves.
		return home.KeepCrash(crash)
	}
	if flags.save != "" {
		if err := (output{flags.save, savedGameFile}).checkKind(); err != nil {
			return err
		}
		if err := store.WriteSave(flags.save, game.Record()); err != nil {
			return err
		}
	}
	return a.printSummary(game)
}

func (a *app) newGame(flags simFlags) (*match.Match, *match.Script, error) {
	library, err := a.library()
	if err != nil {
		return nil, nil, err
	}
	script, err := readScript(flags.script, library)
	if err != nil {
		return nil, nil, err
	}
	game, err := match.New(library, a.shared.over(script.Setup(), script.Seed))
	return game, script, err
}

func (a *app) loadedGame(flags simFlags) (*match.Match, *match.Script, error) {
	saved, err := a.openSave(flags.load)
	if err != nil {
		return nil, nil, err
	}
	if now := saved.resumed.World().Now(); now > flags.until {
		a.notify(fmt.Sprintf("the saved game is at tick %d already, so --ticks %d plays none of it", now, flags.until))
	}
	script, err := readScript(flags.script, saved.record.Library())
	return saved.resumed, script, err
}

// readScript returns the empty script for no path.
func readScript(path string, library *content.Library) (*match.Script, error) {
	if path == "" {
		return &match.Script{}, nil
	}
	data, err := readInput(path)
	if err != nil {
		return nil, err
	}
	return match.ReadScript(path, data, library)
}
