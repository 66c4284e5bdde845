package store

import (
	"errors"
	"io/fs"
	"math"
	"path/filepath"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// SettingsFormat is the version of settings.json.
const SettingsFormat = 1

// Settings are the player's preferences.
type Settings struct {
	Master         float64 `json:"master" min:"0" max:"1"`
	Music          float64 `json:"music" min:"0" max:"1"`
	Effects        float64 `json:"effects" min:"0" max:"1"`
	Brightness     float64 `json:"brightness" min:"0.6" max:"1.6" percent:"multiplier"`
	InterfaceScale float64 `json:"interface_scale" min:"0.75" max:"1.25" percent:"multiplier"`

	Fullscreen    bool `json:"fullscreen"`
	Shake         bool `json:"shake"`
	Flashes       bool `json:"flashes"`
	DamageNumbers bool `json:"damage_numbers"`
	PauseOnBlur   bool `json:"pause_on_blur"`
	AutoWave      bool `json:"auto_wave"`
	TutorialDone  bool `json:"tutorial_done"`

	// Keys holds the key of each action that has been rebound. It is never nil when read.
	Keys map[string]string `json:"keys,omitempty"`
	// Character and Difficulty are those last chosen.
	Character  content.ID `json:"character,omitempty"`
	Difficulty content.ID `json:"difficulty,omitempty"`
}

func defaultSettings() Settings {
	return Settings{
		Master: 0.8, Music: 0.7, Effects: 0.8, Brightness: 1, InterfaceScale: 1,
		Shake: true, Flashes: true, DamageNumbers: true, PauseOnBlur: true, Keys: map[string]string{},
	}
}

// inRange returns settings that can be read back, with each number in its bounds and in thousandths.
func (s Settings) inRange() Settings {
	limit := func(value, low, high float64) float64 {
		if math.IsNaN(value) {
			return low
		}
		return math.Round(max(low, min(high, value))*1000) / 1000
	}
	s.Master, s.Music, s.Effects = limit(s.Master, 0, 1), limit(s.Music, 0, 1), limit(s.Effects, 0, 1)
	s.Brightness, s.InterfaceScale = limit(s.Brightness, 0.6, 1.6), limit(s.InterfaceScale, 0.75, 1.25)
	return s
}

type settingsJSON struct {
	Format int `json:"format" min:"1"`
	Settings
}

func decodeSettings(path string, data []byte) (Settings, error) {
	read := settingsJSON{Settings: defaultSettings()}
	if err := decodeJSON(path, data, SettingsFormat, &read); err != nil {
		return Settings{}, err
	}
	return read.Settings, nil
}

func (s *Store) settingsFile() file[Settings] {
	return file[Settings]{path: filepath.Join(s.dir, "settings.json"), limit: jsonfile.MaxBytes, decode: decodeSettings, yields: true}
}

// Settings reads the settings. With no file, and with an error, they are the defaults.
func (s *Store) Settings() (Settings, []string, error) {
	settings, notices, err := s.settingsFile().read()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return defaultSettings(), nil, nil
	case err != nil:
		return defaultSettings(), nil, err
	}
	return settings, notices, nil
}

// SaveSettings writes the settings, with any number that is out of range brought into it.
func (s *Store) SaveSettings(settings Settings) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.settingsFile().writeJSON(settingsJSON{SettingsFormat, settings.inRange()})
}
