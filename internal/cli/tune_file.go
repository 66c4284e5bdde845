package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"crawler/content"
)

// checkTuneOut refuses a file that is any part of the input, or that could not be written.
func checkTuneOut(out string, packs []string) error {
	if out == "" {
		return wrongCallf("tune needs --out with the JSON file to write")
	}
	for _, pack := range packs {
		if sameFile(out, pack) {
			return wrongCallf("--out would overwrite the pack %s, which is being tuned; name another file", pack)
		}
		if insideFolder(out, pack) {
			return wrongCallf("--out lies inside the pack %s, which is being tuned; name a file outside it", pack)
		}
	}
	// A zip would not load, and the others may belong to a pack of one file, whose pictures and sounds lie beside it.
	if slices.Contains([]string{".zip", ".png", ".wav", ".ogg"}, strings.ToLower(filepath.Ext(out))) {
		return wrongCallf("--out must name a JSON file, such as tuned.json")
	}
	return checkWritable(out)
}

// reviewTuned loads the new pack as its user will, and tells of the other maps that it changes.
func (a *app) reviewTuned(out string, input *content.Library, field content.ID) {
	if slices.ContainsFunc(append([]string{out}, a.shared.packs...), func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || !info.Mode().IsRegular() && !info.IsDir()
	}) {
		return // A pipe cannot be read twice.
	}
	tuned, err := a.loadAgainst(out, input)
	if err != nil {
		a.notify("the packs no longer load with "+out+":", err.Error())
		return
	}
	var others []string
	for _, m := range input.Maps.All() {
		is := tuned.Maps.Get(m.ID)
		if m.ID != field && is != nil && !slices.Equal(tuned.Waves.GetOrFirst(is.Waves).Tuning, input.Waves.GetOrFirst(m.Waves).Tuning) {
			others = append(others, string(m.ID))
		}
	}
	if others != nil {
		a.notify("the pack also changes the maps that play or inherit these waves: " + strings.Join(others, ", "))
	}
}
