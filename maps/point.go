package maps

import (
	"fmt"
	"math"

	json "github.com/goccy/go-json"
)

// Tile is a cell of a grid, counted from 0 at the top left. Its JSON is [x, y].
type Tile struct{ X, Y int }

// Centre returns the middle of the tile.
func (t Tile) Centre() Point { return Point{Fixed(t.X) * One, Fixed(t.Y) * One} }

// Step returns the neighbour in direction d.
func (t Tile) Step(d Direction) Tile { return Tile{t.X + stepX[d&7], t.Y + stepY[d&7]} }

// String gives the tile as it is written in JSON.
func (t Tile) String() string { return fmt.Sprintf("[%d, %d]", t.X, t.Y) }

// MarshalJSON writes [x, y].
func (t Tile) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, "[%d,%d]", t.X, t.Y), nil }

// UnmarshalJSON reads [x, y].
func (t *Tile) UnmarshalJSON(data []byte) error {
	var pair []int
	if err := json.Unmarshal(data, &pair); err != nil || len(pair) != 2 {
		return fmt.Errorf("%.40s is not a tile; write [x, y]", data)
	}
	*t = Tile{pair[0], pair[1]}
	return nil
}

// Point is a position in tiles. The centre of tile [x, y] is the point (x, y).
type Point struct {
	X Fixed `json:"x"`
	Y Fixed `json:"y"`
}

// Tile returns the tile that holds the point.
func (p Point) Tile() Tile { return Tile{p.X.Round(), p.Y.Round()} }

// DistanceSquared orders points by distance without a root. Its unit is that of a Fixed, squared.
func (p Point) DistanceSquared(q Point) int64 {
	dx, dy := int64(p.X-q.X), int64(p.Y-q.Y)
	return dx*dx + dy*dy
}

// Within reports whether q is no farther from p than reach.
func (p Point) Within(q Point, reach Fixed) bool {
	const acrossAnyMap = 2 * MaxSide * One
	reach = min(reach, acrossAnyMap)
	return p.DistanceSquared(q) <= int64(reach*reach)
}

// Distance returns the straight-line distance, rounded down.
func (p Point) Distance(q Point) Fixed {
	square := p.DistanceSquared(q)
	// The float is a first guess; the loops make the answer exact on any processor.
	root := int64(math.Sqrt(float64(square)))
	for root*root > square {
		root--
	}
	for (root+1)*(root+1) <= square {
		root++
	}
	return Fixed(root)
}

// Toward moves p by up to stride along the line to q, and returns the stride left over.
func (p Point) Toward(q Point, stride Fixed) (Point, Fixed) {
	distance := p.Distance(q)
	if stride >= distance {
		return q, stride - distance
	}
	return Point{p.X + (q.X-p.X)*stride/distance, p.Y + (q.Y-p.Y)*stride/distance}, 0
}

// Direction is one of eight headings, clockwise from east. The odd ones are diagonal.
type Direction uint8

var (
	stepX = [8]int{1, 1, 0, -1, -1, -1, 0, 1}
	stepY = [8]int{0, 1, 1, 1, 0, -1, -1, -1}
)

const (
	rootTwo Fixed = 1_414_214
	// A share has so many bits after its point that, up to two tiles, a shift gives just what dividing by One would.
	shareBits                          = 41
	straightShare, diagonalShare Fixed = 1 << shareBits, 707_107<<shareBits/One + 1
)

// strides gives each heading's length, and the share of it that goes along each axis.
// It is a table because in a crowd the processor could not predict a branch.
var strides = [8]struct{ length, share, x, y Fixed }{
	{One, straightShare, 1, 0}, {rootTwo, diagonalShare, 1, 1}, {One, straightShare, 0, 1}, {rootTwo, diagonalShare, -1, 1},
	{One, straightShare, -1, 0}, {rootTwo, diagonalShare, -1, -1}, {One, straightShare, 0, -1}, {rootTwo, diagonalShare, 1, -1},
}

// diagonal reports whether a step changes both coordinates.
func (d Direction) diagonal() bool { return d&1 == 1 }

// Turn returns the heading after some eighths of a clockwise turn.
func (d Direction) Turn(eighths int) Direction { return Direction(int(d)+eighths) & 7 }

// Opposes reports whether the two headings are more than a right angle apart.
func (d Direction) Opposes(other Direction) bool {
	apart := (d - other) & 7
	return apart >= 3 && apart <= 5
}

// Length is the distance between the centres of a step's two tiles.
func (d Direction) Length() Fixed { return strides[d&7].length }

// From returns the point that lies a distance of 0 to 2 tiles from a tile's centre, in direction d.
func (d Direction) From(t Tile, distance Fixed) Point {
	s := &strides[d&7]
	distance = distance * s.share >> shareBits
	return Point{Fixed(t.X)*One + distance*s.x, Fixed(t.Y)*One + distance*s.y}
}

// PathLength adds up the steps of a path of neighbouring tiles.
func PathLength(path []Tile) Fixed {
	var length Fixed
	for i := 1; i < len(path); i++ {
		length += heading(path[i-1], path[i]).Length()
	}
	return length
}

func heading(from, to Tile) Direction {
	return [3][3]Direction{{5, 6, 7}, {4, 0, 0}, {3, 2, 1}}[to.Y-from.Y+1][to.X-from.X+1]
}
