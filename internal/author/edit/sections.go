package edit

import (
	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// Sections lists what a pack can hold. Its patches have ids, and so are edited like definitions.
func Sections() []string { return append(content.SectionNames(), pack.PatchesKey) }

// describe returns nil for what is not among Sections.
func describe(section string) *pack.Section {
	if section == pack.PatchesKey {
		return &pack.Section{Name: section, Noun: "patch", Shape: pack.PatchShape()}
	}
	return content.DescribeSection(section)
}

// Noun names one definition of a section.
func Noun(section string) string {
	if described := describe(section); described != nil {
		return described.Noun
	}
	return "pack"
}

// ShapeOf returns what a place accepts, or nil.
func ShapeOf(at Place) *jsonfile.Shape {
	var shape *jsonfile.Shape
	if section := describe(at.Section); section != nil {
		shape = section.Shape
	} else if at.Section == "" {
		shape = pack.ManifestShape()
	}
	for i := 0; i < len(at.Path) && shape != nil; i++ {
		shape = below(shape, at.Path[i])
	}
	return shape
}

func below(shape *jsonfile.Shape, step any) *jsonfile.Shape {
	key, isKey := step.(string)
	switch {
	case shape.Form() == jsonfile.ListForm && isKey && key != "each": // "add" or "remove"
		return shape
	case shape.Form() != jsonfile.StructForm:
		return shape.Elem()
	case shape.Field(key) != nil:
		return shape.Field(key).Shape
	}
	return nil
}
