package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const root = "../../.."

func TestGeneratedFilesAreFresh(t *testing.T) {
	files, err := generate(root)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join(root, name))
		if err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != string(want) {
			t.Errorf("%s is stale; run: go generate ./internal/author", name)
		}
	}
}

func TestWhatLacksACommentIsRefused(t *testing.T) {
	notes, err := readComments(filepath.Join(root, "content"))
	if err != nil {
		t.Fatal(err)
	}
	delete(notes.docs, "Tower.Cost")
	notes.values["Trigger"][1] = ""
	if _, err = newModel(notes); err == nil || !strings.Contains(err.Error(), "Tower.Cost") || !strings.Contains(err.Error(), "Trigger") {
		t.Errorf("got %v", err)
	}
}

func TestEachLinkInTheReferenceHasOneHeading(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(root, "docs/authors/fields.md"))
	if err != nil {
		t.Fatal(err)
	}
	headings := map[string]int{}
	for _, heading := range regexp.MustCompile(`(?m)^#+ ([^\r\n]*)`).FindAllStringSubmatch(string(page), -1) {
		headings[link(heading[1])]++
	}
	links := regexp.MustCompile(`\[[^]]*\]\(#[^)]*\)`).FindAllString(string(page), -1)
	if len(links) == 0 {
		t.Fatal("there are no links")
	}
	for _, found := range links {
		if headings[found] != 1 {
			t.Errorf("%s has %d headings", found, headings[found])
		}
	}
}
