package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"crawler/internal/author"
	"crawler/internal/author/edit"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
	"crawler/internal/play/store"
)

func (a *app) editCommand() *cobra.Command {
	var frame size
	var standalone bool
	command := &cobra.Command{
		Use:   "edit DIR",
		Short: "Open a pack in the workshop",
		Long: `Open a pack's folder in the workshop, to draw its maps, shape its waves and
change its definitions while bots play it. A new or empty folder starts a pack.
A pack with errors opens too. Under it lie the installed packs that it
requires, and those that --pack names.`,
		Example: `  crawler edit my-pack
  crawler edit my-game --standalone
  crawler edit my-pack --map my_map`,
		Args: takes(1, 1, "a pack's folder"),
		RunE: func(_ *cobra.Command, args []string) error { return a.edit(args[0], standalone, frame) },
	}
	command.Flags().BoolVar(&standalone, "standalone", false, "start a game of its own, without the base pack's content")
	command.Flags().Var(&frame, "size", sizeUsage)
	return command
}

func (a *app) edit(dir string, standalone bool, frame size) error {
	fresh := author.RequireEmpty(dir) == nil
	if dir == "" {
		return wrongCallf("the folder's name is empty")
	} else if standalone && !fresh {
		return wrongCallf(`--standalone is for a new or empty folder; to change %s, give its manifest "base": false`, dir)
	}
	options, err := a.windowOptions(frame)
	if err != nil {
		return err
	}
	if fresh {
		if err := edit.Start(dir, "", standalone); err != nil {
			return fmt.Errorf("cannot start a pack in %s: %w", dir, err)
		}
	}
	under := a.shared.packs
	if source, err := pack.Open(pack.FolderOf(dir)); err == nil { // Otherwise edit.Open says what is wrong.
		under = append(store.Required(options.Installed, source.Manifest()), under...)
	}
	if options.Edit, err = edit.Open(dir, edit.Options{Under: under, Recovery: options.Store.UnsavedDir()}); err != nil {
		return err
	}
	defer options.Edit.Close()
	if id := string(a.shared.setup.Map); id != "" && options.Edit.Get(edit.At("maps", id)) == nil {
		var ids []string
		for _, e := range options.Edit.Definitions("maps") {
			ids = append(ids, e.ID)
		}
		return wrongCallf("--map: there is no map %s%s", jsonfile.Quote(id), jsonfile.OneOf(id, ids))
	}
	options.Setup, options.FixedSeed = a.shared.setup, a.shared.seedGiven()
	return a.window(options)
}
