package content

// Stage is what a trial of the rules adds to a library. Its definitions are not checked, so they must be
// whole and sound, with no abilities and no effects. Their ids should be ones that no pack can have.
type Stage struct {
	Characters   []*Character
	Enemies      []*Enemy
	Towers       []*Tower
	Maps         []*Map
	Waves        []*WaveSet
	Difficulties []*Difficulty
}

// Staged returns a copy of the library that also has a stage's definitions, which become its own. All else is shared.
func (l *Library) Staged(s Stage) *Library {
	library := *l
	stage(&library.Characters, s.Characters)
	stage(&library.Enemies, s.Enemies)
	stage(&library.Towers, s.Towers)
	stage(&library.Maps, s.Maps)
	stage(&library.Waves, s.Waves)
	stage(&library.Difficulties, s.Difficulties)
	for _, t := range s.Towers {
		t.tier, t.price, t.first, t.line = 1, t.Cost, t, t.OwnTags()
	}
	for _, m := range s.Maps {
		m.prepare()
	}
	return &library
}

func stage[T any](into *Section[T], definitions []*T) {
	for _, d := range definitions {
		any(d).(defined).definition().linkTags()
		*into = into.with(d)
	}
}
