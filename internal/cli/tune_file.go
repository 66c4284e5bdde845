package cli

import (
	"path/filepath"
	"slices"
	"strings"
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
