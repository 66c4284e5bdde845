package effect

import "crawler/internal/client/sound/synth"

func interfaceRecipes() []Recipe {
	return []Recipe{
		{"click", Interface, -27, click},
		{"hover", Interface, -38, hover},
		{"refuse", Interface, -21, refuse},
		{"build", Interface, -19, build},
		{"upgrade", Interface, -19, upgrade},
		{"sell", Interface, -23, sell},
		{"coin", Impact, -28, coin},
		{"loot", Interface, -22, loot},
		{"chest", Interface, -20, chest},
		{"equip", Interface, -23, equip},
		{"lever", Interface, -19, lever},
		{"rewind", Alert, -20, rewind},
	}
}

func click() synth.Clip {
	return synth.Mix(synth.Wood(740, 0.08).At(0, 1), synth.Wood(1110, 0.06).At(0.022, 0.45))
}

func hover() synth.Clip { return synth.Wood(1250, 0.045).Low(3000).Fade(0.003, 0) }

// refuse is two dull notes, falling: "uh-uh".
func refuse() synth.Clip {
	return synth.Mix(
		twang(185, 0.16).Low(1100).At(0, 0.9), synth.Wood(260, 0.08).At(0, 0.5),
		twang(139, 0.3).Low(900).At(0.12, 1), synth.Wood(195, 0.1).At(0.12, 0.5),
	)
}

// build is two mallet blows, and the stone settling.
func build() synth.Clip {
	return synth.Mix(
		synth.Wood(390, 0.12).At(0, 0.75), synth.Wood(440, 0.12).At(0.11, 0.7),
		synth.Thump(85, 0.35).Drive(1.5).At(0.23, 0.55), synth.Wood(240, 0.2).At(0.23, 0.8),
		debris(0.35, 120, 1500).At(0.24, 0.3),
	)
}

func upgrade() synth.Clip {
	return synth.Mix(
		synth.Metal(880, 0.3).At(0, 0.6), synth.Thump(110, 0.2).At(0, 0.6),
		run(synth.Lute, 0.065, 0, 62, 69, 74, 78, 81).At(0.08, 1), chime(synth.Hz(93), 0.7).At(0.36, 0.3),
	)
}

func sell() synth.Clip {
	return synth.Mix(
		synth.Wood(210, 0.16).At(0, 0.8), debris(0.2, 130, 1100).At(0, 0.35),
		run(synth.Metal, 0.052, 0.2, 98, 95, 100, 96, 93).At(0.08, 0.75),
	)
}

func coin() synth.Clip {
	return synth.Mix(synth.Metal(1976, 0.12).At(0, 0.6), synth.Metal(2637, 0.32).At(0.055, 1)).Low(7500)
}

func loot() synth.Clip {
	return synth.Mix(whoosh(0.12, 900, 2200).At(0, 0.25), run(chime, 0.08, 0.7, 81, 86).At(0.03, 1), synth.Harp(synth.Hz(74), 0).At(0.03, 0.4))
}

// chest is a latch, a creaking lid, and the gleam inside.
func chest() synth.Clip {
	creak := synth.Saw(0.36, 38, 62, 55, 95).Band(6, 650, 1150).Fade(0.05, 0.1)
	return synth.Mix(
		synth.Metal(1150, 0.08).At(0, 0.6), creak.At(0.06, 0.55), synth.Wood(170, 0.2).At(0.42, 0.9),
		run(chime, 0.05, 0.6, 81, 86, 90, 93).At(0.46, 0.65),
	)
}

func equip() synth.Clip {
	return synth.Mix(
		whoosh(0.13, 700, 1800).At(0, 0.5), synth.Wood(280, 0.1).At(0.09, 0.8),
		synth.Metal(1480, 0.14).At(0.09, 0.5), synth.Metal(1870, 0.25).At(0.15, 0.45),
	)
}

// lever is a ratchet, and the clunk at the end of its travel.
func lever() synth.Clip {
	return synth.Mix(
		run(synth.Wood, 0.045, 0.04, 81, 82, 84, 85, 87).At(0, 0.55),
		synth.Metal(310, 0.3).At(0.25, 0.7), synth.Thump(80, 0.3).At(0.25, 1),
	)
}

// rewind is a harp played backwards, which lands on a chime.
func rewind() synth.Clip {
	harp := run(synth.Harp, 0.07, 0, 86, 81, 76, 74, 69, 62)[:synth.Samples(0.85)]
	backwards := make(synth.Clip, len(harp))
	for i, s := range harp {
		backwards[len(harp)-1-i] = s
	}
	return synth.Mix(backwards.Fade(0.3, 0.01).At(0, 1), whoosh(0.85, 300, 3500).Flutter(14, 0.6).At(0, 0.3), chime(synth.Hz(86), 0.6).At(0.84, 0.5))
}
