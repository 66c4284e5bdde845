package mapedit

import (
	"cmp"
	"fmt"
	"math"

	"crawler/content"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/draft"
	"crawler/maps"
)

// workLight makes the ground a little brighter than it is in a game.
const workLight = 1.15

func (t *Tab) drawMap(s *shell.Shell, port gfx.Rect) {
	camera, pixels := t.sketch.Camera(), port.Scale(s.Scale)
	p := pen{s.Rescaled(1).Clip(pixels), camera, s.Scale, s.Time}
	t.sketch.Draw(s.Canvas, pixels, s.Time, s.Settings.Brightness*workLight, t.pieces(), func() {
		t.drawTiles(p)
		if evidence, outer := t.desk.Evidence, s.Canvas; evidence != nil && t.heat {
			s.Canvas = s.Clip(port)
			evidence.DrawHeat(s, t.desk, camera.TileRect(maps.Tile{}).Scale(1/s.Scale), t.drag == nil && t.hover != draft.Nowhere && t.tool == selectTool)
			s.Canvas = outer
		}
		p.Layer(func() {
			t.drawWays(p)
			t.drawLinks(p)
		})
	})
	if at := t.sought; at != nil {
		if t.sought, t.beacon, t.beaconAt = nil, *at, s.Time; t.Tiles.Has(*at) && !pixels.Has(p.centre(*at)) {
			camera.Pan(pixels.Centre().Sub(p.centre(*at)))
		}
	}
	t.drawHandles(p)
	t.drawCursor(p)
	t.drawFlaws(s, p)
	t.drawWhere(s, port)
	s.Outline(port.Inset(-3, -3), 12, 3, ui.Night, ui.Night)
	s.Outline(port, 9, 1, ui.Muted.Fade(0.35), ui.Muted.Fade(0.2))
}

// pieces lists the traps, levers, NPCs and chests, the hero, and what the tool is about to place.
func (t *Tab) pieces() (pieces []field.Piece) {
	for _, thing := range t.Things {
		if piece, stands := t.pieceOf(thing); stands {
			pieces = append(pieces, piece)
		}
	}
	if hero := t.heroPiece(); t.tool == startTool && t.Def.Start == nil && len(t.drawn.Grid().Objectives()) > 0 {
		hero.At = t.drawn.HeroStart()
		pieces = append(pieces, hero)
	}
	if t.hover == draft.Nowhere || t.drag != nil || t.request != nil || t.grabbed(t.hover).Kind != draft.Nothing {
		return pieces
	}
	var ghost field.Piece
	switch t.tool {
	case trapTool:
		ghost = t.trapPiece(t.trap)
	case npcTool:
		ghost = t.npcPiece(t.npc)
	case startTool:
		ghost = t.heroPiece()
	case propTool:
		ghost = propPiece(t.prop)
	case entryTool:
		ghost = propPiece(t.theme.Gate)
	case objectiveTool:
		ghost = propPiece(t.theme.Objective)
	default:
		return pieces
	}
	ghost.At, ghost.Faint = t.hover, true
	return append(pieces, ghost)
}

func (t *Tab) pieceOf(thing draft.Thing) (piece field.Piece, stands bool) {
	switch thing.Kind {
	case draft.Trap:
		piece = t.trapPiece(t.Def.Traps[thing.Index].Trap)
	case draft.NPC:
		piece = t.npcPiece(t.Def.NPCs[thing.Index].NPC)
	case draft.Start:
		piece = t.heroPiece()
	case draft.Lever:
		piece = propPiece(content.Prop{Graphic: field.LeverPicture(t.theme), Size: maps.One})
	case draft.Chest:
		piece = propPiece(content.Prop{Graphic: field.ChestPicture(t.theme), Size: maps.One * 3 / 4})
	default:
		return piece, false
	}
	piece.At = thing.At
	return piece, true
}

func propPiece(p content.Prop) field.Piece {
	return field.Piece{Look: content.Look{Graphic: p.Graphic, Size: p.Size}, Pose: field.AsProp}
}

var unknownPiece = field.Piece{Look: content.Look{Size: maps.One / 2}}

func (t *Tab) trapPiece(id content.ID) field.Piece {
	switch trap := t.trapOf(id); {
	case trap == nil:
		return unknownPiece
	case trap.Blocks:
		return field.Piece{Look: trap.Look, Pose: field.AsDoor}
	default:
		return field.Piece{Look: trap.Look, Pose: field.AsTrap}
	}
}

func (t *Tab) npcPiece(id content.ID) field.Piece {
	if npc := t.npcOf(id); npc != nil {
		return field.Piece{Look: npc.Look}
	}
	return unknownPiece
}

func (t *Tab) heroPiece() field.Piece {
	if hero := cmp.Or(t.desk.Library.Characters.GetOrFirst(""), t.desk.Base.Characters.GetOrFirst("")); hero != nil {
		return field.Piece{Look: hero.Look}
	}
	return unknownPiece
}

// drawFoot says what a click would do, beside the switches of the view.
func (t *Tab) drawFoot(s *shell.Shell, r gfx.Rect) {
	camera, middle := t.sketch.Camera(), gfx.V(r.Centre().X, s.Bounds().H/2).Mul(s.Scale)
	for i, label := range [...]string{"+", "−"} {
		if s.Button(label, r.CutRight(26, 3), ui.Plain).Clicked {
			camera.Zoom(1-2*i, middle)
		}
	}
	for _, view := range [...]struct {
		name, text string
		on         *bool
	}{
		{"Plan", "Show the ground in plain colours.", &t.plan}, {"Heat", "Show the bots' heat map here too.", &t.heat},
		{"Ways", "Show the routes with every tool.", &t.routes}, {"Grid", "Show the edges of the tiles.", &t.grid},
	} {
		button := r.CutRight(48, 3)
		if touch := s.Button(view.name, button, ui.Chosen.When(*view.on)); touch.Clicked {
			*view.on = !*view.on
		} else if touch.Hot {
			s.TipOn(gfx.R(button.Right()-250, button.Y-70, 250, 0), words.Card{Title: view.name, Description: view.text})
		}
	}
	r.CutLeft(4, 0)
	if t.request != nil {
		s.Text(t.request.hint, r, ui.Strong.Sized(13).In(ui.Gold))
	} else {
		s.Text(tools[t.tool].hint, r, ui.Small)
	}
}

// drawWhere says, in a corner of the map, what is under the pointer.
func (t *Tab) drawWhere(s *shell.Shell, port gfx.Rect) {
	text, style := fmt.Sprintf("%d×%d", t.Tiles.Width(), t.Tiles.Height()), ui.Strong.Sized(12.5).Aligned(gfx.Centre)
	if t.drag != nil && (t.tool == lineTool || t.tool == rectangleTool) {
		text = fmt.Sprintf("%.0f×%.0f to %v", math.Abs(float64(t.last.X-t.from.X))+1, math.Abs(float64(t.last.Y-t.from.Y))+1, t.last)
	} else if t.hover != draft.Nowhere {
		text = fmt.Sprintf("%s %v", words.Name(t.drawn.Grid().At(t.hover)), t.hover)
		for _, thing := range t.On(t.hover) {
			if name := t.nameOf(thing); name != "" {
				text = name + " · " + text
			}
		}
	}
	foot := port.Inset(5, 5)
	foot = foot.CutBottom(20, 0)
	label := foot.CutRight(min(foot.W, s.TextWidth(text, style)+14), 0)
	s.Round(label, 6, ui.Night.Fade(0.75), ui.Night.Fade(0.75))
	s.Text(text, label, style)
}

// nameOf is the name of a trap or an NPC, or of a lever's trap, and otherwise "".
func (t *Tab) nameOf(thing draft.Thing) string {
	switch thing.Kind {
	case draft.Trap, draft.Lever:
		if trap := t.trapOf(t.Def.Traps[thing.Index].Trap); trap != nil {
			return trap.Name
		}
	case draft.NPC:
		if npc := t.npcOf(t.Def.NPCs[thing.Index].NPC); npc != nil {
			return npc.Name
		}
	default:
	}
	return ""
}
