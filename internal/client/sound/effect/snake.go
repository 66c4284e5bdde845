package effect

import "crawler/internal/client/sound/synth"

func snakeRecipes() []Recipe {
	streak := func(keys ...int) func() synth.Clip {
		return func() synth.Clip { return run(chime, 0.055, 0.45, keys...) }
	}
	return []Recipe{
		{"gulp", Interface, -21, gulp},
		{"streak_low", Interface, -25, streak(74, 81)},
		{"streak_mid", Interface, -24, streak(78, 81, 86)},
		{"streak_high", Interface, -23, streak(81, 86, 90, 93)},
		{"hiss", Interface, -28, hiss},
		{"bonk", Interface, -18, bonk},
	}
}

// gulp is a crisp bite, and the swallow after it.
func gulp() synth.Clip {
	return synth.Mix(debris(0.08, 700, 2400).At(0, 0.6), synth.Bubble(330, 0.1).At(0.03, 1), synth.Bubble(240, 0.14).At(0.12, 0.8))
}

func hiss() synth.Clip { return whoosh(0.5, 3800, 5600, 4800).Flutter(22, 0.3) }

// bonk is a head on a plank, and the birds that circle it.
func bonk() synth.Clip {
	return synth.Mix(
		synth.Wood(310, 0.2).At(0, 1), synth.Thump(90, 0.3).At(0, 0.8), twang(150, 0.45).Flutter(16, 0.7).At(0.03, 0.4),
		run(chime, 0.13, 0.25, 93, 89, 92, 88, 91, 86).At(0.3, 0.2),
	)
}
