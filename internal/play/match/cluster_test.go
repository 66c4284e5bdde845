package match

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

func TestTheHottestClusterIsACircleThatNeedNotBeCentredOnATower(t *testing.T) {
	w := must.Get(ecs.New(testpack.Base(t), ecs.Setup{Difficulty: "normal"}))
	same(t, "with no towers", HottestCluster(w), Cluster{})
	for x, dealt := range []int{2: 30, 14: 30, 40: 40} {
		if dealt > 0 {
			at := maps.Tile{X: x, Y: 9}
			w.Spawn(components.Tower, "ballista", components.Player, at.Centre(), ecs.Unscaled()).Fighter().Dealt = maps.Whole(dealt)
		}
	}
	w.Flush()
	same(t, "the cluster", HottestCluster(w), Cluster{maps.Tile{X: 8, Y: 9}, 60 * maps.One / 100})
}
