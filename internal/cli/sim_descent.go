package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"crawler/content"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/delver"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
	"crawler/maps"
)

func (a *app) simDescent(ctx context.Context, flags simFlags) error {
	run, err := a.beginDescent(flags)
	if err != nil {
		return err
	}
	player, err := delver.New(cmp.Or(flags.bot, "greedy"))
	if err != nil {
		return err
	}
	if crash := match.Guard(run.Match, func() { err = player.Play(ctx, run, flags.until) }); crash != nil {
		home, _ := store.Home() // With no home, the temporary folder serves.
		return home.KeepCrash(crash)
	} else if err != nil {
		return err
	}
	if flags.save != "" {
		if err := (output{flags.save, savedDescentFile}).checkKind(); err != nil {
			return err
		}
		if err := store.WriteDescent(flags.save, run.Record()); err != nil {
			return err
		}
	}
	return a.printDescent(run)
}

func (a *app) beginDescent(flags simFlags) (*descent.Run, error) {
	if flags.load == "" {
		library, err := a.library()
		if err != nil {
			return nil, err
		}
		setup, err := a.delveSetup(flags.delve, library)
		if err != nil {
			return nil, err
		}
		return descent.New(library, setup)
	}
	packs, err := a.loadPacks()
	if err != nil {
		return nil, err
	}
	record, err := a.readDescent(flags.load, packs, flags.delve)
	if err != nil {
		return nil, err
	}
	run, err := record.Resume()
	if err != nil {
		return nil, fmt.Errorf("cannot resume %s: %w", flags.load, err)
	}
	if now := run.Ticks(); now > flags.until {
		a.notify(fmt.Sprintf("the saved descent is at tick %d already, so --ticks %d plays none of it", now, flags.until))
	}
	return run, nil
}

// readDescent reads a saved descent, prints its notices, and holds the flags to it.
func (a *app) readDescent(path string, packs *content.Library, flags *delveFlags) (*descent.Record, error) {
	record, notices, err := store.ReadDescent(path, packs)
	if err != nil {
		return nil, err
	}
	a.notify(notices...)
	return record, a.agreeWithDescent(flags, record.Library(), record.Setup())
}

// printDescent prints how a descent stands, for sim and replay alike.
func (a *app) printDescent(run *descent.Run) error {
	s := run.Summary()
	if a.shared.json {
		return a.out.json(s)
	}
	fact := func(name, format string, args ...any) { a.out.linef("%-8s %s", name, fmt.Sprintf(format, args...)) }
	fact("Descent", "%s as %s, peril %d, seed %d", s.Descent, s.Character, s.Peril, s.Seed)
	if s.Daily != "" {
		fact("Daily", "%s", s.Daily)
	}
	fact("Code", "%s", s.Code)
	fact("Outcome", "%s at floor %d of %d, after %s (%s)", s.Outcome, run.Depth(), run.Def().Depth(), clock(s.Ticks), counted(int(s.Ticks), "tick"))
	fact("Lives", "%d of %d", s.Lives, run.FullLives())
	fact("Hero", "level %d, %s", s.Level, counted(s.Coins, "coin"))
	for i, ids := range [][]content.ID{s.Towers, s.Relics, s.Items, s.Talents, s.Curses} {
		if len(ids) > 0 {
			fact([]string{"Towers", "Relics", "Items", "Talents", "Curses"}[i], "%s", joinIDs(ids))
		}
	}
	if s.Assisted {
		fact("Score", "%d, assisted", s.Score)
	} else {
		fact("Score", "%d", s.Score)
	}
	fact("Hash", "%s", s.Hash)
	for _, t := range []*table{wayTable(s.Floors), damageTable(s.Damage)} {
		if len(t.rows) > 1 {
			a.out.linef("")
			a.out.table(t)
		}
	}
	return nil
}

func joinIDs(ids []content.ID) string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = string(id)
	}
	return strings.Join(words, ", ")
}

func wayTable(steps []descent.Step) *table {
	t := newTable("FLOOR", "DOOR", "MAP", "MUTATOR", "OUTCOME", "LIVES", "TIME", "GAINED")
	for i, step := range steps {
		var gained []string
		for _, thing := range step.Gained() {
			gained = append(gained, cmp.Or(string(thing.ID), fmt.Sprintf("%s +%d", thing.Kind, thing.Amount)))
		}
		t.add(i+1, step.Door, step.Map, cmp.Or(joinIDs(step.Mutators), absent), step.Outcome, step.Lives, clock(step.Ticks), cmp.Or(strings.Join(gained, ", "), absent))
	}
	return t
}

func damageTable(damage []descent.Damage) *table {
	var total maps.Fixed
	for _, d := range damage {
		total = total.Add(d.Amount)
	}
	t := newTable("SOURCE", "ID", "DAMAGE", "SHARE")
	for _, d := range damage {
		t.add(d.Source, cmp.Or(d.ID, absent), d.Amount.Round(), balance.Percent(d.Amount.Div(total).Float()))
	}
	return t
}
