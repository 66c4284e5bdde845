package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"crawler/internal/client/launch"
)

// TestTheTutorial does what each block of the page says, in order.
func TestTheTutorial(t *testing.T) {
	page, err := os.ReadFile("../../docs/authors/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	t.Setenv("CRAWLER_HOME", t.TempDir())
	reader := &tutorialReader{T: t}
	blocks := regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```").FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r\n", "\n"), -1)
	for _, block := range blocks {
		first, rest, _ := strings.Cut(block[2], "\n")
		switch block[1] {
		case "console":
			for _, step := range strings.Split("\n"+block[2], "\n$ crawler ")[1:] {
				reader.command(step)
			}
		case "diff":
			reader.patch(strings.TrimPrefix(first, "--- "), rest)
		case "jsonc":
			reader.save(strings.TrimPrefix(first, "// "), block[2])
		default:
			t.Fatalf("a block of %q would go untested", block[1])
		}
	}
	if len(reader.windows) != 2 || reader.windows[0].Edit == nil {
		t.Fatalf("the page should open the workshop, and then the game: %+v", reader.windows)
	}
	if l := reader.windows[1].Library; l.Game() == nil || l.Enemies.Get("toadstool") == nil || l.Maps.Get("undercroft") != nil {
		t.Error("the page did not end in a game of its own")
	}
}

type tutorialReader struct {
	*testing.T
	windows []launch.Options
}

// command runs a step's first line, and wants the other lines printed, give or take spaces.
func (r *tutorialReader) command(step string) {
	call, want, _ := strings.Cut(step, "\n")
	var printed bytes.Buffer
	code := Run(strings.Fields(call), &printed, &printed, func(o launch.Options) error {
		r.windows = append(r.windows, o)
		return nil
	})
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	pattern := regexp.MustCompile(` ?… ?`).ReplaceAllString(regexp.QuoteMeta(squeeze(want)), `.*`)
	matches := regexp.MustCompile("^" + pattern + "$").MatchString(squeeze(filepath.ToSlash(printed.String())))
	if failing := strings.Contains(want, " error"); !matches || failing != (code != exitOK) {
		r.Fatalf("crawler %s: exit %d, and printed\n%s\nbut the page has\n%s", call, code, &printed, want)
	}
}

func (r *tutorialReader) patch(path, diff string) {
	var before, after string
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	data, err := os.ReadFile(path)
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	if err != nil || strings.Count(text, before) != 1 {
		r.Fatalf("%s should hold this once (%v):\n%s", path, err, before)
	}
	r.save(path, strings.Replace(text, before, after, 1))
}

func (r *tutorialReader) save(path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		r.Fatal(err)
	}
}
