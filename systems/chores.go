package systems

import (
	"crawler/components"
	"crawler/ecs"
	"crawler/internal/work"
)

// remind notes that an entity may need a chore.
func remind(w *ecs.World, e *ecs.Entity, chore work.Chore) {
	work.Of(w).Lists[e.Kind()].Remind(e.ID(), chore)
}

// attend calls do, in id order, for each entity of a kind that may need a chore, and keeps the chore if do says so.
func attend(w *ecs.World, kind components.Kind, chore work.Chore, do func(*ecs.World, *ecs.Entity) (again bool)) {
	if list := &work.Of(w).Lists[kind]; list.Due(chore) {
		all := w.All(kind)
		list.Attend(chore, func(i int) bool { return do(w, all[i]) })
	}
}
