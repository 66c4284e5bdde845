package tiled

import (
	"image"
	"math"
	"slices"
)

// arcSteps is how many straight pieces stand for a quarter of an ellipse.
const arcSteps = 32

// pixel returns where a point of the object lies on the map.
func (m *marker) pixel(p point) point {
	p = point{p.X + m.corner.X, p.Y + m.corner.Y}
	sin, cos := 0.0, 1.0
	if m.Rotation != nil {
		sin, cos = math.Sincos(*m.Rotation * math.Pi / 180)
	}
	// A quarter turn must leave a point on a grid line exactly there.
	snap := func(pixels float64) float64 { return math.Round(pixels*1e6) / 1e6 }
	return point{snap(m.offset.X + m.X + p.X*cos - p.Y*sin), snap(m.offset.Y + m.Y + p.X*sin + p.Y*cos)}
}

// middle is the centre of the object's box, on the map.
func (m *marker) middle() point {
	if len(m.Polygon) > 0 {
		low, high := extremes(m.Polygon)
		return m.pixel(point{(low.X + high.X) / 2, (low.Y + high.Y) / 2})
	}
	return m.pixel(point{m.Width / 2, m.Height / 2})
}

func extremes(corners points) (low, high point) {
	low, high = corners[0], corners[0]
	for _, p := range corners {
		low, high = point{min(low.X, p.X), min(low.Y, p.Y)}, point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// outline is the object's shape as a polygon on the map.
func (m *marker) outline() (corners points) {
	switch radius := min(m.Width, m.Height) / 2; {
	case len(m.Polygon) > 0:
		corners = slices.Clone(m.Polygon)
	case bool(m.Ellipse):
		corners = roundedBox(m.Width, m.Height, point{m.Width / 2, m.Height / 2})
	case bool(m.Capsule):
		corners = roundedBox(m.Width, m.Height, point{radius, radius})
	default:
		corners = points{{0, 0}, {m.Width, 0}, {m.Width, m.Height}, {0, m.Height}}
	}
	for i, p := range corners {
		corners[i] = m.pixel(p)
	}
	return corners
}

func roundedBox(width, height float64, radius point) (corners points) {
	right, bottom := width-radius.X, height-radius.Y
	for quarter, centre := range (points{{right, bottom}, {radius.X, bottom}, radius, {right, radius.Y}}) {
		for step := range arcSteps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(step)/arcSteps) * math.Pi / 2)
			corners = append(corners, point{centre.X + radius.X*cos, centre.Y + radius.Y*sin})
		}
	}
	return corners
}

// nearestCorner returns the corner of the grid that is nearest to a pixel.
func (d *document) nearestCorner(p point) image.Point {
	return d.tileAt(point{p.X + float64(d.TileWidth)/2, p.Y + float64(d.TileHeight)/2})
}

// box holds the tiles whose centres an outline may cover.
func (d *document) box(outline points) image.Rectangle {
	low, high := extremes(outline)
	return image.Rectangle{d.nearestCorner(low), d.nearestCorner(high)}
}

// fill paints the tiles whose centres an outline covers, and reports whether there are any.
func (im *importer) fill(outline points, terrain Terrain) (painted bool, err error) {
	box := im.doc.box(outline).Intersect(im.canvas.bounds)
	if err := im.cells.spend(box.Dy() * max(box.Dx(), len(outline))); err != nil {
		return false, err
	}
	var crossings []int
	for row := box.Min.Y; row < box.Max.Y; row++ {
		y := (float64(row) + 0.5) * float64(im.doc.TileHeight)
		crossings = crossings[:0]
		for i, a := range outline {
			if b := outline[(i+1)%len(outline)]; (a.Y < y) != (b.Y < y) {
				crossings = append(crossings, im.doc.nearestCorner(point{X: a.X + (y-a.Y)/(b.Y-a.Y)*(b.X-a.X)}).X)
			}
		}
		slices.Sort(crossings)
		for span := range slices.Chunk(crossings, 2) {
			for x := max(span[0], box.Min.X); x < min(span[1], box.Max.X); x++ {
				painted = im.canvas.paint(image.Pt(x, row), terrain)
			}
		}
	}
	return painted, nil
}
