package balance

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/format/jsonfile"
	"crawler/internal/lab/bot"
	"crawler/systems"
)

// Study is the same seeds played on some setups, and perhaps again with other content.
type Study struct {
	Library *content.Library
	// Against, if set, is the content to compare with, and AgainstName what the report calls it.
	Against     *content.Library
	AgainstName string
	// Setups are the cells. They differ only in map and character.
	Setups []ecs.Setup
	Bot    string
	// Games is the number in each cell.
	Games  int
	Limits Limits
	// Budget is for [Run.Try]. The zero value plays no trials.
	Budget Budget
}

// Total returns the number of games to play.
func (s Study) Total() int {
	if s.Against != nil {
		return 2 * s.Games * len(s.Setups)
	}
	return s.Games * len(s.Setups)
}

// Run is a study that has been played. All its cells hold the same seeds.
type Run struct {
	bot    string
	limits Limits
	// rules is the revision of the rules under which it was played.
	rules int
	// bots is the fingerprint, once it has been read from a file or worked out with newBot.
	bots   string
	newBot func(name string, seed uint64) (bot.Bot, error)
	// budget is that of its trials, and tried is set once they have been played in full for the seeds that it now has.
	budget Budget
	tried  bool
	// sides holds the study's own content and then, if it has one, that to compare with.
	sides []side
}

type side struct {
	name string
	// library is the content as given, and limited is what was played.
	library, limited *content.Library
	results          []Result
	trials           []Trial
}

func newSide(name string, library *content.Library, limits Limits) (side, error) {
	limited, err := limits.Apply(library)
	return side{name: name, library: library, limited: limited}, err
}

// Play plays the study. When the context ends it returns the context's error, with the run
// so far, or with nil if no game was finished. With any other error there is no run.
func (s Study) Play(ctx context.Context, options Options) (*Run, error) {
	run := &Run{bot: s.Bot, limits: s.Limits.normalized(), rules: systems.Revision, newBot: options.newBot, budget: s.Budget}
	for i, library := range []*content.Library{s.Library, s.Against} {
		if library == nil {
			continue
		}
		one, err := newSide([]string{"", s.AgainstName}[i], library, run.limits)
		if err != nil {
			return nil, err
		}
		run.sides = append(run.sides, one)
	}
	var batches []Batch
	for _, setup := range s.Setups {
		for _, one := range run.sides {
			batches = append(batches, Batch{one.limited, setup, s.Bot, s.Games, s.Limits.Within})
		}
	}
	options.wholeRounds = true
	results, err := playAll(ctx, batches, options)
	// A run that was cut short in its first round has only its first cells.
	for cell := range slices.Chunk(results, len(run.sides)) {
		if len(cell[len(cell)-1].Games) == 0 {
			break
		}
		for i, result := range cell {
			run.sides[i].results = append(run.sides[i].results, result)
		}
	}
	if run.sides[0].results == nil {
		return nil, cmp.Or(err, errors.New("there are no games to play"))
	}
	return run, err
}

// Library returns the content that was studied.
func (r *Run) Library() *content.Library { return r.sides[0].library }

// Seeds lists the seeds that were played, as ranges with both ends included.
func (r *Run) Seeds() [][2]uint64 { return seedRanges(r.sides[0].results[0].Games) }

func seedRanges(games []Game) (ranges [][2]uint64) {
	for _, game := range games {
		if last := len(ranges) - 1; last >= 0 && ranges[last][1]+1 == game.Seed {
			ranges[last][1] = game.Seed
		} else {
			ranges = append(ranges, [2]uint64{game.Seed, game.Seed})
		}
	}
	return ranges
}

// Merge adds another part of the same study to the run, or says why it is not one and changes nothing.
// [Run.Try] then plays the trials, unless one of the two has them already.
func (r *Run) Merge(part *Run) error {
	if err := r.sameStudy(part); err != nil {
		return err
	}
	for _, mine := range r.Seeds() {
		for _, theirs := range part.Seeds() {
			if from, to := max(mine[0], theirs[0]), min(mine[1], theirs[1]); from <= to {
				return fmt.Errorf("both hold %s, which would count twice", SeedText([][2]uint64{{from, to}}))
			}
		}
	}
	r.mergeTrials(part)
	for s := range r.sides {
		for i, more := range part.sides[s].results {
			result := &r.sides[s].results[i]
			result.Games, result.Heat = slices.Concat(result.Games, more.Games), result.Heat.plus(more.Heat)
			slices.SortFunc(result.Games, func(a, b Game) int { return cmp.Compare(a.Seed, b.Seed) })
			result.Setup.Seed = result.Games[0].Seed
		}
	}
	return nil
}

func (r *Run) sameStudy(part *Run) error {
	switch {
	case r.bot != part.bot:
		return fmt.Errorf("one was played by %s and the other by %s", jsonfile.Quote(r.bot), jsonfile.Quote(part.bot))
	case r.rules != part.rules:
		return errors.New("they were played under different versions of the rules")
	case !reflect.DeepEqual(r.limits, part.limits):
		return errors.New("they differ in --ban, --only or --within")
	case r.budget != part.budget:
		return errors.New("they differ in --trials")
	case len(r.sides) != len(part.sides):
		return errors.New("only one of them was played with --against")
	}
	for i, mine := range r.sides {
		a, errA := mine.library.MarshalJSON()
		b, errB := part.sides[i].library.MarshalJSON()
		switch {
		case errA != nil || errB != nil:
			return errors.Join(errA, errB)
		case !bytes.Equal(a, b):
			return errors.New("they were played with different content")
		case !slices.EqualFunc(mine.results, part.sides[i].results, sameCell):
			return errors.New("they differ in map, character, wave set, difficulty or loadout")
		}
	}
	if r.fingerprint() != part.fingerprint() {
		return fmt.Errorf("they were played by different versions of the bot %s; play every part with the same version of Crawler", jsonfile.Quote(r.bot))
	}
	return nil
}

func sameCell(a, b Result) bool {
	a.Setup.Seed = b.Setup.Seed
	return a.Setup.Equal(b.Setup)
}
