// Package maps holds the geometry of the game: fixed-point numbers, tile grids,
// jump point search and the routes that enemies share. Nothing in it that feeds the rules uses
// floating point, so every processor finds the same paths.
//
// Start with a [Grid], from [ParseGrid] or [ParseMovingAI]. A [Graph] finds single paths
// on it, and a [Network] keeps the routes of a crowd while tiles are blocked and reopened.
package maps
