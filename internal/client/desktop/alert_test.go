package desktop

import (
	"path/filepath"
	"strings"
	"testing"

	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

func TestACrashIsShownAsItsCauseAndItsFolder(t *testing.T) {
	home := t.TempDir()
	crash := match.Guard(func() *match.Match { return nil }, func() { panic("out of torches") })
	lines := strings.Split(abridge("crawler: "+store.At(home).KeepCrash(crash).Error()+"\n"), "\n")
	if len(lines) != 3 || lines[0] != "the game crashed: out of torches" || !strings.Contains(lines[2], filepath.Join(home, "crashes")) {
		t.Errorf("the box shows %q", lines)
	}
}

func TestALongListKeepsItsStartAndItsEnd(t *testing.T) {
	shown := abridge("first\n" + strings.Repeat("a mistake\n    its line\n      ^\n", 200) + "last\n")
	if !strings.HasPrefix(shown, "first\n") || !strings.HasSuffix(shown, "\nlast") || strings.Count(shown, "\n") > 20 || strings.Contains(shown, "^") {
		t.Errorf("the box shows:\n%s", shown)
	}
}
