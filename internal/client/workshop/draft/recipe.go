package draft

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"crawler/content"
	"crawler/internal/author"
	"crawler/internal/author/edit"
	"crawler/internal/format/jsonfile"
	"crawler/internal/play/dungeon"
)

// Source is what a new map starts from.
type Source uint8

// The sources.
const (
	FromBlank Source = iota
	FromCopy
	FromDungeon
)

// Recipe is the author's choices for a new map. Only those of its source count.
type Recipe struct {
	From          Source
	Width, Height int
	Theme         content.ID
	Map           content.ID
	Dungeon       content.ID
	Seed          int
}

// Origin is a map that has been made from a recipe, and is not in the pack yet.
type Origin struct {
	// Map has its grid, so it can be drawn.
	Map  *content.Map
	from Source
	// waves is a generated map's own set, and otherwise the one to copy.
	waves *content.WaveSet
}

// Make follows the recipe, with the definitions of a library or else those of the base. Any goroutine may call it.
func (r Recipe) Make(library, base *content.Library) (Origin, error) {
	switch r.From {
	case FromCopy:
		if library.Maps.Get(r.Map) == nil {
			library = base
		}
		m := library.Maps.Get(r.Map)
		if m == nil {
			return Origin{}, fmt.Errorf("the map %s cannot be copied until the pack's errors are mended", jsonfile.Quote(string(r.Map)))
		}
		return Origin{m, r.From, library.Waves.GetOrFirst(m.Waves)}, nil
	case FromDungeon:
		if library.Dungeons.Get(r.Dungeon) == nil {
			library = base
		}
		order := dungeon.Order{Dungeon: r.Dungeon, Seed: uint64(r.Seed), Pedlar: true}
		m, err := dungeon.Generate(library, order)
		if err != nil {
			return Origin{}, err
		}
		waves, err := dungeon.Waves(library, order)
		return Origin{m.Drafted(), r.From, waves}, err
	default:
		m := &content.Map{Tiles: Blank(r.Width, r.Height).Rows(), Theme: r.Theme}
		return Origin{m.Drafted(), r.From, base.Waves.GetOrFirst("")}, nil
	}
}

// Name is the map's name unless the author gives it another.
func (o Origin) Name() string {
	switch {
	case o.Map == nil || o.from == FromBlank:
		return "New map"
	case o.from == FromCopy:
		return o.Map.Name + " II"
	}
	return o.Map.Name
}

// AddTo writes the map and a wave set of its own into a pack, as one step, and returns the map's id.
// In a game of its own, a blank map's waves send the pack's first enemy, if it has one.
func (o Origin) AddTo(pack *edit.Pack, name string, standsAlone bool) (content.ID, error) {
	name = cmp.Or(name, o.Name())
	id := pack.FreeID("maps", strings.ReplaceAll(author.IDFor(strings.ToLower(name)), "-", "_"))
	waves, at := pack.FreeID("waves", id), edit.At("maps", id)
	return content.ID(id), pack.Do("Add the map "+name, at, func() error {
		var err error
		switch o.from {
		case FromCopy:
			err = pack.Copy("maps", string(o.Map.ID), id)
		case FromDungeon:
			err = pack.Add("maps", id, o.Map)
		default:
			err = pack.Add("maps", id, struct {
				Name  string     `json:"name"`
				Theme content.ID `json:"theme,omitempty"`
				Waves string     `json:"waves"`
				Tiles []string   `json:"tiles"`
			}{name, o.Map.Theme, waves, o.Map.Tiles})
		}
		if err = cmp.Or(err, o.addWaves(pack, waves, standsAlone)); err != nil {
			return err
		}
		return errors.Join(pack.Set(at.In("name"), name), pack.Set(at.In("waves"), waves), pack.Set(edit.At("waves", waves, "name"), name))
	})
}

func (o Origin) addWaves(pack *edit.Pack, id string, standsAlone bool) error {
	switch enemies := pack.Definitions("enemies"); {
	case o.from == FromDungeon:
		return pack.Add("waves", id, o.waves)
	case o.from == FromBlank && standsAlone && len(enemies) > 0 && enemies[0].Own:
		return cmp.Or(pack.Add("waves", id, edit.JSON(`{"name": "", "list": [{"groups": [{"enemy": "", "count": 6}]}]}`)),
			pack.Set(edit.At("waves", id, "list", 0, "groups", 0, "enemy"), enemies[0].ID))
	}
	return pack.Copy("waves", string(o.waves.ID), id)
}
