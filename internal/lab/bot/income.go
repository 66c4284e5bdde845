package bot

import (
	"crawler/components"
	"crawler/content"
	"crawler/content/formula"
	"crawler/ecs"
	"crawler/maps"
)

// prudence is the worth of gold that comes in later waves, against gold that is in a tower now.
const prudence = 50 * percent

// purse answers a formula about a tower's income. A newcomer has all the towers that stand for neighbours.
type purse struct {
	guess
	w *ecs.World
}

func (p *purse) Answer(n *formula.Node, radius maps.Fixed) (answer maps.Fixed) {
	if n.Op != formula.Near {
		return p.guess.Answer(n, radius)
	}
	for _, tower := range p.w.All(components.Tower) {
		if tower.Def().AllTags().Has(n.Name) {
			answer += maps.One
		}
	}
	return answer
}

// incomeOf is the gold that a tower brings in each wave.
func incomeOf(w *ecs.World, def *ecs.Def) (gold maps.Fixed) {
	for _, a := range def.Abilities() {
		for i := 0; i < len(a.Effects) && a.Trigger.OfWave(); i++ {
			if e := &a.Effects[i]; e.Kind == content.EffectGold {
				facts := &purse{guess{library: w.Library(), own: def.Attack, foe: everydayFoe()}, w}
				gold = gold.Add(e.Amount.Eval(facts).Scale(1, int64(max(1, a.Every))))
			}
		}
	}
	return gold
}

// offerIncome adds the towers and upgrades that pay, once the other options are known: the gold that
// one brings is worth what the best of those is.
func (g *greedy) offerIncome(w *ecs.World, free vacancies) {
	d, left := g.defence, w.Waves().Length()-w.Ledger().Wave-1
	if w.Ledger().Wave < 3 || left <= 0 {
		return
	}
	var going maps.Fixed
	for i := range d.options {
		going = max(going, d.options[i].value)
	}
	offer := func(c ecs.Command, cost int, gold maps.Fixed) {
		payback := gold.Scale(int64(left), int64(max(cost, 1))).Mul(prudence).Mul(g.taste(c.Tower))
		d.options = append(d.options, option{[]ecs.Command{c}, cost, going.Mul(payback)})
	}
	for _, id := range w.Buildable() {
		if def := w.Def(components.Tower, id); incomeOf(w, def) > 0 {
			if at, found := g.backwater(free); found {
				offer(ecs.Command{Do: ecs.Build, Tower: id, At: &at}, def.Tower.Price(), incomeOf(w, def))
			}
		}
	}
	for _, tower := range w.All(components.Tower) {
		for _, id := range tower.Def().Tower.Upgrades {
			next := w.Def(components.Tower, id)
			if more := incomeOf(w, next) - incomeOf(w, tower.Def()); more > 0 && g.pen.Holds(tower.Tile()) {
				offer(ecs.Command{Do: ecs.Upgrade, Tower: id, At: new(tower.Tile())}, next.Tower.Cost, more)
			}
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
