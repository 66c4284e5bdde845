package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"crawler/internal/lab/balance"
)

func (a *app) balanceDescents(ctx context.Context, flags *balanceFlags) error {
	study, err := a.descentStudy(flags)
	if err != nil {
		return err
	}
	study.Budget = flags.budget()
	report, timing, err := playStudy(ctx, a, flags.jobs.n, study.Total(), study.Play)
	interrupted := errors.Is(err, context.Canceled)
	switch {
	case interrupted && report == nil:
		return errors.New("interrupted before any seed was finished")
	case interrupted:
		a.notify("interrupted; the report is of " + balance.SeedText(report.Seeds))
	case err != nil:
		return err
	}
	if !a.shared.json {
		a.printDescents(report)
	} else if err := a.out.json(struct {
		balance.DescentReport
		Interrupted bool          `json:"interrupted"`
		Timing      balanceTiming `json:"timing"`
	}{*report, interrupted, timing}); err != nil {
		return err
	}
	var cells []balance.Score
	for _, hero := range report.Characters {
		cells = append(cells, balance.Score{Map: report.Descent, Character: hero.Character, Games: hero.Games, Wins: hero.Wins, WinRate: hero.WinRate})
	}
	return flags.outputs.expect.check(cells, interrupted)
}

func (a *app) descentStudy(flags *balanceFlags) (study balance.DescentStudy, err error) {
	if err := flags.check(a.shared.setup.Seed); err != nil {
		return study, err
	}
	study.Bot, study.Games = flags.bot, flags.games.n
	if study.Library, err = a.library(); err != nil {
		return study, err
	}
	if study.Limits, err = a.limitsOf(flags, study.Library, nil); err != nil {
		return study, err
	}
	limited, err := study.Limits.Apply(study.Library)
	if err != nil {
		return study, err
	}
	if study.Setup, err = a.delveSetup(&flags.delve, study.Library); err != nil {
		return study, err
	}
	def := limited.Descents.GetOrFirst(study.Setup.Descent)
	if !flags.all || study.Setup.Character != "" || def == nil {
		study.Setup, err = study.Setup.Resolve(limited)
		study.Heroes = append(study.Heroes, study.Setup.Character)
		return study, err
	}
	for _, hero := range limited.Characters.All() {
		if len(def.StartOf(hero)) > 0 {
			study.Heroes = append(study.Heroes, hero.ID)
		} else {
			a.notify("left out, with no tower to build: " + string(hero.ID))
		}
	}
	if study.Heroes == nil {
		return study, errors.New("no character has towers to start a descent with")
	}
	return study, nil
}

func (a *app) printDescents(r *balance.DescentReport) {
	fact := func(name, format string, args ...any) { a.out.linef("%-9s %s", name, fmt.Sprintf(format, args...)) }
	who := counted(len(r.Characters), "character")
	if len(r.Characters) == 1 {
		who = string(r.Characters[0].Character)
	}
	fact("Descents", "%d by %s: %s as %s, peril %d, %s", r.Games, r.Bot, r.Descent, who, r.Peril, balance.SeedText(r.Seeds))
	if limits := r.Text(); limits != "" {
		fact("Limits", "%s", limits)
	}
	fact("Win rate", "%s (%d won; 95%% interval %s)", balance.Percent(r.WinRate), r.Wins, r.Range())
	if r.Unfinished > 0 {
		fact("Stalled", "%s", counted(r.Unfinished, "descent"))
	}
	if r.Wins > 0 {
		fact("A win", "takes %.1f minutes at 1×, and ends with %.1f lives and %.1f relics", *r.Minutes, *r.Lives, *r.Held)
	}
	fact("Hero", "deals %s of the damage", balance.Percent(r.HeroShare))
	if len(r.Relics) > 0 && r.Relics[0].Taken > 0 {
		fact("Relics", "%s and %s were taken; the commonest, %s, in %s of the descents",
			counted(r.RelicsTaken, "different relic"), counted(r.ChangesTaken, "change"), r.Relics[0].ID, balance.Percent(r.Relics[0].Share))
	}
	tenths := func(v float64) string { return fmt.Sprintf("%.1f", v) }
	heroes := newTable("CHARACTER", "WINS", "INTERVAL", "FLOORS WON", "HERO'S SHARE")
	for _, hero := range r.Characters {
		heroes.add(hero.Character, balance.Percent(hero.WinRate), hero.Range(), tenths(hero.Depth), balance.Percent(hero.HeroShare))
	}
	floors := newTable("FLOOR", "REACHED", "ENDED", "LIVES LOST", "MINUTES", "TRIES")
	for _, floor := range r.Floors {
		if floor.Reached > 0 {
			floors.add(floor.Floor, floor.Reached, floor.Lost, tenths(floor.LivesLost), tenths(floor.Minutes), tenths(floor.Tries))
		}
	}
	doors := newTable("DOOR", "TAKEN", "LIVES LOST")
	for _, door := range r.Doors {
		doors.add(door.Name, door.Taken, tenths(door.LivesLost))
	}
	families, relics := newTable("FAMILY", "OFFERED", "TAKEN", "THEN WON"), newTable("RELIC", "KIND", "RARITY", "OFFERED", "TAKEN", "THEN WON", "POWER", "WIN RATE", "LIVES", "PAIRS")
	for _, row := range r.Families {
		families.add(row.ID, row.Offered, row.Taken, row.Wins)
	}
	for _, row := range r.Relics {
		relics.add(append([]any{row.ID, row.Kind, row.Rarity, row.Offered, row.Taken, row.Wins, cmp.Or(row.Power.Text(100, 0, "%"), absent)}, effectCells(row.Effect)...)...)
	}
	for _, t := range []*table{heroes, floors, doors, families, relics} {
		if len(t.rows) > 1 {
			a.out.linef("")
			a.out.table(t)
		}
	}
	if len(r.Findings) > 0 {
		a.printFindings("Findings", r.Findings)
	}
}
