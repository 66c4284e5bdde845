package waves

import (
	"cmp"
	"math"
	"slices"

	"crawler/content"
	"crawler/internal/client/gfx"
)

const (
	// gutter holds the entries' numbers. A group's picture stands before its start, and takes headWidth.
	gutter, headWidth = 38, 36
	// labelWidth is the least room for a group's numbers, after its start. One with a scale of its own needs scaleWidth more.
	labelWidth, scaleWidth = 108, 36
	ruler                  = 18
	lanePad                = 3
)

// layout is where a wave's groups lie on the timeline.
type layout struct {
	// zero is the x of the wave's start.
	zero, perSecond float64
	// inset is the room above a lane's first row.
	rowHeight, inset float64
	lanes            []lane
	// rows holds the row of each group within its lane.
	rows []int
}

// lane is one entry's part of the timeline. Entry 0 is for the groups that take all entries in turn.
type lane struct {
	entry int
	gfx.Rect
	// ends holds the right edge of each of its rows.
	ends []float64
}

func (l *layout) x(seconds float64) float64 { return l.zero + seconds*l.perSecond }

func (l *layout) timeAt(x float64) float64 { return (x - l.zero) / l.perSecond }

func (l *layout) laneOf(entry int) *lane {
	return &l.lanes[max(0, slices.IndexFunc(l.lanes, func(ln lane) bool { return ln.entry == entry }))]
}

func (l *layout) laneAt(y float64) *lane {
	for i := range l.lanes {
		if y < l.lanes[i].Bottom() {
			return &l.lanes[i]
		}
	}
	return &l.lanes[len(l.lanes)-1]
}

func labelOf(g content.Group) float64 {
	if g.HPScale == whole(1) {
		return labelWidth
	}
	return labelWidth + scaleWidth
}

// card returns the rectangle of a group in a row of its lane.
func (t *Tab) card(l *layout, g content.Group, row int) gfx.Rect {
	start := l.x(secondsOf(g.Delay))
	width := max(labelOf(g), l.x(t.endOf(g))-start+10)
	return gfx.R(start-headWidth, l.laneOf(g.Entry).Y+l.inset+float64(row)*l.rowHeight, headWidth+width, l.rowHeight-2)
}

// layOut fits a wave into a room, or into its width and as little height as it can be read in.
func (t *Tab) layOut(groups []content.Group, room gfx.Rect) *layout {
	const leastRow, mostRow, leastSpan, spanStep = 30, 42, 15, 5
	l := &layout{zero: room.X + gutter + headWidth + 2, rows: make([]int, len(groups))}
	entries, width, span := slices.Clone(t.set.Entries), room.Right()-l.zero-4, float64(leastSpan)
	for _, g := range groups {
		// There is always room to drag a little further.
		span = max(span, t.endOf(g)*1.12, secondsOf(g.Delay)*width/(width-labelOf(g)))
		if g.Entry != 0 && !slices.Contains(entries, g.Entry) {
			entries = append(entries, g.Entry)
		}
	}
	if len(entries) != 1 {
		entries = append(entries, 0)
	}
	l.perSecond = width / (math.Ceil(span/spanStep) * spanStep)
	for _, entry := range entries {
		l.lanes = append(l.lanes, lane{entry: entry, ends: []float64{math.Inf(-1)}})
	}
	order := make([]int, len(groups))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(groups[a].Delay, groups[b].Delay) })
	rows := len(l.lanes)
	for _, i := range order {
		ln, r := l.laneOf(groups[i].Entry), t.card(l, groups[i], 0)
		if l.rows[i] = slices.IndexFunc(ln.ends, func(end float64) bool { return end < r.X }); l.rows[i] < 0 {
			l.rows[i], ln.ends, rows = len(ln.ends), append(ln.ends, 0), rows+1
		}
		ln.ends[l.rows[i]] = r.Right()
	}
	free := room.H - 1 - float64(len(l.lanes)*2*lanePad)
	l.rowHeight = max(leastRow, min(mostRow, math.Floor(free/float64(rows))))
	spare := max(0, free-l.rowHeight*float64(rows)) / float64(len(l.lanes))
	l.inset = lanePad + 1 + math.Floor(spare/2)
	for i := range l.lanes {
		l.lanes[i].Rect = room.CutTop(float64(len(l.lanes[i].ends))*l.rowHeight+2*lanePad+spare, 0)
	}
	return l
}

// roundStep returns the least of 1, 2, 5, 10, 20 and so on that is no less than a number.
func roundStep(least float64) float64 {
	unit := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, digit := range [...]float64{1, 2, 5} {
		if digit*unit >= least {
			return digit * unit
		}
	}
	return 10 * unit
}
