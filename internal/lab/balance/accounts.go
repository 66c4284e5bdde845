package balance

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// accounts tracks the gold and damage of one game's towers and traps.
type accounts struct {
	totals   []Account
	standing []site
	// fragile is set if one can be lost in a tick, and so its figures must be read before each.
	fragile bool
}

// site is a tower or trap on the field.
type site struct {
	id components.ID
	at maps.Tile
	// level indexes the account of its present level.
	level   int
	gold    int
	firedAt content.Tick
	// dealsDamage is set for a tower that others are measured against: one that can deal damage.
	dealsDamage bool
	// dealt is its damage as last seen, settled what has been booked, and fresh that of the stretch being booked.
	dealt, settled, fresh maps.Fixed
}

// open takes in the traps that come armed with the map.
func (k *accounts) open(w *ecs.World) {
	dismisses := func(e content.Effect) bool { return e.Kind == content.EffectDismiss }
	k.fragile = slices.ContainsFunc(w.Library().Towers.All(), func(t *content.Tower) bool { return t.Breakable }) ||
		slices.ContainsFunc(w.Library().EveryAbility(), func(a *content.Ability) bool { return slices.ContainsFunc(a.Effects, dismisses) })
	for _, trap := range w.All(components.Trap) {
		if !trap.Building().Unarmed {
			k.standing = append(k.standing, site{id: trap.ID(), at: trap.Tile(), level: k.account(trap.Def().ID, "")})
		}
	}
}

func (k *accounts) account(id, family content.ID) int {
	i := slices.IndexFunc(k.totals, func(p Account) bool { return p.ID == id && p.Family == family })
	if i < 0 {
		i, k.totals = len(k.totals), append(k.totals, Account{ID: id, Family: family})
	}
	return i
}

// bought goes by the event alone, since an ability may have transformed or dismissed the purchase at once.
// What a tower deals after it is transformed stays with the level that was paid for.
func (k *accounts) bought(w *ecs.World, e *ecs.Event) {
	var family content.ID
	var price int
	i := slices.IndexFunc(k.standing, func(s site) bool { return s.id == e.Who })
	switch {
	case e.Def.Tower == nil:
		price = e.Def.Trap.Cost
	case i < 0:
		family, price = e.Def.ID, e.Def.Tower.Price()
	default:
		family, price = k.totals[k.standing[i].level].Family, e.Def.Tower.Cost
	}
	if i < 0 {
		i, k.standing = len(k.standing), append(k.standing, site{id: e.Who, at: e.At.Tile()})
	}
	s := &k.standing[i]
	s.level, s.gold, s.dealsDamage = k.account(e.Def.ID, family), s.gold+price, family != "" && roleOf(w.Library(), e.Def).hurts
	p := &k.totals[s.level]
	p.Picks, p.Gold, p.Invested = p.Picks+1, p.Gold+price, p.Invested+s.gold
}

// fired counts an attack, once however many targets it has.
func (k *accounts) fired(e *ecs.Event, now content.Tick) {
	if e.Def.Character != nil {
		return
	}
	if i := slices.IndexFunc(k.standing, func(s site) bool { return s.id == e.Who }); i >= 0 && k.standing[i].firedAt != now {
		k.standing[i].firedAt = now
		k.totals[k.standing[i].level].Attacks++
	}
}

// close takes off the books one that has been sold, destroyed or dismissed, and reports whether it was on them.
func (k *accounts) close(w *ecs.World, id components.ID) bool {
	i := slices.IndexFunc(k.standing, func(s site) bool { return s.id == id })
	if i >= 0 {
		k.settle(w)
		k.standing = slices.Delete(k.standing, i, i+1)
	}
	return i >= 0
}

// adopt carries the books over to a stored state, in which what stands may have other ids and figures.
func (k *accounts) adopt(w *ecs.World) {
	k.standing = slices.DeleteFunc(k.standing, func(s site) bool { return w.Standing(s.at) == nil })
	for i := range k.standing {
		s := &k.standing[i]
		e := w.Standing(s.at)
		s.id, s.dealt, s.settled = e.ID(), e.Fighter().Dealt, e.Fighter().Dealt
	}
}

// read notes what each has dealt, with its summons and statuses.
func (k *accounts) read(w *ecs.World) {
	for i := range k.standing {
		if e := w.Find(k.standing[i].id); e != nil {
			k.standing[i].dealt = e.Fighter().Dealt
		}
	}
}

// settle books the damage of a stretch of play in which nothing was bought or sold.
//
// Plain damage for each gold favours whatever stood longest. So each stretch also compares a
// tower with the other families' towers beside it, weighted as in a Mantel-Haenszel rate ratio.
func (k *accounts) settle(w *ecs.World) {
	k.read(w)
	var total maps.Fixed
	for i := range k.standing {
		s := &k.standing[i]
		s.fresh, s.settled = s.dealt-s.settled, s.dealt
		total = total.Add(s.fresh)
	}
	if total == 0 {
		return
	}
	var all subtotal
	families := map[content.ID]subtotal{}
	for _, s := range k.standing {
		if family := k.totals[s.level].Family; s.dealsDamage {
			all, families[family] = all.with(s), families[family].with(s)
		}
	}
	for _, s := range k.standing {
		p := &k.totals[s.level]
		p.Damage = p.Damage.Add(s.fresh)
		if kin := families[p.Family]; all.gold > kin.gold && s.gold > 0 {
			p.Own = p.Own.Add(s.fresh.Scale(all.gold-kin.gold, all.gold))
			p.Par = p.Par.Add((all.damage - kin.damage).Scale(int64(s.gold), all.gold))
		}
	}
}

// subtotal is the gold in some towers, and what they dealt in one stretch.
type subtotal struct {
	gold   int64
	damage maps.Fixed
}

func (k subtotal) with(s site) subtotal {
	return subtotal{k.gold + int64(s.gold), k.damage.Add(s.fresh)}
}
