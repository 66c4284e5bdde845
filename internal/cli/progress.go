package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// gameProgress returns a callback that draws a bar on standard error, and one that wipes it.
// Anywhere but on a terminal the first is nil, since a log would fill with redrawn lines.
func (a *app) gameProgress() (progress func(done, total int), wipe func()) {
	file, ok := a.log.w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return nil, func() {}
	}
	bar := &progressBar{w: file}
	return func(done, total int) { bar.set(done, total, time.Now()) }, bar.wipe
}

// progressBar is one line that is drawn over itself. The usual library for this would link net/http and TLS into the game.
type progressBar struct {
	w            io.Writer
	total, width int
	began, drawn time.Time
}

func (b *progressBar) set(done, total int, now time.Time) {
	const cells, pause = 30, 100 * time.Millisecond
	// A study of several stages gets a bar for each.
	if total != b.total {
		b.total, b.began, b.drawn = total, now, time.Time{}
	}
	if done >= total {
		b.total = 0
		b.wipe()
		return
	}
	if now.Sub(b.drawn) < pause {
		return
	}
	line := fmt.Sprintf("games |%-*s| %d/%d", cells, strings.Repeat("#", cells*done/total), done, total)
	if spent := now.Sub(b.began); done > 0 && spent >= time.Second {
		line += fmt.Sprintf(", %v left", (spent / time.Duration(done) * time.Duration(total-done)).Round(time.Second))
	}
	b.drawn = now
	b.draw(line)
}

func (b *progressBar) wipe() {
	if b.width > 0 {
		b.draw("")
		b.drawn = time.Time{}
	}
}

// draw covers the last line with spaces, since not every console knows the code that clears one.
func (b *progressBar) draw(line string) {
	_, _ = fmt.Fprintf(b.w, "\r%-*s\r", b.width, line) // A bar that cannot be drawn is no reason to lose the games.
	b.width = len(line)
}
