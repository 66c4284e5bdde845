// Package launch is what the command line asks of the window. Both import it, so that neither imports the other.
package launch

import (
	"errors"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/author/edit"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
	"crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
	"crawler/internal/tavern/snake"
)

// ErrNoDisplay says that there is no screen on which to open a window.
var ErrNoDisplay = errors.New("there is no display to open a window on; 'crawler sim' plays a game without one")

// Game is one of the games that the window can open on.
type Game uint8

// The games. All but the first are the tavern's.
const (
	Crawler Game = iota
	Snake
	Connect4
)

// Descent says how a descent is opened.
type Descent struct {
	// Resume is one to go on with.
	Resume *descent.Record
	// Setup is begun at once if Start is set. Otherwise it holds what the start's screen has picked.
	Setup descent.Setup
	Start bool
}

// Options say what the window opens on.
type Options struct {
	// Game is what to open. Leaving a tavern game that was opened so ends the program.
	Game Game
	// Foods are Snake's, or nil for the usual ones.
	Foods []snake.Food

	Library *content.Library
	Store   *store.Store
	// Setup holds the ids that flags gave, and leaves the rest to the menus.
	Setup ecs.Setup
	// Start skips the menus.
	Start bool
	// Bot names a bot that plays the first game while the player watches.
	Bot string
	// FixedSeed says that Setup's seed was given, and is not for the window to choose.
	FixedSeed bool
	// Resume is a game to go on with, and Replay one to watch.
	Resume, Replay *match.Record
	// Descent, unless nil, opens a descent in the place of the title.
	Descent *Descent
	// SavePath is the file from which a game or a descent was read.
	SavePath string
	Notices  []string
	// Packs are those named on the command line, and Installed those in the player's folder. Watch reloads them as they are saved.
	Packs     []string
	Installed []store.Pack
	Watch     bool
	// Edit, unless nil, is a pack to open in the workshop.
	Edit *edit.Pack
	// Bench is a horde to show and time, in the place of a game.
	Bench *Bench
	// Width and Height are 0 for the default.
	Width, Height int

	// Connect4 is the match to open on, and Connect4Look its look. Both are nil for the defaults.
	Connect4     *connect4.Match
	Connect4Look *look.Look
}
