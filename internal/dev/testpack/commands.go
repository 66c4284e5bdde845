package testpack

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// Command reads an action and its values, such as "build pin 3,1" "target weakest 3,1" or "cast zap from:3,1 9,2".
func Command(tb testing.TB, text string) (c ecs.Command) {
	tb.Helper()
	words := strings.Fields(text)
	err := c.Do.UnmarshalText([]byte(words[0]))
	for _, word := range words[1:] {
		var tile maps.Tile
		switch n, _ := fmt.Sscanf(strings.TrimPrefix(word, "from:"), "%d,%d", &tile.X, &tile.Y); {
		case strings.HasPrefix(word, "from:"):
			c.From = &tile
		case n == 2 && c.Do == ecs.Move:
			c.To = &tile
		case n == 2:
			c.At = &tile
		case c.Do == ecs.Target:
			err = c.Mode.UnmarshalText([]byte(word))
		default:
			name(&c, content.ID(word))
		}
	}
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func name(c *ecs.Command, id content.ID) {
	switch c.Do {
	case ecs.Build, ecs.Upgrade:
		c.Tower = id
	case ecs.PlaceTrap:
		c.Trap = id
	case ecs.Cast:
		c.Ability = id
	case ecs.Learn:
		c.Talent = id
	default:
		c.Item = id
	}
}

// Chooser returns a number from 0 to n-1.
type Chooser func(n int) int

func oneOf[T any](choose Chooser, list []T) (value T) {
	if len(list) > 0 {
		value = list[choose(len(list))]
	}
	return value
}

// RandomCommand makes a command of any kind. Most fit the game; some are nonsense.
func RandomCommand(w *ecs.World, choose Chooser) ecs.Command {
	// The numbers past the last action favour building, which does the most to a game.
	c := ecs.Command{Do: ecs.Action(choose(int(ecs.Endless) + 5))}
	if c.Do > ecs.Endless {
		c.Do = ecs.Build
	}
	fill(&c, w, choose)
	switch choose(40) {
	case 1:
		c.At, c.To = nil, nil
	case 2:
		name(&c, "nothing\x1b")
	case 3:
		c.Do = ecs.Action(choose(int(ecs.Endless) + 3))
	case 4:
		c.At, c.To = &maps.Tile{X: -1 << 30, Y: 1 << 30}, &maps.Tile{X: -1}
	case 5:
		c.From = &maps.Tile{X: choose(5) - 2, Y: 1}
	}
	return c
}

func fill(c *ecs.Command, w *ecs.World, choose Chooser) {
	at := randomTile(w, choose)
	on := func(kind components.Kind) *ecs.Entity {
		e := oneOf(choose, w.All(kind))
		if e != nil {
			at = e.Tile()
		}
		return e
	}
	switch c.At = &at; c.Do {
	case ecs.Build:
		c.Tower = oneOf(choose, w.Buildable())
	case ecs.Upgrade:
		if tower := on(components.Tower); tower != nil {
			c.Tower = oneOf(choose, tower.Def().Tower.Upgrades)
		}
	case ecs.Sell:
		on(oneOf(choose, []components.Kind{components.Tower, components.Trap}))
	case ecs.Target:
		on(components.Tower)
		c.Mode = components.Targeting(choose(int(components.Closest) + 2))
	case ecs.Move:
		c.At, c.To = nil, &at
	case ecs.Cast:
		cast := oneOf(choose, casts(w))
		if c.Ability, c.From = cast.Ability, cast.From; choose(2) == 0 {
			c.At = nil
		}
	case ecs.PlaceTrap:
		c.Trap = oneOf(choose, w.Map().Kit)
	case ecs.Arm, ecs.Pull:
		on(components.Trap)
	case ecs.Equip, ecs.Unequip, ecs.Buy, ecs.SellItem, ecs.Pick:
		if item := on(components.Item); item != nil {
			c.Item = item.Def().ID
		}
		if c.Do <= ecs.Unequip && choose(2) == 0 {
			on(components.Tower)
		}
	case ecs.Learn:
		c.At, c.Talent = nil, oneOf(choose, oneOf(choose, w.TalentChoices()).Choices)
	case ecs.StartWave, ecs.Endless:
		c.At = nil
	}
}

// casts names each ACTIVE ability on the player's side, whether or not it is the player's to cast.
func casts(w *ecs.World) (list []ecs.Command) {
	for _, e := range w.Each(ecs.Query{With: components.HasFighter, Without: components.HasRoute}) {
		slots := slices.Clone(e.Slots())
		for _, status := range e.Statuses().List {
			slots = append(slots, status.Slots...)
		}
		var from *maps.Tile
		if e.Has(components.HasBuilding) {
			from = new(e.Tile())
		}
		for _, slot := range slots {
			if slot.Ability.Trigger == content.Active && e.Side() == components.Player {
				list = append(list, ecs.Command{Ability: slot.Ability.ID, From: from})
			}
		}
	}
	return list
}

// randomTile is most often on or beside a route, where it matters.
func randomTile(w *ecs.World, choose Chooser) maps.Tile {
	if choose(4) == 0 {
		return maps.Tile{X: choose(w.Grid().Width()), Y: choose(w.Grid().Height())}
	}
	at := oneOf(choose, w.Ground().Path(choose(len(w.Map().Lanes()))))
	return maps.Tile{X: at.X + choose(3) - 1, Y: at.Y + choose(3) - 1}
}
