package session

import (
	"runtime"
	"testing"
	"time"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/maps"
)

var site = maps.Tile{X: 10, Y: 1}

func sit(t *testing.T, waves content.ID, towers ...content.ID) *Session {
	t.Helper()
	library, err := content.Load("../../../content/testdata/proving-ground.json")
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.New(library, ecs.Setup{Map: "corridor", Character: "lucky", Waves: waves, Difficulty: "normal"})
	if err != nil {
		t.Fatal(err)
	}
	s := New(m, func(*ecs.World) {})
	for i, tower := range towers {
		do(t, s, Tool{Do: ecs.Build, ID: tower}.Command(maps.Tile{X: site.X + i, Y: site.Y}))
	}
	return s
}

func do(t *testing.T, s *Session, c ecs.Command) {
	t.Helper()
	if err := s.Do(c); err != nil {
		t.Fatal(err)
	}
}

func TestEverySpeedAndFrameRateGivesTheSameGame(t *testing.T) {
	var want string
	for _, speed := range []int{1, 2, 4, 8} {
		s := sit(t, "meek", "ember", "chill")
		do(t, s, ecs.Command{Do: ecs.StartWave})
		for s.Speed = speed; !s.Match().Over(); {
			s.Advance(time.Duration(7*speed) * time.Millisecond)
		}
		if speed == 1 {
			want = s.Match().Hash()
		} else if got := s.Match().Hash(); got != want {
			t.Errorf("at %d× the hash is %s, and at 1× %s", speed, got, want)
		}
	}
}

func TestPaceRunsThirtyTicksASecondAndNoneInAPause(t *testing.T) {
	pace, ticks := Pace{Speed: 2}, 0
	for range 8 {
		ticks += pace.Due(time.Second / 8)
	}
	if pace.Paused = true; ticks != 60 || pace.Due(time.Second) != 0 {
		t.Errorf("a second at 2× ran %d ticks", ticks)
	}
}

func TestARewindForgetsTheSelectionAndTheTool(t *testing.T) {
	s := sit(t, "walker", "pin")
	do(t, s, ecs.Command{Do: ecs.StartWave})
	s.Select(s.World().All(components.Tower)[0].ID())
	s.Tool = Tool{Do: ecs.Build, ID: "pin"}
	s, err := s.Rewind(1)
	if err != nil || s.Selected() != nil || s.Tool != (Tool{}) || s.World().Standing(site) == nil {
		t.Errorf("after a rewind: %+v, %v", s, err)
	}
}

func awaitVerdict(s *Session) *match.Forecast {
	for !decided(s.Forecast()) {
		runtime.Gosched()
	}
	return s.Forecast()
}

func TestForesightFollowsWhatIsBuilt(t *testing.T) {
	s := sit(t, "splitter")
	s.Foresee(true)
	bare := awaitVerdict(s).Verdict()
	do(t, s, Tool{Do: ecs.Build, ID: "pin"}.Command(site))
	if built := awaitVerdict(s).Verdict(); bare == match.Holds || built != match.Holds {
		t.Errorf("the verdict is %d with no tower, and %d with one", bare, built)
	}
}

func TestAnOldForecastIsRenewedWithoutAGap(t *testing.T) {
	s := sit(t, "walker", "pin")
	s.Foresee(true)
	old := awaitVerdict(s)
	for s.World().Now() < match.ForesightSpan {
		if s.Forecast() != old {
			t.Fatalf("it was renewed at tick %d", s.World().Now())
		}
		s.Advance(time.Second / 4)
	}
	for s.Forecast() == old {
		runtime.Gosched()
	}
	if !decided(s.Forecast()) {
		t.Errorf("the old forecast gave way to %+v", s.Forecast())
	}
}

func TestARefusalIsNotRecorded(t *testing.T) {
	s := sit(t, "walker")
	if err := s.Do(Tool{Do: ecs.Build, ID: "pin"}.Command(maps.Tile{})); err == nil || len(s.Match().Summary().Rejected) != 0 {
		t.Errorf("building on a wall gave %v and %v", err, s.Match().Summary().Rejected)
	}
}
