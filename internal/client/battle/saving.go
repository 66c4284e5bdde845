package battle

import (
	"crawler/internal/client/shell"
	"crawler/internal/play/store"
)

// saving is where and whether a game saves itself.
type saving struct {
	file *store.Autosave
	// resumed says that the game was under way when it was opened.
	resumed bool
	// changed is set once the game has moved on from where it was opened. One that is only looked at makes no autosave.
	changed bool
	// ordered is set once the player has given a command. Until then a bot's game is not kept.
	ordered bool
}

func (b *Battle) autosave(s *shell.Shell) {
	if b.host != nil {
		b.host.Save(s, "")
	} else if b.teacher == nil && b.trial == nil && (b.bot == "" || b.ordered) {
		s.Autosave(b.file, b.Match().Record())
	}
	b.saveDue, b.changed = false, true
}

func (b *Battle) quickSave(s *shell.Shell) {
	if b.host != nil {
		b.host.Save(s, "The descent is saved")
	} else {
		b.saveAs(s, "Quick save")
	}
}

func (b *Battle) saveAs(s *shell.Shell, name string) bool {
	path, err := s.Store.SavePath(name)
	if s.Report(nil, err) {
		s.Save(path, b.Match().Record(), "Saved as “"+name+"”")
	}
	return err == nil
}

// handOn passes the autosave to the game that an edit has made of this one. A resumed game
// that no edit has touched before keeps its file, since the edited one has no history and no score.
func (b *Battle) handOn(next *Battle) {
	if next.changed, next.ordered = b.changed, b.ordered; b.Match().Reloaded() || !b.resumed {
		next.file = b.file
	}
}

// restart begins again. The player has agreed that an unfinished game gives way.
func (b *Battle) restart(s *shell.Shell) {
	file := b.file
	if b.Match().Over() {
		file = s.Store.NewAutosave()
	}
	s.Report(nil, s.Restart(b.Match(), file))
}
