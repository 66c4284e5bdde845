package shell

import (
	"crawler/content"
	"crawler/internal/client/sound"
)

// Speaker plays built-in sounds and those of packs.
type Speaker struct {
	*sound.Player
	library *content.Library
	added   map[content.Ref]bool
}

// name returns the player's name for a sound. A pack's file is read, in the background, the first time.
func (s *Speaker) name(ref content.Ref) string {
	if name, builtIn := ref.Synthesised(); builtIn || ref == "" {
		return name
	}
	if !s.added[ref] {
		s.added[ref] = true
		library := s.library
		go func() {
			// A sound that is gone or broken stays silent.
			if file, err := library.Open(ref); err == nil {
				_ = s.Add(string(ref), file)
			}
		}()
	}
	return string(ref)
}

// Prepare reads the sounds that a game's packs bring, so that none misses its first cue.
func (s *Speaker) Prepare(l *content.Library) {
	for _, d := range l.Characters.All() {
		s.name(d.Sound)
	}
	for _, d := range l.NPCs.All() {
		s.name(d.Sound)
	}
	for _, d := range l.Enemies.All() {
		s.name(d.Sound)
	}
	for _, d := range l.Towers.All() {
		s.name(d.Sound)
	}
	for _, d := range l.Traps.All() {
		s.name(d.Sound)
	}
	for _, d := range l.EveryAbility() {
		s.name(d.Sound)
	}
	for _, d := range l.Statuses.All() {
		s.name(d.Sound)
	}
}

// PlayRef plays an effect that a definition names.
func (s *Speaker) PlayRef(ref content.Ref, pan float64) { s.Play(s.name(ref), pan) }

// SetTheme chooses the ambience and the music.
func (s *Speaker) SetTheme(theme *content.Theme, mood sound.Mood) {
	score := sound.Score{Ambience: s.name(theme.Ambience)}
	if own := theme.Music; own != nil {
		score.Build, score.Wave, score.Boss = s.name(own.Build), s.name(own.Wave), s.name(own.Boss)
	}
	s.SetScore(score, mood)
}

// SetMenu plays the music of the main game's menus, which the first map's theme may bring.
func (s *Speaker) SetMenu() {
	var score sound.Score
	if first := s.library.Maps.GetOrFirst(""); first != nil {
		if own := s.library.Themes.GetOrFirst(first.Theme).Music; own != nil {
			score.Menu = s.name(own.Menu)
		}
	}
	s.SetScore(score, sound.Menu)
}
