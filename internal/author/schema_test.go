package author

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	json "github.com/goccy/go-json"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tailscale/hujson"

	"crawler/content"
)

// validator returns the verdict of an independent implementation, which also checks the schema itself.
func validator(t *testing.T) func([]byte) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(SchemaFile, document); err != nil {
		t.Fatal(err)
	}
	compiled, err := compiler.Compile(SchemaFile)
	if err != nil {
		t.Fatal(err)
	}
	return func(data []byte) error {
		plain, err := hujson.Standardize(data)
		if err != nil {
			t.Fatal(err)
		}
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(plain))
		if err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(value)
	}
}

func TestRealPacksValidate(t *testing.T) {
	validate := validator(t)
	for _, dir := range []string{"../../content/base", "../../content/testdata", "starter"} {
		files := 0
		err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".json" {
				return err
			}
			files++
			data, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			if err := validate(data); err != nil {
				t.Errorf("%s: %v", path, err)
			}
			return nil
		})
		if err != nil || files == 0 {
			t.Errorf("%s: %d files, %v", dir, files, err)
		}
	}
}

// The loader and the schema must agree on each of these.
func TestTheSchemaAgreesWithTheLoader(t *testing.T) {
	const goblin = `"enemies": [{"id": "a", "extends": "goblin", `
	validate := validator(t)
	for section, fault := range map[string]string{
		`"$schema": "./pack.schema.json", "towers": null`:                                                                                     "",
		goblin + `"luck": "15%", "armor": null, "rarity": null, "hp": "100", "leak": 2.0}]`:                                                   "",
		goblin + `"abilities": {"add": ["volley"]}}]`:                                                                                         "",
		`"enemies": [{"id": "a", "extends": "characters:warden", "towers": []}]`:                                                              "",
		`"towers": [{"id": "a", "extends": "frost", "effects": {"remove": [{"amount": 0.3}]}}]`:                                               "",
		`"rules": [{"id": "standard", "extends": "standard", "hero": {"bag": 3}}]`:                                                            "",
		goblin + `"takes": {"fire": "50%", "all": null}, "hidden": true, "text": ["Ignored."]}]`:                                              "",
		goblin + `"abilities": ["volley", {"trigger": "ON_HURT", "if": "self.hp < 9", "effects": [{"kind": "HEAL", "amount": "gold"}]}]}]`:    "",
		`"statuses": [{"id": "a", "stats": {"SPEED": "-10%"}}], "relics": [{"id": "a"}], "talents": [{"id": "a"}], "mutators": [{"id": "a"}]`: "",

		`"base": false, "version": "1.2", "author": "Me", "requires": ["base"], ` + goblin + `"hp": {"times": "120%", "plus": 1}}],
			"patches": [{"id": "p", "section": "towers", "if": "cost > 1", "set": {"effects": {"each": {"duration": {"times": 2}}}}}]`: "",
		goblin + `"hp": {"time": 2}}]`:                                        "'time' not allowed",
		`"patches": [{"id": "p", "section": "towers", "set": {"bounty": 1}}]`: "'bounty' not allowed",

		goblin + `"takes": {"fire": -1}}]`:          "/takes/fire",
		goblin + `"can_hit": 1}]`:                   "/can_hit",
		goblin + `"abilities": [1]}]`:               "/abilities/0",
		goblin + `"abilities": [{"cooldown": 1}]}]`: "missing property 'effects'",
		goblin + `"abilities": [{"extends": "volley", "cooldown": 1, "effects": [{"kind": "HEAL", "amount": 1}]}]}]`: "extends",
		goblin + `"effects": [{"kind": "SUMMON", "enemy": "goblin", "count": 1.5}]}]`:                                "/count",
		`"statuses": [{"id": "a", "stats": {"SPED": 1}}]`:                                                            "'SPED' not allowed",
		`"statuses": [{"id": "a", "stats": {"SPEED": -2}}]`:                                                          "/stats/SPEED",
		`"tower": []`:                                              "'tower' not allowed",
		`"format": 2`:                                              "/format",
		`"towers": [{"cost": 1}]`:                                  "missing property 'id'",
		`"enemies": [{"id": "a"}]`:                                 "missing property 'hp'",
		`"enemies": [{"id": "a", "extends": null}]`:                "missing property 'hp'",
		`"towers": [{"id": "a", "chain": {"range": 2}}]`:           "missing property 'jumps'",
		`"maps": [{"id": "a", "tiles": ["1.O"], "start": [1]}]`:    "/start",
		goblin + `"sped": 1}]`:                                     "'sped' not allowed",
		goblin + `"hp": null}]`:                                    "/hp",
		goblin + `"hp": "lots"}]`:                                  "/hp",
		goblin + `"luck": 15}]`:                                    "/luck",
		goblin + `"size": "120%", "arc": "30%"}]`:                  "",
		goblin + `"size": "+20%"}]`:                                "/size",
		goblin + `"damage": "110%"}]`:                              "/damage",
		goblin + `"luck": "150%"}]`:                                "/luck",
		goblin + `"cooldown": "15%"}]`:                             "/cooldown",
		goblin + `"bounty": 1.5}]`:                                 "/bounty",
		goblin + `"bounty": -1}]`:                                  "/bounty",
		goblin + `"flying": "maybe"}]`:                             "/flying",
		goblin + `"rarity": "SHINY"}]`:                             "/rarity",
		goblin + `"glow": "red"}]`:                                 "/glow",
		goblin + `"abilities": {"ad": ["volley"]}}]`:               "'ad' not allowed",
		goblin + `"effects": [null]}]`:                             "/effects/0",
		goblin + `"effects": {"add": [{"amount": 1}]}}]`:           "missing property 'kind'",
		`"abilities": [{"id": "a", "cooldown": 1, "effects": []}]`: "minItems",
	} {
		data := []byte(`{"id": "test", ` + section + `}`)
		path := filepath.Join(t.TempDir(), "test.json")
		if err := os.WriteFile(path, data, 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := content.Load(path); (err == nil) != (fault == "") {
			t.Errorf("%s: the loader says %v", section, err)
		}
		if err := validate(data); (err == nil) != (fault == "") || err != nil && !strings.Contains(err.Error(), fault) {
			t.Errorf("%s: the schema says %v; want %q", section, err, fault)
		}
	}
}

func TestAnEditorGetsMeaningsDefaultsAndBounds(t *testing.T) {
	var document struct {
		Definitions map[string]struct {
			Properties map[string]map[string]json.RawMessage
		}
	}
	if err := json.Unmarshal([]byte(Schema()), &document); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][4]string{
		{"Enemy", "hostility", "default", `"HOSTILE"`},
		{"NPC", "hostility", "default", `"PASSIVE"`},
		{"NPC", "hostility", "enumDescriptions", "Attacks once hurt"},
		{"Tower", "range", "default", "1.5"},
		{"Tower", "cost", "markdownDescription", "Whole number"},
		{"NPC", "hostility", "markdownDescription", "- `PASSIVE`: "},
		{"NPC", "hostility", "description", "- PASSIVE: "},
		{"Tower", "range", "description", "The reach in tiles."},
		{"Group", "count", "maximum", "50000"},
	} {
		if got := string(document.Definitions[c[0]].Properties[c[1]][c[2]]); !strings.Contains(got, c[3]) {
			t.Errorf("%v: got %s", c, got)
		}
	}
}
