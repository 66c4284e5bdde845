package match_test

import (
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
)

type bystander struct{}

func (bystander) Act(*ecs.World) []ecs.Command { return nil }

func TestOnlyAGameThatAPersonPlayedThroughoutIsScored(t *testing.T) {
	library, err := content.Load("../../../content/testdata/proving-ground.json")
	if err != nil {
		t.Fatal(err)
	}
	own := match.Credit{By: match.Human, Variant: "abc", Modded: true}
	for name, c := range map[string]struct {
		play   func(*match.Match)
		scored bool
	}{
		"a person": {func(m *match.Match) { m.Step() }, true},
		"a bot":    {func(m *match.Match) { m.Play(bystander{}, 5) }, false},
		"a script": {func(m *match.Match) { m.PlayScript(&match.Script{}, 5); _ = m.Rewind(1) }, false},
		"an edit":  {func(m *match.Match) { next, _, _ := m.Reload(library); *m = *next }, false},
	} {
		check := func(err error) {
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		m, err := match.New(library, ecs.Setup{Map: "corridor", Character: "bystander", Waves: "dummy", Difficulty: "normal"})
		check(err)
		m.SetCredit(own)
		c.play(m)
		data, err := m.Record().Encode()
		check(err)
		record, err := match.Decode(data, nil)
		check(err)
		record = record.OrCredit(func(ecs.Setup) match.Credit { return match.Credit{By: match.Human} })
		resumed, err := record.Resume()
		check(err)
		replay, err := record.Replay()
		check(err)
		for _, game := range []*match.Match{resumed, replay.TakeOver()} {
			if game.Scored() != c.scored || c.scored && game.Credit() != own {
				t.Errorf("after %s, the credit is %+v and scored is %v", name, game.Credit(), game.Scored())
			}
		}
	}
}
