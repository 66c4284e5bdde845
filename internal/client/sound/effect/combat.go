package effect

import "crawler/internal/client/sound/synth"

func combatRecipes() []Recipe {
	return []Recipe{
		{"hit", Impact, -28, hit},
		{"crit", Action, -22, crit},
		{"kill", Impact, -24, kill},
		{"ballista", Action, -23, ballista},
		{"frost", Action, -26, frost},
		{"brazier", Action, -25, brazier},
		{"mortar", Action, -20, mortar},
		{"coil", Action, -25, coil},
		{"blades", Action, -26, blades},
		{"cauldron", Action, -24, cauldron},
		{"banner", Action, -23, banner},
		{"obelisk", Action, -24, obelisk},
		{"barricade", Action, -23, barricade},
		{"sword", Action, -23, sword},
		{"bow", Action, -25, bow},
		{"spell", Action, -22, spell},
		{"explosion", Action, -17, explosion},
		{"trap", Action, -21, trap},
		{"heal", Action, -23, heal},
		{"shield", Action, -21, shield},
		{"roar", Alert, -17, roar},
		{"summon", Action, -22, summon},
	}
}

func hit() synth.Clip {
	return synth.Mix(synth.Thump(165, 0.09).At(0, 0.8), burst(0.07, 3200, 800).At(0, 1))
}

func crit() synth.Clip {
	return synth.Mix(synth.Thump(115, 0.2).Drive(2).At(0, 0.8), burst(0.12, 7000, 1200).At(0, 1), synth.Metal(1560, 0.32).At(0.008, 0.55))
}

// kill is a body falling, and a puff of dust.
func kill() synth.Clip {
	return synth.Mix(
		synth.Sine(0.14, 420, 130).Strike(0.003).At(0, 0.8), debris(0.14, 200, 1300).At(0, 0.6),
		synth.Thump(95, 0.16).At(0.07, 0.7), whoosh(0.26, 1500, 450).At(0.02, 0.4),
	)
}

func ballista() synth.Clip {
	return synth.Mix(synth.Wood(310, 0.09).At(0, 0.9), twang(105, 0.26).At(0.005, 1), whoosh(0.2, 2600, 1100).At(0.02, 0.35))
}

func frost() synth.Clip {
	return synth.Mix(run(chime, 0.028, 0.25, 100, 95, 98, 91).At(0, 0.8), whoosh(0.32, 6000, 2600).At(0, 0.6), debris(0.2, 130, 5200).At(0, 0.45))
}

func brazier() synth.Clip {
	flame := synth.Noise(0.5, 11).Low(350, 1700, 800, 300).High(110).Flutter(23, 0.35).Strike(0.07)
	return synth.Mix(flame.At(0, 1), debris(0.45, 50, 2800).At(0.04, 0.45))
}

func mortar() synth.Clip {
	tube := synth.Noise(0.16, 12).Band(5, 330, 210).Strike(0.002)
	return synth.Mix(synth.Thump(72, 0.4).Drive(2).At(0, 0.6), tube.At(0, 1), burst(0.4, 2600, 700, 250).Drive(2).At(0, 0.9))
}

func coil() synth.Clip {
	arc := synth.Saw(0.26, 130, 96, 150, 88, 118).Flutter(57, 0.7).Drive(4).Band(1.2, 2800, 1100).Strike(0.003)
	return synth.Mix(arc.At(0, 1), debris(0.25, 320, 4300).At(0, 0.8), synth.Sine(0.07, 2400, 450).Strike(0.002).At(0, 0.35))
}

func blades() synth.Clip {
	return synth.Mix(whoosh(0.34, 900, 2700, 1300).Flutter(19, 0.85).At(0, 1), synth.Metal(2250, 0.24).Fade(0.025, 0).At(0.08, 0.28))
}

func cauldron() synth.Clip {
	return synth.Mix(run(synth.Bubble, 0.06, 0.11, 57, 66, 61, 70, 64).At(0, 1), whoosh(0.4, 3800, 2800).At(0.05, 0.14))
}

// banner is cloth snapping in the wind, over a drum.
func banner() synth.Clip {
	return synth.Mix(whoosh(0.32, 600, 1200, 500).Flutter(15, 0.9).At(0, 0.8), run(synth.FrameDrum, 0.13, 0.3, 45, 48).At(0.02, 1))
}

func obelisk() synth.Clip {
	beam := synth.Mix(synth.Saw(0.45, 330, 220, 218).At(0, 1), synth.Saw(0.45, 498, 333, 326).At(0, 0.7))
	return synth.Mix(beam.Band(3, 2200, 500).Flutter(16, 0.4).Strike(0.03).At(0, 1), chime(1320, 0.35).At(0, 0.25))
}

func barricade() synth.Clip {
	return synth.Mix(synth.Wood(175, 0.2).At(0, 1), synth.Wood(255, 0.12).At(0.05, 0.55), debris(0.18, 130, 1900).At(0.01, 0.4))
}

func sword() synth.Clip {
	return synth.Mix(whoosh(0.13, 900, 3600).At(0, 0.7), synth.Metal(1720, 0.26).At(0.08, 0.65), hit().At(0.08, 0.8))
}

func bow() synth.Clip {
	return synth.Mix(twang(205, 0.15).At(0, 1), whoosh(0.19, 4200, 1900).At(0.015, 0.5))
}

func spell() synth.Clip {
	tone := synth.Sine(0.32, 330, 620, 880).Flutter(26, 0.5).Fade(0.04, 0.22)
	return synth.Mix(whoosh(0.38, 500, 3000).At(0, 0.9), tone.At(0, 0.45), run(chime, 0.04, 0.3, 86, 93, 98).At(0.12, 0.4))
}

func explosion() synth.Clip {
	return synth.Mix(
		synth.Thump(54, 0.7).Drive(2).At(0, 0.8), burst(1, 4500, 900, 380, 200, 120).Drive(2).At(0, 1),
		debris(0.75, 70, 1700).At(0.1, 0.25),
	)
}

// trap is a catch letting go, and iron springing up.
func trap() synth.Clip {
	return synth.Mix(
		synth.Wood(950, 0.04).At(0, 0.6), whoosh(0.08, 1800, 5000).At(0.02, 0.5),
		synth.Metal(690, 0.22).At(0.075, 0.8), synth.Thump(125, 0.14).At(0.075, 0.9),
	)
}

func heal() synth.Clip {
	return synth.Mix(run(chime, 0.075, 0.6, 74, 81, 86).Fade(0.02, 0).At(0, 1), chord(synth.Flute, 0.45, 69, 74).Fade(0.15, 0.3).At(0, 0.5))
}

func shield() synth.Clip {
	hum := synth.Saw(0.55, 147, 220, 220, 220).Low(500, 1500, 600).Flutter(9, 0.3).Fade(0.08, 0.4)
	return synth.Mix(synth.Metal(440, 0.65).At(0, 1), hum.At(0, 0.55), synth.Thump(130, 0.12).At(0, 0.5))
}

func roar() synth.Clip { return growl(1.15, 70, 118, 104, 88, 52) }

// summon is voices welling up out of the ground.
func summon() synth.Clip {
	return synth.Mix(
		chord(synth.Choir, 0.45, 50, 57, 63).At(0, 0.9), whoosh(0.6, 200, 1900).At(0, 0.6),
		synth.Thump(80, 0.35).At(0.48, 0.8), chime(synth.Hz(81), 0.5).At(0.48, 0.3),
	)
}
