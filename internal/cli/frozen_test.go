package cli

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"testing"

	json "github.com/goccy/go-json"
)

// frozenSamples lists a file of each format that a kind has had, from format 1 up. The tests of each one's package open it.
var frozenSamples = map[string][]string{
	"pack":              {"../content/testdata/format-1/every-field-2.0.json"},
	"script":            {"play/match/testdata/script-2.0.json"},
	"save":              {"play/match/testdata/format-1/undercroft.save.gz", "play/match/testdata/format-2.save.gz"},
	"descent":           {"play/descent/testdata/format-1.descent.gz"},
	"descents":          {"play/store/testdata/format-1/descents.json"},
	"balance_run":       {"lab/balance/testdata/format-1.json", "lab/balance/testdata/format-2.json"},
	"settings":          {"play/store/testdata/format-1/settings.json"},
	"scores":            {"play/store/testdata/format-1/scores.json", "play/store/testdata/format-2/scores.json"},
	"pack_list":         {"play/store/testdata/format-1/packs.json"},
	"unsaved_work":      {"author/edit/testdata/recovery-1.json"},
	"snake_foods":       {"tavern/snake/testdata/format-1.json"},
	"snake_score":       {"play/store/testdata/format-1/snake.json", "play/store/testdata/format-2/snake.json"},
	"connect4_settings": {"tavern/connect4/look/testdata/format1.json"},
	"connect4_save":     {"tavern/connect4/testdata/format1.connect4"},
}

func formatOf(t *testing.T, path string) int {
	t.Helper()
	var file io.Reader = bytes.NewBuffer(readFile(t, path))
	var head struct{ Format int }
	var err error
	if strings.HasSuffix(path, ".gz") {
		file, err = gzip.NewReader(file)
	}
	if err == nil {
		err = json.NewDecoder(file).Decode(&head)
	}
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return head.Format
}

func TestEveryFormatOfEveryFileHasAFrozenSample(t *testing.T) {
	var out bytes.Buffer
	var v versions
	if Run([]string{"version", "--json"}, &out, io.Discard, nil) != 0 || json.Unmarshal(out.Bytes(), &v) != nil || len(v.Formats) != len(frozenSamples) {
		t.Fatalf("the kinds of file are not those that have samples: %s", &out)
	}
	for kind, newest := range v.Formats {
		if len(frozenSamples[kind]) != newest {
			t.Errorf("%s has %d formats and %d samples; freeze a file of each new format", kind, newest, len(frozenSamples[kind]))
		}
		for i, path := range frozenSamples[kind] {
			if got := formatOf(t, "../"+path); got != i+1 {
				t.Errorf("%s has the format %d, not %d", path, got, i+1)
			}
		}
	}
}
