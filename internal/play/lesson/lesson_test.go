package lesson

import (
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// follow does only what each step asks, and returns how many got through in each wave.
func follow(t *testing.T, l *Lesson) (leaked []int) {
	t.Helper()
	m, p, err := l.Begin()
	if err != nil {
		t.Fatal(err)
	}
	if err := m.World().Library().Warnings(); err != nil {
		t.Error(err)
	}
	for w := m.World(); !p.Done(); {
		step, stray := p.Step(), ecs.Command{Do: ecs.Build, Tower: w.Buildable()[0], At: &maps.Tile{X: 17, Y: 3}}
		if p.Advance(w) || strings.Contains(p.Text(), "{") || (p.Check(w, stray) == nil) != step.Free {
			t.Fatalf("%q passes by itself, is unworded, or is wrong about a stray tower", p.Text())
		}
		var commands []ecs.Command
		for _, tile := range p.Tiles(w) {
			commands = append(commands, ecs.Command{Do: ecs.Build, Tower: step.Tower, At: &tile})
			if step.Tower == "" {
				commands[len(commands)-1].Do = ecs.Sell
			}
		}
		if p.WantsWave(w) {
			commands = append(commands, ecs.Command{Do: ecs.StartWave})
		}
		for _, c := range commands {
			if asked, done := p.Check(w, c), m.Do(c); asked != nil || (done != nil) != step.Refused {
				t.Fatalf("%q: the lesson says %v, and the rules %v", p.Text(), asked, done)
			}
			p.Tried()
		}
		for limit := w.Now() + 60*content.TicksPerSecond; !p.Advance(w); m.Step() {
			if w.Now() > limit || m.Over() {
				t.Fatalf("%q does not end", p.Text())
			}
		}
		if step.Wave {
			leaked = append(leaked, p.leaked)
		}
	}
	if m.World().Ledger().Outcome != ecs.Won || m.Scored() {
		t.Errorf("it ends as %q, and scored is %v", m.World().Ledger().Outcome, m.Scored())
	}
	t.Log(leaked, m.World().Now()/content.TicksPerSecond, "seconds of waves")
	return leaked
}

func TestEachLessonShowsWhatItSays(t *testing.T) {
	for _, l := range All() {
		leaked := follow(t, l)
		if leaked[0] < 3 || leaked[1] > 0 {
			t.Errorf("%s: the same wave leaks %d before and %d after", l.ID, leaked[0], leaked[1])
		}
		if l.Mazing && leaked[2] == 0 {
			t.Error("no flyer gets past the maze")
		}
	}
}

func TestNoLessonIsAmongTheMaps(t *testing.T) {
	base, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range All() {
		if base.Maps.Get(l.ID) != nil {
			t.Errorf("%s is listed", l.ID)
		}
	}
}
