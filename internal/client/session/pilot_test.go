package session

import (
	"runtime"
	"testing"
	"time"

	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
)

func TestAWatchedBotPlaysTheGameThatItPlaysUnseenInParallel(t *testing.T) {
	for _, name := range bot.Names() {
		watched, unseen := sit(t, "meek"), sit(t, "meek").Match()
		first, _ := bot.New(name, 3)
		second, _ := bot.New(name, 3)
		watched.HandTo(name, first)
		if err := watched.Do(ecs.Command{Do: ecs.StartWave}); err == nil {
			t.Errorf("%s: the watcher's command was taken", name)
		}
		for !watched.Match().Over() {
			watched.Advance(time.Second)
			runtime.Gosched()
		}
		if unseen.Play(second, match.NoLimit); watched.Match().Hash() != unseen.Hash() {
			t.Errorf("%s played another game when watched", name)
		}
	}
}
