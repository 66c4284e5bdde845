package desktop

import (
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/ncruces/zenity"
)

// Unheard reports whether what is written to standard error would reach nobody, as after a double click.
// Ask it before any file is opened, since Windows gives the handle of a console that is gone to the next.
func Unheard() bool {
	if info, err := os.Stderr.Stat(); err == nil && (info.Mode().IsRegular() || info.Mode().Type() == fs.ModeNamedPipe) {
		return false
	}
	return !hasConsole()
}

// Alert shows what the program has printed in the system's message box, and waits until that is closed.
func Alert(printed string) {
	_ = zenity.Error(abridge(printed), zenity.Title("Crawler"), zenity.ErrorIcon) // There is nowhere else to turn.
}

// abridge makes a text fit a box. It drops a crash's stack, which is in the report, and the middle of a long list.
func abridge(text string) string {
	const head, tail = 12, 6
	paragraphs := slices.DeleteFunc(strings.Split(text, "\n\n"), func(p string) bool { return strings.HasPrefix(p, "goroutine ") })
	var lines []string
	for line := range strings.SplitSeq(strings.TrimSpace(strings.Join(paragraphs, "\n\n")), "\n") {
		if strings.TrimSpace(line) != "^" { // It would point at nothing in a proportional font.
			lines = append(lines, strings.TrimPrefix(line, "crawler: "))
		}
	}
	if len(lines) > head+tail+1 {
		lines = slices.Replace(lines, head, len(lines)-tail, "…")
	}
	return strings.Join(lines, "\n")
}
