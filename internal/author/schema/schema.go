// Package schema holds the JSON Schema of a pack's files. It is generated from the types of
// package content and their comments, and embedded, so the program needs no sources to print it.
package schema

import _ "embed" // for the schema

//go:generate go run ../../dev/schemagen ../../..

// FileName is what a pack calls its copy. The loader skips such files.
const FileName = "pack.schema.json"

//go:embed pack.schema.json
var text string

// JSON returns the schema, in draft 7, which editors know best.
func JSON() string { return text }
