package descent

import (
	"math"

	"crawler/internal/client/gfx"
	"crawler/internal/client/render3d"
	"crawler/internal/client/shell"
)

// eased rises smoothly from 0 to 1 over some seconds of an age.
func eased(age, seconds float64) float64 { return render3d.Ease(0, seconds, age) }

// approach moves a value by a step: up to 1 while something holds, and else down to 0.
func approach(value float64, holds bool, step float64) float64 {
	if !holds {
		step = -step
	}
	return max(0, min(1, value+step))
}

// dim darkens a rectangle, and at 1 blacks it out.
func dim(s *shell.Shell, r gfx.Rect, dark float64) {
	if dark > 0 {
		s.Fill(r, gfx.Black.Fade(dark))
	}
}

// scatter returns a steady number from 0 to 1 for each seed.
func scatter(seed int) float64 {
	_, fraction := math.Modf(math.Abs(math.Sin(float64(seed)*12.9898+1) * 43758.5453))
	return fraction
}

// drawMotes lets sparks drift up through a rectangle.
func drawMotes(s *shell.Shell, r gfx.Rect, count int, tint gfx.Color) {
	for i := range count {
		round, age := math.Modf(s.Time/(4+5*scatter(i)) + scatter(i+100))
		seed := i*131 + int(round)*17
		at := gfx.V(r.X+r.W*scatter(seed)+10*math.Sin(s.Time+float64(i)), r.Bottom()-r.H*(0.6*scatter(seed+1)+0.4*age))
		radius := 3 + 3*scatter(i+200)
		s.Glow(at, radius, radius, tint.Shade(1.6*math.Sin(age*math.Pi)))
	}
}

// drawRays turns a wheel of light behind a treasure.
func drawRays(c gfx.Canvas, centre gfx.Vec, radius, time float64, tint gfx.Color) {
	const rays = 7
	for i := range rays {
		reach := gfx.Polar(time*0.15+float64(i)*math.Pi/rays, radius*(0.62+0.1*math.Sin(time*1.3+float64(i)*2.1)))
		c.Streak(centre.Sub(reach), centre.Add(reach), radius*0.09, tint)
	}
}

// drawBurst throws sparks from a point, as its age goes from 0 to 1.
func drawBurst(s *shell.Shell, centre gfx.Vec, radius, age float64, count int, tint gfx.Color) {
	if age <= 0 || age >= 1 || !s.Settings.Flashes {
		return
	}
	s.Glow(centre, radius, radius, tint.Light(0.7*(1-age)*(1-age)))
	for i := range count {
		at := centre.Add(gfx.Polar(2*math.Pi*(float64(i)+scatter(i))/float64(count), radius*(0.5+0.7*scatter(i+50))*math.Sqrt(age)))
		s.Spark(at, (6+10*scatter(i+9))*(1-age), age*3, tint.Mix(gfx.White, 0.4))
	}
}
