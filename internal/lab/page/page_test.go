package page

import (
	"image"
	"regexp"
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/balance"
)

const hostile = `</title></svg><script>alert(1)</script>'><img src=x onerror=alert(2)>{{.}}`

func render(t *testing.T, name string, characters ...content.ID) string {
	t.Helper()
	named := ` {name: "` + name + `"}` + "\n"
	pack := testpack.JSON(t, "H____\n1...O", "characters.twin {hp: 9}\nwaves.waves {list: [{groups: [{enemy: walker, count: 3}]}]}\n"+
		"characters.hero {damage: 30, cooldown: 0.2}\nmaps.field {kit: [pit]}\n"+
		strings.Join([]string{"maps.field", "characters.hero", "towers.pin", "traps.pit", "enemies.walker", ""}, named))
	// The base pack goes under it, for a theme.
	library := testpack.OnBase(t, pack)
	study := balance.Study{Library: library, Against: library, AgainstName: name, Bot: "idle", Games: 20}
	for _, id := range characters {
		study.Setups = append(study.Setups, ecs.Setup{Map: "field", Waves: "waves", Character: id, Difficulty: "normal"})
	}
	run, err := study.Play(t.Context(), balance.Options{})
	if err != nil {
		t.Fatal(err)
	}
	page, err := Render(run.Report(), library, func(m *content.Map, _ *content.Theme, side int) *image.RGBA {
		return image.NewRGBA(image.Rect(0, 0, side*m.Grid().Width(), side*m.Grid().Height()))
	})
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestNamesStayText(t *testing.T) {
	tags := regexp.MustCompile(`<[^>]*>`)
	plain, page := render(t, "Plain name", "hero", "twin"), render(t, hostile, "hero", "twin")
	if strings.Join(tags.FindAllString(page, -1), "") != strings.Join(tags.FindAllString(plain, -1), "") {
		t.Error("a name changed the page's markup")
	}
	if got, want := strings.Count(page, "&lt;script&gt;alert(1)"), strings.Count(plain, "Plain name"); got != want || got < 8 {
		t.Errorf("the name is shown %d times, not %d", got, want)
	}
}

func TestThePageIsWholeAndNeedsNothingElse(t *testing.T) {
	one, two := render(t, "Plain", "hero"), render(t, "Plain", "hero", "twin")
	for _, want := range []string{`class="survival" points="502,16 "`, "data:image/jpeg;base64,", "Where enemies die", "[4, 1]: ", "Towers", "With Plain", `class="grid"`} {
		if !strings.Contains(two, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if strings.Contains(one, `class="grid"`) {
		t.Error("one cell has a grid")
	}
	// ZgotmplZ is what html/template puts in place of a value that it distrusts.
	if fault := regexp.MustCompile(`<script|<link|https?:|url\(|@import|ZgotmplZ|[ ",>]NaN|[+-]Inf\b|%!`).FindString(regexp.MustCompile(`base64,[^"]*`).ReplaceAllString(one+two, "")); fault != "" {
		t.Errorf("the page holds %q", fault)
	}
}
