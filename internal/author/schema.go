// Package author holds what a pack's author starts from: a small working pack, and the JSON Schema of its files.
package author

import _ "embed" // for the schema

//go:generate go run ../dev/schemagen ../..

// SchemaFile is what a pack calls its copy. The loader skips such files.
const SchemaFile = "pack.schema.json"

//go:embed pack.schema.json
var schema string

// Schema is generated from the types of package content and their comments. It is in draft 7, which editors know best.
func Schema() string { return schema }
