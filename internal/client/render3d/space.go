// Package render3d draws in three dimensions: shaded, outlined solids, wood and stone, and their shadows.
//
// Ebitengine has no depth buffer, so what is farther must be drawn first. X is to the right,
// Y is up, and Z is towards the viewer.
package render3d

import (
	"math"

	"crawler/internal/client/gfx"
)

// Vec is a point or an offset.
type Vec struct{ X, Y, Z float64 }

// V is shorthand for a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Level returns the horizontal unit at an angle, which turns from X to Z.
func Level(angle float64) Vec { return Vec{math.Cos(angle), 0, math.Sin(angle)} }

// Add returns v+u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y, v.Z + u.Z} }

// Sub returns v-u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y, v.Z - u.Z} }

// Mul scales v.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }

// Up returns the point that is higher by some distance.
func (v Vec) Up(distance float64) Vec { return Vec{v.X, v.Y + distance, v.Z} }

// Lerp goes a share of the way to u.
func (v Vec) Lerp(u Vec, share float64) Vec { return v.Add(u.Sub(v).Mul(share)) }

// Dot is the scalar product.
func (v Vec) Dot(u Vec) float64 { return v.X*u.X + v.Y*u.Y + v.Z*u.Z }

// cross is the vector product.
func (v Vec) cross(u Vec) Vec { return Vec{v.Y*u.Z - v.Z*u.Y, v.Z*u.X - v.X*u.Z, v.X*u.Y - v.Y*u.X} }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v with a length of one, or nothing if it has none.
func (v Vec) Unit() Vec { return v.Mul(1 / max(v.Len(), 1e-12)) }

// Frame is a place and three square axes.
type Frame struct{ At, Side, Top, Ahead Vec }

// Facing returns the upright frame that looks in a direction, which must not be straight up or down.
func Facing(at, ahead Vec) Frame {
	ahead = ahead.Unit()
	side := V(0, 1, 0).cross(ahead).Unit()
	return Frame{at, side, ahead.cross(side), ahead}
}

// Upright returns the frame whose Ahead is straight up, for what stands on a table.
func Upright(at Vec) Frame { return Frame{at, V(0, 0, 1), V(1, 0, 0), V(0, 1, 0)} }

// Point returns the place at offsets along the axes.
func (f Frame) Point(side, top, ahead float64) Vec {
	return f.At.Add(f.Side.Mul(side)).Add(f.Top.Mul(top)).Add(f.Ahead.Mul(ahead))
}

// Moved returns the frame at such a place.
func (f Frame) Moved(side, top, ahead float64) Frame {
	f.At = f.Point(side, top, ahead)
	return f
}

// Scaled returns the frame with each axis stretched.
func (f Frame) Scaled(side, top, ahead float64) Frame {
	return Frame{f.At, f.Side.Mul(side), f.Top.Mul(top), f.Ahead.Mul(ahead)}
}

// Camera looks at a target, in perspective.
type Camera struct {
	Eye, Target Vec
	// Focal is the size on the canvas of one unit at a depth of one, and Centre is where the target appears.
	Focal  float64
	Centre gfx.Vec
}

// Lerp goes a share of the way to another camera.
func (c Camera) Lerp(to Camera, share float64) Camera {
	return Camera{c.Eye.Lerp(to.Eye, share), c.Target.Lerp(to.Target, share), c.Focal + (to.Focal-c.Focal)*share, c.Centre.Lerp(to.Centre, share)}
}

// Ease rises smoothly from 0 to 1 as x goes from one value to another.
func Ease(from, to, x float64) float64 {
	x = max(0, min(1, (x-from)/(to-from)))
	return x * x * (3 - 2*x)
}
