package store

import (
	"math"
	"path/filepath"
	"reflect"

	json "github.com/goccy/go-json"
	"github.com/tailscale/hujson"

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
	// MazingOffered is set once the lesson on mazing has been offered or begun.
	MazingOffered bool `json:"mazing_offered,omitzero"`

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

var settingsShape = jsonfile.Describe(reflect.TypeFor[settingsJSON](), nil)

func (s *Store) settingsFile() handFile[Settings] {
	return handFile[Settings]{
		path: filepath.Join(s.dir, "settings.json"), format: SettingsFormat,
		defaults: defaultSettings, decode: decodeSettings, salvage: salvageSettings,
	}
}

func decodeSettings(r *jsonfile.Reader, root *jsonfile.Node, into *Settings) {
	r.Check(root, settingsShape, "the file")
	read := settingsJSON{Settings: *into}
	read.Keys = nil
	r.Fill(root, settingsShape, &read)
	for action, key := range read.Keys {
		if key != "" { // A bad one is read as none.
			into.Keys[action] = key
		}
	}
	read.Keys = into.Keys
	*into = read.Settings
}

// salvageSettings reads each `"key": value` that is good by itself.
func salvageSettings(tokens []string, into *Settings) {
	tokens = append(tokens, "}", "}")
	inner := ""
	read := func(text string) {
		r := jsonfile.NewReader()
		if root := r.Parse("", []byte("{"+text+"}")); root != nil {
			decodeSettings(r, root, into)
		}
	}
	for i := 0; i+4 < len(tokens); i++ {
		key, value, next := tokens[i], tokens[i+2], tokens[i+3]
		if next == "," {
			next = tokens[i+4]
		}
		switch {
		case key == "}":
			inner = ""
		case tokens[i+1] != ":":
		case next[0] >= '0' && next[0] <= '9': // "0,5" is not 0.
		case value == "{":
			inner = key
		case inner != "" && value[0] == '"': // Any other value shows that the end of the keys was left out.
			read(inner + ":{" + key + ":" + value + "}")
		default:
			read(key + ":" + value)
		}
	}
}

// Settings reads the settings. A value with a mistake has its default, and a notice.
// With no file, and with an error, all are the defaults.
func (s *Store) Settings() (Settings, []string, error) { return s.settingsFile().read() }

// ChangeSettings writes the values that differ between from and to, each brought into its range.
// The rest of the file stays as it is, whatever another copy or an editor has since done to it.
func (s *Store) ChangeSettings(from, to Settings) error {
	patch := func(root *hujson.Object) { patchObject(root, from.plain(), to.plain()) }
	return s.locked(func() error {
		stored, _, err := s.Settings()
		if err != nil {
			return err
		}
		// Where there is no file to patch, what could be read is patched and written whole.
		whole, r := defaultSettings(), jsonfile.NewReader()
		patched, _ := editJSON(literalOf(stored.inRange()), patch)
		decodeSettings(r, r.Parse("", patched), &whole)
		return s.settingsFile().write(patch, settingsJSON{SettingsFormat, whole})
	})
}

// plain returns the settings as JSON has them.
func (s Settings) plain() (object map[string]any) {
	_ = json.Unmarshal(literalOf(s.inRange()), &object) // It was just encoded.
	return object
}
