package draft

import (
	"errors"
	"fmt"
	"strings"

	"crawler/content"
	"crawler/internal/author"
	"crawler/internal/author/edit"
	"crawler/internal/author/waveset"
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
	// Empty leaves a blank map without its first road.
	Empty   bool
	Theme   content.ID
	Map     content.ID
	Dungeon content.ID
	Seed    int
}

// Origin is a map that has been made from a recipe, and is not in the pack yet.
type Origin struct {
	// Map has its grid, so it can be drawn.
	Map  *content.Map
	from Source
	// waves is a generated map's own set, or the one to copy.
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
		if r.Empty {
			m.Tiles = Solid(r.Width, r.Height).Rows()
		}
		return Origin{m.Drafted(), r.From, nil}, nil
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

// FreeID makes an id for a map from its name.
func FreeID(pack *edit.Pack, name string) string {
	return pack.FreeID("maps", strings.ReplaceAll(author.IDFor(strings.ToLower(name)), "-", "_"))
}

// AddTo writes the map and a wave set of its own into a pack, as one step.
// A blank map's waves are of the library's enemies. A game of its own that has none yet borrows some, since a map must have waves.
func (o Origin) AddTo(pack *edit.Pack, library *content.Library, id, name string) error {
	if e := pack.Entry("maps", id); e.Own || e.Inherited {
		return fmt.Errorf("there is a map with the id %s already", jsonfile.Quote(id))
	}
	waves, at := pack.FreeID("waves", id), edit.At("maps", id)
	return pack.Do("Add the map "+name, at, func() (err error) {
		switch o.from {
		case FromCopy:
			err = errors.Join(pack.Copy("maps", string(o.Map.ID), id), pack.Copy("waves", string(o.waves.ID), waves))
		case FromDungeon:
			err = errors.Join(pack.Add("maps", id, o.Map), pack.Add("waves", waves, o.waves))
		default:
			return o.addBlank(pack, library, id, name)
		}
		if err != nil {
			return err
		}
		return errors.Join(pack.Set(at.In("name"), name), pack.Set(at.In("waves"), waves), pack.Set(edit.At("waves", waves, "name"), name))
	})
}

func (o Origin) addBlank(pack *edit.Pack, library *content.Library, id, name string) error {
	const firstWaves = 5
	err := pack.Add("maps", id, struct {
		Name  string     `json:"name"`
		Theme content.ID `json:"theme,omitempty"`
		Tiles []string   `json:"tiles"`
	}{name, o.Map.Theme, o.Map.Tiles})
	if err != nil {
		return err
	}
	set := waveset.Read(pack, library, content.ID(id))
	if len(set.Kinds(false)) == 0 {
		set = waveset.Read(pack, pack.Under(), content.ID(id))
	}
	return set.Start(firstWaves)
}
