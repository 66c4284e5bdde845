package balance

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
)

// people stands where a report of bot games names the bot.
const people = "people"

// Saves says what went into a report of saved games, and which bot they are most like.
type Saves struct {
	// Files names those that are reported on.
	Files []string `json:"files"`
	// InProgress counts the games that are not over. They have no part in the win rate.
	InProgress int `json:"in_progress"`
	// Approximate counts those that were played under other rules, whose waves are each replayed from their stored start.
	Approximate int       `json:"approximate"`
	Skipped     []Skipped `json:"skipped"`
	// MostLike is the first of Likeness. Both are empty if the comparison was interrupted.
	MostLike string     `json:"most_like"`
	Likeness []Likeness `json:"likeness"`
	// Measure says in words what the distances are.
	Measure string `json:"measure"`
}

// Skipped is a file that was left out.
type Skipped struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

// SavesStudy is some files that may be saved games.
type SavesStudy struct {
	Files []string
	// Read opens one. Its error is the reason for leaving it out.
	Read func(file string) (*match.Record, error)
	// Library is set by Play, to the content that most of the games have.
	Library *content.Library
}

// save is a file that has been replayed, or else the reason why not.
type save struct {
	file string
	skip error
	// content is a hash, since a library for each of thousands of files would fill the memory.
	content     [sha256.Size]byte
	setup       ecs.Setup
	orders      []match.Order
	game        Game
	heat        Heat
	approximate bool
}

// Play replays the games and reports on them. When the context ends it returns the context's error, with a report of the first files, if any.
func (s *SavesStudy) Play(ctx context.Context, options Options) (*Report, error) {
	all, stopped := inParallel(ctx, options, len(s.Files), func(job int) (*save, error) {
		one := &save{file: s.Files[job]}
		record, err := s.Read(one.file)
		if one.skip = err; err == nil {
			one.skip = one.replay(ctx, record)
		}
		return one, ctx.Err()
	})
	if stopped != nil && !errors.Is(stopped, ctx.Err()) {
		return nil, stopped
	}
	skipEarlierSaves(all)
	if commonest := commonestContent(all); commonest != nil {
		var err error
		if s.Library, err = s.libraryOf(commonest); err != nil {
			return nil, err
		}
	}
	saves, own := &Saves{Skipped: []Skipped{}, Likeness: []Likeness{}, Measure: likenessMeasure}, side{library: s.Library, limited: s.Library}
	var kept []*save
	for _, one := range all {
		if one.skip == nil {
			one.skip = own.file(one)
		}
		if one.skip != nil {
			saves.Skipped = append(saves.Skipped, Skipped{one.file, one.skip.Error()})
			continue
		}
		kept, saves.Files = append(kept, one), append(saves.Files, one.file)
		if one.game.open {
			saves.InProgress++
		}
		if one.approximate {
			saves.Approximate++
		}
	}
	if kept == nil {
		return nil, cmp.Or(stopped, noSaves(saves.Skipped))
	}
	report := (&Run{bot: people, sides: []side{own}}).Report()
	report.Saves, report.Seeds, report.Loadout = saves, seedsOf(kept), nil
	if slices.ContainsFunc(kept, func(one *save) bool { return one.setup.Difficulty != report.Difficulty }) {
		report.Difficulty = "mixed"
	}
	if stopped != nil {
		return report, stopped
	}
	return report, saves.compare(ctx, options, kept, s.libraryOf)
}

// libraryOf reads a file again for its content.
func (s *SavesStudy) libraryOf(one *save) (*content.Library, error) {
	record, err := s.Read(one.file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", one.file, err)
	}
	return record.Library(), nil
}

func noSaves(skipped []Skipped) error {
	const shown = 10
	text := "there is no saved game to report on"
	for _, s := range skipped[:min(len(skipped), shown)] {
		text += fmt.Sprintf("\n  %s: %s", s.File, s.Reason)
	}
	return errors.New(text)
}

func seedsOf(saves []*save) [][2]uint64 {
	var games []Game
	for _, one := range saves {
		games = append(games, Game{Seed: one.game.Seed})
	}
	slices.SortFunc(games, func(a, b Game) int { return cmp.Compare(a.Seed, b.Seed) })
	return seedRanges(slices.CompactFunc(games, func(a, b Game) bool { return a.Seed == b.Seed }))
}

// skipEarlierSaves leaves one save of each game: that which has gone furthest.
func skipEarlierSaves(all []*save) {
	for _, one := range all {
		for _, other := range all {
			if one != other && one.skip == nil && other.skip == nil && one.game.Ticks <= other.game.Ticks && len(one.orders) <= len(other.orders) &&
				one.setup.Equal(other.setup) && reflect.DeepEqual(one.orders, other.orders[:len(one.orders)]) && one.content == other.content {
				one.skip = fmt.Errorf("it is the same game as %s", other.file)
			}
		}
	}
}

// commonestContent returns a save with the content that most have, or nil.
func commonestContent(all []*save) (commonest *save) {
	counts, most := map[[sha256.Size]byte]int{}, 0
	for _, one := range all {
		if one.skip == nil {
			if counts[one.content]++; counts[one.content] > most {
				commonest, most = one, most+1
			}
		}
	}
	return commonest
}

// file puts a game into the cell of its map and character. One of other content fits if all that it names is in this.
func (s *side) file(one *save) error {
	i := slices.IndexFunc(s.results, func(r Result) bool { return r.Setup.Map == one.setup.Map && r.Setup.Character == one.setup.Character })
	setup := one.setup
	if i >= 0 {
		setup = s.results[i].Setup
	}
	w, err := ecs.New(s.library, setup)
	if err != nil || one.setup.Waves != setup.Waves || !one.game.valid(w) {
		return errors.New("it was played with other packs or waves than most of the games")
	}
	if i < 0 {
		i, s.results = len(s.results), append(s.results, Result{Setup: w.Setup()})
	}
	s.results[i].Games, s.results[i].Heat = append(s.results[i].Games, one.game), s.results[i].Heat.plus(one.heat)
	return nil
}
