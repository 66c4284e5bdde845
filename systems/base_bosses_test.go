package systems_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	geometry "crawler/maps"
)

// bossAnswers holds what each boss of the base pack asks of the player.
var bossAnswers = map[string]func(g *game, boss *ecs.Entity){
	"gatebreaker": func(g *game, boss *ecs.Entity) {
		if g.closeOn(boss, 5*geometry.One); bears(boss, "startled") || boss.Tile().X < 33 {
			return
		}
		for _, slot := range g.Hero().Slots() {
			if at := g.Hero().Tile(); slot.Ability.Trigger == content.Active {
				if cast := "cast " + string(slot.Ability.ID); g.try(cast) == nil || g.try(fmt.Sprintf("%s %d,%d", cast, at.X, at.Y)) == nil {
					return
				}
			}
		}
	},
	"broodmother": func(g *game, boss *ecs.Entity) {
		if eggs := g.All(components.Totem); len(eggs) > 0 {
			g.closeOn(eggs[len(eggs)-1], g.Hero().Stats().Range)
		} else {
			g.closeOn(boss, 2*geometry.One)
		}
	},
	"lich": func(g *game, boss *ecs.Entity) {
		if bears(boss, "bone_heap") {
			g.closeOn(boss, geometry.One)
		}
	},
	"wyrm": func(g *game, boss *ecs.Entity) {
		if windup := boss.Windup(); windup == nil {
			g.closeOn(boss, 6*geometry.One)
		} else {
			_ = g.try(fmt.Sprintf("move %d,4", windup.Centre.Tile().X+4)) // It may be on its way there already.
		}
	},
	"drowned_king": func(g *game, _ *ecs.Entity) {
		if courtier := g.firstWith(components.Enemy, "drowned_courtier"); courtier != nil {
			g.closeOn(courtier, g.Hero().Stats().Range/2)
		}
	},
	"devourer":     func(g *game, boss *ecs.Entity) { g.closeOn(boss, min(2*geometry.One, g.Hero().Stats().Range)) },
	"magpie_queen": func(g *game, boss *ecs.Entity) { g.closeOn(boss, geometry.One) },
}

// killingGround covers the road from x = 33 to 52.
var killingGround = []string{"build pin 38,3", "build pin 41,5", "build pin 44,3", "build pin 47,5"}

// slays reports whether a boss dies. The hero starts at a post, and answers twice a second or never.
func (a causeway) slays(t *testing.T, hero content.ID, boss, post string, answers bool) bool {
	t.Helper()
	g := a.fight(t, hero, boss, append(slices.Clone(killingGround), "move "+post)...)
	for !g.FieldClear() {
		if e := g.firstWith(components.Enemy, boss); e != nil && answers {
			bossAnswers[boss](g, e)
		}
		g.run(content.TicksPerSecond / 2)
	}
	return !slices.ContainsFunc(g.Ledger().Leaked, func(l ecs.Leak) bool { return string(l.Enemy) == boss })
}

func TestEveryBossGetsThroughUnlessThePlayerActs(t *testing.T) {
	for _, e := range testpack.Base(t).Enemies.All() {
		if e.Boss && bossAnswers[string(e.ID)] == nil {
			t.Errorf("the boss %s asks nothing", e.ID)
		}
	}
	bosses := slices.Sorted(maps.Keys(bossAnswers))
	a := newCauseway(t, 450, 4, bosses...)
	for _, boss := range bosses {
		for _, hero := range a.library.Characters.All() {
			if a.slays(t, hero.ID, boss, "69,1", false) {
				t.Errorf("%s dies while the %s stays at home", boss, hero.ID)
			}
			if !a.slays(t, hero.ID, boss, "36,4", true) {
				t.Errorf("%s gets past the %s, who does as it asks", boss, hero.ID)
			}
		}
	}
	// These want more than a hero who stands in the road before the towers.
	for _, boss := range []string{"gatebreaker", "drowned_king", "lich", "wyrm"} {
		for _, hero := range a.library.Characters.All() {
			if a.slays(t, hero.ID, boss, "36,4", false) {
				t.Errorf("%s dies to the %s, who only stands there", boss, hero.ID)
			}
		}
	}
}

func TestTheDevourerWrecksTowersAndTheMagpieQueenTakesGoldThatHerDeathReturns(t *testing.T) {
	a := sturdy(t, "devourer", "magpie_queen")
	within(t, "towers wrecked", a.fight(t, "warden", "devourer", killingGround...).mostBearing("wrecked"), 2, 4)

	g := a.fight(t, "warden", "magpie_queen", killingGround...)
	gold, queen := g.Ledger().Gold, g.enemy(0)
	bounty := queen.Def().Enemy.Bounty
	equal(t, "gold taken", gold-g.run(13*content.TicksPerSecond).Ledger().Gold, 30)
	queen.SetHealth(geometry.One)
	equal(t, "gold gained in the end", g.finish().Ledger().Gold-gold, bounty)
}
