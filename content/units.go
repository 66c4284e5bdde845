package content

import "crawler/maps"

// TicksPerSecond is the rate at which the rules run.
const TicksPerSecond = 30

// Tick counts steps of the rules.
type Tick int64

// Exact returns the count as a Fixed, for clocks that keep fractions of a tick.
func (t Tick) Exact() maps.Fixed { return maps.Fixed(t) * maps.One }

// ID names a definition within its section.
type ID string

// Seconds is a span of game time, in fixed point.
type Seconds maps.Fixed

// Exact returns the span in ticks, fraction included.
func (s Seconds) Exact() maps.Fixed { return maps.Fixed(s) * TicksPerSecond }

// Ticks returns the span in the nearest number of whole ticks.
func (s Seconds) Ticks() Tick { return Tick(s.Exact().Round()) }

// MarshalJSON writes a decimal.
func (s Seconds) MarshalJSON() ([]byte, error) { return maps.Fixed(s).MarshalJSON() }

// UnmarshalJSON reads a decimal.
func (s *Seconds) UnmarshalJSON(data []byte) error { return (*maps.Fixed)(s).UnmarshalJSON(data) }

// Luck is a probability in fixed point: 0 never happens and 1 always does.
type Luck maps.Fixed

// Certain is the luck that always happens.
const Certain = Luck(maps.One)

// MarshalJSON writes a decimal.
func (l Luck) MarshalJSON() ([]byte, error) { return maps.Fixed(l).MarshalJSON() }

// UnmarshalJSON reads a decimal.
func (l *Luck) UnmarshalJSON(data []byte) error { return (*maps.Fixed)(l).UnmarshalJSON(data) }
