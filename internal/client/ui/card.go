package ui

import (
	"math"

	"crawler/internal/client/gfx"
	"crawler/internal/client/words"
)

const (
	factHeight = 19
	cardGap    = 6
	// valueShare is the most of its row that a fact's value may take.
	valueShare = 0.65
)

var noteStyle = Body.Sized(13)

// Card draws a whole card from the top of a room, and takes that much off it.
func (u *UI) Card(card *words.Card, room *gfx.Rect) {
	u.CardHead(card, room)
	if card.Description != "" {
		u.Paragraph(card.Description, room, Small.Sized(13))
		room.CutTop(cardGap, 0)
	}
	u.CardBody(card, room)
}

func headHeight(card *words.Card) float64 {
	switch {
	case card.Picture == "":
		return 20
	case card.Rarity != nil:
		return 52
	default:
		return 44
	}
}

// CardHead draws a card's picture and titles.
func (u *UI) CardHead(card *words.Card, room *gfx.Rect) {
	head := room.CutTop(headHeight(card), cardGap)
	if card.Picture == "" {
		u.Text(card.Title, head, Heading.Sized(15))
		return
	}
	frame := head.CutLeft(head.H, 8)
	u.Well(frame)
	u.Picture(card.Picture, frame.Inset(1, 1), gfx.White)
	u.Text(card.Title, head.CutTop(21, 0), Heading.Sized(16))
	u.Text(card.Subtitle, head.CutTop(16, 0), Small)
	if card.Rarity != nil {
		u.Picture(Gem(*card.Rarity), head.CutLeft(14, 3), gfx.White)
		u.Text(words.Name(*card.Rarity), head, Small.In(RarityColor(*card.Rarity)))
	}
}

// CardBody draws a card's facts, notes and hint.
func (u *UI) CardBody(card *words.Card, room *gfx.Rect) {
	for _, fact := range card.Facts {
		u.Fact(fact, room.CutTop(factHeight, 0))
	}
	for _, note := range card.Notes {
		room.CutTop(cardGap-2, 0)
		if note.Title != "" {
			u.Paragraph(note.Title, room, Strong.Sized(13).In(Violet))
		}
		u.Paragraph(note.Text, room, noteStyle)
	}
	if card.Hint != "" {
		room.CutTop(cardGap, 0)
		u.Paragraph(card.Hint, room, noteStyle.In(Gold))
	}
}

// Fact draws one row of a card.
func (u *UI) Fact(fact words.Fact, row gfx.Rect) {
	value := Strong.Sized(13).Aligned(gfx.Right)
	u.Picture(gfx.Icon(fact.Icon), row.CutLeft(17, 5), gfx.White)
	u.Text(fact.Value, row.CutRight(min(row.W*valueShare, u.TextWidth(fact.Value, value)), 4), value)
	u.Text(fact.Label, row, Small.Sized(13))
}

// cardWidth measures the width at which nothing on a card is wrapped or shrunk.
func (u *UI) cardWidth(card *words.Card) float64 {
	width := u.TextWidth(card.Title, Heading.Sized(15))
	if card.Picture != "" {
		const rarityWidth = 90
		width = headHeight(card) + 8 + max(u.TextWidth(card.Title, Heading.Sized(16)), u.TextWidth(card.Subtitle, Small), rarityWidth)
	}
	width = max(width, u.TextWidth(card.Description, noteStyle), u.TextWidth(card.Hint, noteStyle))
	for _, fact := range card.Facts {
		value := u.TextWidth(fact.Value, Strong.Sized(13))
		width = max(width, 22+max(u.TextWidth(fact.Label, noteStyle)+12+value, value/valueShare))
	}
	for _, note := range card.Notes {
		width = max(width, u.TextWidth(note.Title, Strong.Sized(13)), u.TextWidth(note.Text, noteStyle))
	}
	return math.Ceil(width) + 1
}

// cardHeight measures what Card would draw.
func (u *UI) cardHeight(card *words.Card, width float64) float64 {
	room := gfx.R(0, 0, width, 0)
	hidden := UI{Canvas: u.Clip(gfx.Rect{})}
	hidden.Card(card, &room)
	if len(card.Facts)+len(card.Notes) == 0 && card.Hint == "" {
		return room.Y - cardGap
	}
	return room.Y
}
