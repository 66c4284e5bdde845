package words

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// list joins words as in "a, b and c".
func list(parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
}

var (
	vowelSound     = regexp.MustCompile(`^(?i:[aeiou]|hour|NPC|8|1[18](\D|$))`)
	consonantSound = regexp.MustCompile(`^(?i:uni|use|one\b|eu)`)
	// participle matches names such as Soaked and Frozen, which follow "is" where others follow "has".
	participle = regexp.MustCompile(`^(?i:\w+[^e]ed|\w{3,}ing|wet|frozen|hidden|oily|\w+[ai]ble|brittle|weak)$`)
	sibilant   = regexp.MustCompile(`(ss|us|x|z|ch|sh)$`)
	// compoundMan matches Footman and Spearman, but not Shaman or Human.
	compoundMan = regexp.MustCompile(`([^aiu]|^)[mM]an$`)
	softY       = regexp.MustCompile(`[^aeiou]y$`)
)

func indefinite(noun string) string {
	if vowelSound.MatchString(noun) && !consonantSound.MatchString(noun) {
		return "an " + noun
	}
	return "a " + noun
}

// pluralOf guesses the plural of a name.
func pluralOf(noun string) string {
	if head, rest, ok := strings.Cut(noun, " of "); ok {
		return pluralOf(head) + " of " + rest
	}
	switch {
	case sibilant.MatchString(noun), strings.HasSuffix(noun, "hero"):
		return noun + "es"
	case strings.HasSuffix(noun, "s"), strings.HasSuffix(noun, "dead"):
		return noun
	case compoundMan.MatchString(noun):
		return noun[:len(noun)-2] + "en"
	case softY.MatchString(noun):
		return noun[:len(noun)-1] + "ies"
	case strings.HasSuffix(noun, "lf"):
		return noun[:len(noun)-1] + "ves"
	}
	return noun + "s"
}

// infinitive turns "pushes it back" into "push it back".
func infinitive(phrase string) string {
	verb, rest, _ := strings.Cut(phrase, " ")
	switch {
	case strings.HasSuffix(verb, "plies"):
		verb = strings.TrimSuffix(verb, "ies") + "y"
	case strings.HasSuffix(verb, "shes"):
		verb = strings.TrimSuffix(verb, "es")
	default:
		verb = strings.TrimSuffix(verb, "s")
	}
	return strings.TrimSpace(verb + " " + rest)
}

func ordinal(n int) string {
	if n%100/10 != 1 && n%10 >= 1 && n%10 <= 3 {
		return Count(n) + [...]string{1: "st", 2: "nd", 3: "rd"}[n%10]
	}
	return Count(n) + "th"
}

// figure writes a number from a definition. Unlike Number, it never rounds a small one to nothing.
func figure(v float64) string {
	size := math.Abs(v)
	text := decimals(size, 2)
	switch {
	case size >= 1e15:
		text = strconv.FormatFloat(size, 'g', 3, 64)
	case size >= 1000:
		text = Count(int(math.Round(size)))
	case size > 1e-15 && size < 1:
		text = decimals(size, 2-int(math.Floor(math.Log10(size))))
	}
	if v < 0 && text != "0" {
		return "−" + text
	}
	return text
}

func percentage(v float64) string { return figure(v*100) + "%" }
