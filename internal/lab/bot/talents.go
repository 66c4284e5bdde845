package bot

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/ecs"
)

// learn makes a choice of talents as soon as there is one, by taste.
func (t temper) learn(w *ecs.World) []ecs.Command {
	choice := w.OpenChoice()
	if choice == nil {
		return nil
	}
	liked := slices.MaxFunc(choice.Choices, func(a, b content.ID) int { return cmp.Compare(t.taste(a), t.taste(b)) })
	return allowed(w, ecs.Command{Do: ecs.Learn, Talent: liked})
}
