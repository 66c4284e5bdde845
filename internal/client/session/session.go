// Package session is a game as a player sits at it: its pace, what is selected,
// and what is in hand. It knows nothing of the window.
package session

import (
	"errors"
	"time"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/maps"
)

// Pace turns real time into ticks. Faster play runs more ticks, never longer ones.
type Pace struct {
	Speed  int
	Paused bool
	owed   float64
}

// Due returns how many ticks to run after so much real time. After a stall the game slows and does not race.
func (p *Pace) Due(elapsed time.Duration) int {
	if p.Paused {
		return 0
	}
	p.owed += min(elapsed, time.Second/4).Seconds() * content.TicksPerSecond * float64(p.Speed)
	ticks := int(p.owed)
	p.owed -= float64(ticks)
	return ticks
}

// Between is how far the moment to draw lies between the last two ticks.
func (p *Pace) Between() float64 { return p.owed }

// Tool is what a click on the field will do. The zero Tool selects.
type Tool struct {
	Do ecs.Action
	ID content.ID
	// From is the tile of the tower or trap that casts it, if it is Sited.
	From  maps.Tile
	Sited bool
}

// Command returns the tool's command for a tile.
func (t Tool) Command(at maps.Tile) ecs.Command {
	c := ecs.Command{Do: t.Do, At: &at}
	switch t.Do {
	case ecs.Build:
		c.Tower = t.ID
	case ecs.PlaceTrap:
		c.Trap = t.ID
	default:
		if c.Ability = t.ID; t.Sited {
			c.From = &t.From
		}
	}
	return c
}

// Session is one sitting at one match. A restart, a rewind or a load makes a new
// one, so nothing that was selected in the old game can act on the new.
type Session struct {
	Pace
	Tool Tool

	match     *match.Match
	seen      func(*ecs.World)
	selected  components.ID
	foresight *foresight
	pilot     *pilot
	approach  *approach
	missed    error
	// swaps remembers what Swaps has worked out since the game last changed.
	swaps map[components.ID][]Swap
	// crashed brings a panic from a goroutine that plays a copy of the game.
	crashed chan *match.Crash
}

// New sits down at a match. It calls seen after every command and tick, while the world's events are fresh.
func New(m *match.Match, seen func(*ecs.World)) *Session {
	return &Session{Pace: Pace{Speed: 1}, match: m, seen: seen, swaps: map[components.ID][]Swap{}, crashed: make(chan *match.Crash, 1)}
}

// reportCrash passes the first crash, if this is one, to the frame's goroutine.
func (s *Session) reportCrash(crash *match.Crash) {
	if crash != nil {
		select {
		case s.crashed <- crash:
		default:
		}
	}
}

// raiseCrash goes on with a panic that was reported, so that the program ends as after any other.
func (s *Session) raiseCrash() {
	select {
	case crash := <-s.crashed:
		panic(crash)
	default:
	}
}

// Match returns the game.
func (s *Session) Match() *match.Match { return s.match }

// World returns the game's state, to be read.
func (s *Session) World() *ecs.World { return s.match.World() }

// Select chooses an entity, or nobody with 0.
func (s *Session) Select(id components.ID) { s.selected, s.Tool = id, Tool{} }

// Selected returns the chosen entity, or nil if there is none or it has gone.
func (s *Session) Selected() *ecs.Entity { return s.World().Get(s.selected) }

// Do carries out a command, or says why not. A refusal is the player's business alone, and is not recorded.
// The hero walks into range for an ability that is aimed too far, unless another move or cast of it comes first.
func (s *Session) Do(c ecs.Command) error {
	if s.Piloted() {
		return errors.New("a bot is playing; take over to give orders")
	}
	if err := s.match.Check(c); err != nil {
		if ability := s.OutOfRange(c); ability != nil {
			return s.beginApproach(c, ability)
		}
		return err
	}
	if a := s.approach; c.Do == ecs.Move {
		s.approach = nil
	} else if a != nil && c.Do == ecs.Cast && c.From == nil && c.Ability == a.cast.Ability {
		defer s.endApproach()
	}
	return s.apply(c)
}

func (s *Session) apply(c ecs.Command) error {
	err := s.match.Do(c)
	clear(s.swaps)
	s.seen(s.World())
	if s.foresight != nil {
		s.foresight.stale = true
	}
	return err
}

// Advance runs the ticks that are due.
func (s *Session) Advance(elapsed time.Duration) {
	s.raiseCrash()
	for range s.Due(elapsed) {
		if s.match.Over() || s.Piloted() && !s.runBotCommands() {
			break
		}
		post, fallen := match.NoteFallenPost(s.World()), !s.World().Hero().Alive()
		s.match.Step()
		clear(s.swaps)
		s.seen(s.World())
		if c, due := post.WalkBack(s.World()); due && !s.Piloted() {
			_ = s.apply(c) // It has been checked.
			s.endApproach()
		} else if fallen && s.World().Hero().Alive() {
			s.approach = nil
		}
		s.continueApproach()
	}
}

// Rewind returns a new session at the start of an earlier wave.
func (s *Session) Rewind(wave int) (*Session, error) {
	if err := s.match.Rewind(wave); err != nil {
		return nil, err
	}
	s.Foresee(false)
	s.TakeOver()
	return New(s.match, s.seen), nil
}
