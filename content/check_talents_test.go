package content_test

import (
	"strings"
	"testing"

	"crawler/content"
)

func TestMistakesInTalentsAreExplained(t *testing.T) {
	said := content.Check(packOf(t, "t", `
		"characters": [
			{"id": "a", "extends": "warden", "talents": [{"level": 4, "choices": ["riposte"]}, {"level": 2, "choices": ["bastion", "riposte"]}]},
			{"id": "b", "extends": "warden", "talents": [{"level": 2, "choices": ["ripost"]}]}],
		"npcs": [{"id": "c", "hp": 1, "talents": [{"level": 2, "choices": ["riposte"]}]}],
		"abilities": [{"id": "d", "extends": "smite", "replaces": "shield_wall"}]`)).Error()
	for _, want := range []string{
		"level 2 comes after level 4", `the talent "riposte" is offered twice`, `did you mean "riposte"`,
		"only a hero learns talents", "only an ACTIVE ability can take the place",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("no word of %q in:\n%s", want, said)
		}
	}
}
