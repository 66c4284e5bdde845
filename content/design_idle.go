package content

import (
	"cmp"
	"fmt"
	"slices"

	"crawler/internal/format/jsonfile"
)

// idleAbility is an entry in an owner's list that can never fire.
type idleAbility struct {
	owner Owner
	index int
	entry *jsonfile.Node
	why   string
}

// reportIdleAbilities names each ability that can never fire for its owner, and each effect that can never take hold.
func (r *review) reportIdleAbilities() {
	var idle []idleAbility
	// working holds the entries that fire for someone. Heirs share their parent's.
	working := map[*jsonfile.Node]bool{}
	for owner := range r.library.Owners() {
		for i := 0; i < len(owner.Abilities) && r.can.bodies[owner.Definition] != 0; i++ {
			entry, _ := r.nodes[owner.Definition].Find(owner.path(i))
			if why := r.whyIdle(owner, owner.Abilities[i].Ability); why != "" {
				idle = append(idle, idleAbility{owner, i, entry, why})
			} else {
				working[entry] = true
			}
		}
	}
	said := map[*jsonfile.Node]bool{}
	for _, found := range idle {
		d, a := found.owner.Definition, found.owner.Abilities[found.index].Ability
		if said[found.entry] || r.reader.Full() || working[found.entry] && (found.why == whySameForm || r.template(found.owner.Section, d)) {
			continue
		}
		said[found.entry] = true
		message := r.neverFires(found.owner, a, found.why)
		switch {
		case working[found.entry]:
			r.warn(message, r.culprit(r.place(d, "id"), r.place(a, "trigger")), `%s; leave it out of the "abilities" that this inherits`, message)
		case r.inFirstLanguage(found.owner, found.index):
			r.warn(message, r.culprit(found.entry.Place, r.place(d, "id"), r.place(a, "id")), "%s", message)
		default:
			r.reader.Errorf(found.entry.Place, "%s", message)
		}
	}
}

// template reports whether a definition is there only to be extended.
func (r *review) template(section string, definition any) bool {
	return !r.named[definition] && r.stack.Extended(section, string(IDOf(definition)))
}

// whyIdle says why an owner's ability can never fire, or nothing. Of one that can, it warns of the idle effects.
func (r *review) whyIdle(owner Owner, a *Ability) string {
	d := owner.Definition
	cast := r.can.inAbility(d, a)
	if why := cmp.Or(r.can.whyUnheard(d, a, cast), r.can.whyUnaimed(d, a, cast)); why != "" {
		return why
	}
	whys, works := make([]string, len(a.Effects)), false
	for i := range a.Effects {
		e := &a.Effects[i]
		whys[i] = cmp.Or(r.can.whyUnfit(d, e, cast), r.can.whyMisplaced(d, a, e, cast))
		works = works || whys[i] == ""
		if _, unfit := e.takers(); whys[i] == unfit && a.Target == TargetSelf && !e.Self {
			whys[i] += `; it lands on its owner, so give the ability a "target" such as ` + likelyTarget(a).String()
		}
	}
	if !works {
		return whys[0]
	}
	for i, why := range whys {
		if why != "" && why != whySameForm && !r.template(owner.Section, d) {
			r.warnOfEffect(a, i, owner, why)
		}
	}
	return ""
}

// likelyTarget is what an author who left out the target most likely meant.
func likelyTarget(a *Ability) Target {
	if a.Trigger == OnHit || a.Trigger == OnAttack {
		return TargetOther
	}
	return TargetFoes
}

func (r *review) warnOfIdleHits() {
	for _, s := range r.library.sections() {
		for _, d := range s.store.values() {
			for i, effects := 0, hitEffectsOf(d); i < len(effects) && !r.template(s.name, d); i++ {
				if why := r.can.whyUnfit(d, &effects[i], r.can.inHit(d, &effects[i])); why != "" && why != whySameForm {
					r.warnOfEffect(d, i, Owner{Section: s.name, Definition: d}, why)
				}
			}
		}
	}
}

// warnOfLateSpawns is for an ON_SPAWN in a status that only the base pack's few shape-changers could set off.
// It is not idle, but its author most likely meant the moment at which the status is gained.
func (r *review) warnOfLateSpawns() {
	if r.packsChangeForms() {
		return
	}
	for _, status := range r.library.Statuses.All() {
		if bearers := r.can.bodies[status] & r.can.respawning; bearers == 0 || bearers&(heroBody|builtTowers) != 0 {
			continue
		}
		for i, entry := range status.Abilities {
			if a := entry.Ability; a.Trigger == OnSpawn && !a.Overhears() {
				node, _ := r.nodes[status].Find(Owner{}.path(i))
				r.warn(node, node.Place, "the ON_SPAWN ability %s of the status %s fires only if its bearer later changes form; to fire as the status is gained, use ON_STATUS",
					quoted(a.ID), quoted(status.ID))
			}
		}
	}
}

// packsChangeForms reports whether any pack but the base pack has a TRANSFORM or a recruit.
func (r *review) packsChangeForms() bool {
	for _, s := range r.library.sections() {
		for _, d := range s.store.values() {
			npc, isNPC := d.(*NPC)
			transforms := slices.ContainsFunc(writtenEffects(d), func(e Effect) bool { return e.Kind == EffectTransform })
			if (transforms || isNPC && npc.Joins != nil) && !r.inBase(r.place(d, "id")) {
				return true
			}
		}
	}
	return false
}

// warnOfIdleTakes is for the towers that nothing can hurt.
func (r *review) warnOfIdleTakes() {
	for _, t := range r.library.Towers.All() {
		if at := r.place(t, "takes"); len(t.Takes) > 0 && r.can.bodies[t]&mortalBodies == 0 && !r.template("towers", t) {
			r.warn(at, at, `"takes" changes nothing for the tower %s: %s`, quoted(t.ID), needsHealth)
		}
	}
}

func (r *review) warnOfEffect(holder any, i int, owner Owner, why string) {
	at := r.nodes[holder].Get("effects").Items[i].Place
	if r.found[at] {
		return
	}
	whose := r.describe(owner)
	if a, ok := holder.(*Ability); ok {
		whose = fmt.Sprintf("the ability %s of %s", quoted(a.ID), whose)
	}
	r.warn(at, at, "this effect changes nothing for %s: %s", whose, why)
}
