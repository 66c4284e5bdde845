package content

import (
	"fmt"
	"iter"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
	"crawler/maps"
)

// sending is one place where a wave set names an enemy.
type sending struct {
	enemy *Enemy
	path  string
	// generated is set for the pool and the bosses of a growth rule.
	generated bool
}

func (l *Library) sendings(set *WaveSet) iter.Seq[sending] {
	return func(yield func(sending) bool) {
		more := true
		send := func(id ID, generated bool, format string, args ...any) {
			more = more && yield(sending{l.Enemies.Get(id), fmt.Sprintf(format, args...), generated})
		}
		for i, wave := range set.List {
			for j, group := range wave.Groups {
				send(group.Enemy, false, "list[%d].groups[%d].enemy", i, j)
			}
		}
		if set.Growth == nil {
			return
		}
		for i, entry := range set.Growth.Pool {
			send(entry.Enemy, true, "growth.pool[%d].enemy", i)
		}
		for i, id := range set.Growth.Bosses {
			send(id, true, "growth.bosses[%d]", i)
		}
	}
}

// warnOfSentEnemies looks at each enemy that a wave set sends.
func (r *review) warnOfSentEnemies() {
	rulesOf, walk := map[*WaveSet]*Rules{}, summonWalk{r.library, map[generation]bool{}}
	for _, m := range r.library.Maps.All() {
		set, rules := r.library.Waves.GetOrFirst(m.Waves), r.library.Rules.GetOrFirst(m.Rules)
		if rulesOf[set] == nil || rules.SummonDepth < rulesOf[set].SummonDepth {
			rulesOf[set] = rules
		}
	}
	for _, set := range r.library.Waves.All() {
		rules := rulesOf[set]
		if rules == nil {
			rules = r.library.Rules.GetOrFirst("")
		}
		for sent := range r.library.sendings(set) {
			if e := sent.enemy; e.Retreats {
				r.warn("retreats "+e.ID, r.culprit(r.place(set, sent.path), r.place(e, "retreats")),
					`the enemy %s "retreats", so in a wave of %s it leaks at its entry at once; send another that summons it or transforms into it`,
					quoted(e.ID), quoted(set.ID))
			}
			if sent.generated && set.Length() > len(set.List) {
				r.warnOfCancelledHealth(set, sent.enemy, rulesOf[set] != nil)
			}
			if line := walk.tooDeep(sent.enemy, rules.SummonDepth); line != nil {
				r.warnOfDeepSummons(line, rules)
			}
		}
	}
}

// warnOfCancelledHealth speaks of an entry of "patches" once, and only for a set that a map plays.
func (r *review) warnOfCancelledHealth(set *WaveSet, e *Enemy, played bool) {
	var key any = "cancelled " + e.ID
	at := r.place(e, "hp")
	if !r.stack.Changed("enemies", string(e.ID), "hp") || r.stack.InPatch(at) && !played {
		return
	} else if r.stack.InPatch(at) {
		key = at
	}
	instead := `the set's "hp_scale" or its growth's "budget"`
	if e.Boss {
		instead = `its growth's "boss_share", or "boss_hp" in its "tuning"`
	}
	r.warn(key, at,
		`this "hp" of %s leaves the generated waves of %s as hard as they were, since each is scaled to its budget; to change those, patch %s`,
		quoted(e.ID), quoted(set.ID), instead)
}

func (r *review) warnOfDeepSummons(line []*Enemy, rules *Rules) {
	var ids []string
	var places []jsonfile.Place
	for _, e := range line {
		ids, places = append(ids, string(e.ID)), append(places, r.place(e, "id"))
	}
	r.warn("deep "+line[0].ID, r.culprit(append(places, r.place(rules, "summon_depth"))...),
		`the last summons of %s never comes, since the "summon_depth" of the rules %s is %d; raise that, or end the line sooner`,
		pack.Chain(ids), quoted(rules.ID), rules.SummonDepth)
}

// summonWalk follows the enemies that others are sure to summon. It goes each way only once.
type summonWalk struct {
	library *Library
	seen    map[generation]bool
}

// tooDeep returns a line of summons from an enemy that has more generations than are left, or nil.
func (w summonWalk) tooDeep(e *Enemy, left int) []*Enemy {
	if left < 0 {
		return []*Enemy{e}
	} else if w.seen[generation{e, left}] {
		return nil
	}
	w.seen[generation{e, left}] = true
	for _, a := range e.Abilities.All() {
		for i := range a.Effects {
			effect := &a.Effects[i]
			if effect.Enemy == "" || a.If.Computed() || a.Of.Computed() || effect.If.Computed() || effect.Count.Computed() || effect.Chance != Plain(maps.One) {
				continue
			}
			if line := w.tooDeep(w.library.Enemies.Get(effect.Enemy), left-1); line != nil {
				return append([]*Enemy{e}, line...)
			}
		}
	}
	return nil
}
