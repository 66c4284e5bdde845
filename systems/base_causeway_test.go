package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/content/formula"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

// causeway is a straight road along y = 4, from x = 1 to 70, with three rows of platforms on each side.
// Each wave set sends the enemies of its name, and every hero can build the plain towers.
type causeway struct{ library *content.Library }

const causewayLives = 100

// newCauseway takes the damage a second of the tower "pin", the enemies' multiplier of health, and waves such as "goblin+orc".
func newCauseway(t *testing.T, damage, scale float64, waves ...string) causeway {
	t.Helper()
	wall, bank := `"`+strings.Repeat("#", 72)+`"`, `"#`+strings.Repeat("_", 70)+`#"`
	tiles := strings.Join([]string{wall, bank, bank, bank, `"#1` + strings.Repeat(".", 68) + `O#"`, bank, bank, bank, wall}, ",")
	towers := []string{`{"id": "post", "cost": 1}`, fmt.Sprintf(`{"id": "pin", "cost": 1, "range": 5, "cooldown": 0.5, "damage": %v}`, damage/2)}
	names := `"post", "pin"`
	for _, tag := range []string{"fire", "cold", "light", "heavy", "bolt"} {
		towers = append(towers, fmt.Sprintf(`{"id": "%s_pin", "extends": "pin", "tags": ["%[1]s"]}`, tag))
		names += `, "` + tag + `_pin"`
	}
	var heroes, sets, fields []string
	for _, c := range testpack.Base(t).Characters.All() {
		heroes = append(heroes, fmt.Sprintf(`{"id": %q, "extends": %[1]q, "towers": {"add": [%s]}}`, c.ID, names))
	}
	for _, name := range waves {
		var groups []string
		for i, enemy := range strings.Split(name, "+") {
			groups = append(groups, fmt.Sprintf(`{"enemy": %q, "delay": %v}`, enemy, 0.5*float64(i)))
		}
		one := `{"groups": [` + strings.Join(groups, ",") + `]}`
		sets = append(sets, fmt.Sprintf(`{"id": %q, "hp_scale": %v, "list": [%s, %[3]s]}`, causewayID(name), scale, one))
		fields = append(fields, fmt.Sprintf(`{"id": %q, "waves": %[1]q, "gold": 500, "lives": %d, "start": [70, 1], "tiles": [%s]}`, causewayID(name), causewayLives, tiles))
	}
	return causeway{testpack.OnBase(t, fmt.Appendf(nil, `{"format": 1, "id": "arena", "towers": [%s], "characters": [%s], "waves": [%s], "maps": [%s]}`,
		strings.Join(towers, ","), strings.Join(heroes, ","), strings.Join(sets, ","), strings.Join(fields, ",")))}
}

func causewayID(wave string) content.ID {
	return content.ID("vs_" + strings.ReplaceAll(wave, "+", "_"))
}

// fight carries out some commands, lets the hero arrive wherever they send it, and calls the wave.
func (a causeway) fight(t *testing.T, hero content.ID, wave string, commands ...string) *game {
	t.Helper()
	g := begin(t, a.library, ecs.Setup{Map: causewayID(wave), Character: hero, Difficulty: "normal", Seed: 1}).do(commands...)
	for len(g.Hero().Walker().Path) > 0 {
		g.run(1)
	}
	return g.do("start_wave").run(1)
}

func (g *game) livesLost() int { return causewayLives - g.Ledger().Lives }

// runUntil fails if the wave ends first.
func (g *game) runUntil(what string, holds func() bool) *game {
	g.t.Helper()
	for !holds() {
		if g.FieldClear() {
			g.t.Fatalf("the wave ended before %s", what)
		}
		g.run(1)
	}
	return g
}

func bears(e *ecs.Entity, name string) bool { return e.Is(formula.NewTag(name)) }

func (g *game) firstWith(kind components.Kind, name string) *ecs.Entity {
	for _, e := range g.All(kind) {
		if bears(e, name) {
			return e
		}
	}
	return nil
}

// closeOn sends the hero ahead of a target on the road, unless that is already within a distance.
func (g *game) closeOn(target *ecs.Entity, distance maps.Fixed) {
	to := target.Tile()
	if g.Hero().At().Within(target.At(), distance) {
		to = g.Hero().Tile()
	} else if target.Route() != nil && target.Stats().Speed > maps.One/2 {
		to.X = min(to.X+2, 70)
	}
	if to != g.Hero().Walker().Post {
		_ = g.try(fmt.Sprintf("move %d,%d", to.X, to.Y)) // A fallen hero refuses.
	}
}
