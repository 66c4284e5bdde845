package field

import (
	"cmp"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/maps"
)

// Partner is a standing tower that combines with another, through a status.
type Partner struct {
	From, To maps.Point
	Status   *content.Status
}

// maxPartners keeps a block of twenty from turning into a web of lines.
const maxPartners = 5

// Partners lists the nearest towers that would combine with one at a place. Their ranges must overlap well.
func Partners(w *ecs.World, tower *content.Tower, at maps.Point) (found []Partner) {
	own := w.Library().TraitsOf(tower)
	for _, e := range w.All(components.Tower) {
		other := e.Def().Tower
		if e.At() == at || !at.Within(e.At(), max(tower.Range, other.Range)+min(tower.Range, other.Range)/2) {
			continue
		}
		theirs := w.Library().TraitsOf(other)
		// Two of a kind that set each other off gain nothing that one would not.
		if reactions := append(own.SetsUp(theirs), theirs.SetsUp(own)...); len(reactions) > 0 && other != tower {
			found = append(found, Partner{at, e.At(), reactions[0].Status})
		}
	}
	slices.SortStableFunc(found, func(a, b Partner) int { return cmp.Compare(at.Distance(a.To), at.Distance(b.To)) })
	return found[:min(len(found), maxPartners)]
}

// drawPartners joins each partner to its tower, and puts the icon of the status that they share over it.
func (v *View) drawPartners(partners []Partner) {
	line := max(1.8, v.px(0.07))
	for _, p := range partners {
		from, to := v.screen(vec(p.From)), v.screen(vec(p.To))
		v.canvas.Line(from, to, line*2.4, ui.Night.Fade(0.7))
		v.canvas.Line(from, to, line, statusColor(p.Status))
	}
	for _, p := range partners {
		at, radius := v.screen(vec(p.To).Up(0.85)), max(7, v.px(0.3))
		v.canvas.Pie(at, radius+line, 1, statusColor(p.Status))
		v.canvas.Pie(at, radius, 1, ui.Night.Mix(statusColor(p.Status), 0.35))
		if r := gfx.Around(at, 1.6*radius, 1.6*radius); p.Status.Graphic != "" {
			v.canvas.Picture(p.Status.Graphic, r, gfx.White)
		} else {
			ui.Initial(v.canvas, r, p.Status.Name, statusColor(p.Status))
		}
	}
}
