// Package dungeon generates maps and their waves from the definitions in the section "dungeons".
// The same library and order give the same map on every processor.
package dungeon

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
	"crawler/maps/layout"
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

// The fewest and the most entries that a map has.
const (
	MinEntries = 2
	MaxEntries = 4
)

// builder makes one map.
type builder struct {
	Order
	library *content.Library
	def     *content.Dungeon
	m       *content.Map
	// remarks holds the descriptions of the set pieces that the map has.
	remarks []string
	// grid is set once the tiles are finished.
	grid *maps.Grid
	twin func(maps.Tile) maps.Tile
	// taken holds the tiles on which something stands.
	taken []maps.Tile
}

// Generate makes a map that shares nothing with the library. To play it, give it to [content.Library.With].
// It fails only if the order is wrong, and never because of the seed.
func Generate(library *content.Library, order Order) (*content.Map, error) {
	d, err := order.dungeon(library)
	if err != nil {
		return nil, err
	}
	b := builder{Order: order, library: library, def: d}
	b.m = &content.Map{Theme: d.Theme, Rules: d.Rules, Dungeon: d.Underground, Gold: d.Gold, Lives: d.Lives, Kit: slices.Clone(d.Kit)}
	b.m.ID = cmp.Or(order.ID, DefaultID)

	dice := b.dice(layoutStream)
	kind := b.drawLayout(dice)
	site := layout.New(b.spec(kind, dice), dice)
	b.placePieces(site)
	homeless := b.houseDwellers(site)
	b.adopt(site.Finish())
	b.lodge(homeless)
	b.layTraps()
	b.decorate()
	b.name(kind)
	return b.m, nil
}

func (o Order) dungeon(library *content.Library) (*content.Dungeon, error) {
	d := library.Dungeons.Get(o.Dungeon)
	switch {
	case d == nil:
		return nil, fmt.Errorf("there is no dungeon %s", jsonfile.Quote(string(o.Dungeon)))
	case o.MaxEntries != 0 && o.MaxEntries < MinEntries:
		return nil, fmt.Errorf("a generated map has at least %d entries, so they cannot be limited to %d", MinEntries, o.MaxEntries)
	case o.Layout != 0 && o.Layout.String() == "":
		return nil, fmt.Errorf("there is no layout number %d", o.Layout)
	}
	return d, nil
}

// dice returns one of the map's streams. Two dungeons make different maps of the same seed.
func (b *builder) dice(stream uint64) *content.Dice {
	return new(content.NewDice(b.Seed, streamOf(b.def, stream)))
}

// drawLayout draws by weight, among those of the ordered kind if there is one. A kind that the dungeon lacks borrows another's settings.
func (b *builder) drawLayout(dice *content.Dice) content.DungeonLayout {
	choices := slices.DeleteFunc(slices.Clone(b.def.Layouts), func(l content.DungeonLayout) bool { return b.Layout != 0 && l.Layout != b.Layout })
	if len(choices) == 0 {
		borrowed := b.def.Layouts[0]
		borrowed.Layout, borrowed.Names, borrowed.Descriptions = b.Layout, nil, nil
		return borrowed
	}
	total := 0
	for _, l := range choices {
		total += l.Weight
	}
	i := 0
	for roll := dice.Below(total); roll >= choices[i].Weight; i++ {
		roll -= choices[i].Weight
	}
	return choices[i]
}

func (b *builder) spec(l content.DungeonLayout, dice *content.Dice) layout.Spec {
	kinds := map[content.Layout]layout.Kind{
		content.LayoutHalls: layout.Halls, content.LayoutCaves: layout.Caves, content.LayoutBridges: layout.Bridges,
		content.LayoutOpen: layout.Open, content.LayoutRiver: layout.River, content.LayoutRings: layout.Rings,
	}
	most := min(cmp.Or(b.MaxEntries, MaxEntries), MaxEntries)
	return layout.Spec{
		Kind: kinds[l.Layout], Width: b.def.Width, Height: b.def.Height, Entries: MinEntries + dice.Below(most-MinEntries+1),
		Symmetric: dice.Happens(l.Symmetry), TwoFronts: dice.Happens(l.TwoFronts) && !b.OneFront, Water: l.Water.Scale(100, 1).Int(),
	}
}

// adopt gives the map the plan's tiles and routes.
func (b *builder) adopt(plan layout.Plan) {
	b.m.Tiles, b.m.Start, b.twin = plan.Rows, &plan.Start, plan.Twin
	b.grid, _ = maps.ParseGrid(plan.Rows) // a plan's rows are sound
	for _, r := range plan.Routes {
		b.m.Routes = append(b.m.Routes, content.Route{Entry: r.Entry, Via: r.Via, Share: maps.One, Flying: r.Flying})
	}
	b.taken = append(append(b.taken, plan.Start), b.grid.Objectives()...)
	for _, gate := range b.grid.Gates() {
		b.taken = append(b.taken, gate.At)
	}
}

func (b *builder) name(l content.DungeonLayout) {
	dice := b.dice(nameStream)
	b.m.Name = b.def.Name
	if len(l.Names) > 0 {
		b.m.Name = sentence(oneOf(dice, b.def.Epithets), oneOf(dice, l.Names))
	}
	b.m.Description = cmp.Or(sentence(oneOf(dice, l.Descriptions), oneOf(dice, b.remarks)), b.def.Description)
}

func sentence(first, last string) string { return strings.TrimSpace(first + " " + last) }
