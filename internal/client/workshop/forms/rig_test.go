package forms

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

// rig works the tab by its widgets' names, with no window. It is tall, so that little needs scrolling.
type rig struct {
	*testing.T
	shell  *shell.Shell
	desk   *desk.Desk
	tab    *Tab
	canvas gfx.Canvas
	cursor gfx.Vec
}

func newRig(t *testing.T, file string) *rig {
	r, dir := &rig{T: t, tab: New()}, t.TempDir()
	r.must(os.WriteFile(filepath.Join(dir, "pack.json"), []byte(file), 0o600))
	p, err := edit.Open(dir, edit.Options{})
	r.must(err)
	t.Cleanup(p.Close)
	r.shell, err = shell.New(p.Under(), store.At(t.TempDir()), sound.Silent())
	r.must(err)
	kit, err := gfx.NewKit(func(content.Ref) ([]byte, error) { return nil, os.ErrNotExist })
	r.must(err)
	r.desk, r.canvas = &desk.Desk{Frame: r, Pack: p, Library: p.Under(), Base: p.Under()}, kit.Canvas(ebiten.NewImage(1020, 1500), 1)
	return r
}

func (r *rig) Go(at edit.Place) {
	r.tab.Show(r.desk, at)
	r.frame(ui.Input{})
}

func (*rig) Play(*shell.Shell, *match.Match) {}

func (r *rig) must(err error) {
	if r.Helper(); err != nil {
		r.Fatal(err)
	}
}

func (r *rig) frame(in ui.Input) {
	s := r.shell
	in.Cursor = r.cursor
	s.Input = in
	s.Begin(r.canvas, s.Time+time.Second.Seconds())
	r.tab.Draw(s, r.desk, s.Bounds())
	s.End()
}

// input also draws the frames in which what it does arrives.
func (r *rig) input(in ui.Input) {
	r.frame(in)
	r.frame(ui.Input{})
	r.frame(ui.Input{})
}

func (r *rig) click(names ...string) {
	r.Helper()
	for _, name := range names {
		spots := r.shell.Spots()
		i := slices.IndexFunc(spots, func(s ui.Spot) bool { return s.Name == name })
		if i < 0 {
			r.Fatalf("there is no %q among %v", name, spots)
		}
		r.cursor = spots[i].Rect.Centre()
		r.input(ui.Input{Pressed: true, Released: true})
	}
}

// enter types into the field or the list that has the keyboard.
func (r *rig) enter(text string) {
	r.input(ui.Input{Typed: []rune(text), Keys: []ebiten.Key{ebiten.KeyEnter}})
}

// fill clicks a widget and types there.
func (r *rig) fill(name, text string) {
	r.Helper()
	r.click(name)
	r.enter(text)
}

func (r *rig) wantWritten(want string) {
	r.Helper()
	if got := edit.Text(r.desk.Pack.Written(r.tab.at)); got != want {
		r.Fatalf("the pack has\n%s\nwant\n%s", got, want)
	}
}
