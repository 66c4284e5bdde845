package battle

import (
	"fmt"
	"math"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
	"crawler/systems"
)

// step is one lesson of the guided first game.
type step int

const (
	chooseStep step = iota
	placeStep
	moveStep
	startStep
	castStep
	upgradeStep
	foreseeStep
	lastStep
)

// guide walks a new player through the first game. It forbids nothing, and moves on when a lesson is done or overtaken.
type guide struct {
	step step
	// since is the last wave that had been called when the lesson appeared.
	since int
	done  [ecs.Endless + 1]bool
	// lever is the trap that has had a crowd under it, last at crowdedAt.
	lever     components.ID
	crowdedAt content.Tick
	// putOff keeps the lessons for a game that is the player's own.
	putOff bool
}

func (g *guide) saw(action ecs.Action) { g.done[action] = true }

func (g *guide) active(s *shell.Shell) bool {
	return !s.Settings.TutorialDone && !s.Packs.Watched() && !g.putOff
}

// point draws attention to a widget during its lesson.
func (g *guide) point(s *shell.Shell, at step, r gfx.Rect) {
	if g.active(s) && g.step == at {
		s.Highlight(r.Inset(2, 2))
	}
}

func (g *guide) lesson(s *shell.Shell, b *Battle) (text string, learnt bool) {
	w := b.World()
	l, built := w.Ledger(), len(w.All(components.Tower))
	switch g.step {
	case chooseStep:
		return "Enemies will follow the dots from the gate ringed in red to your " + words.Objective(w.Library()) + ". Pick a tower from the bar below.",
			b.Tool.Do == ecs.Build || built > 0 || l.Wave > 0
	case placeStep:
		return "Click a green square beside the dots; the ring is the tower's range. Then pick and place another.", built >= 2 || l.Wave > 0
	case moveStep:
		return "Right-click the road near your towers to send your hero there. Enemies stop to fight a hero.", g.done[ecs.Move] || l.Wave > 0 || w.NoHero()
	case startStep:
		return "The panel below shows what comes next. When you are ready, start the wave.", l.Wave > 0
	case castStep:
		return fmt.Sprintf("When enemies are close to your hero, use an ability: click it, or press %s.", s.KeyName(shell.AbilityKey(0))),
			g.done[ecs.Cast] || w.NoHero() || len(systems.Castables(w.Hero())) == 0 || g.overtaken(w)
	case upgradeStep:
		return "Kills pay gold. Click a tower to upgrade it, change its targeting, or sell it.", g.done[ecs.Upgrade] || g.overtaken(w)
	case foreseeStep:
		return "Unsure that you can hold? Between waves, Foresight shows how the next would go.", b.Foreseeing() || !w.Difficulty().Foresight || g.overtaken(w)
	default:
		return "Loot goes to your bag, and a pedlar sells more. Click anything, such as a trap or a lever, to use it or read about it. The codex, at the top left, has the rest.", g.overtaken(w)
	}
}

// overtaken reports whether the player has let a lesson's moment go by. None outlasts the first wave that is called after it appears.
func (g *guide) overtaken(w *ecs.World) bool {
	l := w.Ledger()
	g.since = min(g.since, l.Wave) // A rewind goes back.
	switch g.step {
	case castStep:
		return l.Ended >= max(1, g.since)
	case foreseeStep:
		return l.Wave > g.since
	default:
		return l.Ended > g.since
	}
}

// leverChance returns a trap whose lever is worth pulling now, or nil. Its lesson is no step, since the
// chance may never come: it is given once, for as long as the crowd is there.
func (g *guide) leverChance(w *ecs.World) *ecs.Entity {
	const crowd, linger = 3, 3 * content.TicksPerSecond
	if g.step <= castStep || g.done[ecs.Pull] {
		return nil
	}
	for _, trap := range w.All(components.Trap) {
		if !trap.Def().Trap.Lever || g.lever != 0 && g.lever != trap.ID() || systems.Check(w, ecs.Command{Do: ecs.Pull, At: new(trap.Tile())}) != nil {
			continue
		}
		under := 0
		for enemy := range w.EnemiesNear(trap.At(), trap.Def().Attack.Splash) {
			if !enemy.Flying() || trap.Def().Attack.ReachesFlyers() {
				under++
			}
		}
		if under >= crowd {
			g.lever, g.crowdedAt = trap.ID(), w.Now()
		}
		if ago := w.Now() - g.crowdedAt; g.lever != 0 && ago >= 0 && ago < linger && !w.FieldClear() {
			return trap
		}
	}
	g.done[ecs.Pull] = g.lever != 0
	return nil
}

// drawScroll draws what a guide's or a lesson's words stand on.
func drawScroll(s *shell.Shell, box gfx.Rect) {
	s.Round(box, 7, gfx.Hex(0x4a3a22), gfx.Hex(0x2e2420))
	s.Outline(box, 7, 1.5, ui.Gold, ui.Gold.Shade(0.6))
}

func (g *guide) draw(s *shell.Shell, b *Battle, room *gfx.Rect) {
	if !g.active(s) {
		return
	}
	text, learnt := g.lesson(s, b)
	if trap := g.leverChance(b.World()); trap != nil {
		text, learnt = "A crowd is inside the white ring. Click the lever in the gold one, or press "+s.KeyName(shell.Lever)+".", false
		b.markReach(trap)
		b.ring(trap.Building().Lever.Centre(), maps.One+maps.Fixed(0.3*math.Sin(s.Time*5)*float64(maps.One)), ui.Gold)
	}
	style := ui.Body.Sized(13.5)
	box := room.CutBottom(s.ParagraphHeight(text, room.W-18, style)+44, 8)
	drawScroll(s, box)
	box = box.Inset(9, 7)
	head, label := box.CutTop(24, 4), "Skip"
	if g.step == lastStep {
		label = "Got it"
	}
	if s.Button(label, head.CutRight(56, 0), ui.Plain).Clicked || learnt && g.step == lastStep {
		s.Settings.TutorialDone, *g = true, guide{}
		return
	}
	s.Text("Your first game", head, ui.Heading.Sized(15))
	s.Paragraph(text, &box, style)
	if learnt {
		g.step, g.since = g.step+1, b.World().Ledger().Wave
	}
}
