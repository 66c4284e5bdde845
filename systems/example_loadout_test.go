package systems_test

import (
	"fmt"
	"log"

	"crawler/content"
	"crawler/ecs"
	"crawler/systems"
)

// A game can start with relics, mutators, talents, items, a level and a list of towers.
func ExampleBegin_loadout() {
	library, err := content.Load("testdata/corridor.json", "testdata/tithe.json")
	if err != nil {
		log.Fatal(err)
	}
	loadout := &ecs.Loadout{Relics: []content.ID{"tithe"}, Level: 3, Towers: []content.ID{"sling", "ballista"}}
	w, err := systems.Begin(library, ecs.Setup{Map: "corridor", Character: "mason", Difficulty: "normal", Loadout: loadout})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("level", w.Hero().Career().Level, "with", w.Buildable(), "and", w.Ledger().Gold, "gold")

	if err := systems.Apply(w, ecs.Command{Do: ecs.StartWave}); err != nil {
		log.Fatal(err)
	}
	systems.Step(w)
	fmt.Println("the relic makes that", w.Ledger().Gold)
	// Output:
	// level 3 with [sling ballista] and 60 gold
	// the relic makes that 66
}
