package match

import (
	"cmp"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

// ClusterRadius is the size, in tiles, of the circle that counts as one cluster of towers.
const ClusterRadius = 6

// Cluster is the circle whose towers have dealt the most damage. A map on which it deals nearly all has one front.
type Cluster struct {
	At maps.Tile `json:"at"`
	// Share is its part of what all the standing towers have dealt.
	Share maps.Fixed `json:"share"`
}

// HottestCluster tries a circle round every tile. It is the zero value until a tower has dealt damage.
func HottestCluster(w *ecs.World) (hottest Cluster) {
	dealt, total := map[maps.Tile]maps.Fixed{}, maps.Fixed(0)
	for _, tower := range w.All(components.Tower) {
		at, damage := tower.Tile(), tower.Fighter().Dealt
		total = total.Add(damage)
		for y := -ClusterRadius; y <= ClusterRadius && damage > 0; y++ {
			for x := -ClusterRadius; x <= ClusterRadius; x++ {
				if centre := (maps.Tile{X: at.X + x, Y: at.Y + y}); x*x+y*y <= ClusterRadius*ClusterRadius && w.Grid().Contains(centre) {
					dealt[centre] = dealt[centre].Add(damage)
				}
			}
		}
	}
	var most maps.Fixed
	for at, damage := range dealt {
		if cmp.Or(cmp.Compare(damage, most), hottest.At.Y-at.Y, hottest.At.X-at.X) > 0 {
			hottest, most = Cluster{at, damage.Div(total)}, damage
		}
	}
	return hottest
}
