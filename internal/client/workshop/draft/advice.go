package draft

import "strings"

// ForTheMouse rewords a check's advice about a map's letters for an author who has tools instead.
func ForTheMouse(message string) string {
	return strings.NewReplacer(
		"mark one with a digit from 1 to 9", "place one with the Entry tool",
		"mark one with the letter O", "place one with the Objective tool",
	).Replace(message)
}
