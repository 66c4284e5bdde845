package balance

import (
	"fmt"
	"strings"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// Percent words a share. It says 0% and 100% only for none and all.
func Percent(v float64) string {
	switch {
	case v > 0 && v < 0.005:
		return "<1%"
	case v < 1 && v >= 0.995:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*v)
}

// SeedText words ranges of seeds.
func SeedText(ranges [][2]uint64) string {
	if len(ranges) == 1 && ranges[0][0] == ranges[0][1] {
		return fmt.Sprintf("seed %d", ranges[0][0])
	}
	parts := make([]string, len(ranges))
	for i, r := range ranges {
		if parts[i] = fmt.Sprint(r[0]); r[1] != r[0] {
			parts[i] += fmt.Sprintf(" to %d", r[1])
		}
	}
	return "seeds " + strings.Join(parts, ", ")
}

// Text words the limits, or gives "" for none.
func (l Limits) Text() string {
	var parts []string
	for i, ids := range [][]content.ID{l.Only, l.Ban} {
		names := make([]string, len(ids))
		for j, id := range ids {
			names[j] = string(id)
		}
		if len(ids) > 0 {
			parts = append(parts, []string{"only ", "without "}[i]+strings.Join(names, ", "))
		}
	}
	if l.Within.Radius > 0 {
		parts = append(parts, fmt.Sprintf("within %s tiles of %s", l.Within.Radius, l.Within.At))
	}
	return strings.Join(parts, "; ")
}

// Range words the interval of the win rate.
func (s Score) Range() string {
	return fmt.Sprintf("%.0f%% to %.0f%%", 100*s.Interval[0], 100*s.Interval[1])
}

// label gives a definition's name, and its id too where an author could not guess it.
func label(name string, id content.ID) string {
	if jsonfile.Fold(name) == jsonfile.Fold(string(id)) {
		return name
	}
	return fmt.Sprintf("%s (%s)", name, id)
}
