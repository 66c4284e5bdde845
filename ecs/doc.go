// Package ecs holds one game's world: its entities, which donburi stores, its
// ledger, the commands that change it and the events that it reports. The rules
// themselves are in package systems, whose example plays a whole game.
//
// Get a [World] from systems.Begin, and change it only by giving a [Command] to
// systems.Apply, and by systems.Step. Between those calls, read it: [World.Ledger] has
// the gold and lives, [World.All] the entities, and [World.Events] what has just happened.
// [World.Fork] copies a game, to try something out. [World.Snapshot] and [Restore] save and resume one.
//
// The rules write through the same pointers that a reader gets, and through the methods
// that are said to be "for the rules". A world that anyone else has written to may not
// play, save or replay correctly.
//
// Worlds share nothing that changes, so many can run side by side. One world serves
// one goroutine at a time, even for reading, since searches keep scratch space in it.
package ecs
