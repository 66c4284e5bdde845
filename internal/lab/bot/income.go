package bot

import (
	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

// prudence is the worth of gold that comes in later waves, against gold that is in a tower now.
const prudence = 50 * percent

// wavesLeft counts those whose gold can still be spent.
func wavesLeft(w *ecs.World) int64 { return int64(max(0, w.Waves().Length()-w.Ledger().Wave-1)) }

// incomeOf is the gold that a tower adds to each wave, beside the others that pay. It would take the place of the tower that is named.
func (g *greedy) incomeOf(def, replaced *ecs.Def) maps.Fixed {
	pays := func(def *ecs.Def) bool {
		gold := g.designOf(def, false).Income(0)
		return max(gold, -gold) >= 2*maps.One
	}
	if def == nil || !pays(def) {
		return 0
	}
	others := 0
	for i := range g.defence.pieces {
		if pays(g.defence.pieces[i].def) {
			others++
		}
	}
	if replaced != nil && pays(replaced) {
		others--
	}
	return g.designOf(def, false).Income(others)
}

// countIncome adds what each option pays, once their other worth is known: its gold is worth what the best of those is.
func (g *greedy) countIncome(w *ecs.World, free vacancies) {
	// Before firstWave the defence comes first, unless one wave brings the gold back.
	firstWave := min(3, w.Waves().Length()/4)
	d, left := g.defence, wavesLeft(w)
	if w.Ledger().Wave == 0 || left == 0 {
		return
	}
	going := maps.Fixed(1)
	for i := range d.options {
		going = max(going, d.options[i].value)
	}
	for _, id := range w.Buildable() {
		if def := w.Def(components.Tower, id); g.incomeOf(def, nil) > 0 {
			if at, found := g.backwater(free); found {
				d.options = append(d.options, newOption(ecs.Command{Do: ecs.Build, Tower: id, At: &at}, def.Tower.Price(), 0))
			}
		}
	}
	for i := range d.options {
		o := &d.options[i]
		var replaced *ecs.Def
		if c := &o.first; c.Do == ecs.Upgrade {
			replaced = w.Standing(*c.At).Def()
		} else if c.Do != ecs.Build {
			continue
		}
		id := o.first.Tower
		payback := (g.incomeOf(w.Def(components.Tower, id), replaced) - g.incomeOf(replaced, replaced)).Scale(left, int64(max(o.cost, 1)))
		if w.Ledger().Wave < firstWave && payback.Scale(1, left) < maps.One {
			continue
		}
		// What does nothing else must at least pay for itself.
		if o.value > 0 || payback > maps.One {
			o.value = o.value.Add(going.Mul(payback.Mul(prudence).Mul(g.taste(id))))
		}
	}
}

// backwater is the free platform from which the least road can be seen.
func (g *greedy) backwater(free vacancies) (at maps.Tile, found bool) {
	const ring = 8
	var least int32
	for _, i := range free.towers {
		s := &g.survey.sites[i]
		if s.terrain != maps.Platform {
			continue
		}
		var seen int32
		for lane := range g.survey.lanes {
			seen += g.survey.coverOf(lane, ring)[i]
		}
		if !found || seen < least {
			at, least, found = s.at, seen, true
		}
	}
	return at, found
}
