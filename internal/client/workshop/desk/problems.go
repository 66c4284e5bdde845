package desk

import (
	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/draft"
	"crawler/internal/format/jsonfile"
)

// Message words a problem as a sentence.
func Message(p edit.Problem) string {
	return words.Sentence(jsonfile.Harmless(draft.ForTheMouse(p.Message)))
}

// Tint is the colour of an error or of a warning.
func Tint(p edit.Problem) gfx.Color {
	if p.Warning {
		return ui.Gold
	}
	return ui.Red
}

// ProblemIcon is the picture of an error or of a warning.
func ProblemIcon(p edit.Problem) content.Ref {
	if p.Warning {
		return Icon("warning")
	}
	return Icon("error")
}

// PlaceOf returns a problem's place. That of a map's tile ends in its row and its column.
func PlaceOf(p edit.Problem) edit.Place {
	if p.At.Section == "maps" && len(p.At.Path) == 2 && p.At.Path[0] == "tiles" {
		return p.At.In(p.Letter)
	}
	return p.At
}
