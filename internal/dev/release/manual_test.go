package main

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crawler/internal/dev/must"
)

var (
	fenced      = regexp.MustCompile("(?ms)^```.*?^```")
	inlineCode  = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// A link must lead into the manual itself, since an archive holds no source.
func TestEveryLinkInTheManualResolvesAndEveryPageIsListed(t *testing.T) {
	places, prose := map[string]bool{}, map[string]string{}
	for _, page := range must.Get(manual(os.DirFS("../../.."))) {
		places[page.name], places[path.Dir(page.name)] = true, true
		if path.Ext(page.name) == ".md" {
			prose[page.name] = fenced.ReplaceAllString(string(page.data), "")
		}
		for _, title := range heading.FindAllStringSubmatch(prose[page.name], -1) {
			places[page.name+"#"+strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-")] = true
		}
	}
	for name, text := range prose {
		for _, found := range link.FindAllStringSubmatch(inlineCode.ReplaceAllString(text, ""), -1) {
			place := path.Join(path.Dir(name), found[1])
			if strings.HasPrefix(found[1], "#") {
				place = name + found[1]
			}
			if !places[place] && !strings.Contains(found[1], "://") {
				t.Errorf("%s links to %s, which is not in the manual", name, found[1])
			}
		}
		if name != "Readme.md" && !strings.Contains(prose["Readme.md"], "]("+name) {
			t.Errorf("the Readme does not link to %s", name)
		}
	}
}

func TestTheTableOfLibrariesMatchesGoMod(t *testing.T) {
	var required, listed []string
	for _, found := range regexp.MustCompile(`(?m)^\t(\S+) v\S+\r?$`).FindAllSubmatch(must.Get(os.ReadFile("../../../go.mod")), -1) {
		required = append(required, strings.TrimPrefix(string(found[1]), "github.com/"))
	}
	table := string(must.Get(os.ReadFile("../../../docs/contributors/libraries.md")))
	for _, cell := range regexp.MustCompile("(?m)^\\| `[^|]+").FindAllString(table, -1) {
		for _, name := range inlineCode.FindAllString(cell, -1) {
			listed = append(listed, strings.Trim(name, "`"))
		}
	}
	slices.Sort(required)
	if slices.Sort(listed); len(listed) == 0 || !slices.Equal(listed, required) {
		t.Errorf("libraries.md lists\n%v\nand go.mod requires\n%v", listed, required)
	}
}
