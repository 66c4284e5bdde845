package cli

import (
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/systems"
)

func TestTheShellIsOfferedWhatEachPlaceTakes(t *testing.T) {
	const files, noFiles, folders = ":0", ":4", ":16"
	for line, want := range map[string]string{
		"--map under":                           "undercroft " + noFiles,
		"sim --pack PACK --map corr":            "corridor " + noFiles,
		"sim --pack missing --map under":        "undercroft " + noFiles,
		"tune --character ward":                 "warden " + noFiles,
		"waves --difficulty h":                  "hard " + noFiles,
		"waves --pack PACK --waves walke":       "walker " + noFiles,
		"--bot p":                               "planner " + noFiles,
		"balance --bot g":                       "greedy " + noFiles,
		"balance --pack PACK --ban ballista,pi": "ballista,pin " + noFiles,
		"connect4 --look n":                     "neon " + noFiles,
		"connect4 --opponent m":                 "medium " + noFiles,
		"show tow":                              "towers " + noFiles,
		"show difficulties e":                   "easy " + noFiles,
		"show nonsense ":                        noFiles,
		"show towers ballista ":                 noFiles,
		"map export under":                      "undercroft " + noFiles,
		"map route under":                       "undercroft " + files,
		"sim --ticks ":                          noFiles,
		"sim --script ":                         files,
		"sim --pack ":                           files,
		"sim ":                                  noFiles,
		"replay ":                               files,
		"check a b ":                            files,
		"new ":                                  folders,
	} {
		args := strings.Split("__completeNoDesc "+strings.ReplaceAll(line, "PACK", provingGround), " ")
		if code, stdout, _ := run(args...); code != exitOK || strings.Join(strings.Fields(stdout), " ") != want {
			t.Errorf("%q: exit %d, offered %q; want %q", line, code, stdout, want)
		}
	}
}

func TestTheCompletionScriptGoesToStandardOutput(t *testing.T) {
	if code, stdout, _ := run("completion", "bash"); code != exitOK || !strings.Contains(stdout, "__start_crawler") {
		t.Errorf("exit %d: %.80q", code, stdout)
	}
}

func TestTheVersionIsTheSameByCommandAndByFlag(t *testing.T) {
	for _, way := range []string{"version", "--version"} {
		if _, text, _ := run(way); !strings.HasPrefix(text, "crawler "+Version+" (") {
			t.Errorf("%s printed %q", way, text)
		}
		var got versions
		_, text, _ := run(way, "--json")
		if err := json.Unmarshal([]byte(text), &got); err != nil || got.Version != Version || got.Rules != systems.Revision || got.Formats["save"] < 1 {
			t.Errorf("%s --json printed %s (%v)", way, text, err)
		}
	}
}
