package menus

import (
	"fmt"
	"strings"
	"testing"

	"crawler/internal/dev/testpack"
)

func TestTheCodexDrawsEachTowerOnceInItsTreeAndTotemsLast(t *testing.T) {
	l := testpack.Library(t, "1....O\nH.....", `
		towers.a_totem {}
		enemies.walker {towers: [a_totem]}
		characters.hero {towers: [pin, post]}
		towers.pin {upgrades: [left, right]}
		towers.left {upgrades: [both]}
		towers.right {upgrades: [both]}
		towers.both {upgrades: [fourth]}
		towers.fourth {upgrades: [fifth]}
		towers.fifth {}`)
	var got []string
	for _, n := range towerTrees(l) {
		got = append(got, fmt.Sprintf("%s %d,%d", n.tower.ID, n.column, n.row))
	}
	if want := "pin 0,0 | left 1,0 | both 2,0 | fourth 3,0 | fifth 0,1 | right 1,2 | post 0,3 | a_totem 0,4"; strings.Join(got, " | ") != want {
		t.Errorf("got %q", got)
	}

	base := testpack.Base(t)
	nodes := towerTrees(base)
	if len(nodes) != len(base.Towers.All()) || nodes[0].planted || !nodes[len(nodes)-1].planted {
		t.Errorf("%d towers, from %s to %s", len(nodes), nodes[0].tower.ID, nodes[len(nodes)-1].tower.ID)
	}
}
