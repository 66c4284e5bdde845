package field

import (
	"iter"
	"math"

	"crawler/internal/client/gfx"
	"crawler/maps"
)

// Camera maps tiles to pixels. Unzoomed, it fits the whole map.
type Camera struct {
	size, centre gfx.Vec
	zoom         int
	port         gfx.Rect
	tile         float64
	jolt         gfx.Vec
	// origin is the pixel of the map's top left corner. It is whole, so that the ground is never resampled.
	origin gfx.Vec
}

const zoomStep = 1.35

func newCamera(grid *maps.Grid) Camera {
	size := gfx.V(float64(grid.Width()), float64(grid.Height()))
	return Camera{size: size, centre: size.Mul(0.5), tile: 1}
}

func (c *Camera) frame(port gfx.Rect) {
	c.port = port
	c.tile = max(0.1, min(port.W/c.size.X, port.H/c.size.Y, port.H/13)) * math.Pow(zoomStep, float64(c.zoom))
	keep := func(centre, size, room float64) float64 {
		half := min(size, room/c.tile) / 2
		return max(half, min(size-half, centre))
	}
	c.centre = gfx.V(keep(c.centre.X, c.size.X, port.W), keep(c.centre.Y, c.size.Y, port.H))
	o := port.Centre().Sub(c.centre.Mul(c.tile)).Add(c.jolt)
	c.origin = gfx.V(math.Round(o.X), math.Round(o.Y))
}

// Screen returns the pixel of a place on the map.
func (c *Camera) Screen(p gfx.Vec) gfx.Vec { return c.origin.Add(p.Add(gfx.V(0.5, 0.5)).Mul(c.tile)) }

// Place returns the place on the map under a pixel.
func (c *Camera) Place(pixel gfx.Vec) gfx.Vec {
	return pixel.Sub(c.origin).Mul(1 / c.tile).Sub(gfx.V(0.5, 0.5))
}

// TileAt returns the tile under a pixel.
func (c *Camera) TileAt(pixel gfx.Vec) maps.Tile {
	p := c.Place(pixel)
	return maps.Tile{X: int(math.Floor(p.X + 0.5)), Y: int(math.Floor(p.Y + 0.5))}
}

// TileRect returns a tile's pixels.
func (c *Camera) TileRect(t maps.Tile) gfx.Rect {
	return gfx.Around(c.Screen(tileVec(t)), c.tile, c.tile)
}

// Tiles yields the map's tiles that are in view.
func (c *Camera) Tiles() iter.Seq[maps.Tile] {
	first, last := c.TileAt(gfx.V(c.port.X, c.port.Y)), c.TileAt(gfx.V(c.port.Right(), c.port.Bottom()))
	return func(yield func(maps.Tile) bool) {
		for y := max(0, first.Y); y <= min(last.Y, int(c.size.Y)-1); y++ {
			for x := max(0, first.X); x <= min(last.X, int(c.size.X)-1); x++ {
				if !yield(maps.Tile{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// Zoom steps in or out, and keeps the place under a pixel where it is.
func (c *Camera) Zoom(steps int, pixel gfx.Vec) {
	const fewestRows = 10
	if steps > 0 && c.port.H/(c.tile*zoomStep) < fewestRows {
		return
	}
	held := c.Place(pixel)
	c.zoom = max(0, c.zoom+steps)
	c.frame(c.port)
	c.Pan(pixel.Sub(c.Screen(held)))
}

// Pan drags the map by some pixels.
func (c *Camera) Pan(pixels gfx.Vec) {
	c.centre = c.centre.Sub(pixels.Mul(1 / c.tile))
	c.frame(c.port)
}

// Nearest returns the pixel within the view that is closest to a place.
func (c *Camera) Nearest(p gfx.Vec) gfx.Vec {
	at := c.Screen(p)
	return gfx.V(max(c.port.X, min(c.port.X+c.port.W, at.X)), max(c.port.Y, min(c.port.Y+c.port.H, at.Y)))
}

// Zoomed reports whether less than the whole map may be in view.
func (c *Camera) Zoomed() bool { return c.zoom > 0 }

// Look sets the zoom and the centre, as shares of the map's size.
func (c *Camera) Look(zoom int, x, y float64) { c.zoom, c.centre = zoom, gfx.V(x*c.size.X, y*c.size.Y) }
