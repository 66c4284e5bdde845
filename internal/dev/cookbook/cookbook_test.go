package cookbook

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"crawler/content"
)

// trials holds the test of each recipe in a folder, by the name of its file.
type trials map[string]func(*testing.T)

var groups = map[string]trials{"towers": towerTrials, "statuses": statusTrials, "enemies": enemyTrials, "maps": mapTrials, "game": gameTrials}

// recipes lists the files in the pack's folders. Those beside pack.json only set the stage.
func recipes(t *testing.T) []string {
	files, err := fs.Glob(os.DirFS(packPath), "*/*.json")
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestEachRecipeDoesWhatItSays(t *testing.T) {
	for _, file := range recipes(t) {
		name := strings.TrimSuffix(file, ".json")
		if trial := groups[path.Dir(name)][path.Base(name)]; trial != nil {
			t.Run(name, trial)
		} else {
			t.Errorf("%s has no test", file)
		}
	}
	tested := 0
	for _, group := range groups {
		tested += len(group)
	}
	equal(t, "recipes, one for each test", len(recipes(t)), tested)
}

func TestThePackHasNoWarning(t *testing.T) {
	if err := content.Check(packPath); err != nil {
		t.Error(err)
	}
}
