package ecs

import (
	"reflect"
	"slices"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/components"
	"crawler/content"
)

// eachLeaf gives every pointer a value and every slice an element, and visits each saved field of a plain type.
func eachLeaf(v reflect.Value, path string, visit func(path string, leaf reflect.Value)) {
	if v.Type() == reflect.TypeFor[content.Tags]() { // shared whole, since a list of tags never changes
		visit(path, v)
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		eachLeaf(v.Elem(), path, visit)
	case reflect.Slice:
		if v.Len() == 0 {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		eachLeaf(v.Index(0), path, visit)
	case reflect.Struct:
		for i := range v.NumField() {
			// Restore derives these.
			derived := []string{"parts.Stats", "Slot.Ability", "Windup.Ability", "Status.Def", "Queue.Next"}
			if name := v.Type().Name() + "." + v.Type().Field(i).Name; !slices.Contains(derived, name) {
				eachLeaf(v.Field(i), path+"/"+name, visit)
			}
		}
	default:
		visit(path, v)
	}
}

func mark(_ string, leaf reflect.Value) {
	switch {
	case leaf.Kind() == reflect.Slice:
		leaf.Set(reflect.ValueOf(content.NewTags("<é\"", "fire")))
	case leaf.Kind() == reflect.Int32:
		leaf.SetInt(1<<31 - 1)
	case leaf.CanInt():
		leaf.SetInt(1<<53 + 1) // a float would lose it
	case leaf.Kind() == reflect.Uint64:
		leaf.SetUint(1<<64 - 1)
	case leaf.CanUint():
		leaf.SetUint(1)
	case leaf.Kind() == reflect.String:
		leaf.SetString("<é\"")
	default:
		leaf.SetBool(true)
	}
}

// The encoder has had faults with omitzero, embedded structs and pointers, so each field is tried alone, missing, and with all the rest.
func TestEveryFieldOfTheStateSurvivesARoundTripAndChangesTheHash(t *testing.T) {
	seen := map[string]string{}
	try := func(what string, s *Snapshot) {
		t.Helper()
		var back Snapshot
		data, err := json.Marshal(s)
		if err == nil {
			err = json.Unmarshal(data, &back)
		}
		if err != nil || !reflect.DeepEqual(back.state, s.state) {
			t.Errorf("%s does not survive: %v\n%s", what, err, data)
		}
		if other, ok := seen[s.Hash()]; ok {
			t.Errorf("%s has the hash of %s", what, other)
		}
		seen[s.Hash()] = what
	}
	var empty, full Snapshot
	eachLeaf(reflect.ValueOf(&empty.state), "", func(string, reflect.Value) {})
	eachLeaf(reflect.ValueOf(&full.state), "", mark)
	try("the empty state", &empty)
	try("the full state", &full)
	eachLeaf(reflect.ValueOf(&empty.state), "", func(path string, leaf reflect.Value) {
		mark(path, leaf)
		try(path+" alone", &empty)
		leaf.SetZero()
	})
	eachLeaf(reflect.ValueOf(&full.state), "", func(path string, leaf reflect.Value) {
		leaf.SetZero()
		try("all but "+path, &full)
		mark(path, leaf)
	})
	if len(seen) < 280 {
		t.Errorf("only %d states were tried", len(seen))
	}
}

func TestACopyHasEveryFieldAndSharesNone(t *testing.T) {
	var original, copied, want state
	eachLeaf(reflect.ValueOf(&original), "", mark)
	eachLeaf(reflect.ValueOf(&want), "", mark)
	copied = state{Ledger: original.Ledger.clone(), LastID: original.LastID, Entities: make([]parts, 1)}
	copied.Queue = original.Queue.clone()
	copyParts(&copied.Entities[0], &original.Entities[0], components.Everything&^components.HasStats)
	eachLeaf(reflect.ValueOf(&original), "", func(_ string, leaf reflect.Value) { leaf.SetZero() })
	if !reflect.DeepEqual(copied, want) {
		t.Errorf("got %+v\nwant %+v", copied, want)
	}
}
