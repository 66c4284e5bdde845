// Package desk is what the workshop's tabs share: the pack being edited, what it loads to, and the way from one tab to another.
package desk

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/play/match"
)

// Tab is one page of the workshop.
type Tab interface {
	// Name is what its button says.
	Name() string
	// Draw draws it, and acts on the input.
	Draw(s *shell.Shell, d *Desk, room gfx.Rect)
	// Show goes to a place in the pack, or reports false if another tab should. The tabs are asked in order.
	Show(d *Desk, at edit.Place) bool
}

// Evidence is the panel beside every tab, in which bots play the pack.
type Evidence interface {
	// Update is called in each frame in which the panel is open.
	Update(s *shell.Shell, d *Desk)
	// Draw draws the panel's contents.
	Draw(s *shell.Shell, d *Desk, room gfx.Rect)
	// DrawHeat draws over the ground of the current map. corner is the rectangle of its first tile, and hover allows a tooltip.
	DrawHeat(s *shell.Shell, d *Desk, corner gfx.Rect, hover bool)
	// Setup returns the game that the bots play, or false if there is no map or no hero.
	Setup(d *Desk) (ecs.Setup, bool)
	// Stop ends the bots' games, until the next Update.
	Stop()
}

// Frame is what a Desk asks of the screen around the tabs.
type Frame interface {
	// Go turns to the tab that shows a place.
	Go(at edit.Place)
	// Play goes to a game that is never saved or scored. Leaving it comes back to the workshop.
	Play(s *shell.Shell, m *match.Match)
}

// Desk is the state of the workshop.
type Desk struct {
	Frame
	// Pack is edited directly, and loaded again in the background.
	Pack *edit.Pack
	// Library is the latest that loaded, or Base while none has. Base is the game without the pack.
	Library, Base *content.Library
	// Problems are those of the latest load, errors first.
	Problems []edit.Problem
	// Map is the map in hand, or "" if the pack has none, and Wave the wave that is selected.
	Map  content.ID
	Wave int
	// Evidence is nil while its panel is folded away.
	Evidence Evidence

	latest *edit.Result
}

// TakeLoad takes the result of the background load, if there is a new one.
func (d *Desk) TakeLoad() {
	latest, good := d.Pack.Loaded()
	if latest == d.latest {
		return
	}
	if d.latest = latest; good != nil {
		d.Library = good.Library
	}
	d.Problems = nil
	for _, warnings := range [...]bool{false, true} {
		d.Problems = append(d.Problems, slices.DeleteFunc(slices.Clone(latest.Problems), func(p edit.Problem) bool { return p.Warning != warnings })...)
	}
}

// Opening reports whether the first load is still under way.
func (d *Desk) Opening() bool { return d.latest == nil }

// Checked reports whether Problems are those of the pack as it is now.
func (d *Desk) Checked() bool { return d.latest != nil && d.latest.Revision == d.Pack.Revision() }

// Broken reports whether the latest load had errors, so that Library is older.
func (d *Desk) Broken() bool { return d.latest != nil && d.latest.Library == nil }

// Failing reports whether the latest load had an error. A game with no hero has one, though it loads.
func (d *Desk) Failing() bool { return len(d.Problems) > 0 && !d.Problems[0].Warning }

// Fresh reports whether Library is the pack as it is now.
func (d *Desk) Fresh() bool { return d.Checked() && !d.Broken() }

// ProblemsAt lists the problems at or under a place. With no id, it lists those of a whole section.
func (d *Desk) ProblemsAt(at edit.Place) (found []edit.Problem) {
	for _, p := range d.Problems {
		if p.Placed && (at.Holds(p.At) || at.ID == "" && at.Path == nil && at.Section == p.At.Section) {
			found = append(found, p)
		}
	}
	return found
}

// Icon returns one of the workshop's own pictures.
func Icon(name string) content.Ref { return content.Ref("base:art/workshop/" + name + ".png") }

// Text returns the string, number or bool at a place as it is written, or "".
func Text(pack *edit.Pack, at edit.Place) string {
	if n := pack.Get(at); n != nil {
		return n.Text
	}
	return ""
}

// StandsAlone reports whether the pack is a game of its own.
func (d *Desk) StandsAlone() bool { return Text(d.Pack, edit.Manifest.In("base")) == "false" }
