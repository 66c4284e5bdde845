package connect4

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/tavern/connect4/paint"
	rules "crawler/internal/tavern/connect4"
)

// picture names one of a table's pictures. Those of pieces are followed by the second player's.
type picture int

const (
	wallPicture picture = iota
	boardPicture
	haloPicture
	piecePicture
	_
	winnerPicture
	_
	tokenPicture // a piece of a pile or a card, whose size is not the board's
	_
	lyingPicture
	_
	pictureCount
)

func (p picture) of(player rules.Player) picture { return p + picture(player) }

// tokenRadius is in the window's units.
const tokenRadius = 26

// pieceSide returns the pixels across a piece's picture: an even number, with one to spare at each edge.
func pieceSide(radius float64) int { return 2*int(math.Ceil(radius)) + 2 }

type painted struct {
	scene    paint.Scene
	pictures [pictureCount]*image.RGBA
}

func paintAll(scene paint.Scene) painted {
	all, l := painted{scene: scene}, scene.Look
	block := max(2, int(math.Round(scene.Block)))
	onBoard, token := pieceSide(scene.Block*paint.PieceRadius), pieceSide(tokenRadius*scene.Scale)
	all.pictures[wallPicture], all.pictures[boardPicture], all.pictures[haloPicture] = scene.Wall(), paint.Board(l, scene.Size, block), paint.Halo()
	for p := range rules.Two + 1 {
		piece := paint.PieceOf(l, p, false)
		all.pictures[piecePicture.of(p)], all.pictures[winnerPicture.of(p)] = piece.Standing(onBoard), paint.PieceOf(l, p, true).Standing(onBoard)
		all.pictures[tokenPicture.of(p)], all.pictures[lyingPicture.of(p)] = piece.Standing(token), piece.Lying(token)
	}
	return all
}

// art keeps a table's pictures in step with its scene. They are painted in the
// background, and until then the last ones, or small ones, are stretched to fit.
type art struct {
	scene    paint.Scene
	pictures [pictureCount]*ebiten.Image
	coming   chan painted
}

func (a *art) follow(scene paint.Scene) {
	alike := func(other paint.Scene) bool { return other.Look == scene.Look && other.Size == scene.Size }
	select {
	case all := <-a.coming:
		if a.coming = nil; alike(all.scene) {
			a.take(all)
		}
	default:
	}
	if !alike(a.scene) {
		a.take(paintAll(rough(scene)))
	}
	if a.scene != scene && a.coming == nil {
		coming := make(chan painted, 1)
		a.coming = coming
		go func() { coming <- paintAll(scene) }()
	}
}

func rough(s paint.Scene) paint.Scene {
	const pixels = 40_000
	k := min(1, math.Sqrt(pixels/float64(s.Width*s.Height+1)))
	s.Width, s.Height = int(math.Ceil(float64(s.Width)*k)), int(math.Ceil(float64(s.Height)*k))
	s.Scale, s.Grid, s.Block, s.Rough = s.Scale*k, s.Grid.Mul(k), s.Block*k, true
	s.Signs = [2]gfx.Rect{s.Signs[0].Scale(k), s.Signs[1].Scale(k)}
	return s
}

func (a *art) take(all painted) {
	a.scene = all.scene
	for i, pixels := range all.pictures {
		if a.pictures[i] != nil {
			a.pictures[i].Deallocate()
		}
		a.pictures[i] = ebiten.NewImageFromImage(pixels)
	}
}

// stamp draws a picture with its middle at a point, at a size in pixels. At its own size and upright, it is copied exactly.
func (a *art) stamp(c gfx.Canvas, which picture, at, size gfx.Vec, angle float64, tint gfx.Color) {
	source := a.pictures[which]
	own, at := gfx.V(float64(source.Bounds().Dx()), float64(source.Bounds().Dy())), at.Mul(c.Scale)
	var op ebiten.DrawImageOptions
	op.ColorScale.Scale(tint.R, tint.G, tint.B, tint.A)
	if size == own && angle == 0 {
		op.GeoM.Translate(math.Round(at.X-own.X/2), math.Round(at.Y-own.Y/2))
	} else {
		op.Filter = ebiten.FilterLinear
		op.GeoM.Translate(-own.X/2, -own.Y/2)
		op.GeoM.Scale(size.X/own.X, size.Y/own.Y)
		op.GeoM.Rotate(angle)
		op.GeoM.Translate(at.X, at.Y)
	}
	c.Target().DrawImage(source, &op)
}
