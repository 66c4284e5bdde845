package store

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	json "github.com/goccy/go-json"
	"github.com/tailscale/hujson"

	"crawler/internal/format/jsonfile"
)

// editJSON changes a file's top object in place, so that its comments, order and layout stay.
// It reports false if the text is no object.
func editJSON(data []byte, change func(*hujson.Object)) ([]byte, bool) {
	text := jsonfile.Text(data)
	if !strings.HasSuffix(text, "\n") {
		text += "\n" // A comment on the last line needs its end.
	}
	// Our own parser goes first, since it has limits.
	if jsonfile.NewReader().Parse("", data) == nil {
		return nil, false
	}
	root, err := hujson.Parse([]byte(text))
	object, isObject := root.Value.(*hujson.Object)
	if err != nil || !isObject {
		return nil, false
	}
	change(object)
	if bytes.Contains(data, []byte("\r\n")) {
		return bytes.ReplaceAll(root.Pack(), []byte("\n"), []byte("\r\n")), true
	}
	return root.Pack(), true
}

// textIn returns a string without its quotes, and "" for any other value.
func textIn(v hujson.Value) string {
	if literal, ok := v.Value.(hujson.Literal); ok && literal.Kind() == '"' {
		return literal.String()
	}
	return ""
}

// memberOf returns the value of a key, however it is spelled. A key that is not there is added, as null.
func memberOf(object *hujson.Object, key string) *hujson.Value {
	var before hujson.Extra
	for i, m := range object.Members {
		if before = m.Name.BeforeExtra; jsonfile.Fold(textIn(m.Name)) == jsonfile.Fold(key) {
			return &object.Members[i].Value
		}
	}
	object.Members = append(object.Members, hujson.ObjectMember{
		Name:  hujson.Value{BeforeExtra: makeRoom(before, &object.AfterExtra), Value: hujson.String(key)},
		Value: hujson.Value{BeforeExtra: hujson.Extra(" "), Value: hujson.Literal("null")},
	})
	return &object.Members[len(object.Members)-1].Value
}

// makeRoom returns what goes before a new last entry, given what goes before the old one and
// what ends the object or list. A comment at the end stays by the entry that it followed.
func makeRoom(before hujson.Extra, end *hujson.Extra) hujson.Extra {
	lastLine := func(e hujson.Extra) string {
		if i := bytes.LastIndexByte(e, '\n'); i >= 0 && len(bytes.TrimSpace(e[i:])) == 0 {
			return string(e[i:])
		}
		return ""
	}
	closing, indent := lastLine(*end), lastLine(before)
	switch {
	case closing == "" && before == nil:
	case closing == "" && indent == "":
		indent = " "
	case indent == "":
		indent = closing + "  "
	}
	comments := strings.TrimSuffix(string(*end), closing)
	if *end = hujson.Extra(closing); strings.TrimSpace(comments) == "" {
		comments = ""
	}
	return hujson.Extra(comments + indent)
}

// patchObject writes each value that differs between two plain JSON objects. One that is gone becomes null, the default.
func patchObject(object *hujson.Object, from, to map[string]any) {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(from)), maps.Keys(to))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		old, fresh := literalOf(from[key]), literalOf(to[key])
		if bytes.Equal(old, fresh) {
			continue
		}
		value := memberOf(object, key)
		oldMembers, wasObject := from[key].(map[string]any)
		freshMembers, isObject := to[key].(map[string]any)
		if inner, written := value.Value.(*hujson.Object); written && (wasObject || isObject) {
			patchObject(inner, oldMembers, freshMembers)
		} else {
			value.Value = fresh
		}
	}
}

func literalOf(value any) hujson.Literal {
	data, _ := json.Marshal(value) // It is plain data.
	return data
}

// patchList makes a list hold just some strings, and keeps the comments of those that go.
func patchList(value *hujson.Value, wanted []string) {
	list, isList := value.Value.(*hujson.Array)
	if !isList {
		list = &hujson.Array{}
		value.Value = list
	}
	for _, text := range wanted {
		if slices.ContainsFunc(list.Elements, func(v hujson.Value) bool { return textIn(v) == text }) {
			continue
		}
		var before hujson.Extra
		if n := len(list.Elements); n > 0 {
			before = append(hujson.Extra{}, list.Elements[n-1].BeforeExtra...)
		}
		list.Elements = append(list.Elements, hujson.Value{BeforeExtra: makeRoom(before, &list.AfterExtra), Value: hujson.String(text)})
	}
	next := &list.AfterExtra
	for i, entry := range slices.Backward(list.Elements) {
		if slices.Contains(wanted, textIn(entry)) {
			next = &list.Elements[i].BeforeExtra
			continue
		}
		if around := slices.Concat(entry.BeforeExtra, entry.AfterExtra); len(bytes.TrimSpace(around)) > 0 {
			*next = slices.Concat(bytes.TrimRight(around, " \t\n"), []byte("\n"), bytes.TrimPrefix(*next, []byte("\n")))
		}
		list.Elements[i].Value = nil
	}
	list.Elements = slices.DeleteFunc(list.Elements, func(v hujson.Value) bool { return v.Value == nil })
}
