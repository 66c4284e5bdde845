package bot

import (
	"crawler/components"
	"crawler/ecs"
	"crawler/internal/lab/bot/trial"
	"crawler/maps"
	"crawler/systems"
)

// recruit sends the hero for an NPC that is worth having, if it is near and the enemy is not. It reports whether the hero is at it.
func (g *greedy) recruit(w *ecs.World) (commands []ecs.Command, busy bool) {
	const errand = 16 * maps.One
	hero := w.Hero()
	for _, npc := range w.All(components.NPC) {
		home, open := systems.Recruitable(w, npc)
		if !open || !hero.At().Within(home.Centre(), errand) || systems.Reluctance(w, npc) != nil || !g.worthWaking(w, npc) {
			continue
		}
		leader := leadingEnemy(w)
		switch {
		case leader != nil && leader.Route().Remaining() < lastStretch:
		case hero.Walker().Post == home:
			return nil, len(hero.Walker().Path) > 0
		case !engaged(w):
			if commands = move(w, home); commands != nil {
				return commands, true
			}
		}
	}
	return nil, false
}

// worthWaking is true for a recruit that fights, and that does more in its time than its fee would in towers.
func (g *greedy) worthWaking(w *ecs.World, npc *ecs.Entity) bool {
	const health, density = 400 * maps.One, 60 * percent
	terms, wave := npc.Def().NPC.Joins, w.Ledger().Wave
	work := func(p *trial.Profile) maps.Fixed {
		return p.Rate(health, density).Mul(p.InWave(wave).Damage).Mul(maps.One + p.Hold())
	}
	recruit := g.bench.Profile(trial.Piece{Kind: components.NPC, ID: terms.As})
	// Early on, the hero is too much of the defence to leave it.
	if recruit.Idle() || wave < min(5, w.Waves().Length()/4) {
		return false
	}
	var towers maps.Fixed
	spent := 1
	for i := 0; i < len(g.defence.pieces) && terms.Cost > 0; i++ {
		p := &g.defence.pieces[i]
		towers, spent = towers.Add(work(p.power.Profile)), spent+w.Standing(p.at).Building().Spent
	}
	left := wavesLeft(w) + 1
	served := left
	if terms.Waves > 0 {
		served = min(left, int64(terms.Waves))
	}
	// It follows the hero to the fight, and a tower sees only a part of that.
	return work(recruit).Scale(2*served, left) >= towers.Scale(int64(terms.Cost), int64(spent))
}
