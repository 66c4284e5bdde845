package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"crawler/internal/play/match"
)

// KeepCrash writes a crash's report and save into a new folder, and returns the error to show, which
// says where. If the store is nil or cannot be written, it uses the system's temporary folder.
func (s *Store) KeepCrash(crash *match.Crash) error {
	stack := strings.ReplaceAll(crash.Stack, "\t", "    ")
	var folder string
	err := os.ErrNotExist
	if s != nil {
		folder, err = writeCrash(filepath.Join(s.dir, "crashes"), crash)
	}
	if err != nil {
		folder, err = writeCrash(os.TempDir(), crash)
	}
	switch {
	case err != nil:
		return fmt.Errorf("%w\n\n%s\nNothing could be saved: %w", crash, stack, err)
	case crash.Game == nil:
		return fmt.Errorf("%w\n\n%s\nThere was no game to save. This report is in %s", crash, stack, folder)
	}
	return fmt.Errorf("%w\n\n%s\nYour own saves are untouched. %s, and the report is beside it:\n%s", crash, stack, wayBack(crash), filepath.Join(folder, crashSave))
}

// wayBack says how a crash's save leads to it.
func wayBack(crash *match.Crash) string {
	switch {
	case !crash.Thinking:
		return "This save leads to the crash"
	case crash.Bot == "":
		return "A bot crashed while it thought, so this save of that moment does not crash by itself"
	}
	return "This save leads to the crash with `crawler sim " + crash.Bot + " --load`"
}

const crashSave = "crash" + saveSuffix

func writeCrash(parent string, crash *match.Crash) (string, error) {
	if err := os.MkdirAll(parent, 0o750); err != nil {
		return "", err
	}
	folder, err := os.MkdirTemp(parent, "crawler-"+time.Now().Format(time.DateOnly)+"-")
	if err == nil && crash.Game != nil {
		err = WriteSave(filepath.Join(folder, crashSave), crash.Game)
	}
	if err == nil {
		report := crash.Error() + "\n\n" + crash.Stack
		if crash.Game != nil {
			report += "\n" + crashSave + ": " + wayBack(crash) + ".\n"
		}
		err = writeFile(filepath.Join(folder, "report.txt"), []byte(report))
	}
	return folder, err
}
