package battle

import (
	"fmt"

	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/session"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/play/lesson"
	"crawler/maps"
)

// teacher leads a game that is a lesson. Such a game is never saved, rewound or scored.
type teacher struct {
	*lesson.Progress
	// onward is the game that the player was about to begin, or nil.
	onward *ecs.Setup
	// straight is the length of the route before anything was built.
	straight int
}

// Teach goes to a lesson, after which the player may go on to choose a hero for a game.
func Teach(s *shell.Shell, l *lesson.Lesson, onward *ecs.Setup) {
	m, progress, err := l.Begin()
	if !s.Report(nil, err) {
		return
	}
	b := New(s, m, nil)
	b.teacher, b.guide.putOff = &teacher{progress, onward, routeLength(m.World())}, true
	b.rail.shown = false // No lesson has loot or rules to put on it.
	s.Settings.MazingOffered = s.Settings.MazingOffered || l.Mazing
	s.Go(b)
}

func routeLength(w *ecs.World) int { return maps.PathLength(w.Ground().Path(0)).Round() }

// check is the lesson's word on a command, and then that of the rules.
func (b *Battle) check(c ecs.Command) error {
	if b.teacher != nil {
		if err := b.teacher.Check(b.World(), c); err != nil {
			return err
		}
	}
	return b.Match().Check(c)
}

// keepsTool reports whether the step has more use for the tower in hand.
func (t *teacher) keepsTool(tool session.Tool) bool { return t != nil && tool.ID == t.Step().Tower }

// pointAtTool and pointAtStart draw attention to the button that the step needs.
func (t *teacher) pointAtTool(s *shell.Shell, tool, held session.Tool, r gfx.Rect) {
	if t.keepsTool(tool) && tool != held {
		s.Highlight(r.Inset(2, 2))
	}
}

func (t *teacher) pointAtStart(s *shell.Shell, w *ecs.World, r gfx.Rect) {
	if t != nil && t.WantsWave(w) {
		s.Highlight(r.Inset(2, 2))
	}
}

func (t *teacher) draw(s *shell.Shell, b *Battle, room *gfx.Rect) {
	if t == nil {
		return
	}
	w := b.World()
	if t.Advance(w) {
		s.Speaker.Play(sound.Equip, 0)
		if !t.keepsTool(b.Tool) {
			b.Select(0)
			b.Tool = session.Tool{}
		}
	}
	b.marks.Wanted = t.Tiles(w)
	style, foot := ui.Body.Sized(14.5), 0.0
	if t.Mazing {
		foot = 26
	}
	box := room.CutTop(s.ParagraphHeight(t.Text(), room.W-18, style)+44+foot, 8)
	drawScroll(s, box)
	box = box.Inset(9, 7)
	head := box.CutTop(24, 4)
	if s.Button("Leave", head.CutRight(56, 0), ui.Plain).Clicked {
		t.leave(s)
	}
	s.Text(fmt.Sprintf("Step %d of %d", min(t.At+1, len(t.Steps)), len(t.Steps)), head, ui.Heading.Sized(15))
	if t.Mazing {
		text := fmt.Sprintf("Route: %d tiles", routeLength(w))
		if routeLength(w) > t.straight {
			text += fmt.Sprintf(", up from %d", t.straight)
		}
		s.Text(text, box.CutBottom(20, 0), ui.Strong.In(ui.Green))
	}
	s.Paragraph(t.Text(), &box, style)
}

func (t *teacher) leave(s *shell.Shell) {
	if t.onward == nil {
		s.Go(menus.Title(s))
	} else {
		s.Go(menus.Heroes(s, *t.onward))
	}
}

// lessonMenu is a lesson's pause menu and, once it is over, its last word.
type lessonMenu struct{ battle *Battle }

func (d *lessonMenu) Draw(s *shell.Shell) {
	t, over := d.battle.teacher, d.battle.Match().Over()
	text := t.Description
	if over {
		text = t.Moral
	}
	room := s.Dialog("Lesson: "+t.Name, 620, 250)
	foot := room.CutBottom(42, 12)
	room.CutTop(8, 0)
	s.Paragraph(text, &room, ui.Body.Sized(16).Aligned(gfx.Centre))
	column := func(i int) gfx.Rect { return foot.Column(i, 4, 10) }
	if s.Button("Leave", column(0), ui.Plain).Clicked {
		s.Go(menus.Title(s))
	}
	if s.Button("Start again", column(1), ui.Plain).Clicked {
		Teach(s, t.Lesson, t.onward)
	}
	switch {
	case !over:
		if s.Button("Settings", column(2), ui.Plain).Clicked {
			s.Open(menus.Settings())
		}
		s.CloseButton("Resume", column(3))
	case s.Button("Lessons", column(2), ui.Plain).Clicked:
		s.Open(menus.Lessons())
	case !s.Button("Play a map", column(3), ui.Primary).Clicked:
	case t.onward == nil:
		s.Go(menus.Maps(s))
	default:
		t.leave(s)
	}
}
