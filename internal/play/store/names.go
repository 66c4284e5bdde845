package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"crawler/internal/format/jsonfile"
)

// maxStemBytes leaves room, within the usual 255, for the endings of temporary and set-aside files.
const maxStemBytes = 200

// stemFor makes a file name, without its ending, from which nameOf gets the name back.
// The fingerprint parts names that differ only in case, and keeps clear of "CON" and "autosave".
func stemFor(name string) (string, error) {
	name = norm.NFC.String(strings.TrimSpace(name))
	if name == "" {
		return "", errors.New("a save needs a name")
	}
	var stem strings.Builder
	for _, letter := range name {
		if unicode.IsPrint(letter) && !strings.ContainsRune(`<>:"/\|?*.%~`, letter) {
			stem.WriteRune(letter)
			continue
		}
		for _, b := range []byte(string(letter)) {
			fmt.Fprintf(&stem, "%%%02X", b)
		}
	}
	if stem.Len() > maxStemBytes {
		return "", errors.New("that name is too long for a save")
	}
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s~%x", stem.String(), sum[:4]), nil
}

// nameOf returns the name that a player gave, or the stem itself for a file that came another way.
func nameOf(stem string) string {
	escaped, _, _ := strings.Cut(norm.NFC.String(stem), "~")
	if name, err := url.PathUnescape(escaped); err == nil {
		if again, _ := stemFor(name); again == norm.NFC.String(stem) {
			stem = name
		}
	}
	return jsonfile.Harmless(stem)
}
