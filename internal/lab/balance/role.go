package balance

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// role says what a tower or trap is for, as judged from its definition and from the statuses and summons that it leads to.
type role struct {
	hurts bool
	// helps is set if it does anything that damage does not measure, such as a slow, an aura or a bounty.
	helps bool

	library *content.Library
	seen    map[*content.Definition]bool
}

func roleOf(library *content.Library, def *ecs.Def) *role {
	r := &role{library: library, seen: map[*content.Definition]bool{}}
	r.noteFighter(def)
	return r
}

func (r *role) isNew(d *content.Definition) bool {
	seen := r.seen[d]
	r.seen[d] = true
	return !seen
}

func (r *role) noteFighter(def *ecs.Def) {
	if def != nil && r.isNew(def.Definition) {
		r.hurts = r.hurts || def.Attack.Damage > 0
		r.noteEffects(def.Attack.Effects, false)
		for _, a := range def.Abilities() {
			r.noteEffects(a.Effects, a.Target == content.TargetSelf)
		}
	}
}

// noteEffects takes own to mean that they land on the tower itself.
func (r *role) noteEffects(effects []content.Effect, own bool) {
	for i := range effects {
		switch e := &effects[i]; {
		case e.Kind == content.EffectDamage, e.Kind == content.EffectBurn:
			r.hurts = true
		case e.Kind == content.EffectStatus:
			r.noteStatus(e.StatusDef(), own || e.Self)
		case e.Kind == content.EffectSummon:
			r.helps = r.helps || e.Trap == ""
			r.noteFighter(ecs.NewDef(r.library, components.NPC, e.NPC))
			r.noteFighter(ecs.NewDef(r.library, components.Trap, e.Trap))
		case e.Kind == content.EffectTransform && (own || e.Self):
			r.noteFighter(ecs.NewDef(r.library, components.Tower, e.Into))
		default:
			r.helps = r.helps || e.Kind.Placed() || e.Stat == content.StatBounty || !own && !e.Self
		}
	}
}

// noteStatus counts as help any that does more than hurt, even a bare mark, which is there for others to react to.
func (r *role) noteStatus(status *content.Status, own bool) {
	if r.isNew(&status.Definition) {
		r.helps = r.helps || !own && (len(status.Stats) > 0 || status.Any() || len(status.Abilities) == 0)
		for _, a := range status.AllAbilities() {
			r.noteEffects(a.Effects, own && a.Target == content.TargetSelf)
		}
	}
}
