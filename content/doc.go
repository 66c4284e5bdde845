// Package content holds what authors write: the definitions of characters,
// enemies, items, towers, traps, maps and waves, and the loader that reads them
// from stacked packs. Definitions never change once loaded, so games share them;
// callers must not write to one.
//
// Start with [Load], which gives a [Library]; package systems plays a game from one.
// [Check] is for authors, and also warns about a pack's design. Later releases may add
// fields, sections and enum values, so name the fields in a literal.
//
// The first paragraph of the comment on a definition's type or field, and the comment
// beside an enum's value, are written for the authors of packs: `go generate
// ./internal/author` puts them in the schema and in docs/authors/fields.md.
//
// Struct tags tell the loader what a field accepts:
//
//	need:"yes"        the field must be given
//	min:"0" max:"1"   inclusive bounds of a number, or of a list's length
//	default:"1"       the JSON value that stands when the field is absent or null
//	ref:"towers"      an ID, or each in a list, names a definition of that section
//	formula:"whole"   a Formula's plain numbers are whole; with "condition", it gives true or false
//	asset:"picture"   a Ref names a "picture" or a "sound"
//	use:"strip"       the picture is a "strip" of tiles, or the sound is a loop: "ambience" or "music"
package content
