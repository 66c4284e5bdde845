package descent

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// Holdings are what a player carries from floor to floor.
type Holdings struct {
	Lives int `json:"lives"`
	// Coins are for pedlars and shrines. They are not the gold of a floor.
	Coins int `json:"coins"`
	Level int `json:"level"`
	// Experience has been gained since the level was reached.
	Experience int `json:"experience"`
	// Luck is the hero's as the last floor ended, with its items.
	Luck    content.Luck `json:"luck"`
	Talents []content.ID `json:"talents,omitempty"`
	// Items begin with those that the hero wears.
	Items []content.ID `json:"items,omitempty"`
	// Towers are the families, each by its first tower.
	Towers []content.ID `json:"towers"`
	// Relics include the changes to families.
	Relics []content.ID `json:"relics,omitempty"`
	// Curses are the mutators that shrines have laid on every floor.
	Curses []content.ID `json:"curses,omitempty"`
}

func (h Holdings) clone() Holdings {
	for _, list := range []*[]content.ID{&h.Talents, &h.Items, &h.Towers, &h.Relics, &h.Curses} {
		*list = slices.Clone(*list)
	}
	return h
}

// Kind is a kind of thing that can be gained or lost between floors.
type Kind string

// The kinds. The first five have an ID, and the rest an Amount.
const (
	Family Kind = "family" // the ID of its first tower
	Relic  Kind = "relic"
	Change Kind = "change" // a relic with a family
	Item   Kind = "item"   // or a weapon
	Curse  Kind = "curse"  // a mutator; to pay one is to bear it
	Lives  Kind = "lives"
	Levels Kind = "levels"
	Coins  Kind = "coins"
)

// Thing is something that is gained or lost between floors.
type Thing struct {
	Kind   Kind       `json:"kind"`
	ID     content.ID `json:"id,omitzero"`
	Amount int        `json:"amount,omitzero"`
	// Rarity is that of a relic, a change or an item.
	Rarity content.Rarity `json:"rarity,omitzero"`
}

// RelicThing returns a relic as a Relic or a Change.
func RelicThing(relic *content.Relic) Thing {
	if relic.Family != "" {
		return Thing{Kind: Change, ID: relic.ID, Rarity: relic.Rarity}
	}
	return Thing{Kind: Relic, ID: relic.ID, Rarity: relic.Rarity}
}

// Offer is a thing in a draft, a chest or a pedlar's stock.
type Offer struct {
	Thing
	// Price is in coins, and only a pedlar asks one.
	Price int  `json:"price,omitzero"`
	Sold  bool `json:"sold,omitzero"`
}

// Bargain is a trade that a shrine offers.
type Bargain struct {
	Name        string  `json:"name"`
	Description string  `json:"description,omitzero"`
	Gives       []Thing `json:"gives"`
	Takes       []Thing `json:"takes"`
}

// The most of each list that a game can start with.
const maxCarried, maxFamilies = 256, 64

func (r *Run) give(things ...Thing) {
	h := &r.state.Holdings
	for _, t := range things {
		switch t.Kind {
		case Family:
			h.Towers = joined(h.Towers, t.ID)
		case Relic, Change:
			h.Relics = joined(h.Relics, t.ID)
		case Item:
			h.Items = append(h.Items, t.ID)
		case Lives:
			h.Lives = max(h.Lives, min(h.Lives+t.Amount, r.FullLives()))
		case Levels:
			h.Level = min(h.Level+t.Amount, r.topLevel())
		case Coins:
			h.Coins += t.Amount
		default:
		}
	}
}

func (r *Run) take(things ...Thing) {
	h := &r.state.Holdings
	for _, t := range things {
		switch t.Kind {
		case Relic, Change:
			h.Relics = slices.DeleteFunc(h.Relics, func(id content.ID) bool { return id == t.ID })
		case Curse:
			h.Curses = joined(h.Curses, t.ID)
		case Lives:
			h.Lives = max(1, h.Lives-t.Amount)
		case Coins:
			h.Coins = max(0, h.Coins-t.Amount)
		default:
		}
	}
}

func (r *Run) topLevel() int { return len(r.Rules().Hero.Levels) + 1 }

// joined returns a new list with those ids added that it lacks.
func joined(list []content.ID, more ...content.ID) []content.ID {
	list = slices.Clip(list)
	for _, id := range more {
		if !slices.Contains(list, id) {
			list = append(list, id)
		}
	}
	return list
}

// loadout returns what a floor is begun with.
func (h Holdings) loadout(mutators []content.ID) *ecs.Loadout {
	h = h.clone()
	return &ecs.Loadout{
		Relics: h.Relics[:min(len(h.Relics), maxCarried)], Items: h.Items[:min(len(h.Items), maxCarried)], Towers: h.Towers[:min(len(h.Towers), maxFamilies)],
		Mutators: joined(mutators, h.Curses...), Talents: h.Talents, Level: h.Level, Experience: h.Experience, Lives: h.Lives,
	}
}

func scaled(n int, by maps.Fixed) int { return maps.Whole(n).Mul(by).Round() }
