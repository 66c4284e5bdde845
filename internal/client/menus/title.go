package menus

import (
	"fmt"
	"math"

	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/store"
)

type title struct {
	*stage
	// autosave is the game that Continue resumes, once it has been looked for.
	autosave *store.SaveInfo
	// descent takes its place, if that was played later.
	descent *store.DescentInfo
	looked  bool
}

// Title returns the first screen.
func Title(s *shell.Shell) shell.Screen { return &title{stage: newStage(s)} }

func (t *title) Draw(s *shell.Shell) {
	if s.Top() != nil {
		t.looked = false
	} else if !t.looked {
		t.looked, t.autosave, t.descent = true, s.Latest(), s.LatestDescent()
	}
	const column = 270
	t.draw(s, column)
	screen := s.Bounds()
	s.Fill(gfx.R(0, 0, column, screen.H), ui.Night)
	s.Sweep(gfx.R(column, 0, 100, screen.H), ui.Night, ui.Night.Fade(0.8))
	s.Sweep(gfx.R(column+100, 0, 130, screen.H), ui.Night.Fade(0.8), gfx.Color{})

	room := gfx.R(56, (screen.H-shell.DesignHeight)/2+26, 300, 650)
	crest := room.CutTop(160, 0)
	s.Glow(crest.Centre(), 170, 150, gfx.Hex(0xff9a3c).Light(0.3+0.04*math.Sin(s.Time*6)))
	if first := s.Library.Maps.GetOrFirst(""); first != nil && s.Library.Game() != nil {
		s.Figure(s.Library.Themes.GetOrFirst(first.Theme).Objective.Graphic, crest.Inset(0, 4), gfx.White)
	} else {
		s.Picture(gfx.Icon("emblem"), crest, gfx.White)
	}
	drawName(s, &room)
	t.drawButtons(s, room.Inset(20, 0))
}

func (t *title) drawButtons(s *shell.Shell, room gfx.Rect) {
	next := func() gfx.Rect { return room.CutTop(32, 4) }
	underWay := t.autosave != nil || t.descent != nil
	if underWay {
		t.drawContinue(s, next())
	}
	if s.Button("New game", next(), ui.Primary.When(!underWay)).Clicked {
		s.Go(newMapPicker(s, t.stage))
	}
	if len(s.Library.Descents.All()) > 0 && s.Button("Descent", next(), ui.Plain).Clicked {
		s.Descend("")
	}
	// The lessons and the tavern belong to the base game.
	ours := s.Library.Game() == nil
	if ours && s.Button("Lessons", next(), ui.Plain).Clicked {
		s.Open(Lessons())
	}
	if s.Button("Saved games", next(), ui.Plain).Clicked {
		s.Open(SavedGames(s))
	}
	if ours && s.Button("Tavern", next(), ui.Plain).Clicked {
		s.Tavern()
	}
	if s.Button("Codex", next(), ui.Plain).Clicked {
		s.Open(Codex(s.Library))
	}
	if s.Button("Workshop", next(), ui.Plain).Clicked {
		s.Workshop()
	}
	if s.Button("Packs", next(), ui.Plain).Clicked {
		s.Open(&packs{})
	}
	if s.Button("Settings", next(), ui.Plain).Clicked {
		s.Open(Settings())
	}
	if s.Button("Quit", next(), ui.Plain).Clicked {
		s.Quitting = true
	}
}

func (t *title) drawContinue(s *shell.Shell, r gfx.Rect) {
	touch := s.Button("Continue", r, ui.Primary)
	switch descending := t.descent != nil && (t.autosave == nil || t.descent.Modified.After(t.autosave.Modified)); {
	case touch.Clicked && descending:
		s.Descend(t.descent.Path)
	case touch.Clicked:
		load(s, t.autosave.Path)
	case touch.Hot && descending:
		s.Say(r, "Continue the descent", DescribeDescent(t.descent))
	case touch.Hot:
		s.Say(r, "Continue", describe(t.autosave))
	}
}

// DescribeDescent says how a saved descent stands, or why it cannot be opened.
func DescribeDescent(info *store.DescentInfo) string {
	if info.Err != nil {
		return words.Sentence(info.Err.Error())
	}
	l := info.Label
	text := fmt.Sprintf("%s, floor %d of %d, ", l.Character, l.Floor, l.Floors)
	if l.Peril > 0 {
		text += fmt.Sprintf("peril %d, ", l.Peril)
	}
	if l.Outcome != ecs.Unfinished {
		return text + string(l.Outcome) + " with " + words.Plural(l.Score, "point", "points")
	}
	return text + words.Plural(l.Lives, "life", "lives")
}

func describe(info *store.SaveInfo) string {
	if info.Err != nil {
		return words.Sentence(info.Err.Error())
	}
	l := info.Label
	text := fmt.Sprintf("%s, %s, wave %d, %s", l.Map, l.Character, l.Wave, words.Plural(l.Lives, "life", "lives"))
	if l.Outcome != ecs.Unfinished {
		text += ", " + string(l.Outcome)
	}
	return text
}

func load(s *shell.Shell, path string) {
	if record := s.ReadSave(path); record != nil {
		s.Report(nil, s.Resume(record, path))
	}
}
