package main

import (
	"crawler/content"
	"crawler/content/formula"
	"crawler/internal/format/pack"
)

// relativeName is the schema's definition of a relative number.
const relativeName = "Relative"

// numeric reports whether the value is a number, and so may be relative to the inherited one.
func (v value) numeric() bool { return v.form >= wholeForm && v.form <= secondsForm }

func relativeSchema() node {
	return node{"additionalProperties": false, "minProperties": 1, "properties": node{
		"times": node{"type": []string{"number", "string"}, "pattern": factorPattern, "description": "Multiplies the inherited number."},
		"plus":  node{"type": []string{"number", "string"}, "pattern": percentPattern, "description": "Is added to the inherited number, after `times`."},
	}}
}

// manifestSchema describes the manifest's keys besides its format, id and name.
func manifestSchema() node {
	const only = " Only in pack.json."
	text := []string{"string", "null"}
	return node{
		"version":     node{"type": []string{"string", "number", "null"}, "maxLength": pack.MaxVersion, "description": "The pack's own version, shown to players." + only},
		"author":      node{"type": text, "maxLength": pack.MaxAuthor, "description": "Who made the pack." + only},
		"description": node{"type": text, "maxLength": pack.MaxDescription, "description": "What the pack is, shown to players." + only},
		"base": node{"type": []string{"boolean", "string", "null"}, "pattern": "^(true|false)$", "default": true,
			"description": "With false, the pack is a game of its own: the base pack's things are absent unless it refers to them." + only},
		"requires": node{"type": []string{"array", "null"}, "items": node{"type": "string"}, "maxItems": pack.ManifestShape().Field("requires").Shape.Max.Int(),
			"description": "The ids of the packs that must be loaded, and that this one goes on top of." + only},
	}
}

// patchesSchema holds each entry's "set" to the definition of its section.
func (m *model) patchesSchema() node {
	var bySection []node
	for _, o := range m.sections {
		bySection = append(bySection, node{
			"if":   node{"required": []string{"section"}, "properties": node{"section": node{"const": o.section}}},
			"then": node{"properties": node{"set": o.reference()}},
		})
	}
	text := []string{"string", "null"}
	return node{"type": []string{"array", "null"}, "maxItems": pack.MaxPatches, "description": "A list of changes, each to many definitions at once.", "items": node{
		"type": "object", "required": []string{"id", "section", "set"}, "additionalProperties": false, "allOf": bySection,
		"properties": node{
			"id":          node{"type": "string", "description": "Names the patch in messages. It is unique within its pack."},
			"name":        node{"type": text, "description": "A name for those who read the pack."},
			"description": node{"type": text, "description": "What the patch is for."},
			"section":     node{"enum": content.SectionNames(), "description": "The section whose definitions it changes."},
			"if": node{"type": text, "maxLength": formula.MaxLength,
				"description": "A condition on a definition's fields, such as `hp < 100 and not has('boss')`. Without one, all are changed."},
			"set": node{"type": "object", "propertyNames": node{"not": node{"enum": []string{"id", "extends"}}},
				"description": "The fields to change, written as in a definition that extends another."},
		},
	}}
}
