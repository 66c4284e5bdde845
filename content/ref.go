package content

import "strings"

// Ref refers to an asset in a pack, or to a web page, which the game never fetches.
// Once loaded, an asset's Ref is "pack:path", with forward slashes.
type Ref string

// web reports whether the Ref is a web address.
func (r Ref) web() bool {
	lower := strings.ToLower(string(r))
	return strings.HasPrefix(lower, "http://") || strings.HasPrefix(lower, "https://")
}

// Synthesised returns the name in a "base:sound/NAME" Ref: a sound that the game makes itself.
func (r Ref) Synthesised() (name string, ok bool) { return strings.CutPrefix(string(r), "base:sound/") }
