package waveset

import (
	"testing"

	"crawler/internal/author/edit"
)

// BenchmarkEdit is what the window does in the frame in which a group of a shipped map is dropped.
func BenchmarkEdit(b *testing.B) {
	dir := b.TempDir()
	if err := edit.Start(dir, "", false); err != nil {
		b.Fatal(err)
	}
	pack, err := edit.Open(dir, edit.Options{})
	if err != nil {
		b.Fatal(err)
	}
	defer pack.Close()
	s := Read(pack, pack.Under(), pack.Under().Maps.All()[0].ID)
	for b.Loop() {
		g := s.Groups(len(s.List))[0]
		g.Delay++
		if err := s.SetGroup("Move", len(s.List), 0, g); err != nil {
			b.Fatal(err)
		}
		s = Read(pack, pack.Under(), s.field)
	}
}
