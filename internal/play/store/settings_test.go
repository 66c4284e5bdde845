package store

import (
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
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
	ok(t, s.SaveSettings(changed))
	wantSettings(t, s, changed)

	ok(t, s.SaveSettings(Settings{Master: math.NaN(), Music: 0.1 + 1e-12, Effects: 7, InterfaceScale: math.Inf(1)}))
	wantSettings(t, s, Settings{Music: 0.1, Effects: 1, Brightness: 0.6, InterfaceScale: 1.25, Keys: map[string]string{}})
}

func TestSettingsAreReadAsPeopleWriteThem(t *testing.T) {
	s := At(t.TempDir())
	put(t, s.settingsFile().path, "\ufeff{\r\n// quieter\r\n\"Music\": \"25%\", \"Interface Scale\": 1.1, \"shake\": false, \"keys\": null,}")
	want := defaultSettings()
	want.Music, want.InterfaceScale, want.Shake = 0.25, 1.1, false
	wantSettings(t, s, want)
}

func TestAMistakeInTheSettingsIsLocated(t *testing.T) {
	const mistaken = "{\n  \"musik\": 0.5,\n  \"brightness\": 3\n}"
	s := At(t.TempDir())
	put(t, s.settingsFile().path, mistaken)
	settings, _, err := s.Settings()
	wantError(t, err, `settings.json:2:3: unknown key "musik"; did you mean "music"?`)
	wantError(t, err, "settings.json:3:17")
	if !reflect.DeepEqual(settings, defaultSettings()) {
		t.Errorf("got %+v, want the defaults", settings)
	}

	put(t, s.settingsFile().path+previousSuffix, `{"music": 0.1}`)
	settings, notices, err := s.Settings()
	if ok(t, err); settings.Music != 0.1 || len(notices) != 1 || !strings.Contains(notices[0], "musik") || strings.Contains(notices[0], "\n") {
		t.Errorf("got %+v, want the previous settings and a notice of one line: %q", settings, notices)
	}
	if ok(t, s.SaveSettings(settings)); !holds(s.dir, mistaken) {
		t.Error("the edited file is lost")
	}
}

func TestLinkedSettingsStayLinked(t *testing.T) {
	s, target := At(t.TempDir()), filepath.Join(t.TempDir(), "mine.json")
	put(t, target, "{}")
	if err := os.Symlink(target, s.settingsFile().path); err != nil {
		t.Skip("this system makes no symbolic link:", err)
	}
	ok(t, s.SaveSettings(Settings{Character: "ranger"}))
	if !strings.Contains(textOf(target), "ranger") {
		t.Error("the link was replaced, not its file")
	}
}
