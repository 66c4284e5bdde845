package cli

import (
	"github.com/spf13/cobra"

	"crawler/internal/client/launch"
	"crawler/internal/tavern/snake"
)

func (a *app) snakeCommand() *cobra.Command {
	var foodsFile string
	var frame size
	command := &cobra.Command{
		Use:   "snake",
		Short: "Play Snake, one of the tavern's games",
		Long: `Play Snake. Steer with the arrows or WASD, and pause with P or Escape.
A food scores its points times the streak of its colour. Without --seed, each
game has a new one.

A foods file lists any number of foods:

  {"format": 1, "foods": [{"color": "red", "points": 15}, {"color": "#ffb400", "points": 50}]}`,
		Example: `  crawler snake
  crawler snake --foods orchard.json`,
		Args: takes(0, 0, ""),
		RunE: func(*cobra.Command, []string) error {
			options, err := a.windowOptions(frame)
			if err != nil {
				return err
			}
			options.Game, options.Setup.Seed, options.FixedSeed = launch.Snake, a.shared.setup.Seed, a.shared.seedGiven()
			if foodsFile != "" {
				data, err := readInput(foodsFile)
				if err != nil {
					return err
				}
				if options.Foods, err = snake.ReadFoods(foodsFile, data); err != nil {
					return err
				}
			}
			return a.window(options)
		},
	}
	command.Flags().StringVar(&foodsFile, "foods", "", "serve the foods in `FILE` (default: red for 15 and blue for 20)")
	command.Flags().Var(&frame, "size", sizeUsage)
	return command
}
