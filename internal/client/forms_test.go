package client

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFormChangesOneValueAndTakesInAnOutsideEdit(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	const before = "{\r\n\t\"id\": \"mill\", \"name\": \"Mill\",\r\n\t// Cheap.\r\n\t\"towers\": [{\"id\": \"ballista\", \"extends\": \"ballista\", \"cost\": 5}]\r\n}"
	path := filepath.Join(t.TempDir(), "pack.json")
	d.must(os.WriteFile(path, []byte(before), 0o600))
	d.open("edit", filepath.Dir(path))
	d.click("Definitions", "towers.ballista", "damage")
	d.input("type", "x2")
	outside := strings.Replace(before, "Mill", "The mill", 1)
	d.must(os.WriteFile(path, []byte(outside), 0o600))
	d.keys("Tab")
	d.click("Save")
	d.until("it is saved", func() bool { return !d.Workshop.Dirty })
	saved, err := os.ReadFile(path)
	if want := strings.Replace(outside, "5}", `5, "damage": {"times": 2}}`, 1); err != nil || string(saved) != want {
		t.Fatalf("the file is %q, want %q (%v)", saved, want, err)
	}
}
