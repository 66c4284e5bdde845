package effect

import "crawler/internal/client/sound/synth"

func cueRecipes() []Recipe {
	return []Recipe{
		{"loot_rare", Alert, -18, lootRare},
		{"level_up", Alert, -17, levelUp},
		{"wave_start", Alert, -16, waveStart},
		{"wave_end", Alert, -18, waveEnd},
		{"telegraph", Alert, -16, telegraph},
		{"leak", Alert, -14, leak},
		{"hero_down", Alert, -15, heroDown},
		{"boss", Fanfare, -12, boss},
		{"victory", Fanfare, -14, victory},
		{"defeat", Fanfare, -15, defeat},
	}
}

func lootRare() synth.Clip {
	return synth.Mix(
		run(synth.Celesta, 0.07, 0, 74, 78, 81, 86, 88, 93).At(0, 1),
		chord(synth.Choir, 0.9, 62, 69, 78).At(0.05, 0.45), whoosh(0.9, 3000, 7000).Flutter(17, 0.6).At(0.1, 0.1),
	)
}

func levelUp() synth.Clip {
	return synth.Mix(
		run(synth.Horn, 0.11, 0.1, 57, 62, 66).At(0, 0.7), chord(synth.Horn, 0.6, 62, 66, 69).At(0.33, 1),
		run(chime, 0.05, 0.8, 81, 86, 90, 93, 98).At(0.33, 0.45),
	)
}

// waveStart is a war horn's rising fifth.
func waveStart() synth.Clip {
	return synth.Mix(
		synth.WarDrum(62, 0.7).At(0, 0.7), chord(synth.Horn, 0.27, 50, 62).At(0, 0.9),
		synth.WarDrum(62, 0.9).At(0.32, 0.8), chord(synth.Brass, 0.85, 50, 57, 69).At(0.32, 1),
	)
}

func waveEnd() synth.Clip {
	return synth.Mix(
		run(synth.Harp, 0.075, 0, 50, 57, 62, 64, 69, 74).At(0, 1),
		chord(synth.Horn, 0.7, 57, 62).Fade(0.2, 0.4).At(0.15, 0.4), chime(synth.Hz(86), 1).At(0.45, 0.3),
	)
}

// telegraph is a shuddering tritone that rises towards the blow.
func telegraph() synth.Clip {
	rise := synth.Mix(synth.Saw(0.75, 196, 294).At(0, 1), synth.Saw(0.75, 277, 415).At(0, 0.8))
	return synth.Mix(synth.Metal(622, 0.35).At(0, 0.6), rise.Low(700, 2600).Flutter(11, 0.7).Fade(0.2, 0.12).At(0, 1))
}

// leak is the crystal cracking, under an alarm bell.
func leak() synth.Clip {
	return synth.Mix(
		synth.Thump(70, 0.45).Drive(2).At(0, 0.8), debris(0.35, 160, 4200).At(0, 0.45),
		synth.Bell(622, 0)[:synth.Samples(0.8)].Fade(0, 0.5).At(0, 0.9),
		synth.Bell(440, 0)[:synth.Samples(1.2)].Fade(0, 0.8).At(0.15, 1),
	)
}

func heroDown() synth.Clip {
	return synth.Mix(
		synth.WarDrum(55, 0.8).At(0, 0.9), run(synth.Metal, 0.08, 0.2, 76, 72, 67).At(0.03, 0.35),
		run(synth.Horn, 0.24, 0.22, 65, 64).At(0.15, 0.7), chord(synth.Horn, 0.9, 50, 53, 62).Fade(0, 0.6).At(0.63, 0.9),
	)
}

func boss() synth.Clip {
	return synth.Mix(
		synth.WarDrum(52, 1.2).At(0, 0.9), chord(synth.Brass, 0.5, 38, 45, 50).At(0, 0.8),
		synth.WarDrum(52, 1.2).At(0.55, 0.9), chord(synth.Brass, 0.5, 39, 46, 51).At(0.55, 0.85),
		synth.WarDrum(46, 1.8).At(1.1, 1), chord(synth.Brass, 1.5, 38, 44, 50, 56).Fade(0, 0.9).At(1.1, 1),
		synth.Cymbal(1.9).At(1.1, 0.25), growl(1.5, 60, 85, 70, 45).At(1.15, 0.5),
	)
}

// victory climbs through B flat and C to D major.
func victory() synth.Clip {
	return synth.Mix(
		run(synth.Brass, 0.14, 0.1, 57, 62, 66).At(0, 0.55), run(synth.FrameDrum, 0.14, 0.3, 45, 45, 45).At(0, 0.4),
		chord(synth.Brass, 0.5, 50, 62, 66, 69).At(0.42, 0.85), synth.WarDrum(73, 0.7).At(0.42, 0.6),
		chord(synth.Brass, 0.36, 46, 62, 65, 70).At(1.05, 0.85), synth.WarDrum(58, 0.6).At(1.05, 0.55),
		chord(synth.Brass, 0.36, 48, 64, 67, 72).At(1.47, 0.9), synth.WarDrum(65, 0.6).At(1.47, 0.55),
		chord(synth.Brass, 1.9, 50, 57, 66, 69, 74).Fade(0, 1).At(1.89, 1), synth.WarDrum(73, 1.4).At(1.89, 0.7),
		synth.Cymbal(2.2).At(1.89, 0.25), chord(synth.Choir, 2, 62, 69, 78).At(1.89, 0.4),
		run(synth.Celesta, 0.07, 0, 74, 78, 81, 86, 90, 93).At(2, 0.4),
	)
}

// defeat sinks through G minor and A to D minor, and a bell tolls.
func defeat() synth.Clip {
	return synth.Mix(
		synth.WarDrum(49, 1.5).At(0, 0.8), chord(synth.Horn, 0.65, 50, 62, 69).At(0, 0.75),
		chord(synth.Horn, 0.65, 46, 62, 67).At(0.7, 0.75), chord(synth.Horn, 0.75, 45, 61, 64).At(1.4, 0.75),
		chord(synth.Horn, 1.9, 38, 53, 62).Fade(0, 1.4).At(2.2, 0.85), chord(synth.Choir, 1.9, 50, 57, 65).At(2.2, 0.4),
		synth.Bell(synth.Hz(50), 1).At(2.2, 0.7), synth.WarDrum(44, 1.8).At(2.2, 0.7),
	)
}
