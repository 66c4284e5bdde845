package store

import (
	"errors"
	"flag"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/tailscale/hujson"
	"pgregory.net/rapid"

	"crawler/internal/dev/must"
	"crawler/internal/format/jsonfile"
)

func wantSettings(t *testing.T, s *Store, want Settings) {
	t.Helper()
	if got, notices, err := s.Settings(); err != nil || notices != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %q and %v\nwant %+v", got, notices, err, want)
	}
}

func TestSettingsComeBackAsSaved(t *testing.T) {
	s := At(t.TempDir())
	wantSettings(t, s, Settings{
		Master: 0.8, Music: 0.7, Effects: 0.8, Brightness: 1, InterfaceScale: 1,
		Shake: true, Flashes: true, DamageNumbers: true, PauseOnBlur: true, Keys: map[string]string{},
	})
	changed := Settings{
		Music: 0.35, Effects: 1, Brightness: 1.6, InterfaceScale: 0.75, Fullscreen: true, AutoWave: true, TutorialDone: true,
		Keys: map[string]string{"next_wave": "Space", "Build 1": "Q"}, Character: "ranger", Difficulty: "hard",
	}
	must.Do(t, s.ChangeSettings(defaultSettings(), changed))
	wantSettings(t, s, changed)

	must.Do(t, s.ChangeSettings(changed, Settings{Master: math.NaN(), Music: 0.1 + 1e-12, Effects: 7, InterfaceScale: math.Inf(1)}))
	wantSettings(t, s, Settings{Music: 0.1, Effects: 1, Brightness: 0.6, InterfaceScale: 1.25, Keys: map[string]string{}})
}

func TestSettingsAreReadAsPeopleWriteThem(t *testing.T) {
	s := At(t.TempDir())
	put(t, s.settingsFile().path, "\ufeff{\r\n// quieter\r\n\"Music\": \"25%\", \"Interface Scale\": 1.1, \"shake\": false, \"keys\": null,}")
	want := defaultSettings()
	want.Music, want.InterfaceScale, want.Shake = 0.25, 1.1, false
	wantSettings(t, s, want)
}

func TestAMistakeInTheSettingsCostsOnlyItsOwnValue(t *testing.T) {
	want := defaultSettings()
	want.Flashes, want.Effects, want.Keys = false, 0.25, map[string]string{"pause": "O"}
	for mistake, words := range map[string]string{
		`"musik": 0.5,`:                  `2:1: unknown key "musik"; did you mean "music"?`,
		`"brightness": 3,`:               "2:15",
		`"shake": "nope",`:               "true or false",
		`"flashes": true,`:               "duplicate",
		`"format": "one",`:               "2:11",
		`"character": ["ranger"],`:       "2:14",
		`"music": loud,`:                 "2:10",
		`"music": 0,5,`:                  "2:12",
		`"music" 0.5, // "shake": false`: "2:9",
		`"music": ,`:                     "2:10",
		`"shake": true`:                  "3:1",
	} {
		s, text := At(t.TempDir()), "{\"flashes\": false,\n"+mistake+"\n\"keys\": {\"sell\": 7, \"pause\": \"O\"}, \"Effects\": \"25%\"}"
		put(t, s.settingsFile().path, text)
		settings, notices, err := s.Settings()
		if said := strings.Join(notices, " "); err != nil || !strings.Contains(said, words) || strings.Contains(said, "\n") {
			t.Errorf("%s: reported %q and %v", mistake, notices, err)
		}
		same(t, mistake, settings, want)

		changed := want
		changed.Master = 0.5
		must.Do(t, s.ChangeSettings(want, changed))
		settings, _, _ = s.Settings()
		same(t, mistake+" after a write", settings, changed)
		if !strings.Contains(textOf(s.settingsFile().path), mistake) && !holds(s.dir, text) {
			t.Errorf("%s: what was typed is lost", mistake)
		}
	}
}

func TestTheBackupFillsInForWhatCannotBeSalvaged(t *testing.T) {
	s, want := At(t.TempDir()), defaultSettings()
	want.Flashes, want.Music = false, 0.1
	must.Do(t, s.ChangeSettings(defaultSettings(), want))
	put(t, s.settingsFile().path, `{"music": 0.2, "flashes": fals`)
	settings, _, err := s.Settings()
	must.Do(t, err)
	want.Music = 0.2
	same(t, "settings", settings, want)
}

func TestWritingTheSettingsKeepsCommentsAndLayout(t *testing.T) {
	from, to := defaultSettings(), defaultSettings()
	to.Music, to.Shake, to.Keys["sell"] = 0.5, false, "Z"
	for before, after := range map[string]string{
		"// Mine.\r\n{\r\n\t\"Music\": \"25%\", // quiet\r\n\t\"keys\": { /* left hand */ \"pause\": \"O\" },\r\n\t\"effects\": \"10%\" // too\r\n} // End.": "// Mine.\r\n{\r\n\t\"Music\": 0.5, // quiet\r\n\t\"keys\": { /* left hand */ \"pause\": \"O\", \"sell\": \"Z\"},\r\n\t\"effects\": \"10%\", // too\r\n\t\"shake\": false\r\n} // End.\r\n",
		"{\n  // Nothing yet.\n}\n": "{\n  // Nothing yet.\n  \"keys\": {\"sell\":\"Z\"},\n  \"music\": 0.5,\n  \"shake\": false\n}\n",
	} {
		s := At(t.TempDir())
		put(t, s.settingsFile().path, before)
		must.Do(t, s.ChangeSettings(from, to))
		same(t, "the file", textOf(s.settingsFile().path), after)
	}
}

func TestAnyLayoutOfTheSettingsSurvivesAWrite(t *testing.T) {
	must.Do(t, errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")))
	rapid.Check(t, func(r *rapid.T) {
		var text strings.Builder
		for _, token := range strings.Fields(`{ "flashes" : false , "keys" : { "pause" : "O" ? } ? }`) {
			text.WriteString(rapid.SampledFrom([]string{"", " ", "\n  ", " // note\n", "/* note */", "/* note\n */ "}).Draw(r, "gap"))
			text.WriteString(strings.Replace(token, "?", rapid.SampledFrom([]string{"", ","}).Draw(r, "comma"), 1))
		}
		want, got, reader := defaultSettings(), defaultSettings(), jsonfile.NewReader()
		want.Music, want.Keys["sell"] = 0.5, "Z"
		edited, _ := editJSON([]byte(text.String()), func(root *hujson.Object) { patchObject(root, got.plain(), want.plain()) })
		if root := reader.Parse("", edited); root != nil {
			decodeSettings(reader, root, &got)
		}
		want.Flashes, want.Keys["pause"] = false, "O"
		if !reflect.DeepEqual(got, want) || strings.Count(string(edited), "note") != strings.Count(text.String(), "note") {
			r.Fatalf("%s\nbecame\n%s", text.String(), edited)
		}
	})
}

func TestLinkedSettingsStayLinked(t *testing.T) {
	s, target := At(t.TempDir()), filepath.Join(t.TempDir(), "mine.json")
	put(t, target, "{}")
	if err := os.Symlink(target, s.settingsFile().path); err != nil {
		t.Skip("this system makes no symbolic link:", err)
	}
	must.Do(t, s.ChangeSettings(defaultSettings(), Settings{Character: "ranger"}))
	if !strings.Contains(textOf(target), "ranger") {
		t.Error("the link was replaced, not its file")
	}
}
