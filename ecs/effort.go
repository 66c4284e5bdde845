package ecs

// Unrationed is more effort than can ever be spent. It is a world's ration between ticks.
const Unrationed int64 = 1 << 62

// Ration limits the effort from now on, counted in entities looked at. Once it is spent, searches
// find nobody and Climb no way. The rules ration each system, so that no pack can make a tick endless.
func (w *World) Ration(effort int64) { w.effort = effort }

// Spend counts some effort. The amount must depend on nothing but the game's state.
func (w *World) Spend(effort int) { w.effort -= int64(effort) }

// Spent reports whether the ration is used up.
func (w *World) Spent() bool { return w.effort <= 0 }
