package systems

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// rememberedLeaks bounds the ledger in a game whose leaks cost nothing.
const rememberedLeaks = 200

// leak charges lives for an enemy that has reached the end of its way.
func leak(w *ecs.World, e *ecs.Entity) {
	l, route, health := w.Ledger(), e.Route(), e.Health()
	lives := e.Def().Enemy.Leak
	broods := l.RunningWave(route.Wave).Broods
	for n := route.Brood; n > 0; n = broods[n-1].Parent {
		lives = min(lives, broods[n-1].Lives)
	}
	for n := route.Brood; n > 0; n = broods[n-1].Parent {
		broods[n-1].Lives -= lives
	}
	l.Lives, l.Leaks = max(0, l.Lives-lives), l.Leaks+1
	l.Leaked = append(l.Leaked, ecs.Leak{
		Wave: route.Wave, Enemy: e.Def().ID, Lane: int(route.Lane), Lives: lives,
		Health: health.Now, MaxHealth: health.Max, Armored: health.Armored, Resisted: health.Resisted,
	})
	event := w.Report(ecs.Leaked, e)
	event.Amount, event.Wave, event.Lane = maps.Whole(lives), route.Wave, int(route.Lane)
	raise(w, content.OnLeak, e, 0)
	remove(w, e)
}

func forgetOldLeaks(l *ecs.Ledger) {
	if len(l.Leaked) > rememberedLeaks {
		l.Leaked = slices.Delete(l.Leaked, 0, len(l.Leaked)-rememberedLeaks)
	}
}

// heirsOf returns the number of the brood that a dead enemy leaves behind.
func heirsOf(w *ecs.World, dead *ecs.Entity) int {
	if route := dead.Route(); route.Heirs == 0 {
		wave := w.Ledger().RunningWave(route.Wave)
		wave.Broods = append(wave.Broods, ecs.Brood{Lives: dead.Def().Enemy.Leak, Parent: route.Brood})
		route.Heirs = len(wave.Broods)
	}
	return dead.Route().Heirs
}
