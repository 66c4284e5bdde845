package descent

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"crawler/content"
	"crawler/ecs"
)

// check refuses a saved run that could not be played on or shown.
func (r *savedRun) check(library *content.Library) error {
	s := &r.State
	if resolved, err := s.Setup.Resolve(library); err != nil {
		return err
	} else if resolved != s.Setup {
		return errors.New("its setup is not whole")
	}
	def := library.Descents.Get(s.Setup.Descent)
	if !r.coherent(def.Depth()) {
		return errors.New("its history does not add up")
	}
	h := &s.Holdings
	if top := len(library.Rules.GetOrFirst(def.Rules).Hero.Levels) + 1; h.Level < 1 || h.Level > top || h.Lives < 1 && s.Phase != Over || len(h.Towers) == 0 {
		return errors.New("its hero could not have come so far")
	}
	if f := r.Floor; f != nil && (library.Maps.Get(f.Map) == nil || library.Waves.Get(f.Waves) == nil) {
		return errors.New("its floor is missing")
	}
	things, text := r.named()
	for _, t := range things {
		if !t.in(library) {
			return fmt.Errorf("its content has no %.20q called %.40q", t.Kind, t.ID)
		}
	}
	if strings.ContainsFunc(text, unicode.IsControl) {
		return errors.New("its names hold control characters")
	}
	return nil
}

// coherent reports whether the run has just the parts that its phase needs.
func (r *savedRun) coherent(depth int) bool {
	s := &r.State
	in := func(phases ...Phase) bool { return slices.Contains(phases, s.Phase) }
	steps := len(s.Steps)
	return (in(AtDoors) && steps < depth || in(AtChest, AtDraft) && steps >= 1 && steps < depth || in(AtPedlar, AtShrine, OnFloor, Over) && steps >= 1 && steps <= depth) &&
		in(AtPedlar, AtShrine, OnFloor) == (r.Floor != nil) && in(OnFloor) == (r.Game != nil) &&
		(in(Over) && (s.Outcome == ecs.Won || s.Outcome == ecs.Lost) || !in(Over) && s.Outcome == ecs.Unfinished) &&
		(len(s.Offers) == 0 || in(AtPedlar, AtChest, AtDraft)) && (len(s.Bargains) == 0 || in(AtShrine))
}

// The kinds of what a save names, but nobody is given.
const talent, enemy Kind = "talent", "enemy"

// named lists all that the run names, and joins all of its words that are printed.
func (r *savedRun) named() (things []Thing, text string) {
	s := &r.State
	ids := func(kind Kind, list ...content.ID) {
		for _, id := range list {
			things = append(things, Thing{Kind: kind, ID: id})
		}
	}
	ids(Family, s.Holdings.Towers...)
	ids(Relic, s.Holdings.Relics...)
	ids(Item, slices.Concat(s.Holdings.Items, slices.Concat(s.Chests...))...)
	ids(Curse, s.Holdings.Curses...)
	ids(talent, s.Holdings.Talents...)
	if r.Floor != nil {
		ids(Curse, r.Floor.Mutators...)
	}
	for _, offer := range s.Offers {
		things = append(things, offer.Thing)
	}
	for _, bargain := range s.Bargains {
		things, text = slices.Concat(things, bargain.Gives, bargain.Takes), text+bargain.Name
	}
	for _, step := range s.Steps {
		things, text = slices.Concat(things, step.Bought, step.Paid, step.Reward, step.Drafted), text+step.Door+step.Map+string(step.Outcome)
		if ids(Curse, step.Mutators...); step.Boss != "" {
			ids(enemy, step.Boss)
		}
		for _, d := range step.Damage {
			if text += string(d.Source); d.ID != "" {
				ids(map[Source]Kind{ByTowers: Family, ByRelics: Relic}[d.Source], d.ID)
			}
		}
	}
	return things, text
}

// in reports whether a library has the thing.
func (t Thing) in(l *content.Library) bool {
	switch t.Kind {
	case Family:
		return l.Towers.Get(t.ID) != nil
	case Relic, Change:
		return l.Relics.Get(t.ID) != nil
	case Item:
		item, _ := l.Loot(t.ID)
		return item != nil
	case Curse:
		return l.Mutators.Get(t.ID) != nil
	case talent:
		return l.Talents.Get(t.ID) != nil
	case enemy:
		return l.Enemies.Get(t.ID) != nil
	case Lives, Levels, Coins:
		return t.Amount >= 0 && t.ID == ""
	}
	return false
}
