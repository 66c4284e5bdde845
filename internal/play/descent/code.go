package descent

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"crawler/content"
)

// ShortSeeds bounds the seeds whose codes have twelve letters. A larger seed has a longer code.
const ShortSeeds = 1 << (letterBits * seedLetters)

// A code is in Crockford's base 32: who plays which descent, the peril, the tier, the seed and a check letter.
const (
	alphabet    = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	letterBits  = 5
	whoLetters  = 3
	seedLetters = 6
	seedAt      = whoLetters + 2
	shortest    = seedAt + seedLetters + 1
	longest     = seedAt + 13 + 1
)

// Code returns the letters from which ParseCode makes the same descent, as in 7QK0-30K9-2MZX. The setup must be resolved.
func (s Setup) Code() string {
	letters := spell(nil, who(s.Descent, s.Character), whoLetters)
	letters = spell(spell(letters, uint64(s.Peril), 1), uint64(s.Tier), 1)
	letters = spellSeed(letters, s.Seed)
	var code []byte
	for i, letter := range append(letters, checkLetter(letters)) {
		if i > 0 && i%4 == 0 {
			code = append(code, '-')
		}
		code = append(code, alphabet[letter])
	}
	return string(code)
}

// who goes by ids and not by places in a list, so that a code outlives new heroes.
func who(descent, hero content.ID) uint64 {
	return uint64(crc32.ChecksumIEEE([]byte(content.UsualID(descent)+" "+content.UsualID(hero)))) % (1 << (letterBits * whoLetters))
}

func spell(letters []byte, n uint64, length int) []byte {
	for i := length - 1; i >= 0; i-- {
		letters = append(letters, byte(n>>(letterBits*i))%(1<<letterBits))
	}
	return letters
}

// spellSeed has one spelling for each seed, so a code with a zero too many, or with more than 64 bits, is a mistake.
func spellSeed(letters []byte, seed uint64) []byte {
	return spell(letters, seed, max(seedLetters, (bits.Len64(seed)+letterBits-1)/letterBits))
}

func numberOf(letters []byte) (n uint64) {
	for _, letter := range letters {
		n = n<<letterBits | uint64(letter)
	}
	return n
}

// checkLetter is a CRC over the field of 32 elements. It catches any one wrong letter, and any two neighbours swapped.
func checkLetter(letters []byte) byte {
	const polynomial = 0b100101
	sum := byte(1)
	for _, letter := range letters {
		if sum = (sum ^ letter) << 1; sum >= 1<<letterBits {
			sum ^= polynomial
		}
	}
	return sum
}

var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1", "U", "V")

// ParseCode reads a code. It forgives case, spaces and dashes, and takes O for 0, I and L for 1, and U for V.
func ParseCode(library *content.Library, code string) (Setup, error) {
	var letters []byte
	for _, r := range lookAlikes.Replace(strings.ToUpper(code)) {
		if i := strings.IndexRune(alphabet, r); i >= 0 {
			letters = append(letters, byte(i))
		} else if !unicode.IsSpace(r) && !unicode.Is(unicode.Dash, r) {
			return Setup{}, fmt.Errorf("a code has only letters and digits, and this has %q", r)
		}
	}
	last := len(letters) - 1
	switch {
	case len(letters) < shortest:
		return Setup{}, fmt.Errorf("a code has at least %d letters and digits, and this has %d", shortest, len(letters))
	case len(letters) > longest:
		return Setup{}, fmt.Errorf("a code has at most %d letters and digits, and this has %d", longest, len(letters))
	case checkLetter(letters[:last]) != letters[last], !slices.Equal(spellSeed(nil, numberOf(letters[seedAt:last])), letters[seedAt:last]):
		return Setup{}, errors.New("the code has a mistake in it; check each letter")
	}
	s := Setup{Peril: int(letters[whoLetters]), Tier: int(letters[whoLetters+1]), Seed: numberOf(letters[seedAt:last])}
	for _, def := range library.Descents.All() {
		for _, hero := range library.Characters.All() {
			if who(def.ID, hero.ID) != numberOf(letters[:whoLetters]) {
				continue
			}
			// A pack's definition that has taken a base id comes later, and wins.
			if s.Character != "" && (content.UsualID(s.Character) != content.UsualID(hero.ID) || content.UsualID(s.Descent) != content.UsualID(def.ID)) {
				return Setup{}, fmt.Errorf("with these packs the code could mean %s or %s; leave out a pack", s.Character, hero.ID)
			}
			s.Descent, s.Character = def.ID, hero.ID
		}
	}
	if s.Character == "" {
		return Setup{}, errors.New("the code is for a hero or a descent that these packs do not have")
	}
	return s.Resolve(library)
}
