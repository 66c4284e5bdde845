package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"crawler/internal/lab/balance"
)

// maxRunBytes bounds a file of --save, which takes about 5 KB a game.
const maxRunBytes = 1 << 30

func (a *app) balanceMergeCommand() *cobra.Command {
	var outputs balanceOutputs
	command := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Report on runs that were saved with --save, as one",
		Long: `Report on one or more runs that were saved with --save. Parts that were played on
different seeds give exactly the report of one run over all those seeds.

The files hold their content; --pack only supplies pictures for --html.`,
		Example: `  crawler balance --seed 1 --games 500 --save first.json
  crawler balance --seed 501 --games 500 --save second.json
  crawler balance merge first.json second.json --html report.html`,
		Args: takes(1, math.MaxInt, "the files that 'crawler balance --save' wrote"),
		RunE: func(command *cobra.Command, paths []string) error {
			return a.mergeRuns(command.Context(), paths, &outputs)
		},
	}
	outputs.declare(command.Flags())
	return command
}

func (a *app) mergeRuns(ctx context.Context, paths []string, outputs *balanceOutputs) error {
	for _, flag := range []string{"map", "character", "waves", "difficulty", "seed"} {
		if a.shared.set.Changed(flag) {
			return wrongCallf("--%s cannot change games that have been played", flag)
		}
	}
	if err := a.checkOutputs(outputs.files(), paths...); err != nil {
		return err
	}
	assets, err := a.loadPacks()
	if err != nil {
		return err
	}
	var whole *balance.Run
	for i, path := range paths {
		data, err := readUpTo(path, maxRunBytes)
		if err != nil {
			return err
		}
		part, err := balance.Decode(data, assets)
		if err != nil {
			return fmt.Errorf("cannot read %s: %w", path, err)
		}
		if whole == nil {
			whole = part
		} else if err := whole.Merge(part); err != nil {
			return fmt.Errorf("cannot merge %s with %s: %w", path, strings.Join(paths[:i], ", "), err)
		}
	}
	_, interrupted, err := a.tryChoices(ctx, whole, 0)
	return errors.Join(err, a.deliverRun(whole, outputs, nil, interrupted))
}
