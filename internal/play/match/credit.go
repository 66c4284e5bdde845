package match

import "crawler/ecs"

// Who is who played a game.
type Who string

// The players. A game is Unknown's if the window has never had it, or if 1.0 saved it.
const (
	Unknown  Who = ""
	Human    Who = "player"
	Computer Who = "computer"
)

// Credit says whose score a game is. It is saved with the game, and changes nothing in it.
type Credit struct {
	// By is Computer for good, once a bot or a script has played any of the game.
	By Who `json:"by"`
	// Variant and Modded say on what content the game began, as in its score.
	Variant string `json:"variant,omitempty"`
	Modded  bool   `json:"modded,omitempty"`
}

// Credit returns whose score the game is.
func (m *Match) Credit() Credit { return m.history.Credit }

// SetCredit says whose score the game is. What the computer has played stays its own.
func (m *Match) SetCredit(c Credit) {
	if m.history.Credit.By != Computer {
		m.history.Credit = c
	}
}

// Reloaded reports whether the content has been edited under the game.
func (m *Match) Reloaded() bool { return m.history.Reloaded }

// Scored reports whether the game sets a score: a person has played all of it, on the content with which it began.
func (m *Match) Scored() bool { return m.history.Credit.By == Human && !m.Reloaded() }

// OrCredit returns the record as it is if it says who played, and else a copy with a credit.
func (r *Record) OrCredit(credit func(ecs.Setup) Credit) *Record {
	if r.game.History.Credit.By != Unknown {
		return r
	}
	credited := *r
	credited.game.History.Credit = credit(r.game.Setup)
	return &credited
}
