package workshop

import (
	"crawler/internal/author/edit"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/client/workshop/forms"
	"crawler/internal/client/workshop/mapedit"
	"crawler/internal/client/workshop/panel"
	"crawler/internal/client/workshop/waves"
)

// newTabs lists the tabs in the order in which they are asked to show a place.
func newTabs() []desk.Tab {
	return []desk.Tab{
		mapedit.New(),
		waves.New(),
		forms.New(),
	}
}

// tabOf is the index of the tab that bears the mark of a problem at a place.
func tabOf(at edit.Place) int {
	switch at.Section {
	case "maps":
		return 0
	case "waves":
		return 1
	}
	return 2
}

func newEvidence() desk.Evidence { return panel.New() }
