package jsonfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// longestWord is the most letters of a word that messages show and suggestions compare.
const longestWord = 80

// Quote puts a word from a file in quotes, shortened if it is very long.
func Quote(word string) string { return strconv.Quote(clip(word)) }

func clip(word string) string {
	if end := letterOffset(word, longestWord); end < len(word) {
		return word[:end] + "…"
	}
	return word
}

// Fold drops case and spacing, so that "Fighting Style" and "fightingStyle" become one.
func Fold(word string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, word)
}

// Nearest returns the choice that a word most likely stands for, if any is close.
func Nearest(word string, choices []string) (string, bool) {
	word = Fold(clip(word))
	letters := utf8.RuneCountInString(word)
	best, limit := "", min(max(2, letters/3), max(letters-1, 1))
	for _, choice := range choices {
		if distance := apart(word, Fold(clip(choice)), limit); distance <= limit {
			best, limit = choice, distance-1
		}
	}
	return best, best != ""
}

// apart returns the edit distance of two folded words, or anything over limit if it is more.
// A swap of neighbouring letters counts as one edit, a word cut short as two, and one run on as three.
func apart(a, b string, limit int) int {
	unfinished := 2
	if len(a) > len(b) {
		a, b, unfinished = b, a, 3
	}
	gap := utf8.RuneCountInString(b) - utf8.RuneCountInString(a)
	switch {
	case len(a) >= 3 && strings.HasPrefix(b, a):
		return min(gap, unfinished)
	case gap > limit:
		return gap
	case swapped(a, b):
		return 1
	}
	return levenshtein.ComputeDistance(a, b)
}

func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// DidYouMean returns `; did you mean "x"?` to end a message with, or nothing when no choice is close.
func DidYouMean(word string, choices []string) string {
	if nearest, ok := Nearest(word, choices); ok {
		return "; did you mean " + Quote(nearest) + "?"
	}
	return ""
}

// OneOf is DidYouMean for a short list of choices, which it gives in full when none is close.
func OneOf(word string, choices []string) string {
	if hint := DidYouMean(word, choices); hint != "" {
		return hint
	}
	return "; use one of " + strings.Join(choices, ", ")
}
