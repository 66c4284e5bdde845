package descent

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"crawler/content"
)

// Setup chooses a descent. An empty descent or character means the first.
type Setup struct {
	Descent   content.ID `json:"descent"`
	Character content.ID `json:"character"`
	Seed      uint64     `json:"seed"`
	Peril     int        `json:"peril"`
	// Tier counts the tiers of relics that can be offered, or is EveryTier.
	Tier int `json:"tier"`
	// Daily is the date of a daily descent, as in 2026-12-31. It changes nothing in the game.
	Daily string `json:"daily,omitzero"`
}

// EveryTier is the tier that holds nothing back.
const EveryTier = -1

// Resolve checks a setup, and returns it with the defaults filled in.
func (s Setup) Resolve(library *content.Library) (Setup, error) {
	def, hero := library.Descents.GetOrFirst(s.Descent), library.Characters.GetOrFirst(s.Character)
	switch {
	case def == nil && s.Descent == "":
		return s, errors.New("the packs have no descent")
	case def == nil:
		return s, fmt.Errorf("there is no descent %.40q", s.Descent)
	case hero == nil:
		return s, fmt.Errorf("there is no character %.40q", s.Character)
	case s.Peril < 0 || s.Peril > len(def.Perils):
		return s, fmt.Errorf("there is no peril %d; the descent %q has 0 to %d", s.Peril, def.ID, len(def.Perils))
	case s.Tier < EveryTier || s.Tier > len(def.Tiers):
		return s, fmt.Errorf("there is no tier %d; the descent %q has 0 to %d", s.Tier, def.ID, len(def.Tiers))
	case len(def.StartOf(hero)) == 0:
		return s, fmt.Errorf("the character %q has no towers to start a descent with", hero.ID)
	}
	if s.Daily != "" {
		if seed, err := seedOf(s.Daily); err != nil || seed != s.Seed {
			return s, fmt.Errorf("the seed %d is not that of the day %.20q", s.Seed, s.Daily)
		}
	}
	if s.Descent, s.Character = def.ID, hero.ID; s.Tier == EveryTier {
		s.Tier = len(def.Tiers)
	}
	return s, nil
}

// Daily returns the first descent as it is on a UTC date, written as in 2026-12-31. It has the hero of the day and every tier.
func Daily(library *content.Library, date string) (Setup, error) {
	seed, err := seedOf(date)
	if err != nil {
		return Setup{}, err
	}
	s := Setup{Seed: seed, Tier: EveryTier, Daily: date}
	var heroes []content.ID
	for _, hero := range library.Characters.All() {
		if len(hero.Towers) > 0 {
			heroes = append(heroes, hero.ID)
		}
	}
	if dice := diceFor(seed, 0, heroStream); len(heroes) > 0 {
		s.Character = heroes[dice.Below(len(heroes))]
	}
	return s.Resolve(library)
}

// seedOf returns a date's digits as one number.
func seedOf(date string) (uint64, error) {
	digits := strings.ReplaceAll(date, "-", "")
	seed, err := strconv.ParseUint(digits, 10, 64)
	month, day := seed/100%100, seed%100
	if err != nil || len(date) != 10 || len(digits) != 8 || date[4] != '-' || date[7] != '-' || month < 1 || month > 12 || day < 1 || day > 31 {
		return 0, fmt.Errorf("%.20q is not a date such as 2026-12-31", date)
	}
	return seed, nil
}

// stream names what some dice are for. Each has its own at each depth, so that one choice does not shift another's rolls.
type stream uint64

const (
	heroStream stream = iota
	doorStream
	rewardStream
	stopStream
	draftStream
	// floorStream is the first of one for each door.
	floorStream
)

func diceFor(seed uint64, depth int, s stream) content.Dice {
	return content.NewDice(seed, 0xde5c<<40|uint64(depth)<<16|uint64(s))
}
