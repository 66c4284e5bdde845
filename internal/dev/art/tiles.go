package main

import (
	"context"
	"fmt"
)

// A strip of tiles is drawn with so many units to a tile, and holds at most maxTiles.
const tileUnits, maxTiles = 64, 16

// tilesIn counts the tiles of a strip by its viewBox.
func tilesIn(root *element) (int, error) {
	for count := 1; count <= maxTiles; count++ {
		if root.attr("viewBox") == fmt.Sprintf("0 0 %d %d", count*tileUnits, tileUnits) {
			return count, nil
		}
	}
	return 0, fmt.Errorf(`viewBox is %q, want "0 0 W %d" for tiles, where W is %[2]d for each of up to %d`, root.attr("viewBox"), tileUnits, maxTiles)
}

// bakeTiles renders a strip. It is painted to its edges, so nothing counts as cut.
func (d *drawing) bakeTiles(ctx context.Context) (*picture, error) {
	strip, err := d.renderWhole(ctx)
	if err != nil {
		return nil, err
	}
	return &picture{image: quantize(strip), drawing: d}, nil
}
