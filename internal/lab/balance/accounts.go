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
}

// site is a tower or trap on the field.
type site struct {
	id components.ID
	// level indexes the account of its present level.
	level   int
	gold    int
	firedAt content.Tick
	// dealsDamage is set for a tower that others are measured against: one that can deal damage.
	dealsDamage bool
	// settled is its damage that has been booked, and fresh that of the stretch being booked.
	settled, fresh maps.Fixed
}

// open takes in the traps that come armed with the map.
func (k *accounts) open(w *ecs.World) {
	for _, trap := range w.All(components.Trap) {
		if !trap.Building().Unarmed {
			k.standing = append(k.standing, site{id: trap.ID(), level: k.account(trap.Def().ID, "")})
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

func (k *accounts) bought(e *ecs.Entity) {
	var family content.ID
	i := slices.IndexFunc(k.standing, func(s site) bool { return s.id == e.ID() })
	if i >= 0 {
		family = k.totals[k.standing[i].level].Family
	} else if i, k.standing = len(k.standing), append(k.standing, site{id: e.ID()}); e.Kind() == components.Tower {
		family = e.Def().ID
	}
	s, spent := &k.standing[i], e.Building().Spent
	s.level = k.account(e.Def().ID, family)
	p := &k.totals[s.level]
	p.Picks, p.Gold, p.Invested = p.Picks+1, p.Gold+spent-s.gold, p.Invested+spent
	s.gold, s.dealsDamage = spent, family != "" && roleOf(e.Def()).hurts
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

func (k *accounts) sold(id components.ID) {
	k.standing = slices.DeleteFunc(k.standing, func(s site) bool { return s.id == id })
}

// settle books the damage of a stretch of play in which nothing was bought or sold.
//
// Plain damage for each gold favours whatever stood longest. So each stretch also compares a
// tower with the other families' towers beside it, weighted as in a Mantel-Haenszel rate ratio.
func (k *accounts) settle(w *ecs.World) {
	var total maps.Fixed
	for i := range k.standing {
		s := &k.standing[i]
		dealt := w.Get(s.id).Fighter().Dealt
		s.fresh, s.settled = dealt-s.settled, dealt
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

// role says what a tower or trap is for, as judged from its definition.
type role struct {
	hurts bool
	// helps is set if it does anything that damage does not measure, such as a slow, an aura or a bounty.
	helps bool
}

func roleOf(def *ecs.Def) role {
	r := role{hurts: def.Attack.Damage > 0}
	note := func(effects []content.Effect) {
		for i := range effects {
			harm := effects[i].Kind == content.EffectDamage || effects[i].Kind == content.EffectBurn
			r.hurts, r.helps = r.hurts || harm, r.helps || !harm && !effects[i].Self
			r.helps = r.helps || effects[i].Kind == content.EffectSummon || effects[i].Kind == content.EffectStat && effects[i].Stat == content.StatBounty
		}
	}
	note(def.Attack.Effects)
	for _, ability := range def.Abilities() {
		note(ability.Effects)
	}
	return r
}
