// Package words turns definitions into what tooltips, the codex and `crawler show` say. Every
// number that it gives is computed from a definition, so none can go stale. It needs no window.
package words

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"crawler/content"
	"crawler/maps"
)

// Card describes one thing.
type Card struct {
	Title, Subtitle string
	Picture         content.Ref
	// Rarity is set for what has one.
	Rarity      *content.Rarity
	Description string
	Facts       []Fact
	Notes       []Note
	// Hint says what a click would do, or why it would not.
	Hint string
}

// Fact is one number, with the name of an interface icon.
type Fact struct{ Icon, Label, Value string }

// Note is a sentence about an effect or an ability.
type Note struct{ Title, Text string }

func (c *Card) fact(icon, label, value string) { c.Facts = append(c.Facts, Fact{icon, label, value}) }

func (c *Card) note(title, text string) { c.Notes = append(c.Notes, Note{title, text}) }

// Number writes an amount as briefly as it can be without misleading.
func Number(f maps.Fixed) string {
	v := f.Float()
	for _, unit := range []struct {
		size   float64
		suffix string
	}{{1e12, "T"}, {1e9, "B"}, {1e6, "M"}} {
		if math.Abs(v) >= unit.size {
			return decimals(v/unit.size, 1) + unit.suffix
		}
	}
	switch size := math.Abs(v); {
	case size >= 100:
		return Count(f.Round())
	case size >= 10:
		return decimals(v, 1)
	default:
		return decimals(v, 2)
	}
}

func decimals(v float64, places int) string {
	unit := math.Pow10(places)
	return strconv.FormatFloat(math.Round(v*unit)/unit, 'f', -1, 64)
}

// Count writes a whole number with commas.
func Count(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Percent writes a share.
func Percent(f maps.Fixed) string { return decimals(f.Float()*100, 1) + "%" }

// Whole writes an amount without its fraction.
func Whole(f maps.Fixed) string { return Number(maps.Whole(f.Round())) }

const noBreak = "\u00a0"

// Seconds writes a span, which no line break parts from its unit.
func Seconds(s content.Seconds) string { return Number(maps.Fixed(s)) + noBreak + "s" }

// Clock writes a time as minutes and seconds.
func Clock(t content.Tick) string {
	seconds := t / content.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Plural writes a count with its noun.
func Plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Count(n) + " " + many
}

func tiles(f maps.Fixed) string {
	return tileUnit.of(f.Float())
}

// Sentence starts text with a capital.
func Sentence(text string) string {
	for i := range text {
		if i > 0 {
			return strings.ToUpper(text[:i]) + text[i:]
		}
	}
	return strings.ToUpper(text)
}

// Name writes an enum's value as a word.
func Name(value fmt.Stringer) string { return Sentence(strings.ToLower(value.String())) }

// Style writes a fighting style.
func Style(s content.FightingStyle) string {
	return [...]string{"", "Physical, close", "Physical, ranged", "Magic, close", "Magic, ranged"}[s]
}

// Route names a lane of a map by its entry and, where that forks, a letter.
func Route(field *content.Map, lane int) string {
	lanes, siblings, place := field.Lanes(), 0, 0
	for i, other := range lanes {
		if other.Entry == lanes[lane].Entry && other.Flying == lanes[lane].Flying {
			if siblings++; i < lane {
				place++
			}
		}
	}
	name := fmt.Sprintf("Entry %d", lanes[lane].Entry)
	if siblings > 1 {
		name += fmt.Sprintf(", route %c", 'A'+place%26)
	}
	if lanes[lane].Flying {
		name += ", by air"
	}
	return name
}

// Picture returns a definition's graphic, or the placeholder if it has none.
func Picture(graphic content.Ref) content.Ref { return cmp.Or(graphic, "base:art/ui/placeholder.png") }

// Gem names the icon whose shape stands for a rarity.
func Gem(r content.Rarity) string { return "gem_" + strings.ToLower(r.String()) }
