package cli

import (
	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/lab/horde"
)

func (a *app) benchCommand() *cobra.Command {
	enemies := count{n: horde.Usual().Enemies, min: 1, max: horde.MaxEnemies}
	towers := count{n: horde.Usual().Towers, max: horde.MaxTowers}
	ticks := count{n: 60 * content.TicksPerSecond, min: 1, max: horde.MaxTicks}
	var inWindow, statuses bool
	var frame size
	command := &cobra.Command{
		Use:   "bench",
		Short: "Measure this machine against a horde",
		Long: `Send a steady stream of enemies through a maze of splash towers, and time the
rules on one core. The clock starts once the field is full.

The horde is the same game everywhere, so its hash is too. It takes no packs.

With --window it is shown at the game's own pace, and the frames are timed.`,
		Example: `  crawler bench
  crawler bench --enemies 2000 --towers 100 --ticks 9000 --json
  crawler bench --statuses
  crawler bench --window --enemies 10000 --ticks 300`,
		Args: takes(0, 0, ""),
		RunE: func(command *cobra.Command, _ []string) error {
			for _, name := range []string{"pack", "map", "character", "waves", "difficulty", "seed"} {
				if command.Flags().Changed(name) {
					return wrongCallf("--%s cannot change the horde; its size is set by --enemies and --towers", name)
				}
			}
			chosen := horde.Size{Enemies: enemies.n, Towers: towers.n, Statuses: statuses}
			if inWindow {
				return a.benchInWindow(chosen, ticks.n, frame)
			} else if command.Flags().Changed("size") {
				return wrongCallf("--size is the window's, so it needs --window")
			}
			return a.bench(chosen, ticks.n)
		},
	}
	command.Flags().Var(&enemies, "enemies", "keep about `N` enemies on the field")
	command.Flags().Var(&towers, "towers", "build `N` splash towers")
	command.Flags().Var(&ticks, "ticks", "time `N` ticks; 30 make a second of play")
	command.Flags().BoolVar(&statuses, "statuses", false, "put three statuses on every enemy, formulas on every tower, and ten relics in play")
	command.Flags().BoolVar(&inWindow, "window", false, "show the horde in the window, and time the frames")
	command.Flags().Var(&frame, "size", sizeUsage)
	return command
}

func (a *app) bench(size horde.Size, ticks int) error {
	if !a.shared.json {
		a.log.linef("Filling the field, and then timing %s...", counted(ticks, "tick"))
	}
	h, err := horde.New(size)
	if err != nil {
		return err
	}
	r := h.Measure(ticks)
	if a.shared.json {
		return a.out.json(r)
	}
	t := r.Timing
	a.out.linef("Horde    %d on the field, against %s, for %s", r.Enemies, counted(r.Towers, "tower"), counted(r.Ticks, "tick"))
	a.out.linef("Fight    %s, %s, %s, %s", counted(r.Attacks, "attack"), counted(r.Hits, "hit"), counted(r.Kills, "kill"), counted(r.Leaks, "leak"))
	a.out.linef("Speed    %.1f times real time", t.RealTime)
	a.out.linef("Tick     %.3f ms on average; median %.3f ms, worst %.3f ms", t.MeanTick, t.MedianTick, t.WorstTick)
	a.out.linef("Memory   %.0f MB, %.2f allocations a tick", t.Memory, t.Allocations)
	a.out.linef("Hash     %s", r.Hash)
	return nil
}
