// Package horde is the game at its largest, for measuring speed: a steady stream of
// enemies through a maze of splash towers. It is an ordinary game on a pack of its own.
package horde

import (
	"fmt"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// The limits of a horde.
const (
	// MaxEnemies keeps each wave within content.MaxWaveEnemies.
	MaxEnemies = 40_000
	// MaxTowers is the number of platforms in the maze.
	MaxTowers = lanes * baffles * baffleLength
	// MaxTicks is how long the stream lasts, at the least, once the field is full.
	MaxTicks = 100_000
)

// Size is how large a horde is, and how much it asks of the rules.
type Size struct {
	// Enemies is how many are on the field at once. A few in a hundred more are, as some come only to be killed.
	Enemies int
	Towers  int
	// Dense has them crawl down three straight lanes, and not walk through the maze.
	Dense bool
	// Statuses puts three statuses on every enemy, formulas on every tower, and ten relics in play.
	Statuses bool
}

// Usual is the size at which the published figures are measured.
func Usual() Size { return Size{Enemies: 20_000, Towers: 300} }

// Horde is a game that calls its own waves. Enemies spawn, are hit, die and leak in nearly every tick.
type Horde struct {
	world *ecs.World
	// period is the ticks from one wave to the next: the time that crossing the maze takes.
	period content.Tick
}

// New builds the towers, and plays until the field is full.
func New(size Size) (*Horde, error) {
	if size.Enemies < 1 || size.Enemies > MaxEnemies || size.Towers < 0 || size.Towers > MaxTowers {
		return nil, fmt.Errorf("a horde has 1 to %d enemies and 0 to %d towers, not %d and %d", MaxEnemies, MaxTowers, size.Enemies, size.Towers)
	}
	library, period, err := newLibrary(size)
	if err != nil {
		return nil, fmt.Errorf("cannot make the horde's pack: %w", err)
	}
	setup := ecs.Setup{Difficulty: "normal", Seed: 1}
	if size.Statuses {
		setup.Loadout = &ecs.Loadout{}
		for _, relic := range library.Relics.All() {
			setup.Loadout.Relics = append(setup.Loadout.Relics, relic.ID)
		}
	}
	w, err := systems.Begin(library, setup)
	if err != nil {
		return nil, err
	}
	for i := range size.Towers {
		if err := systems.Apply(w, ecs.Command{Do: ecs.Build, Tower: towerID, At: new(size.platform(i))}); err != nil {
			return nil, fmt.Errorf("cannot build tower %d of the horde: %w", i+1, err)
		}
	}
	h := &Horde{world: w, period: period}
	// One crossing fills the field, and a second lets the pools of enemies and shots reach their size.
	for range 2*period + 1 {
		h.Step()
	}
	return h, nil
}

// World returns the game, to be read or drawn.
func (h *Horde) World() *ecs.World { return h.world }

// Enemies counts those on the field.
func (h *Horde) Enemies() int { return len(h.world.Each(ecs.Query{With: components.HasRoute})) }

// Step runs one tick, after calling the next wave if that is due.
func (h *Horde) Step() {
	if h.world.Now()%h.period == 0 {
		// It is refused only after the last wave, and then the stream just ends.
		_ = systems.Apply(h.world, ecs.Command{Do: ecs.StartWave})
	}
	systems.Step(h.world)
}

// platform returns the place of tower i. Each baffle gets one before any gets a second.
func (s Size) platform(i int) maps.Tile {
	if s.Dense {
		// Steps of seven tiles go all along a lane before any two towers are side by side.
		along, row := i/denseLanes*7%denseLength, []int{1, 3}[i/(denseLanes*denseLength)]
		return maps.Tile{X: 3 + along, Y: laneTop(i%denseLanes) + row}
	}
	return baffleTile(i%lanes, i/lanes%baffles, i/(lanes*baffles))
}
