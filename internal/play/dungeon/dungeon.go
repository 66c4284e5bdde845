// Package dungeon generates maps and their waves from the definitions in the section "dungeons".
// The same library and order give the same map on every processor.
package dungeon

import (
	"cmp"
	"fmt"
	"strings"

	"crawler/content"
	"crawler/maps"
)

// DefaultID is the id of a generated map and of its waves, unless the order gives another.
const DefaultID content.ID = "generated"

// Order says what to generate.
type Order struct {
	Dungeon content.ID
	Seed    uint64
	// ID is the id that the map and its waves get.
	ID content.ID
	// Layout asks for one kind of ground plan. Without one, it is drawn from the dungeon's.
	Layout content.Layout
	// MaxEntries limits the entries, of which a map has from two to four. Zero sets no limit.
	MaxEntries int
	// OneFront keeps the map to one objective.
	OneFront bool
	// Pedlar lets in the dwellers that sell things.
	Pedlar bool
}

// Generate makes a map, which shares nothing that its caller would change. To play it, give it to [content.Library.With].
func Generate(library *content.Library, order Order) (*content.Map, error) {
	d := library.Dungeons.Get(order.Dungeon)
	if d == nil {
		return nil, fmt.Errorf("there is no dungeon %q", order.Dungeon)
	}
	m := &content.Map{Theme: d.Theme, Rules: d.Rules, Dungeon: d.Underground, Gold: d.Gold, Lives: d.Lives, Kit: d.Kit}
	m.ID, m.Name = cmp.Or(order.ID, DefaultID), d.Name
	dice := content.NewDice(order.Seed, 0)
	rows := make([][]byte, d.Height)
	for y := range rows {
		rows[y] = []byte(strings.Repeat("#", d.Width))
		if y > 1 && y < d.Height-2 {
			copy(rows[y][2:], strings.Repeat("_", d.Width-4))
		}
	}
	top, bottom := 4+dice.Below(3), d.Height-5-dice.Below(3)
	turns := []maps.Tile{{X: 4, Y: top}, {X: 4, Y: bottom}}
	turns = append(turns, maps.Tile{X: 4, Y: d.Height / 2}, maps.Tile{X: 12, Y: d.Height / 2}, maps.Tile{X: 12, Y: top}, maps.Tile{X: 22, Y: top},
		maps.Tile{X: 22, Y: bottom}, maps.Tile{X: 33, Y: bottom}, maps.Tile{X: 33, Y: top})
	for i := 1; i < len(turns); i++ {
		a, b := turns[i-1], turns[i]
		for y := min(a.Y, b.Y) - 1; y <= max(a.Y, b.Y)+1; y++ {
			for x := min(a.X, b.X) - 1; x <= max(a.X, b.X)+1; x++ {
				rows[y][x] = '.'
			}
		}
	}
	rows[top][4], rows[bottom][4], rows[top][33] = '1', '2', 'O'
	for _, row := range rows {
		m.Tiles = append(m.Tiles, string(row))
	}
	return m, nil
}
