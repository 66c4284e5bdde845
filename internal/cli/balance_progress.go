package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// gameProgress returns a callback that draws a bar on standard error, and one that wipes it.
// Anywhere but on a terminal the first is nil, since a log would fill with redrawn lines.
func (a *app) gameProgress() (progress func(done, total int), wipe func()) {
	file, ok := a.log.w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return nil, func() {}
	}
	var bar *progressbar.ProgressBar
	progress = func(done, total int) {
		if bar == nil {
			bar = progressbar.NewOptions(total,
				progressbar.OptionSetWriter(file), progressbar.OptionSetDescription("games"), progressbar.OptionShowCount(),
				progressbar.OptionSetWidth(30), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(),
				progressbar.OptionSetRenderBlankState(true))
		}
		_ = bar.Set(done) // A bar that cannot be drawn is no reason to lose the games.
	}
	return progress, func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}
}
