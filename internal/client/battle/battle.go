// Package battle is the screen on which a game is played, and the one on which it is replayed.
package battle

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/session"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

// Battle is a game being played.
type Battle struct {
	arena
	playState
	saving
	shell *shell.Shell
	guide guide
	// teacher is nil unless the game is a lesson.
	teacher *teacher
	// trial is nil unless it was started in the workshop.
	trial *trial
	// host is nil unless it is a floor of a descent. floorOverFor is then the seconds since it ended.
	host         Host
	floorOverFor float64
	// barRoom is how many of the hero's abilities its bar has room for.
	barRoom int
	// focused is the window's last state; only a loss of focus pauses, since with no window manager it never comes.
	focused bool
	// bot names the bot that was last handed the game.
	bot string
	// sidePanel is where a hover card goes to be off the field.
	sidePanel gfx.Rect
}

// playState is all that a rewind must forget.
type playState struct {
	*session.Session
	ending
	marks   field.Marks
	pointer pointer
	next    content.Plan
	// openingEntries and newEnemies list the entries and the enemies that the next wave is the first to use.
	newEnemies     []content.PlannedGroup
	openingEntries []int
	almanac        almanac
	survey         survey
	errands        errands
	// clearFor is the seconds since the field was cleared.
	clearFor float64
	saveDue  bool
	// held keeps the automatic next wave back after a leak or a rewind, until the player calls one.
	held              bool
	details, waveList ui.Scroll
	barPage           int
	// asked is what a button has asked for. It waits until the panels are drawn, since it may change or remove what they show.
	asked *ecs.Command
	panel panel
}

// New returns the screen for a match, which keeps itself in an autosave.
func New(s *shell.Shell, m *match.Match, autosave *store.Autosave) *Battle {
	b := &Battle{arena: newArena(s, m.World()), shell: s, saving: saving{file: autosave, resumed: m.World().Now() > 0}}
	b.Session, b.barRoom = session.New(m, b.observe), barRoom(m.World())
	// A game that is resumed in the thick of a wave waits for the player.
	b.Paused = !m.World().FieldClear() && !m.Over()
	return b
}

func (b *Battle) observe(w *ecs.World) {
	b.arena.observe(b.shell, w)
	for i := range w.Events() {
		if b.almanac.observe(&w.Events()[i]); !b.almanac.fresh {
			b.survey.restart()
		}
		switch w.Events()[i].Kind {
		case ecs.WaveStarted:
			b.saveDue, b.held = true, false
		case ecs.Leaked:
			b.held = b.held || w.Events()[i].Amount > 0
		case ecs.LivesChanged:
			b.held = b.held || w.Events()[i].Amount < 0
		case ecs.WaveEnded:
			if b.saveDue = true; b.nextWave() != nil && len(b.openingEntries) > 0 {
				b.showBanner(b.shell, fmt.Sprintf("Entry %d is opening", b.openingEntries[0]), "The next wave comes by a new way. Follow the dots.", ui.Violet)
			}
			b.warnOfOmen()
		case ecs.LevelledUp:
			b.announceTalent(w, w.Events()[i].Amount.Int())
		case ecs.Finished:
			if b.saveDue, b.Tool = true, (session.Tool{}); b.host == nil {
				b.unlocked = b.shell.RecordScore(b.Match())
			}
		default:
		}
	}
}

// Update implements shell.Screen.
func (b *Battle) Update(s *shell.Shell, elapsed time.Duration) {
	focused := ebiten.IsFocused()
	// An author's editor has the focus while the game shows the edit.
	if b.focused && !focused && s.Settings.PauseOnBlur && !s.Packs.Watched() && !b.Piloted() && !b.Match().Over() && (!b.World().FieldClear() || s.Settings.AutoWave) {
		b.Paused = true
	}
	b.focused = focused
	speed := 0
	if s.Top() == nil && !b.Paused {
		speed, b.changed = b.Speed, b.changed || !b.World().FieldClear() && !b.Match().Over()
		if b.Advance(elapsed); !b.Piloted() {
			b.autoStartWave(s, elapsed.Seconds()*float64(speed))
		}
	}
	if why := b.Missed(); why != nil {
		b.refuse(why)
	}
	if b.saveDue {
		b.autosave(s)
	}
	if b.update(s, b.World(), elapsed, speed, b.Between()); b.host != nil {
		b.awaitFloorEnd(s, elapsed.Seconds())
	} else {
		b.watchForEnd(s, elapsed.Seconds())
	}
}

// autoWaveDelay is the seconds for which the automatic next wave waits.
const autoWaveDelay = 5

func (b *Battle) autoStartWave(s *shell.Shell, seconds float64) {
	w := b.World()
	if !w.FieldClear() || !s.Settings.AutoWave || b.teacher != nil || b.held || w.Ledger().Wave == 0 || b.Match().Over() {
		b.clearFor = 0
	} else if b.clearFor += seconds; b.clearFor >= autoWaveDelay {
		b.do(ecs.Command{Do: ecs.StartWave})
	}
}

// Refresh implements shell.Refresher. An edit replays the current wave on the new content; other changes wait for the next game.
func (b *Battle) Refresh(s *shell.Shell, edited bool) {
	if !edited || b.teacher != nil || b.host != nil || b.trial != nil {
		return
	}
	m, notices, err := b.Match().Reload(s.Library)
	if !s.Report(notices, err) {
		return
	}
	next := New(s, m, s.Store.NewAutosave())
	next.Pace, next.guide, next.bot = b.Pace, b.guide, b.bot
	b.handOn(next)
	if b.Piloted() {
		s.Report(nil, next.LetPlay(b.bot))
	}
	next.Foresee(b.Foreseeing())
	next.view.Follow(b.view)
	s.Go(next)
}

// Leave implements shell.Screen.
func (b *Battle) Leave(s *shell.Shell) {
	b.Foresee(false)
	b.review.stop()
	b.TakeOver()
	if b.changed {
		b.autosave(s)
	}
	if b.World().Ledger().Endless {
		s.RecordScore(b.Match())
	}
}

// do sends a command. A refusal is shown by the pointer, where the player is looking.
func (b *Battle) do(c ecs.Command) bool {
	if b.teacher != nil {
		if err := b.teacher.Check(b.World(), c); err != nil {
			b.refuse(err)
			return false
		}
		b.teacher.Tried()
	}
	if err := b.Do(c); err != nil {
		b.refuse(err)
		return false
	}
	b.changed, b.ordered = true, true
	b.guide.saw(c.Do)
	return true
}

func (b *Battle) refuse(err error) {
	b.pointer.refusal, b.pointer.refusedAt = words.Sentence(err.Error()), b.shell.Time
	b.shell.Speaker.Play(sound.Refuse, 0)
}

func (b *Battle) allows(c ecs.Command) bool { return b.check(c) == nil }

func (b *Battle) rewind(s *shell.Shell, wave int) {
	foreseeing := b.Foreseeing()
	rewound, err := b.Rewind(wave)
	if !s.Report(nil, err) {
		return
	}
	for s.Top() != nil {
		s.Close()
	}
	b.review.stop()
	b.playState, b.changed = playState{Session: rewound, held: true}, true
	b.Foresee(foreseeing)
	b.Paused = !b.World().FieldClear()
	b.reset()
	b.showBanner(s, fmt.Sprintf("Back before wave %d", wave), "", ui.Blue)
	s.Speaker.Play(sound.Rewind, 0)
}

// nextWave returns the coming wave, or nil.
func (b *Battle) nextWave() *content.Plan {
	w := b.World()
	if !w.HasNextWave() {
		return nil
	}
	if n := w.Ledger().Wave + 1; b.next.Number != n {
		b.next = w.PlanWave(n)
		b.openingEntries, b.newEnemies = newEntries(w, &b.next), newEnemyGroups(w, &b.next)
	}
	return &b.next
}

// Draw implements shell.Screen.
func (b *Battle) Draw(s *shell.Shell) {
	s.Canvas, s.Navigable = s.Rescaled(s.Scale*s.Settings.InterfaceScale), false
	room := s.Bounds()
	top, side := room.CutTop(topHeight, 0), room.CutRight(sideWidth, 0)
	bottom := room.CutBottom(bottomHeight, 0)

	// The panels come first, since what the pointer is on in them is marked on the field.
	b.marks, b.rail.emblems = field.Marks{}, appendEmblems(b.rail.emblems[:0], b.World())
	if _, held := b.heldSpell(); b.Tool.Do == ecs.Cast && !held {
		b.Tool = session.Tool{}
	}
	b.drawTop(s, top)
	spells := b.drawBottom(s, bottom, looseSpells(b.World()))
	if b.rail.shown = b.rail.shown || len(spells) > 0; b.rail.shown {
		b.drawRail(s, room.CutLeft(railWidth, 0), spells)
	}
	b.drawSide(s, side)
	b.doAsked()
	b.hotkeys(s)
	b.layOutTowerMenu(s, room)
	b.point(s, room)
	b.markRoutes()
	b.markOmens()
	if b.marks.Selected = b.Selected(); b.marks.Hovered != nil && b.marks.Hovered.Gone() {
		b.marks.Hovered = nil
	}
	b.drawField(s, room, b.World(), &b.marks, b.Paused)
	b.drawTowerMenu(s, room)
	b.doAsked()
	b.drawCoins(s)
	if !s.Inert {
		b.drawRefusal(s)
	}
	b.drawFloorEnd(s)
}

func (b *Battle) doAsked() {
	if c := b.asked; c != nil {
		if b.asked = nil; b.do(*c) && c.Do != ecs.StartWave {
			b.Tool = session.Tool{}
		}
	}
}

func (b *Battle) drawTop(s *shell.Shell, r gfx.Rect) {
	r = slab(s, r).Inset(4, 3)
	if s.Tool(&r, "Menu", gfx.Icon("gear"), "Menu (Esc)") {
		b.openMenu(s)
	}
	if s.Tool(&r, "Codex", gfx.Icon("book"), s.Keyed("Codex", shell.Codex)) || s.Pressed(shell.Codex) {
		s.Open(menus.Codex(b.World().Library()))
	}
	if b.host != nil && (s.Tool(&r, "The way", "base:art/descent/way.png", s.Keyed("The way and your build", shell.Way)) || s.Pressed(shell.Way)) {
		s.Open(b.host.Way())
	}
	if b.teacher == nil && b.host == nil && s.Tool(&r, "Rewind", gfx.Icon("rewind"), "Rewind to an earlier wave") {
		s.Open(&rewindDialog{battle: b})
	}
	if b.trial != nil && s.Tool(&r, "Workshop", "base:art/workshop/brush.png", "Back to the workshop") {
		b.trial.back()
	}
	b.drawStatus(s, r, b.World(), &b.Pace)
}

func (b *Battle) hotkeys(s *shell.Shell) {
	if s.Pressed(shell.QuickSave) && b.teacher == nil && b.trial == nil {
		b.quickSave(s)
	}
	if s.Pressed(shell.Talents) {
		b.openTalents(s, nil)
	}
	if s.Pressed(shell.Lever) {
		if trap := bestLever(b.World()); trap != nil {
			b.do(pull(trap))
		}
	}
	if !s.Key(ebiten.KeyEscape) {
		return
	}
	switch {
	case b.Tool.ID != "":
		b.Tool = session.Tool{}
	case b.Selected() != nil:
		b.Select(0)
	default:
		b.openMenu(s)
	}
}
