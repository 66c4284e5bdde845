package balance

import (
	"context"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/maps"
	"crawler/systems"
)

// probeTicks is the longest that a probe is fought.
const probeTicks = 45 * content.TicksPerSecond

// toughest is the most that the enemies' health is multiplied by.
const toughest = 1 << 10

// scene is the moment before one wave of a bot's game, which can be staged again with any loadout.
// Its enemies are toughened until the defence cannot cope, so that whatever helps shows as more damage.
type scene struct {
	library *content.Library
	setup   ecs.Setup
	// works are the commands that made the defence, and worth is what they cost.
	works             []ecs.Command
	worth, gold, wave int
	post              maps.Tile
	toughness         int64
	// plain is how it goes with nothing given or taken.
	plain fight
}

// fight is what came of staging a scene.
type fight struct {
	damage, hero, wounds        float64
	purse, gold, lives, learned int
	fired                       map[*content.Ability]bool
	// coped is set if so many enemies died that more strength might find nothing to hit.
	coped bool
}

// sceneOf plays a game as far as the call of a wave.
func sceneOf(ctx context.Context, library *content.Library, setup ecs.Setup, player bot.Bot, wave int) (*scene, error) {
	w, err := systems.Begin(library, setup)
	if err != nil {
		return nil, err
	}
	s := &scene{library: library, wave: wave}
	for ; w.Ledger().Wave < wave && w.Ledger().Outcome == ecs.Unfinished && w.Now() < StallLimit*content.Tick(wave); systems.Step(w) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, c := range player.Act(w) {
			builds := slices.Contains([]ecs.Action{ecs.Build, ecs.Upgrade, ecs.Sell, ecs.PlaceTrap, ecs.Arm, ecs.Target}, c.Do)
			if before := w.Ledger().Gold; systems.Apply(w, c) == nil && builds {
				s.works, s.worth = append(s.works, c), s.worth+before-w.Ledger().Gold
			}
		}
	}
	s.setup, s.gold, s.post = setup, w.Ledger().Gold, w.Hero().Walker().Post
	s.setup.Loadout = setup.Loadout.Clone()
	s.setup.Loadout.Level = w.Hero().Career().Level
	for s.toughness = 2; ; s.toughness *= 2 {
		if s.plain, err = s.stage(s.setup, ""); err != nil || s.toughness >= toughest || !s.plain.coped {
			return s, err
		}
	}
}

// stage fights the scene, with the hero lacking one of its abilities if that is named.
func (s *scene) stage(setup ecs.Setup, lacking content.ID) (fight, error) {
	const plenty = 1_000_000_000
	w, err := systems.Begin(s.library, setup)
	if err != nil {
		return fight{}, err
	}
	l, hero := w.Ledger(), w.Hero()
	f := fight{purse: l.Gold, lives: l.Lives, fired: map[*content.Ability]bool{}}
	if lacking != "" {
		hero.Caster().Slots = slices.DeleteFunc(hero.Slots(), func(slot components.Slot) bool { return slot.Item == 0 && slot.Ability.ID == lacking })
		w.Refresh(hero)
	}
	l.Gold, l.Wave, l.Ended = plenty, s.wave-1, s.wave-1
	for _, c := range s.works {
		_ = systems.Apply(w, c) // One that is refused is refused on both sides of the comparison.
	}
	f.purse, l.Gold = f.purse-(plenty-l.Gold), s.gold
	_ = systems.Apply(w, ecs.Command{Do: ecs.Move, To: &s.post})
	if systems.Apply(w, ecs.Command{Do: ecs.StartWave}) != nil {
		return f, nil
	}
	for i := range l.Running[0].Plan.Groups {
		group := &l.Running[0].Plan.Groups[i]
		group.HPScale = group.HPScale.Scale(s.toughness, 1)
	}
	f.hear(w)
	// The time counts from the first blow, since some roads are long.
	for left, lives := probeTicks, l.Lives; left > 0 && !w.FieldClear() && w.Now() < StallLimit; l.Lives, l.Outcome = lives, ecs.Unfinished {
		if l.Damage != (ecs.DamageTotals{}) || l.Leaks > 0 || len(s.works) == 0 {
			if left--; left%(content.TicksPerSecond/2) == 0 {
				f.lead(w)
			}
		}
		systems.Step(w)
		f.hear(w)
	}
	const most = 0.7
	f.coped = share(l.Kills, l.Kills+l.Leaks+len(w.All(components.Enemy))) > most
	f.endWave(w)
	f.damage, f.hero = (&Game{Damage: l.Damage}).allDamage(), l.Damage.Hero.Float()
	f.gold, f.learned = l.Gold-s.gold, w.Hero().Career().Experience.Int()
	return f, nil
}

// endWave ends one that has been cut short, for the sake of what pays then.
func (f *fight) endWave(w *ecs.World) {
	if w.FieldClear() {
		return
	}
	wave := &w.Ledger().Running[0]
	for _, e := range w.All(components.Enemy) {
		w.Despawn(e)
	}
	for i, group := range wave.Plan.Groups {
		wave.Spawned[i] = group.Count
	}
	wave.Waiting, wave.Alive = 0, 0
	w.Flush()
	systems.Step(w)
	f.hear(w)
}

func (f *fight) hear(w *ecs.World) {
	events := w.Events()
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == ecs.Used:
			f.fired[e.Ability] = true
		case e.Kind == ecs.LivesChanged:
			f.lives += e.Amount.Int()
		case e.Kind == ecs.Healed && e.Def.Enemy == nil:
			f.wounds -= e.Amount.Float()
		case e.Kind == ecs.Hit && e.Def.Enemy == nil:
			f.wounds += e.Amount.Float()
		}
	}
}

// lead plays the hero alike in every probe: it casts whatever is ready, and goes for the foremost enemy when none is in reach.
func (f *fight) lead(w *ecs.World) {
	hero := w.Hero()
	owners := append([]*ecs.Entity{hero}, w.All(components.Relic)...)
	for _, owner := range owners {
		var keys []content.ID
		for _, c := range systems.Castables(owner) {
			keys = append(keys, content.ID(c.Slot.Key))
		}
		for _, key := range keys {
			if systems.Apply(w, ecs.Command{Do: ecs.Cast, Ability: key}) == nil {
				f.hear(w)
			}
		}
	}
	var foremost *ecs.Entity
	for _, e := range w.All(components.Enemy) {
		if e.Flying() && !hero.Def().Attack.ReachesFlyers() {
			continue
		}
		if hero.At().Within(e.At(), hero.Stats().Range) {
			foremost = hero
			break
		}
		if foremost == nil || e.Route().Remaining() < foremost.Route().Remaining() {
			foremost = e
		}
	}
	if foremost != nil && foremost.Tile() != hero.Walker().Post {
		_ = systems.Apply(w, ecs.Command{Do: ecs.Move, To: new(foremost.Tile())}) // A fallen hero stays where it is.
	}
}

// Probe is what a thing added to one scene.
type Probe struct {
	// Power is the share that it added to all the damage, and to the gold that the defence is made of.
	Power float64 `json:"power"`
	// Hero is the share that it added to the hero's own damage.
	Hero float64 `json:"hero"`
	// Idle is set if it had its chance, and made nothing better.
	Idle bool `json:"idle,omitzero"`
}

// probe fights the scene with a thing that it lacks, or without one that it has.
func (s *scene) probe(t Thing) (p Probe, err error) {
	with, without := s.plain, s.plain
	switch {
	case t.Kind == Ability:
		without, err = s.stage(s.setup, t.ID)
	case t.in(s.setup):
		without, err = s.stage(t.given(s.setup, false), "")
	default:
		with, err = s.stage(t.given(s.setup, true), "")
	}
	if err == nil && with.coped && s.toughness < toughest {
		harder := *s
		harder.toughness *= 2
		if harder.plain, err = harder.stage(s.setup, ""); err == nil {
			return harder.probe(t)
		}
	}
	// The least of these keeps a share of nothing finite.
	const least, slight, slightOfAll = 0.01, 0.01, 0.002
	whole := max(without.damage, least*with.damage)
	damage, hero := share(with.damage-without.damage, whole), share(with.hero-without.hero, max(without.hero, least*whole))
	// What comes in each wave is taken to have come in half of those so far, unless it can be used up.
	waves := (s.wave + 1) / 2
	if slices.ContainsFunc(t.abilities(s.library), func(a *content.Ability) bool { return a.Uses > 0 }) {
		waves = 1
	}
	gold := share(with.purse-without.purse+(with.gold-without.gold)*waves, s.worth+s.gold)
	// Weaker towers leave more for the hero to hit, which is no help.
	helped := damage > slightOfAll || hero > slight && damage > -slight || gold > slightOfAll || with.lives > without.lives ||
		with.wounds < without.wounds-slight*max(without.wounds, -without.wounds) || with.learned > without.learned
	waited := slices.ContainsFunc(t.abilities(s.library), func(a *content.Ability) bool { return a.Trigger != content.Always && !with.fired[a] })
	return Probe{rounded(damage + gold), rounded(hero), !helped && !waited && without.damage > 0}, err
}
