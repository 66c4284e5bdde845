package content_test

import (
	"bytes"
	"encoding"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// everyField is a pack that stands alone, and uses every field, with zeros where the default is not zero.
const everyField = "testdata/every-field.json"

func restored(t testing.TB, data []byte, assets *content.Library) *content.Library {
	t.Helper()
	library, err := content.Restore(data, assets)
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func readEveryField(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile(everyField)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func expectRoundTrip(t *testing.T, library *content.Library) {
	t.Helper()
	data := savedForm(t, library)
	again := restored(t, data, library)
	for _, section := range content.SectionNames() {
		want, _ := library.Definitions(section)
		if got, _ := again.Definitions(section); !reflect.DeepEqual(got, want) {
			t.Errorf("the %s changed on the way back", section)
		}
	}
	if !bytes.Equal(savedForm(t, again), data) {
		t.Error("the bytes changed on the way back")
	}
}

func TestRestoreGivesBackWhatWasLoaded(t *testing.T) {
	expectRoundTrip(t, loadPacks(t, samplePack))
	expectRoundTrip(t, restored(t, readEveryField(t), nil))
}

// plainly writes a value by reflection alone, with every field, as a check on go-json's handling of tags and embedding.
func plainly(v reflect.Value) any {
	switch v.Interface().(type) {
	case json.Marshaler, encoding.TextMarshaler:
		return v.Interface()
	}
	switch v.Kind() {
	case reflect.Pointer:
		return plainly(v.Elem())
	case reflect.Slice:
		list := make([]any, v.Len())
		for i := range list {
			list[i] = plainly(v.Index(i))
		}
		return list
	case reflect.Struct:
		object := map[string]any{}
		for _, f := range reflect.VisibleFields(v.Type()) {
			if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" && !v.FieldByIndex(f.Index).IsZero() {
				object[key] = plainly(v.FieldByIndex(f.Index))
			}
		}
		return object
	default:
		return v.Interface()
	}
}

// fillIn gives every field a value that is not zero, and that differs from its neighbours'.
func fillIn(v reflect.Value, next *int64) {
	if *next++; v.Type() == reflect.TypeFor[content.Formula]() {
		_ = v.Addr().Interface().(json.Unmarshaler).UnmarshalJSON(fmt.Appendf(nil, `"gold < %d"`, *next))
		return
	}
	switch v.Kind() {
	case reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fillIn(key, next)
		fillIn(value, next)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fillIn(v.Elem(), next)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fillIn(v.Index(0), next)
		fillIn(v.Index(1), next)
	case reflect.Struct:
		for f, value := range v.Fields() {
			if f.IsExported() {
				fillIn(value, next)
			}
		}
	case reflect.String:
		v.SetString(fmt.Sprint("<text ", *next, `> "é"`))
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Uint8:
		v.SetUint(uint64(1 + *next%3))
	default:
		v.SetInt(*next)
	}
}

func TestEveryFieldOfEveryTypeSurvivesJSON(t *testing.T) {
	base := restored(t, readEveryField(t), nil)
	for _, section := range content.SectionNames() {
		definitions, _ := base.Definitions(section)
		kind := reflect.TypeOf(definitions[0]).Elem()
		full, back := reflect.New(kind), reflect.New(kind)
		fillIn(full.Elem(), new(int64))
		data, err := json.Marshal([]any{full.Interface()})
		plain, plainErr := json.Marshal([]any{plainly(full)})
		var got, want any
		if err := errors.Join(err, plainErr, json.Unmarshal(data, &got), json.Unmarshal(plain, &want),
			json.Unmarshal(data[1:len(data)-1], back.Interface())); err != nil {
			t.Fatal(err)
		}
		expectEqual(t, section+" written", got, want)
		expectEqual(t, section+" read", back.Interface(), full.Interface())
		expectNoZeroHidesADefault(t, kind)
	}
}

// expectNoZeroHidesADefault finds a field that is left out when zero, and so would come back as its default.
func expectNoZeroHidesADefault(t *testing.T, kind reflect.Type) {
	t.Helper()
	for kind.Kind() == reflect.Pointer || kind.Kind() == reflect.Slice {
		kind = kind.Elem()
	}
	if kind.Kind() != reflect.Struct {
		return
	}
	for f := range kind.Fields() {
		if strings.Contains(f.Tag.Get("json"), ",omit") && (f.Tag.Get("default") != "" || f.Tag.Get("need") != "") {
			t.Errorf("%v.%s is left out when zero, but is needed or has a default", kind, f.Name)
		}
		if f.IsExported() {
			expectNoZeroHidesADefault(t, f.Type)
		}
	}
}

func TestRestoreKeepsEachAbilitysKeyAndIdentity(t *testing.T) {
	const heal = `"trigger": "ON_HURT", "effects": [{"kind": "HEAL", "amount": "1 + wave"}]`
	library := loadPacks(t, packOf(t, "t", `"abilities": [{"id": "mend", `+heal+`}],
		"enemies": [{"id": "child", "extends": "parent", "abilities": {"add": [{`+heal+`}]}},
			{"id": "parent", "hp": 1, "abilities": [{`+heal+`}, {"id": "mend", "uses": 1, `+heal+`}]},
			{"id": "stranger", "hp": 1, "abilities": [{`+heal+`}, "mend"]},
			{"id": "`+strings.Repeat("x", 80)+`", "hp": 1, "abilities": [{"id": "mend", "uses": 2, `+heal+`}, {`+heal+`}]}],
		"items": [{"id": "ring", "effects": [{"kind": "STUN", "duration": 1}]}],
		"waves": [{"id": "t", "list": [{"groups": [{"enemy": "child"}], "abilities": [{"trigger": "ON_WAVE_END", "effects": [{"kind": "GOLD", "amount": 1}]}]}]}]`))
	expectRoundTrip(t, library)
	again := restored(t, savedForm(t, library), library)
	expectEqual(t, "abilities", len(again.EveryAbility()), len(library.EveryAbility()))
	for _, a := range library.EveryAbility() {
		if library.Ability(a.Key()) != a || !reflect.DeepEqual(again.Ability(a.Key()), a) {
			t.Errorf("the key %q leads elsewhere", a.Key())
		}
	}
	for _, l := range []*content.Library{library, again} {
		of := func(id content.ID) []*content.Ability { return l.Enemies.Get(id).Abilities.All() }
		child, parent, stranger := of("child"), of("parent"), of("stranger")
		expectEqual(t, "inherited ones are shared", child[0] == parent[0] && child[1] == parent[1], true)
		expectEqual(t, "those that only look alike are not", child[2] == child[0] || stranger[0] == parent[0] || stranger[1] == parent[1], false)
		expectEqual(t, "an id leads to the section", stranger[1] == l.Abilities.Get("mend"), true)
	}
}

func TestRestoreOutlivesAPacksAssets(t *testing.T) {
	folder := packFiles{"a.png": blankPNG(t, 1, 1), "b.png": blankPNG(t, 1, 1),
		"pack.json": manifestWith("t", towerWith(`"graphic": "b.png", "projectile": "a.png"`))}.folder(t)
	library := loadPacks(t, folder)
	data := savedForm(t, library)

	alone := restored(t, data, nil)
	expectEqual(t, "missing without the pack", alone.MissingAssets(), []content.Ref{"t:a.png", "t:b.png"})
	if _, err := alone.Open("base:art/ui/coin.png"); err != nil {
		t.Error(err)
	}
	if err := os.Remove(filepath.Join(folder, "a.png")); err != nil {
		t.Fatal(err)
	}
	beside := restored(t, data, library)
	expectEqual(t, "missing beside the pack", beside.MissingAssets(), []content.Ref{"t:a.png"})
	if _, err := beside.Open("t:b.png"); err != nil {
		t.Error(err)
	}
}

func TestRestoreChecksAsLoadDoes(t *testing.T) {
	data := string(readEveryField(t))
	for want, text := range map[string]string{
		"leaves its pack":    strings.Replace(data, "base:art/", "base:../", 1),
		"unknown enemy":      strings.Replace(data, `"enemy": "imp"`, `"enemy": "goblin"`, 1),
		"ragged":             strings.Replace(data, `"1...O"`, `"1..O"`, 1),
		"ends too soon":      data[:len(data)/2],
		`no "rules"`:         `{"id": "saved"}`,
		"the file is empty":  "",
		"there is no wave s": `{"id": "saved", "maps": [{"id": "m", "tiles": ["1O"]}]}`,
	} {
		if _, err := content.Restore([]byte(text), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// expectLocatedOrSound holds a pack to one of two ends: errors that each have a line, or content that can be used.
func expectLocatedOrSound(t *testing.T, data []byte, assets *content.Library) (refused bool) {
	t.Helper()
	library, err := content.Restore(data, assets)
	if err == nil {
		for _, m := range library.Maps.All() {
			if !m.Grid().Contains(m.HeroStart()) || len(m.Lanes()) == 0 || !library.Waves.GetOrFirst(m.Waves).Has(1) {
				t.Errorf("the map %s loaded but cannot be played", m.ID)
			}
		}
		if again := savedForm(t, library); !bytes.Equal(savedForm(t, restored(t, again, assets)), again) {
			t.Error("the bytes changed on the way back")
		}
		return false
	}
	problems, _ := errors.AsType[jsonfile.Problems](err)
	if p := problems[0]; p.Line == 0 && !strings.Contains(p.Message, `no "rules"`) || strings.Contains(err.Error(), ": cannot read this") {
		t.Errorf("no place or no cause: %v", err)
	}
	return true
}

func FuzzPack(f *testing.F) {
	whole := readEveryField(f)
	f.Add(whole)
	f.Add([]byte(`{"id": "f", "towers": [{"id": "a", "extends": "b", "upgrades": {"add": ["a"], "remove": ["b"]}, "chain": {"keep": null}},
		{"id": "b", "chain": {"jumps": 1}, "effects": {"add": [{"kind": "STUN", "duration": 1}]}}],
		"maps": [{"id": "m", "tiles": {"add": ["1O"]}}, {"id": "n", "extends": "m", "start": [0, 0]}]}`))
	f.Add([]byte(manifestWith("f", `"base": false, "requires": [], `+ground+", "+
		patching("towers", "range > 1 and not has('x')", `"range": {"times": 2}, "effects": {"each": {"amount": {"plus": 0.1}}}`))))
	assets := loadPacks(f)
	f.Fuzz(func(t *testing.T, data []byte) { expectLocatedOrSound(t, data, assets) })
}
