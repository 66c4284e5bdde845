package connect4

import (
	"crawler/internal/client/gfx"
	rules "crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
)

// layout is where things are, in units of which the window has at least 900×550.
type layout struct {
	bar, room    gfx.Rect
	cards, piles [2]gfx.Rect
}

// layoutFor puts the players beside the board or, where that leaves it larger, above and below it.
func layoutFor(screen gfx.Rect, l *look.Look, size rules.Size) layout {
	const side, cardWidth, cardHeight, pileHeight = (look.WindowWidth - look.RoomWidth) / 2, 138, 186, 110
	wide := layout{bar: screen.CutTop(44, 2)}
	tall := wide
	wide.room = gfx.R(side, screen.Y, screen.W-2*side, screen.H-(look.WindowHeight-look.RoomHeight-screen.Y))
	tall.room = gfx.R(20, screen.Y+cardHeight+34, screen.W-40, screen.H-cardHeight-34-pileHeight-14)
	block := l.Board.Block(size, wide.room.W, wide.room.H)
	// The players keep near the board in a very wide window.
	apart := min(screen.W/2-side/2, (screen.W/2+block*(float64(size.Columns)/2+0.4))/2, wide.room.H*0.75+side)
	apart = max(apart, block*(float64(size.Columns)/2+look.Frame+look.Feet)+side/2)
	for p, way := range [...]float64{-1, 1} {
		x := screen.Centre().X + way*apart
		wide.cards[p] = gfx.R(x-cardWidth/2, screen.Y+34, cardWidth, cardHeight)
		wide.piles[p] = gfx.R(x-cardWidth/2, wide.room.Bottom()+8-pileHeight, cardWidth, pileHeight)
		x = screen.Centre().X + way*screen.W/4
		tall.cards[p] = gfx.R(x-cardWidth/2, screen.Y+24, cardWidth, cardHeight)
		tall.piles[p] = gfx.R(x-cardWidth/2, screen.Bottom()-12-pileHeight, cardWidth, pileHeight)
	}
	if l.Board.Block(size, tall.room.W, tall.room.H) > block {
		return tall
	}
	return wide
}
