package cookbook

import (
	"io/fs"
	"os"
	"path"
	"regexp"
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

// A recipe is copied as one file, so it may name nothing of another's, nor take another's id.
// One that replaced a base definition would have a warning.
func TestEachRecipeStandsAlone(t *testing.T) {
	owners, id := map[string]string{}, regexp.MustCompile(`"id": "(\w+)"`)
	for _, top := range []string{"../../../content/base", packPath} {
		flat, _ := fs.Glob(os.DirFS(top), "*.json")
		nested, _ := fs.Glob(os.DirFS(top), "*/*.json")
		for _, file := range append(flat, nested...) {
			owner := "the base pack"
			if top == packPath {
				owner = file
			}
			for _, match := range id.FindAllStringSubmatch(read(t, top, file), -1) {
				if other, taken := owners[match[1]]; taken && other != owner && other != "the base pack" {
					t.Errorf("%s takes the id %q of %s", owner, match[1], other)
				}
				owners[match[1]] = owner
			}
		}
	}
	for _, file := range recipes(t) {
		for _, match := range regexp.MustCompile(`["'](\w+)["'][^:]`).FindAllStringSubmatch(read(t, packPath, file), -1) {
			if owner, known := owners[match[1]]; known && owner != file && owner != "the base pack" {
				t.Errorf("%s needs the %q of %s", file, match[1], owner)
			}
		}
	}
}
