// Package descent is the screens of a descent: its start, the doors, the draft, the pedlar, the shrine and the ending.
// Its floors are played on the battle's screen.
package descent

import (
	"cmp"
	"fmt"

	"crawler/content"
	"crawler/internal/client/battle"
	"crawler/internal/client/launch"
	"crawler/internal/client/shell"
	"crawler/internal/client/words"
	"crawler/internal/play/descent"
	"crawler/internal/play/store"
)

// journey is a descent that is open in the window. It lasts while its screens come and go.
type journey struct {
	run   *descent.Run
	file  *store.DescentSave
	scout *scout
	hall  *hall
	book  words.Book
	// floor is the last battle, whose speed the next one keeps.
	floor *battle.Battle
}

// Launch goes to what the command line asks for. path is the file of a descent that is resumed.
func Launch(s *shell.Shell, o *launch.Descent, path string) error {
	switch {
	case o.Resume != nil:
		return resume(s, o.Resume, path)
	case o.Start:
		setup := o.Setup
		// A code and the daily descent say which relics there are. A bare seed has those that the player has earned.
		if def := s.Library.Descents.GetOrFirst(setup.Descent); setup.Tier == descent.EveryTier && def != nil {
			setup.Tier = s.DescentResults(def.ID).Progress(def).Tier
		}
		return begin(s, setup, nil)
	}
	s.Go(newStart(s, o.Setup))
	return nil
}

// Descend goes on with the descent that is saved in a file. With no path, it goes to the start of one.
func Descend(s *shell.Shell, path string) {
	if path == "" {
		s.Go(newStart(s, descent.Setup{}))
		return
	}
	if record, notices, err := store.ReadDescent(path, s.Library); s.Report(notices, err) {
		s.Report(nil, resume(s, record, path))
	}
}

// begin opens a new descent, which has no file until a door is taken. It keeps the floors that are proven, if they are its own.
func begin(s *shell.Shell, setup descent.Setup, proven *descent.Floors) error {
	run, err := descent.New(s.Library, setup)
	if err != nil {
		return err
	}
	if proven != nil {
		run.Share(proven)
	}
	run.SetCredit(s.DescentCredit(run.Def().ID, run.Hero().ID))
	newJourney(run, s.Store.DescentSaveFor("")).show(s)
	return nil
}

func resume(s *shell.Shell, record *descent.Record, path string) error {
	run, err := record.Resume()
	if err != nil {
		return err
	}
	j := newJourney(run, s.Store.DescentSaveFor(path))
	switch {
	case run.Phase() == descent.Over:
		// The game may have ended between the save and the score. Somebody else's file is only shown.
		j.end(s, s.Store.OwnsDescent(path))
	case run.Phase() == descent.OnFloor && run.Match().Over():
		j.Finish(s)
	default:
		j.show(s)
	}
	return nil
}

func newJourney(run *descent.Run, file *store.DescentSave) *journey {
	return &journey{run: run, file: file, scout: newScout(run.Floors()), book: words.Book{Library: run.Library(), Rules: run.Rules()}}
}

// show goes to the screen for what the descent is waiting for.
func (j *journey) show(s *shell.Shell) {
	if j.run.Phase() == descent.AtDoors {
		j.scout.atDoors(j.run.Depth(), j.run.Options())
	}
	j.scout.ahead(j.run.Depth() + 1)
	switch j.run.Phase() {
	case descent.AtDoors:
		s.Go(newDoors(s, j))
	case descent.AtPedlar:
		s.Go(newPedlar(s, j))
	case descent.AtShrine:
		s.Go(newShrine(s, j))
	case descent.OnFloor:
		floor := battle.NewFloor(s, j.run.Match(), j)
		if j.floor != nil {
			floor.Speed = j.floor.Speed
		}
		j.floor = floor
		s.Go(floor)
	case descent.AtChest, descent.AtDraft:
		s.Go(newDraft(j))
	case descent.Over:
		j.end(s, true)
	}
}

// leave goes to a screen outside the descent.
func (j *journey) leave(s *shell.Shell, to func(*shell.Shell) shell.Screen) {
	j.scout.stop()
	s.Go(blank{}) // A floor saves itself as it is left, and the next screen may list the saves.
	s.Go(to(s))
}

func toStart(s *shell.Shell) shell.Screen { return newStart(s, descent.Setup{}) }

// furnish makes the hall suit the act, and the last floor that was entered.
func (j *journey) furnish() {
	var id content.ID
	if steps := j.run.Steps(); len(steps) > 0 {
		id = steps[len(steps)-1].Theme
	}
	themes := &j.run.Library().Themes
	theme, depth := cmp.Or(themes.Get(id), themes.GetOrFirst("")), float64(j.run.Act())/float64(max(1, len(j.run.Def().Acts)-1))
	if j.hall == nil || j.hall.theme != theme || j.hall.depth != depth {
		j.hall = newHall(theme, depth)
	}
}

// Place implements battle.Host.
func (j *journey) Place() string {
	return fmt.Sprintf("Act %s · Floor %d of %d", words.Roman(j.run.Act()+1), j.run.Depth(), j.run.Def().Depth())
}

// Save implements battle.Host.
func (j *journey) Save(s *shell.Shell, message string) { s.SaveDescent(j.file, j.run, message) }

// Menu implements battle.Host.
func (j *journey) Menu() shell.Dialog { return &menu{j} }

// Way implements battle.Host.
func (j *journey) Way() shell.Dialog { return &way{chronicle: newChronicle(j)} }

// Finish implements battle.Host.
func (j *journey) Finish(s *shell.Shell) {
	if !s.Report(nil, j.run.FinishFloor()) {
		j.leave(s, toStart)
		return
	}
	j.Save(s, "")
	j.show(s)
}

// owned lists the player's families and relics, as words.Book.Synergies takes them.
func (j *journey) owned() (all []any) {
	l, holdings := j.run.Library(), j.run.Holdings()
	for _, id := range holdings.Towers {
		all = append(all, l.Towers.Get(id))
	}
	for _, id := range holdings.Relics {
		all = append(all, l.Relics.Get(id))
	}
	return all
}
