package ecs

import (
	"math"

	"crawler/components"
	"crawler/maps"
)

const (
	// bandedMembers is the largest crowd whose members each have a bit of one word.
	bandedMembers = 64
	// bandCount is the most bands along either side of a map.
	bandCount = 64
)

// bands cuts the map into columns and rows, a tile or so wide, and knows which members of a small crowd are in each.
// It tells who is in a rectangle with four look-ups. Most searches of an ordinary game find nobody, and end there.
type bands struct {
	columns, rows axis
	// sides has a bit for each member that is on a side.
	sides [components.Horde + 1]uint64
	// large has every bit set for a crowd of more than bandedMembers, of which anyone may be anywhere.
	large uint64
	// They hold the members of the crowd's result at version filledAt. placedAt is the same, or outdated if any has moved.
	filledAt, placedAt int
}

// axis is the columns or the rows.
type axis struct {
	// from[i] has a bit for each member in band i or a later one.
	from [bandCount + 1]uint64
	band [bandedMembers]uint8
}

// bandShift returns the shift that turns a coordinate into a band.
func bandShift(grid *maps.Grid) uint8 {
	shift := uint8(20)
	for maps.Whole(max(grid.Width(), grid.Height()))>>shift >= bandCount {
		shift++
	}
	return shift
}

// box is a rectangle of bands, with its edges.
type box struct{ left, right, top, bottom uint64 }

func (w *World) boxAround(centre maps.Point, reach maps.Fixed) box {
	const last = bandCount - 1
	shift := w.bandShift & 63
	return box{
		uint64(max(0, centre.X-reach)) >> shift, min(last, uint64(max(0, centre.X+reach))>>shift),
		uint64(max(0, centre.Y-reach)) >> shift, min(last, uint64(max(0, centre.Y+reach))>>shift),
	}
}

func (a *axis) move(member int, to uint8) {
	from := a.band[member]
	for i := min(from, to) + 1; i <= max(from, to); i++ {
		a.from[i] ^= 1 << member
	}
	a.band[member] = to
}

func (b *bands) update(members *result, shift uint8) {
	entities := members.entities
	if b.placedAt = members.version; len(entities) > bandedMembers {
		b.large, b.sides = math.MaxUint64, [len(b.sides)]uint64{}
		return
	}
	band := func(coordinate maps.Fixed) uint8 { return uint8(min(bandCount-1, max(0, coordinate)>>(shift&63))) }
	if b.filledAt != members.version {
		*b = bands{filledAt: members.version, placedAt: members.version}
		for i, e := range entities {
			column, row := band(e.body.At.X), band(e.body.At.Y)
			b.columns.band[i], b.rows.band[i] = column, row
			b.columns.from[column] |= 1 << i
			b.rows.from[row] |= 1 << i
			b.sides[e.side] |= 1 << i
		}
		var columns, rows uint64
		for i := bandCount - 1; i >= 0; i-- {
			columns, rows = columns|b.columns.from[i], rows|b.rows.from[i]
			b.columns.from[i], b.rows.from[i] = columns, rows
		}
		return
	}
	for i, e := range entities {
		if column, row := band(e.body.At.X), band(e.body.At.Y); column != b.columns.band[i] || row != b.rows.band[i] {
			b.columns.move(i, column)
			b.rows.move(i, row)
		}
	}
}

// banded returns a crowd's bands, up to date.
func (w *World) banded(c *crowd) *bands {
	if c.bands.placedAt != c.members.version {
		c.bands.update(c.members, w.bandShift)
	}
	return &c.bands
}

// inside has a bit for each member that is in a box.
func (b *bands) inside(r box) uint64 {
	columns, rows := &b.columns.from, &b.rows.from
	return columns[r.left%bandCount]&^columns[r.right%bandCount+1]&rows[r.top%bandCount]&^rows[r.bottom%bandCount+1] | b.large
}
