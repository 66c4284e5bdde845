package maps_test

import (
	"fmt"
	"log"

	"crawler/maps"
)

// The shortest walk around a pond. No step cuts a corner.
func Example() {
	grid, mistakes := maps.ParseGrid([]string{
		"1.~.O",
		"#...#",
	})
	if grid == nil {
		log.Fatal(mistakes)
	}
	for _, mover := range []maps.Mover{maps.Walker, maps.Flyer} {
		path := maps.NewGraph(grid, mover).Path(nil, grid.Gates()[0].At, grid.Objectives()...)
		fmt.Println(maps.PathLength(path), path)
	}
	// Output:
	// 6 [[0, 0] [1, 0] [1, 1] [2, 1] [3, 1] [3, 0] [4, 0]]
	// 4 [[0, 0] [1, 0] [2, 0] [3, 0] [4, 0]]
}
