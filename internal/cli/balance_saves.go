package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"crawler/internal/format/jsonfile"
	"crawler/internal/lab/balance"
	"crawler/internal/play/match"
)

// maxSavedGames is the most files that --saves looks at, and maxSavedGameBytes the largest that it reads.
const maxSavedGames, maxSavedGameBytes = 2000, 512 << 20

func (a *app) balanceSaves(ctx context.Context, flags *balanceFlags, set *pflag.FlagSet) error {
	for _, name := range strings.Fields("map character waves difficulty seed bot games all ban only within against trials save descent relic mutator talent item tower level") {
		if set.Changed(name) {
			return wrongCallf("--%s cannot be given with --saves, whose games have been played", name)
		}
	}
	files, err := filesUnder(flags.saves)
	if err != nil {
		return err
	}
	var paths []string
	for _, file := range files {
		if filepath.Ext(file) == ".save" {
			paths = append(paths, filepath.Join(flags.saves, file))
		}
	}
	if err := a.checkOutputs(flags.outputs.files(), paths...); err != nil {
		return err
	}
	assets, err := a.loadPacks()
	if err != nil {
		return err
	}
	study := balance.SavesStudy{Files: files, Read: func(file string) (*match.Record, error) {
		data, err := jsonfile.ReadFileOrPipe(filepath.Join(flags.saves, file), maxSavedGameBytes)
		if err != nil {
			return nil, err
		}
		return match.Decode(data, assets)
	}}
	report, timing, err := playStudy(ctx, a, flags.jobs.n, len(files), study.Play)
	switch interrupted := errors.Is(err, context.Canceled); {
	case interrupted && report == nil:
		return errors.New("interrupted before any game was replayed")
	case interrupted:
		a.notify("interrupted; the report is of " + counted(report.Games, "saved game") + ", and compares them with no bot")
	case err != nil:
		return fmt.Errorf("--saves %s: %w", flags.saves, err)
	}
	for _, skipped := range report.Saves.Skipped {
		a.notify("left out " + skipped.File + ": " + skipped.Reason)
	}
	return a.deliverReport(report, study.Library, nil, &flags.outputs, &timing, err != nil)
}

// filesUnder lists a folder and those in it, without hidden files and the backups that the game keeps of its saves.
func filesUnder(dir string) (files []string, err error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("--saves: there is no folder %s", dir)
	}
	folder := os.DirFS(dir)
	err = fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := path != "." && strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if info, err := fs.Stat(folder, path); err == nil && info.Mode().IsRegular() && !hidden && filepath.Ext(path) != ".bak" {
			files = append(files, path)
		}
		if len(files) > maxSavedGames {
			return fmt.Errorf("it holds more than %d files", maxSavedGames)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("--saves %s: %w", dir, err)
	}
	return files, nil
}

func (a *app) printLikeness(s *balance.Saves) {
	if s.MostLike == "" {
		return
	}
	t := newTable("BOT", "DISTANCE", "WAVES", "LIVES", "UNSPENT GOLD", "PURCHASES", "HERO'S SHARE", "ABILITIES")
	for _, l := range s.Likeness {
		row := []any{l.Bot}
		for _, gap := range []float64{l.Distance, l.Waves, l.Lives, l.Unspent, l.Purchases, l.HeroShare, l.Abilities} {
			row = append(row, decimalCell(&gap, 2))
		}
		t.add(row...)
	}
	a.out.linef("")
	a.out.table(t)
	a.paragraph(fmt.Sprintf("These games are most like those of the %s bot, by a sample of %d. %s", s.MostLike, s.Likeness[0].Games, s.Measure))
}
