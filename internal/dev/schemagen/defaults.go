package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	json "github.com/goccy/go-json"

	"crawler/content"
)

// probeID names the bare definitions.
const probeID = "probe"

// askDefaults finds the defaults that no tag holds, since they differ between the types that
// embed a field. It loads a bare definition of each such type, and sees what was filled in.
func (m *model) askDefaults() error {
	probed := slices.DeleteFunc(slices.Clone(m.sections), func(o *object) bool { return !o.has("range") || !o.has("damage") })
	file := node{"id": probeID}
	for _, o := range probed {
		bare := node{}
		for _, f := range o.fields() {
			if f.required {
				bare[f.key] = 1
			}
		}
		bare["id"] = probeID
		file[o.section] = []node{bare}
	}
	library, err := load(file)
	if err != nil {
		return err
	}
	for _, o := range probed {
		definitions, _ := library.Definitions(o.section)
		if err := o.learnDefaults(definitions[len(definitions)-1]); err != nil {
			return err
		}
	}
	return nil
}

func (o *object) has(key string) bool {
	return slices.ContainsFunc(o.fields(), func(f field) bool { return f.key == key })
}

func (o *object) learnDefaults(bare any) error {
	data, err := json.Marshal(bare)
	if err != nil {
		return err
	}
	var filled map[string]json.RawMessage
	if err := json.Unmarshal(data, &filled); err != nil {
		return err
	}
	for _, f := range o.fields() {
		// These two follow from other fields, as their comments say.
		derived := f.key == "name" || f.key == "fighting_style" && o.has("class")
		if got := string(filled[f.key]); !f.required && !derived && got != "" && got != "0" && got != f.fallback {
			o.defaults[f.key] = got
		}
	}
	return nil
}

func load(file node) (_ *content.Library, err error) {
	data, err := json.Marshal(file)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "crawler-schema")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	path := filepath.Join(dir, "probe.json")
	if err := os.WriteFile(path, data, 0o666); err != nil {
		return nil, err
	}
	return content.Load(path)
}
