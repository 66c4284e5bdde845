package content_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/content"
)

func loadText(t *testing.T, sections string) *content.Library {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pack.json")
	if err := os.WriteFile(path, []byte("{\"id\": \"p\",\n"+sections+"}"), 0o600); err != nil {
		t.Fatal(err)
	}
	l, err := content.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestAFieldThatWouldChangeNothingIsAWarning(t *testing.T) {
	for key, sections := range map[string]string{
		"splash":            `"towers": [{"id": "t", "damage": 1, "pulse": true, "splash": 2}]`,
		"range":             `"traps": [{"id": "t", "damage": 1, "lever": true, "splash": 2, "range": 3}]`,
		"targets":           `"traps": [{"id": "t", "damage": 1, "targets": 2}]`,
		"set":               `"statuses": [{"id": "s"}], "items": [{"id": "t", "set": {"bonus": "s"}}]`,
		"joins":             `"enemies": [{"id": "t", "hp": 1, "joins": {"as": "hound"}}]`,
		"pierce":            `"towers": [{"id": "t", "pierce": 2}]`,
		"can_hit":           `"enemies": [{"id": "t", "hp": 1, "can_hit": "target.hp > 1"}]`,
		"takes":             `"traps": [{"id": "t", "takes": {"all": 2}}]`,
		"pick":              `"abilities": [{"id": "a", "cooldown": 1, "target": "FOES", "radius": 2, "pick": "LAST", "effects": [{"kind": "STUN", "duration": 1}]}]`,
		"effects[0].stacks": `"statuses": [{"id": "s"}], "towers": [{"id": "t", "effects": [{"kind": "STATUS", "status": "s", "stacks": 2}]}]`,
		"npcs[0].patrol":    `"npcs": [{"id": "n", "hp": 1, "speed": 0}], "maps": [{"id": "m", "tiles": ["1.O"], "npcs": [{"npc": "n", "at": [1, 0], "patrol": [[2, 0]]}]}]`,
		"radius":            `"abilities": [{"id": "a", "cooldown": 1, "radius": 2, "effects": [{"kind": "HEAL", "amount": 1}]}]`,
	} {
		warnings := loadText(t, sections).Warnings()
		if warnings == nil || !strings.Contains(warnings.Error(), "pack.json:2:") || !strings.Contains(warnings.Error(), `"`+key+`" changes nothing`) {
			t.Errorf("%s: got %v", key, warnings)
		}
	}
}

func TestRulesWithNoLevelsSurviveASave(t *testing.T) {
	data, err := loadText(t, `"rules": [{"id": "standard", "extends": "standard", "hero": {"levels": []}}]`).MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	if l, err := content.Restore(data, nil); err != nil || len(l.Rules.GetOrFirst("").Hero.Levels) != 0 {
		t.Errorf("got %v", err)
	}
}
