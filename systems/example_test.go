package systems_test

import (
	"fmt"
	"log"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// A whole game: build a tower, call each wave when the field is clear, and count the kills.
func Example() {
	// With no paths, Load gives the base pack alone.
	library, err := content.Load("testdata/corridor.json")
	if err != nil {
		log.Fatal(err)
	}
	w, err := systems.Begin(library, ecs.Setup{Map: "corridor", Character: "mason", Difficulty: "normal", Seed: 1})
	if err != nil {
		log.Fatal(err)
	}

	for _, at := range []maps.Tile{{X: 5, Y: 0}, {X: 6, Y: 0}} {
		if err := systems.Apply(w, ecs.Command{Do: ecs.Build, Tower: "sling", At: &at}); err != nil {
			fmt.Println("no tower at", at, "-", err)
		}
	}
	for w.Ledger().Outcome == ecs.Unfinished {
		if w.FieldClear() {
			if err := systems.Apply(w, ecs.Command{Do: ecs.StartWave}); err != nil {
				log.Fatal(err)
			}
		}
		systems.Step(w)
		for _, event := range w.Events() {
			if event.Kind == ecs.WaveEnded {
				fmt.Println("wave", event.Amount, "ends with", w.Ledger().Gold, "gold")
			}
		}
	}

	fmt.Println(w.Ledger().Outcome, "with", w.Ledger().Lives, "lives")
	for _, tower := range w.All(components.Tower) {
		fmt.Println(tower.Def().Name, "killed", tower.Fighter().Kills)
	}
	// Output:
	// no tower at [6, 0] - not enough gold
	// wave 1 ends with 25 gold
	// wave 2 ends with 50 gold
	// won with 10 lives
	// Sling killed 8
}
