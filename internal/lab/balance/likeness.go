package balance

import (
	"cmp"
	"context"
	"math"
	"slices"

	"crawler/content"
	"crawler/internal/lab/bot"
	"crawler/systems"
)

// comparedGames is the most saves that the bots play, since the planner is slow.
const comparedGames = 4

const likenessMeasure = "Each bot plays the same map, hero and seed. The distance is the mean of six differences, each from 0 to 1: " +
	"waves survived, lives left, gold left unspent, what the gold bought, the hero's share of the damage, and abilities used."

// Likeness is how far a bot's games are from the saved ones, from 0 for the same games to 1.
type Likeness struct {
	Bot      string  `json:"bot"`
	Games    int     `json:"games"`
	Distance float64 `json:"distance"`
	// Distance is the mean of the rest.
	Waves     float64 `json:"waves_survived"`
	Lives     float64 `json:"lives"`
	Unspent   float64 `json:"unspent_gold"`
	Purchases float64 `json:"purchases"`
	HeroShare float64 `json:"hero_share"`
	Abilities float64 `json:"abilities"`
}

// compare has each bot play some of the games, evenly spread, for as long as one that is not over has run.
func (s *Saves) compare(ctx context.Context, options Options, saves []*save, libraryOf func(*save) (*content.Library, error)) error {
	bots, games := bot.Names(), min(len(saves), comparedGames)
	gaps, err := inParallel(ctx, options, len(bots)*games, func(job int) (gaps [6]float64, err error) {
		one := saves[job%games*len(saves)/games]
		library, err := libraryOf(one)
		if err != nil {
			return gaps, err
		}
		w, err := systems.Begin(library, one.setup)
		if err != nil {
			return gaps, err
		}
		player, err := bot.New(bots[job/games], one.setup.Seed)
		if err != nil {
			return gaps, err
		}
		r := newRecorder(w)
		if one.game.open {
			r.until = max(1, one.game.Ticks)
		}
		err = r.play(ctx, player)
		return gapsBetween(&one.game, new(r.finish())), err
	})
	if err != nil {
		return err
	}
	for i, name := range bots {
		var mean [6]float64
		var distance float64
		for _, game := range gaps[i*games:][:games] {
			for k, gap := range game {
				mean[k], distance = mean[k]+gap/float64(games), distance+gap/float64(games*len(game))
			}
		}
		s.Likeness = append(s.Likeness, Likeness{name, games, rounded(distance),
			rounded(mean[0]), rounded(mean[1]), rounded(mean[2]), rounded(mean[3]), rounded(mean[4]), rounded(mean[5])})
	}
	slices.SortStableFunc(s.Likeness, func(a, b Likeness) int { return cmp.Compare(a.Distance, b.Distance) })
	s.MostLike = s.Likeness[0].Bot
	return nil
}

func gapsBetween(a, b *Game) [6]float64 {
	relative := func(read func(*Game) float64) float64 { return share(math.Abs(read(a)-read(b)), max(read(a), read(b))) }
	absolute := func(read func(*Game) float64) float64 { return math.Abs(read(a) - read(b)) }
	return [...]float64{
		relative(func(g *Game) float64 { return float64(g.Survived) }),
		relative(func(g *Game) float64 { return float64(g.Lives) }),
		absolute(unspentShare),
		purchasesGap(a, b),
		absolute(func(g *Game) float64 { return share(g.Damage.Hero.Float(), g.allDamage()) }),
		relative(func(g *Game) (uses float64) {
			for _, use := range g.Uses {
				if use.Kind == Ability {
					uses += share(use.Uses, len(g.Waves))
				}
			}
			return uses
		}),
	}
}

// unspentShare is the mean, over the calls of waves, of the share of all the gold so far that was in hand.
func unspentShare(g *Game) (mean float64) {
	had := g.Gold[0].Start
	for i, wave := range g.Waves {
		had += totalOf(g.Gold[i].EarnedBy.Flows())
		mean += share(wave.Gold, had) / float64(len(g.Waves))
	}
	return mean
}

// purchasesGap is the share of its gold that one game would have had to spend on other towers and traps to match another.
func purchasesGap(a, b *Game) float64 {
	shares := func(g *Game) map[content.ID]float64 {
		_, all := g.totals("", "")
		byID := map[content.ID]float64{}
		for _, p := range g.Accounts {
			if p.Gold > 0 {
				byID[p.ID] += share(p.Gold, all.Gold)
			}
		}
		return byID
	}
	mine, theirs, common := shares(a), shares(b), 0.0
	if len(mine)+len(theirs) == 0 {
		return 0
	}
	for _, p := range a.Accounts {
		common += min(mine[p.ID], theirs[p.ID])
		delete(mine, p.ID)
	}
	return max(0, 1-common)
}
