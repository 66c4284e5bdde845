// Package maps holds the geometry of the game: fixed-point numbers, tile grids,
// A* and the routes that enemies share. Nothing in it that feeds the rules uses
// floating point, so every processor finds the same paths.
package maps
