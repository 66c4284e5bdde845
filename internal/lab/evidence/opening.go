package evidence

import (
	"context"
	"errors"
	"fmt"

	"crawler/ecs"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
)

// Opening is a game that a bot has played up to a wave, for an author to take over. It sets no score.
type Opening struct {
	Match *match.Match
	// Revived says that the bot would have lost on the way, so the game has all its lives again.
	Revived bool
}

var errFell = errors.New("the bot lost")

// PlayUpTo has a question's bot play until the field is clear and it has built for a wave, which may be one of endless play.
// Before the first wave, the bot does nothing.
func PlayUpTo(q Question, wave int) *Task[Opening] {
	return start(func(ctx context.Context, progress func(float64)) (Opening, error) {
		m, err := playUpTo(ctx, q, wave, false, progress)
		if !errors.Is(err, errFell) {
			return Opening{Match: m}, err
		}
		if m, err = playUpTo(ctx, q, wave, true, progress); errors.Is(err, errFell) {
			err = fmt.Errorf("the %s bot loses before wave %d, however many lives it has", q.Bot, wave)
		}
		return Opening{m, true}, err
	})
}

func playUpTo(ctx context.Context, q Question, wave int, immortal bool, progress func(float64)) (*match.Match, error) {
	const endlessLives = 1_000_000_000
	m, err := match.New(q.Library, q.Setup)
	if err != nil {
		return nil, err
	}
	player, err := bot.New(q.Bot, q.Setup.Seed)
	if err != nil {
		return nil, err
	}
	w := m.World()
	if !w.Waves().Has(wave) {
		return nil, fmt.Errorf("there is no wave %d", wave)
	}
	m.SetCredit(match.Credit{By: match.Computer})
	for l, called := w.Ledger(), w.Now(); wave > 1; {
		if l.Outcome == ecs.Won {
			_ = m.Do(ecs.Command{Do: ecs.Endless}) // A set that has the wave can go on.
		}
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case m.Over():
			return nil, errFell
		case w.Now() > called+balance.StallLimit && (w.FieldClear() || w.Now() > l.Running[len(l.Running)-1].EnragesAt+balance.StallLimit):
			return nil, fmt.Errorf("wave %d never ends, so the bot cannot reach wave %d", l.Wave, wave)
		}
		for _, c := range player.Act(w) {
			switch {
			case c.Do != ecs.StartWave:
				_ = m.Do(c) // A refusal is kept in the history.
			case l.Wave < wave-1:
				if m.Do(c) == nil {
					called = w.Now()
					progress(float64(l.Wave) / float64(wave))
				}
			case w.FieldClear():
				return m, nil
			}
		}
		if !immortal {
			m.Step()
			continue
		}
		l.Lives = endlessLives
		m.Step()
		l.Lives = w.FullLives()
	}
	return m, nil
}
