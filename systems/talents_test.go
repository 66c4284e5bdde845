package systems_test

import (
	"fmt"
	"testing"

	"crawler/systems"
)

const pupil = `
	rules.rules {hero: {levels: [5, 10]}}
	waves.waves {list: [{groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}]}
	abilities.alms {trigger: ACTIVE, cooldown: 10, effects: [{kind: GOLD, amount: 1}]}
	abilities.shout {trigger: ACTIVE, cooldown: 10, effects: [{kind: GOLD, amount: 2}]}
	abilities.tithe {extends: alms, replaces: alms, effects: [{kind: GOLD, amount: 50}]}
	talents.might {abilities: [{trigger: ALWAYS, effects: [{kind: STAT, stat: RANGE, amount: 1}]}]}
	talents.greed {abilities: [tithe]}
	talents.voice {abilities: [{id: sing, trigger: ACTIVE, cooldown: 10, effects: [{kind: GOLD, amount: 7}]}]}
	talents.stray {immune: [STUN]}
	characters.hero {damage: 100, abilities: [alms, shout], talents: [{level: 2, choices: [might, greed]}, {level: 3, choices: [voice]}]}`

func TestTheHeroLearnsOneTalentOfEachChoice(t *testing.T) {
	g := play(t, corridor, pupil).refuse("learn might", "needs level 2").refuse("learn stray", "no talent").refuse("learn", `needs "talent"`)
	equal(t, "a choice at level 1", g.OpenChoice() != nil, false)
	g.do("start_wave").run(60).refuse("learn voice", "needs level 3").do("start_wave").run(60)
	equal(t, "the choice that has waited", g.OpenChoice().Level, 2)
	g.do("learn voice", "cast sing", "learn might").refuse("learn greed", "has been made").refuse("learn might", "has been made")
	about(t, "range", g.Hero().Stats().Range, 60)
	equal(t, "learned", fmt.Sprint(g.Learned()), "[voice might]")
	equal(t, "a choice after both", g.OpenChoice() != nil, false)
}

func TestAReplacementTakesTheOldAbilitysPlaceAndWait(t *testing.T) {
	g := play(t, corridor, pupil).do("start_wave").run(60).do("cast alms", "learn greed")
	castables := systems.Castables(g.Hero())
	equal(t, "abilities", fmt.Sprint(len(castables), " ", castables[0].Slot.Ability.ID), "2 tithe")
	gold := g.refuse("cast tithe", "not ready").run(300).refuse("cast alms", "no ability").Ledger().Gold
	equal(t, "gold", g.do("cast tithe").Ledger().Gold-gold, 50)
}
