package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"crawler/content"
)

func TestWhatShowPrintsValidatesAgainstWhatSchemaPrints(t *testing.T) {
	read := func(format string, args ...string) any {
		code, stdout, stderr := run(args...)
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(fmt.Sprintf(format, stdout)))
		if code != exitOK || err != nil {
			t.Fatalf("%v: exit %d, %v, %s", args, code, err, stderr)
		}
		return value
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("printed.json", read("%s", "schema")); err != nil {
		t.Fatal(err)
	}
	compiled, err := compiler.Compile("printed.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range content.SectionNames() {
		if err := compiled.Validate(read(`{"`+section+`": %s}`, "show", section, "--json", "--pack", provingGround)); err != nil {
			t.Error(err)
		}
	}
}
