package synth

// Thump is the falling low tone at the heart of a blow.
func Thump(hz, seconds float64) Clip {
	return Sine(seconds, 2.2*hz, 1.15*hz, hz, 0.95*hz, 0.9*hz, 0.88*hz, 0.86*hz).Strike(0.002)
}

// Wood is a knock on a plank or block.
func Wood(hz, seconds float64) Clip {
	body := Ring(hz, seconds, Mode{1, 1, 1}, Mode{1.58, 0.5, 0.6}, Mode{2.57, 0.45, 0.45}, Mode{4.2, 0.2, 0.3})
	return Mix(body.At(0, 1), Noise(0.02, uint64(hz)).Band(1.2, 1200+hz).Low(6000).Strike(0.001).At(0, 0.4))
}

// Metal is a blow on a blade, a coin or an anvil.
func Metal(hz, seconds float64) Clip {
	return Ring(hz, seconds, Mode{1, 1, 1}, Mode{1.006, 0.4, 0.9}, Mode{1.51, 0.45, 0.6}, Mode{2.32, 0.55, 0.5},
		Mode{2.76, 0.4, 0.4}, Mode{4.1, 0.25, 0.25}, Mode{5.4, 0.18, 0.15})
}

// FrameDrum is a hand on a wide skin.
func FrameDrum(hz, seconds float64) Clip {
	skin := Ring(hz, seconds, Mode{1.59, 0.8, 0.6}, Mode{2.14, 0.6, 0.5}, Mode{2.3, 0.4, 0.4},
		Mode{2.92, 0.35, 0.3}, Mode{3.6, 0.25, 0.22}, Mode{4.65, 0.15, 0.15})
	hand := Noise(0.05, uint64(hz)).Band(0.9, 700+3*hz).Low(4500).Strike(0.001)
	return Mix(Thump(hz, seconds).At(0, 1), skin.At(0, 0.7), hand.At(0, 0.35))
}

// WarDrum is a heavy stick on a barrel drum.
func WarDrum(hz, seconds float64) Clip {
	stick := Noise(0.16, 3).Low(3000, 500).Strike(0.001)
	return Mix(FrameDrum(hz, seconds).Drive(2).At(0, 1), stick.At(0, 0.55))
}

// Snare is a rope-tensioned field drum.
func Snare(seconds float64) Clip {
	wires := Noise(seconds, 4).Band(0.8, 3000, 2200).Low(7500).Strike(0.001)
	return Mix(FrameDrum(190, seconds*0.7).At(0, 0.7), wires.At(0, 1))
}

// Shaker is seeds in a gourd.
func Shaker(seconds float64) Clip {
	return Noise(seconds, 5).Band(1.6, 5800).Low(9000).Strike(0.008).Normalize()
}

// Cymbal is a crash that darkens as it fades.
func Cymbal(seconds float64) Clip {
	wash := Noise(seconds, 6).High(2600).Low(10000, 4500).Strike(0.003)
	return Mix(wash.At(0, 1), Metal(1370, seconds*0.6).At(0, 0.12), Metal(2130, seconds*0.5).At(0, 0.1))
}

// Bubble is a drop or a bubble, whose pitch rises as it closes.
func Bubble(hz, seconds float64) Clip {
	return Sine(seconds, hz, 1.25*hz, 2*hz).Strike(0.003)
}
