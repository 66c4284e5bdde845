package bot

import (
	"slices"

	"crawler/content"
	"crawler/maps"
)

// gift is a status that a tower or trap leaves on a share of the foes that pass it.
type gift struct {
	status *content.Status
	share  maps.Fixed
}

// statusSteps is how far a status is followed into those that it turns into.
const statusSteps = 2

// give notes the statuses among an attack's effects, which must not have been made plain.
func (p *power) give(g *guess, attack *content.Attack, effects []content.Effect, weight maps.Fixed) {
	if g.foe.Flying && !attack.ReachesFlyers() {
		return
	}
	for i := range effects {
		if e := &effects[i]; e.Kind == content.EffectStatus && !e.Self && !g.foe.Stops(e) {
			// Towers tend to shoot at the same few foes, so a status on those is worth more than its share of the crowd.
			seconds := min(6*maps.One, secondsOf(e))
			bearers := victims(attack, g.foe.density).Mul(seconds).Div(period(attack)).Mul(g.settle(*e).Chance.Number())
			p.bestow(e.StatusDef(), bearers.Div(bearers+2*g.foe.density+60*percent).Mul(weight), statusSteps)
		}
	}
}

func secondsOf(e *content.Effect) maps.Fixed {
	for _, seconds := range [...]maps.Fixed{e.Duration.Number(), maps.Fixed(e.StatusDef().Duration)} {
		if seconds > 0 {
			return seconds
		}
	}
	return 12 * maps.One
}

// bestow adds a status, and those that it turns into unaided.
func (p *power) bestow(status *content.Status, share maps.Fixed, steps int) {
	i := slices.IndexFunc(p.gifts, func(g gift) bool { return g.status == status })
	if i < 0 {
		i, p.gifts = len(p.gifts), append(p.gifts, gift{status: status})
	}
	p.gifts[i].share = min(maps.One, p.gifts[i].share+share)
	for _, a := range status.AllAbilities() {
		for j := 0; steps > 0 && j < len(a.Effects) && (a.Trigger == content.OnStatus || a.Trigger == content.OnExpire); j++ {
			if e := &a.Effects[j]; e.Kind == content.EffectStatus {
				// One that has to pile up first comes less often.
				piled := maps.One.Div(maps.One + maps.Whole(status.MaxStacks-1)/3)
				p.bestow(e.StatusDef(), share.Mul(piled).Mul(min(2*maps.One, secondsOf(e).Div(3*maps.One))), steps-1)
			}
		}
	}
}

// combo is the share that one's statuses add to another's fire, where both reach the same road.
func (t *threat) combo(giver, user *power) maps.Fixed {
	if len(giver.gifts) == 0 || giver == user {
		return 0
	}
	for len(giver.combos) <= user.index {
		giver.combos = append(giver.combos, -1)
	}
	share := giver.combos[user.index]
	if share < 0 {
		share = 0
		for _, g := range giver.gifts {
			// What it gives itself is no reason to have a partner.
			if !slices.ContainsFunc(user.gifts, func(own gift) bool { return own.status == g.status }) {
				share += g.share.Mul(t.reaction(g.status, giver, user, statusSteps))
			}
		}
		share = max(0, min(share, 3*maps.One))
		giver.combos[user.index] = share
	}
	return share
}

// reaction is the share that a status adds to the hits on its bearer: by what it takes, and by how it answers them.
func (t *threat) reaction(status *content.Status, giver, user *power, steps int) (share maps.Fixed) {
	for _, take := range status.AllTakes() {
		if user.tags.Has(take.Tag) {
			share = share.Add(take.Factor - maps.One)
		}
	}
	hit := &guess{library: t.library, own: &user.attack, source: &giver.attack, tags: user.tags, foe: everydayFoe(), stacks: maps.One}
	untagged := *hit
	untagged.tags = nil
	for _, a := range status.AllAbilities() {
		if a.Trigger != content.OnHurt || hit.odds(a.If) <= untagged.odds(a.If) {
			continue
		}
		between := max(maps.Fixed(a.Cooldown), period(&user.attack).Scale(int64(max(1, a.Every)), 1))
		if has(a, content.EffectRemove) {
			between = max(between, period(&giver.attack))
		}
		answered := period(&user.attack).Div(between).Mul(hit.odds(a.If))
		for i := range a.Effects {
			switch e := hit.settle(a.Effects[i]); {
			case e.Kind == content.EffectDamage:
				extra := e.Amount.Number().Mul(maps.One + a.Radius/2).Div(max(maps.One, user.attack.Damage))
				share = share.Add(extra.Mul(answered).Mul(e.Chance.Number()))
			case e.Kind == content.EffectStatus && steps > 0:
				share = share.Add(15*percent + t.reaction(e.StatusDef(), user, user, steps-1))
			case e.Kind.Hinders():
				share += 10 * percent
			}
		}
	}
	return share
}
