package store

import (
	"slices"
	"testing"

	"crawler/internal/format/pack"
)

func TestRequiredFollowsRequirementsOnce(t *testing.T) {
	var installed []Pack
	for id, requires := range map[string][]string{"a": {"b", "mine"}, "b": {"a"}, "other": nil, "mine": {"a"}} {
		installed = append(installed, Pack{Path: id + ".zip", Manifest: pack.Manifest{ID: id, Requires: requires}})
	}
	if got := Required(installed, pack.Manifest{ID: "mine", Requires: []string{"missing", "a"}}); !slices.Equal(got, []string{"a.zip", "b.zip"}) {
		t.Errorf("got %v", got)
	}
}
