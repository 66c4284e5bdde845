package sound

// The effects of Snake. The three streaks are chimes that climb.
const (
	Gulp       = "gulp"
	StreakLow  = "streak_low"
	StreakMid  = "streak_mid"
	StreakHigh = "streak_high"
	Hiss       = "hiss"
	Bonk       = "bonk"
)
