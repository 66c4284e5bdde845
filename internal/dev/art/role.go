package main

import "math"

// role names a ready-made motion.
type role string

const roleAim role = "aim"

// cycle gives the pose at time t of a role that repeats every 1.
func (r role) cycle(t float64) (pose, bool) {
	t -= math.Floor(t)
	sin, cos := math.Sincos(2 * math.Pi * t)
	swell := (1 - cos) / 2
	switch r {
	case "flame":
		flick := math.Sin(4 * math.Pi * t)
		return pose{skew: 7 * sin, grow: point{-0.07 * flick, 0.1*flick + 0.05*swell}}, true
	case "spin":
		return pose{angle: 360 * t}, true
	case "sway":
		return pose{angle: 6 * sin}, true
	case "wave":
		return pose{skew: 8 * sin, grow: point{-0.08 * swell, 0}}, true
	case "bob":
		return pose{move: point{0, -1.5 * sin}}, true
	case "glow":
		return pose{fade: 0.45 * swell}, true
	case "pulse":
		return pose{grow: point{0.1 * swell, 0.1 * swell}}, true
	case "rise":
		return pose{move: point{0, -10 * t}, fade: t * t}, true
	case "flap":
		return pose{angle: 28 * cos}, true
	default:
		return pose{}, false
	}
}

// keys gives a role's fixed poses, written as in a data-pose attribute.
func (r role) keys() string {
	switch r {
	case roleAim:
		return "0-11: rotate -20"
	case "recoil":
		return "8: move 1 0; 9: move -5 0; 10: move -3 0; 11: move -1 0"
	case "kick":
		return "8: scale 1.06 .92; 9: scale .95 1.09; 10: scale .98 1.04; 11: scale 1.01 .99"
	case "flash":
		return "0-7 12-15: opacity 0; 8: scale .6; 9: scale 1; 10: scale 1.1 opacity .7; 11: scale 1.15 opacity .25"
	case "leg-front":
		return "2: rotate -30; 3: rotate -12; 4: rotate 14; 5: rotate 30; 6: rotate 16 move 0 -2; 7: rotate -16 move 0 -2.5;" +
			"9-10: rotate -20; 12-15: rotate -25"
	case "leg-back":
		return "5: rotate -30; 6: rotate -12; 7: rotate 14; 2: rotate 30; 3: rotate 16 move 0 -2; 4: rotate -16 move 0 -2.5;" +
			"9-10: rotate 24; 13-15: rotate -8"
	case "arm":
		return "1: rotate 3; 2: rotate -14; 3 7: rotate -7; 4 6: rotate 7; 5: rotate 14;" +
			"8: rotate -14; 9-10: rotate 16; 12-13: rotate -22; 14-15: rotate 10"
	case "weapon":
		return armWalk + "8: rotate -34 move 4 -4; 9: rotate 46; 10: rotate 68; 11: rotate 22; 12-13: rotate -14; 14-15: rotate 30"
	case "staff":
		return armWalk + "8: rotate -6 move 1 -4; 9: rotate 16 move -4 -1; 10: rotate 13 move -3 0; 11: rotate 4; 12-13: rotate -8; 14-15: rotate 14"
	case "head":
		return "1: move 0 .7; 2 5: move 0 .7 rotate 2; 4 7: rotate -2; 8: rotate -6; 9-10: rotate 6; 12-13: rotate -10; 14-15: rotate -5"
	case "jaw":
		return "1 3 4 7: rotate 4; 8: rotate 30; 9: rotate -4; 10: rotate 4; 11: rotate 10; 12-15: rotate 22"
	}
	return r.bodyKeys()
}

const armWalk = "1: rotate 3; 2: rotate 8; 3 7: rotate 4; 4 6: rotate -3; 5: rotate -7;"

// bodyKeys gives the roles that carry a whole figure, pivoting on its feet.
func (r role) bodyKeys() string {
	const lunge = "8: move -2 0 skew -6 scale 1.02 .97; 9: move 1.5 0 skew 7; 10: move 1 0 skew 5 scale 1.02 .97; 11: skew 2;" +
		"12: move -1.5 0 skew -8 scale 1.03 .95;"
	switch r {
	case "body":
		return lunge + "1: scale 1.015 .975; 2 5: skew 3 scale 1.02 .98; 3 6: skew 3 move 0 -1; 4 7: skew 3 move 0 -2;" +
			"13: rotate -22 move 7 -3 scale .96; 14: rotate -62 move 19 -9 scale .9; 15: rotate -88 move 23 -7 scale .68 .88 opacity .85"
	case "beast":
		return lunge + "1: scale 1.01 .97; 2: rotate -2; 3: rotate -3 move 0 -2; 4: move 0 -2.5; 5: rotate 2 move 0 -1; 6: rotate 2; 7: scale 1.01 .97;" +
			"13: rotate -12 move 0 -4 scale .95; 14: move 0 -34 rotate 10 scale .92 -.85; 15: move 0 -24 scale .95 -.68 opacity .85"
	case "flyer":
		return "1: move 0 -1.5; 2: move 0 1.5; 3 7: move 0 .7; 4 6: move 0 -.8; 5: move 0 -1.5;" +
			"8: move -1 -1 skew -5; 9: move 0 4 skew 6; 10: move 0 3 skew 4; 11: move 0 1; 12: skew -5 scale .96;" +
			"13: move 2 3 rotate -8 scale .92; 14: move 4 8 rotate -12 scale .9 .75; 15: move 0 9 scale .92 .45 opacity .8"
	case "blob":
		return "1: scale 1.05 .94; 2: scale 1.14 .84; 3: scale .94 1.1 move 0 -2 skew 6; 4: scale .92 1.08 move 0 -7 skew 4;" +
			"5: move 0 -8; 6: scale .96 1.05 move 0 -4 skew -3; 7: scale 1.08 .9;" +
			"8: scale 1.12 .8 skew -12; 9: scale 1 1.1 skew 18 move 3 -2; 10: scale 1.1 .9 skew 12 move 2 0; 11: skew 4;" +
			"12: scale .9 1.1 skew -12; 13: scale 1.15 .75; 14: scale 1.3 .45; 15: scale 1.4 .2 opacity .8"
	case "robe":
		return lunge + "1: scale 1.015 .975; 2: skew 4 rotate -2; 3 7: skew 4 rotate -1 move 0 -1.5; 4 6: skew 4 rotate 1 move 0 -1.5; 5: skew 4 rotate 2;" +
			"13: skew -10 scale 1 .88; 14: skew -14 scale 1.08 .58; 15: skew -10 scale 1.15 .3 opacity .8"
	default:
		return ""
	}
}
