package main

import (
	"strings"
	"testing"
)

func TestTheReferenceHasWhatIsExportedWithItsComments(t *testing.T) {
	page, err := reference("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"\n## maps\n", "Package content holds", "\n### systems.Step\n", "\n#### World.Fork\n", "func (w *World) Fork() *World\n```\n\nFork ", "\t// Wave is "} {
		if !strings.Contains(string(page), want) {
			t.Errorf("it lacks %q", want)
		}
	}
	if strings.Contains(string(page), "newEvent") {
		t.Error("it has an unexported method")
	}
}
