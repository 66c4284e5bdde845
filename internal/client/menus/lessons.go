package menus

import (
	"slices"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/play/lesson"
	"crawler/maps"
)

type lessons struct{}

// Lessons returns the dialog that offers the guided game and the lessons.
func Lessons() shell.Dialog { return &lessons{} }

func (*lessons) Draw(s *shell.Shell) {
	const height, gap = 62, 8
	room := s.Dialog("Lessons", 560, 150+float64(1+len(lesson.All()))*(height+gap))
	s.CloseButton("Close", room.CutBottom(40, 12).Column(1, 3, 12))
	chosen := func(name, description string) bool {
		r := room.CutTop(height, gap)
		touch := s.Face(name, r, ui.Plain)
		r = r.Inset(14, 8)
		s.Text(name, r.CutTop(26, 0), ui.Heading.Sized(19))
		s.Text(description, r, ui.Small.Sized(14))
		return touch.Clicked
	}
	if chosen("Your first game", "Play any map with a guide to towers, your hero and foresight.") {
		s.Settings.TutorialDone = false
		s.Go(Maps(s))
	}
	for _, l := range lesson.All() {
		if chosen(l.Name, l.Description) {
			s.Teach(l, nil)
		}
	}
}

// mazed reports whether much of a map's way is open floor.
func mazed(m *content.Map) bool {
	count := map[maps.Terrain]int{}
	for _, terrain := range m.Grid().Tiles() {
		count[terrain]++
	}
	return count[maps.Floor]*2 > count[maps.Road]
}

// mazingOffer comes once, between the first map with a maze and its heroes.
type mazingOffer struct{ heroes *heroPicker }

func (d *mazingOffer) Draw(s *shell.Shell) {
	room := s.Dialog("Learn to maze first?", 520, 230)
	foot := room.CutBottom(40, 12)
	room.CutTop(8, 0)
	s.Paragraph(d.heroes.chosen.Name+" has open floor, where your towers decide the enemies' route. A lesson of a few minutes shows how. It is also under Lessons, on the title screen.",
		&room, ui.Body.Sized(15).Aligned(gfx.Centre))
	if s.CloseButton("Not now", foot.Column(0, 2, 12)) {
		s.Go(d.heroes)
	} else if s.Button("Take the lesson", foot.Column(1, 2, 12), ui.Primary).Clicked {
		all := lesson.All()
		s.Teach(all[slices.IndexFunc(all, func(l *lesson.Lesson) bool { return l.Mazing })], new(d.heroes.setup(s)))
	}
}
