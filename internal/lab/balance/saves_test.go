package balance

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
)

func saveOf(t *testing.T, library *content.Library, name string, hero content.ID, seed uint64, until content.Tick) []byte {
	t.Helper()
	setup := testpack.Setup(seed)
	setup.Character = hero
	game, err := match.New(library, setup)
	if err != nil {
		t.Fatal(err)
	}
	player, _ := bot.New(name, seed)
	game.Play(player, until)
	data, err := game.Record().Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func reportOn(t *testing.T, files map[string][]byte) *Report {
	t.Helper()
	s := SavesStudy{Read: func(file string) (*match.Record, error) { return match.Decode(files[file], nil) }}
	for name := range files {
		s.Files = append(s.Files, name)
	}
	slices.Sort(s.Files)
	report, err := s.Play(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestSavedGamesAreReportedAsTheSameBotGamesAre(t *testing.T) {
	s := study(t, "random", 2, stocked+"waves.waves {count: 2}")
	got := reportOn(t, map[string][]byte{"a": saveOf(t, s.Library, "random", "", 1, match.NoLimit), "b": saveOf(t, s.Library, "random", "", 2, match.NoLimit)})
	if want := play(t, s).Report(); !reflect.DeepEqual(got.Summary, want.Summary) || !reflect.DeepEqual(got.Choices, want.Choices) {
		t.Errorf("got %+v, want %+v", got.Summary, want.Summary)
	}
	if l := got.Saves.Likeness; got.Saves.MostLike != "random" || l[0].Distance != 0 || l[1].Distance == 0 {
		t.Errorf("got %+v", l)
	}
}

func TestAFolderOfAllSortsIsSortedOut(t *testing.T) {
	library := testpack.Library(t, lane, skirmish+"\nmaps.field {lives: 20}\ncharacters.twin {hp: 9, towers: [pin]}")
	whole := saveOf(t, library, "greedy", "", 1, match.NoLimit)
	report := reportOn(t, map[string][]byte{
		"won": whole, "its autosave": saveOf(t, library, "greedy", "", 1, 120), "going on": saveOf(t, library, "greedy", "", 2, 120),
		"twin": saveOf(t, library, "greedy", "twin", 3, match.NoLimit), "unplayed": saveOf(t, library, "greedy", "", 4, 0),
		"cut": whole[:len(whole)/2], "notes": []byte("hello"), "stranger": saveOf(t, study(t, "", 0, "").Library, "greedy", "", 1, match.NoLimit),
	})
	reasons := map[string]string{"its autosave": "same game as won", "unplayed": "no wave", "cut": "cut off", "notes": "not a Crawler save", "stranger": "other packs"}
	for _, s := range report.Saves.Skipped {
		if reasons[s.File] == "" || !strings.Contains(s.Reason, reasons[s.File]) {
			t.Errorf("%+v", s)
		}
	}
	if report.Games != 3 || report.WinRate != 1 || report.Saves.InProgress != 1 || len(report.Cells) != 2 || report.Waves[1].Survival != 1 || len(ofKind(report.Findings, stalledGames)) > 0 {
		t.Errorf("%+v, %+v", report.Score, report.Saves)
	}
}

func TestASaveOfRelease1IsReportedAndItsGoldAddsUp(t *testing.T) {
	data, err := os.ReadFile("../../play/match/testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	record, err := match.Decode(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	game, _ := record.Resume()
	report, end := reportOn(t, map[string][]byte{"old": data}), game.World().Ledger()
	if e := report.Economy; report.Saves.Approximate != 1 || e.Held != end.Gold || len(e.Waves) != end.Wave+1 || e.SpentOn.Towers == 0 || report.Ticks != end.Tick {
		t.Errorf("%+v, from %+v", e, end)
	}
}
