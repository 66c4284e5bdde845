package match

import (
	"fmt"
	"reflect"
	"sync"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
)

func same(t testing.TB, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// whimsical sends random commands that depend only on the world, so it carries any copy of a game on alike.
type whimsical struct{}

func (whimsical) Act(w *ecs.World) (commands []ecs.Command) {
	dice := content.NewDice(w.Setup().Seed, uint64(w.Now()))
	for w.Now()%10 == 0 && dice.Below(3) > 0 {
		if c := testpack.RandomCommand(w, dice.Below); c.Do != ecs.Endless && (c.Do != ecs.StartWave || w.FieldClear()) {
			commands = append(commands, c)
		}
	}
	return commands
}

// played returns a game on the rich pack, at a tick or at its end.
func played(t testing.TB, seed uint64, until content.Tick) *Match {
	t.Helper()
	m := must.Get(New(testpack.Rich(t), testpack.Setup(seed)))
	m.Play(whimsical{}, until)
	return m
}

func (m *Match) order(t testing.TB, commands ...string) *Match {
	t.Helper()
	for _, text := range commands {
		if err := m.Do(testpack.Command(t, text)); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return m
}

func (m *Match) finishWave() *Match {
	for !m.world.FieldClear() && !m.Over() {
		m.Step()
	}
	return m
}

func TestTheSameCommandsAtAnySpeedGiveTheSameHash(t *testing.T) {
	whole := played(t, 1, NoLimit)
	for _, speed := range []content.Tick{1, 8, 77} {
		m := must.Get(New(whole.world.Library(), testpack.Setup(1)))
		for !m.Over() {
			m.Play(whimsical{}, m.world.Now()+speed)
			// A frame is drawn between the batches, which reads the world.
			for range m.world.Near(m.world.Hero().At(), 1<<30) {
				m.world.Ground().Path(0)
			}
		}
		m.Play(whimsical{}, NoLimit)
		same(t, fmt.Sprint("hash at speed ", speed), m.Hash(), whole.Hash())
	}
	same(t, "another seed gives the same game", played(t, 2, NoLimit).Hash() == whole.Hash(), false)
}

func TestParallelGamesGoAsTheyDoAlone(t *testing.T) {
	for _, library := range []*content.Library{testpack.Rich(t), testpack.Base(t)} {
		game := func(seed uint64) string {
			m := must.Get(New(library, testpack.Setup(seed)))
			m.Play(whimsical{}, 400)
			record, saved := m.Record(), make(chan []byte)
			go func() { saved <- must.Get(record.Encode()) }()
			m.Play(whimsical{}, 900)
			return m.Hash() + string(<-saved)
		}
		var group sync.WaitGroup
		results := make([]string, 6)
		for i := range results {
			group.Go(func() { results[i] = game(uint64(i % 2)) })
		}
		group.Wait()
		for i, alone := range []string{game(0), game(1)} {
			same(t, "side by side as alone", results[i] == alone && results[i+2] == alone && results[i+4] == alone, true)
		}
	}
}

func TestRewindReturnsToJustBeforeTheCall(t *testing.T) {
	m := must.Get(New(testpack.Rich(t), testpack.Setup(1))).order(t, "build pin 10,1", "start_wave").finishWave().order(t, "build frost 2,6")
	before := m.Hash()
	after := m.order(t, "start_wave").finishWave().Hash()
	m.order(t, "start_wave").Step()
	_ = m.Do(ecs.Command{Do: ecs.Sell})
	for _, wave := range []int{-1, 0, 4} {
		same(t, "a wave not played is refused", m.Rewind(wave) != nil && !m.Assisted(), true)
	}
	same(t, "error", m.Rewind(2), nil)
	same(t, "hash", m.Hash(), before)
	same(t, "assisted", must.Get(reload(t, m).Resume()).Summary().Assisted, true)
	same(t, "later refusals", m.Summary().Rejected, []Rejection{})
	same(t, "the forgotten wave is refused", m.Rewind(2) != nil, true)
	same(t, "hash after the same wave", m.order(t, "start_wave").finishWave().Hash(), after)
	same(t, "its replay", must.Get(must.Get(reload(t, m).Replay()).Finish()).Hash(), after)
}

func TestTheLogKeepsItsOwnTiles(t *testing.T) {
	m, c := must.Get(New(testpack.Rich(t), testpack.Setup(1))), testpack.Command(t, "build pin 10,1")
	same(t, "error", m.Do(c), nil)
	c.At.X = 0
	same(t, "the replay", must.Get(must.Get(m.Record().Replay()).Finish()).Hash(), m.Hash())
}
