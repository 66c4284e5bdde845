package content

import (
	"fmt"
	"slices"
)

// warnOfDescents names the parts of a descent that can never come into play, and starts that are helpless against flyers.
func (r *review) warnOfDescents() {
	l := r.library
	for _, d := range l.Descents.All() {
		warn := func(path, format string, args ...any) { r.warn([2]any{d, path}, r.place(d, path), format, args...) }
		for i, door := range d.Doors {
			// An heir with fewer floors inherits doors that it has no use for.
			if door.From > d.Depth() && l.ParentOf(d) == "" {
				warn(fmt.Sprintf("doors[%d].from", i), "the door %q is never offered, as the last floor is %d", door.Name, d.Depth())
			}
		}
		for i, tier := range d.Tiers {
			if tier.Peril > len(d.Perils) {
				warn(fmt.Sprintf("tiers[%d].peril", i), "the tier %q can never be earned, as the highest peril is %d", tier.Name, len(d.Perils))
			}
		}
		for i, start := range d.Starts {
			aloft := func(id ID) bool { return l.Towers.Get(id).ReachesFlyers() }
			if !slices.ContainsFunc(start.Towers, aloft) && !l.Characters.Get(start.Character).ReachesFlyers() {
				warn(fmt.Sprintf("starts[%d].towers", i), "neither %s nor any of these towers can reach flyers", quoted(start.Character))
			}
		}
		top := len(l.Rules.GetOrFirst(d.Rules).Hero.Levels) + 1
		for i, act := range d.Acts {
			for k, floor := range act.Floors {
				if floor.Par.Level > top {
					warn(fmt.Sprintf("acts[%d].floors[%d].par.level", i, k), "the rules have no level %d, so the proof plays at level %d", floor.Par.Level, top)
				}
			}
		}
	}
}
