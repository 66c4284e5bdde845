package effect

import "crawler/internal/client/sound/synth"

func connect4Recipes() []Recipe {
	return []Recipe{
		{"clack", Interface, -20, clack},
		{"tap", Interface, -29, tap},
		{"four_up", Alert, -17, fourUp},
		{"four_down", Alert, -19, fourDown},
		{"scatter", Interface, -18, scatter},
		{"spill", Interface, -22, spill},
	}
}

// clack is a wooden disc landing, and the frame that it shakes.
func clack() synth.Clip {
	return synth.Mix(synth.Wood(620, 0.09).At(0, 1), synth.Wood(930, 0.06).At(0.004, 0.6), synth.Thump(150, 0.14).At(0, 0.5))
}

func tap() synth.Clip {
	return synth.Mix(synth.Wood(820, 0.06).At(0, 1), synth.Wood(1290, 0.04).At(0.003, 0.4))
}

// fourUp has a note for each piece as it lights, and a chord for the line.
func fourUp() synth.Clip {
	return synth.Mix(
		run(synth.Celesta, 0.14, 0, 74, 78, 81, 86).At(0, 1), run(synth.Lute, 0.14, 0, 62, 66, 69, 74).At(0, 0.6),
		chord(synth.Horn, 0.5, 62, 66, 69).Fade(0.03, 0.3).At(0.56, 0.6), chime(synth.Hz(93), 0.8).At(0.56, 0.35),
	)
}

func fourDown() synth.Clip {
	return synth.Mix(run(synth.Lute, 0.14, 0, 74, 72, 69, 65).At(0, 1), chord(synth.Horn, 0.5, 50, 57, 62).Fade(0.05, 0.3).At(0.56, 0.5))
}

// scatter is a string of pops, and pieces raining on the floor.
func scatter() synth.Clip {
	return synth.Mix(
		synth.Thump(90, 0.3).Drive(2).At(0, 0.8), burst(0.45, 5000, 600).At(0, 0.6),
		run(synth.Bubble, 0.055, 0.07, 72, 79, 75, 82, 70, 77, 84, 74, 80).At(0.02, 0.7), spill().At(0.6, 0.7),
	)
}

func spill() synth.Clip {
	return synth.Mix(
		run(synth.Wood, 0.043, 0.07, 75, 80, 73, 78, 82, 76, 79, 74, 81, 77).Fade(0, 0.25).At(0, 1),
		run(synth.Wood, 0.071, 0.06, 83, 71, 85, 72, 80, 84, 78).Fade(0, 0.3).At(0.03, 0.6), debris(0.55, 90, 1400).At(0, 0.3),
	)
}
