package waveset

import (
	"math"

	"crawler/content"
	"crawler/maps"
)

var one = content.Plain(maps.One)

// spelledGroup and spelledWave are written as an author would write them: in the usual order, and without their defaults.
type spelledGroup struct {
	Enemy    content.ID       `json:"enemy"`
	Count    *content.Formula `json:"count,omitempty"`
	Interval *content.Seconds `json:"interval,omitempty"`
	Delay    *content.Seconds `json:"delay,omitempty"`
	Entry    int              `json:"entry,omitempty"`
	HPScale  *content.Formula `json:"hp_scale,omitempty"`
}

type spelledWave struct {
	Reward  *content.Formula `json:"reward,omitempty"`
	HPScale *content.Formula `json:"hp_scale,omitempty"`
	Groups  []spelledGroup   `json:"groups"`
}

func unless[T comparable](value, usual T) *T {
	if value == usual {
		return nil
	}
	return &value
}

func spellGroup(g content.Group) spelledGroup {
	return spelledGroup{g.Enemy, unless(g.Count, one), unless(g.Interval, content.Seconds(maps.One)), unless(g.Delay, 0), g.Entry, unless(g.HPScale, one)}
}

func spellWave(w content.Wave) spelledWave {
	spelled := spelledWave{Reward: unless(w.Reward, content.Formula{}), HPScale: unless(w.HPScale, one)}
	for _, g := range w.Groups {
		spelled.Groups = append(spelled.Groups, spellGroup(g))
	}
	return spelled
}

// Fixed returns the nearest number that a pack can hold.
func Fixed(v float64) maps.Fixed { return maps.Fixed(math.Round(v * float64(maps.One))) }

// scale rounds a multiplier of health to so many digits, within its bounds.
func scale(v float64, digits int) content.Formula {
	v = max(0.001, min(1e6, v))
	unit := math.Pow10(int(math.Floor(math.Log10(v))) + 1 - digits)
	return content.Plain(Fixed(math.Round(v/unit) * unit))
}

func whole(n int) content.Formula { return content.Plain(maps.Whole(n)) }
