package pack

import (
	"slices"
	"strings"
)

// CheckTrusted is [Assets.Check] for a pack whose pictures are known to be sound. It does not read one that is there.
func (a Assets) CheckTrusted(ref string, kind AssetKind) error {
	id, name, _ := strings.Cut(ref, ":")
	if sources := a[id]; kind == picture && strings.HasSuffix(name, ".png") && len(sources) == 1 && sources[0].files != nil {
		if _, listed := slices.BinarySearch(sources[0].names, name); listed {
			return nil
		}
	}
	return a.Check(ref, kind)
}
