package render3d

import (
	"math"
	"testing"

	"crawler/internal/client/gfx"
)

func facingTheOrigin() *Painter {
	p := &Painter{}
	p.Begin(gfx.Canvas{Scale: 1}, Camera{Eye: V(0, 0, 10), Focal: 1000, Centre: gfx.V(640, 360)})
	return p
}

func TestWhatIsTwiceAsFarIsHalfAsLarge(t *testing.T) {
	for at, want := range map[Vec]gfx.Vec{{}: {X: 640, Y: 360}, {2, 1, 0}: {X: 840, Y: 260}, {2, 1, -10}: {X: 740, Y: 310}} {
		if got, _ := facingTheOrigin().Project(at); got.Sub(want).Len() > 1e-9 {
			t.Errorf("%v appears at %v, want %v", at, got, want)
		}
	}
}

func TestOnlyTheNearSideOfABallIsDrawn(t *testing.T) {
	p := facingTheOrigin()
	p.Ball(Vec{}, 1, gfx.White, Finish{Bare: true})
	reach := 0.0
	for _, v := range p.vertices {
		if v.Custom2 < -0.2 {
			t.Fatalf("a vertex faces away: %+v", v)
		}
		reach = max(reach, math.Hypot(float64(v.DstX)-640, float64(v.DstY)-360))
	}
	if math.Abs(reach-100.5) > 1 {
		t.Errorf("its radius is %.1f pixels", reach)
	}
}

func TestTheFarthestIsDrawnFirst(t *testing.T) {
	p, order := facingTheOrigin(), ""
	for name, z := range map[string]float64{"c": 5, "a": -5, "b": 0} {
		p.Queue(V(0, 0, z), func() { order += name })
	}
	if p.End(); order != "abc" {
		t.Errorf("drew %s", order)
	}
}

func TestTheShadersCompile(t *testing.T) {
	if skinShader() == nil || surfaceShader() == nil {
		t.Error("a shader is missing")
	}
}
