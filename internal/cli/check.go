package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// verdict is what check prints with --json.
type verdict struct {
	OK       bool               `json:"ok"`
	Errors   int                `json:"errors"`
	Warnings int                `json:"warnings"`
	Problems []jsonfile.Problem `json:"problems"`
}

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check [PACK...]",
		Short: "Report every problem in some packs, or in the base pack",
		Long: `Stack the packs on the base pack, after those of --pack, and report every problem
as file:line:column: message. A pack is a JSON file, a folder or a zip.

Each picture and sound is decoded in full, and a pack.json stands for its folder.

Packs that load are also checked for design: a field that two packs both set, a list
that discards another pack's change to it, a definition that nothing uses, a tag that
nothing has, an effect that changes nothing, an enemy that a character cannot hurt,
health that generated waves cancel, summons that go too deep, a tower that another beats
in every respect, a wave easier than the one before, and a rarity with no item. These
are warnings. An ability that can never fire for its owner is an error, or a warning if
version 1.0 accepted it. A game of its own that has no hero or no map is an error too.

The exit code is 1 if there is an error, and 0 if there are only warnings.`,
		Example: `  crawler check my-pack
  crawler check towers.json maps.zip --json`,
		RunE: func(_ *cobra.Command, args []string) error { return a.check(slices.Concat(a.shared.packs, args)) },
	}
}

func (a *app) check(packs []string) error {
	err := content.Check(packs...)
	problems, ok := errors.AsType[jsonfile.Problems](err)
	if err != nil && !ok {
		return err
	}
	v := verdict{OK: !problems.Failed(), Problems: append([]jsonfile.Problem{}, problems...)}
	for _, problem := range problems {
		if problem.Warning {
			v.Warnings++
		} else {
			v.Errors++
		}
	}
	if err := a.printVerdict(v, packs); err != nil || v.OK {
		return err
	}
	return errReported
}

func (a *app) printVerdict(v verdict, packs []string) error {
	if a.shared.json {
		return a.out.json(v)
	}
	for _, problem := range v.Problems {
		a.log.lines(problem.Error())
	}
	checked := "The base pack"
	if len(packs) > 0 {
		checked = strings.Join(packs, ", ")
	}
	if len(v.Problems) == 0 {
		a.out.linef("%s: no problems", checked)
	} else {
		a.out.linef("%s: %s, %s", checked, counted(v.Errors, "error"), counted(v.Warnings, "warning"))
	}
	return nil
}
