package workshop

import (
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

func newEvidence() desk.Evidence { return panel.New() }
