package trial

import (
	"cmp"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// Piece is a tower, a trap or an NPC of the player's.
type Piece struct {
	Kind components.Kind
	ID   content.ID
	// Fixture is set for a trap that the map has placed.
	Fixture bool
}

// bout says all that decides one fight in the yard.
type bout struct {
	// pieces may have an empty one, which keeps its site free.
	pieces []Piece
	// status is borne by the first piece, unless it is empty.
	status content.ID
	// hero is empty for a bystander. It casts whatever it can, and all others only the abilities in casts.
	hero    content.ID
	loadout ecs.Loadout
	casts   []content.ID
	column
	// home plays it with the map's defences.
	home bool
	wave int
	// idleWaves are called and ended before the fight, with no enemies.
	idleWaves int
	seconds   int
}

// column is some enemies that keep passing. One that dies is replaced on the spot, and one that has passed starts again.
type column struct {
	foes   []content.ID
	count  int
	health maps.Fixed
	// half is how far it stretches to each side of the middle.
	half maps.Fixed
	// unveil takes the abilities and the hiding from its first kind.
	unveil bool
	// linger keeps those that have passed at the road's end, for as long as they are afflicted. It spoils the delay.
	linger bool
}

// result is what came of a bout. Damage is by the second.
type result struct {
	// first and second are the damage of those two pieces.
	damage, towers, first, second maps.Fixed
	// steady is the damage after the warm-up.
	steady maps.Fixed
	// delay is the share of their walk that the enemies lost.
	delay maps.Fixed
	// touch is how far before the middle an enemy was first hurt, afflicted or held, or -1.
	touch maps.Fixed
	kills int
	// gold leaves out plain bounties. idleGold and lives are by the wave.
	gold, idleGold, lives maps.Fixed
	// wounds is the hero's loss, in whole healths. The others are its numbers at the end.
	wounds, pace, reach maps.Fixed
}

// warmUp is the time that a poison or a charge is given to build up.
const warmUp = 5 * content.TicksPerSecond

// These end a bout that a pack has swamped with entities or events, or with work.
const (
	maxCrowd  = 400
	maxEffort = 1 << 22
)

// fight is a bout under way.
type fight struct {
	*bout
	w      *ecs.World
	pieces []components.ID
	places []place
	// leavers have passed, and walk on until what afflicts them has worn off.
	leavers []place
	// due is how far the enemies would have gone unhindered, and lost how much less they went.
	due, lost maps.Fixed
	result
}

// place is one of the column's enemies, and where it last was.
type place struct {
	kind *content.Enemy
	id   components.ID
	x    maps.Fixed
}

// stage fights a bout, whether or not its result is known.
func (b *Bench) stage(t *bout) result {
	library := b.library
	setup := ecs.Setup{Map: bareYard, Character: cmp.Or(t.hero, bystander), Difficulty: bareYard, Loadout: &t.loadout}
	if t.home {
		setup.Map = homeYard
	}
	if t.unveil {
		library = unveiled(library, t.foes[0])
	}
	w, err := systems.Restage(b.yard, library, setup)
	if b.yard = w; err != nil {
		return result{touch: -1} // What cannot be had is worth nothing.
	}
	f := &fight{bout: t, w: w, result: result{touch: -1}}
	f.set()
	for range t.idleWaves {
		if f.callWave(); w.FieldClear() {
			break // What is tried has lost the game.
		}
		w.Ledger().Running[0].Waiting = 0
		w.Ledger().Running[0].Spawned[0] = 1
		f.step()
	}
	f.idleGold, f.gold = f.gold.Scale(1, int64(max(1, t.idleWaves))), 0
	f.callWave()
	f.gold = 0
	f.lineUp()
	ticks, early := 0, maps.Fixed(0)
	for ; ticks < t.seconds*content.TicksPerSecond && !f.over(); ticks++ {
		if ticks%6 == 1 {
			f.command()
		}
		f.step()
		f.follow()
		if ticks+1 == warmUp {
			early = f.dealt()
		}
	}
	f.steady = (f.dealt() - early).Scale(content.TicksPerSecond, int64(max(1, ticks-warmUp)))
	return f.sum(max(1, ticks))
}

func (f *fight) set() {
	for i, p := range f.bout.pieces {
		var id components.ID
		// The yard has one road, which nothing may close.
		if def := f.w.Def(p.Kind, p.ID); def != nil && (def.Trap == nil || !def.Trap.Blocks) {
			id = systems.Erect(f.w, p.Kind, p.ID, siteOf(def, i), p.Fixture)
		}
		f.pieces = append(f.pieces, id)
	}
	if f.status != "" && f.w.Get(f.pieces[0]) != nil {
		systems.Bestow(f.w, f.w.Get(f.pieces[0]), f.status)
	}
	if hero := f.w.Hero(); f.hero != "" {
		hero.Walker().Post = maps.Tile{X: middle, Y: road + 1}
		f.w.Move(hero, hero.Walker().Post.Centre())
	}
	f.w.Ledger().Wave = min(cmp.Or(f.wave, usualWave), lastWave-f.idleWaves) - 1
	f.settleUp()
	f.gold, f.lives = 0, 0
}

func (f *fight) callWave() {
	if len(f.w.Ledger().Running) == 0 {
		_ = systems.Apply(f.w, ecs.Command{Do: ecs.StartWave}) // A game that is over refuses, and then so is the bout.
	}
	f.settleUp()
}

func (f *fight) over() bool {
	return f.w.FieldClear() || f.w.Ledger().Outcome != ecs.Unfinished || f.w.Effort() > maxEffort ||
		f.w.Ledger().Running[0].Alive+len(f.w.Events())/10 > maxCrowd || f.w.Now()%8 == 0 && len(f.w.Each(ecs.Query{})) > maxCrowd
}

func (f *fight) step() {
	systems.Step(f.w)
	f.settleUp()
}

// settleUp notes the gold, lives and health that have come or gone, and puts them back, so that all bouts meet the same conditions.
func (f *fight) settleUp() {
	l := f.w.Ledger()
	f.gold, f.lives = f.gold.Add(maps.Whole(l.Gold-usualGold)), f.lives.Add(maps.Whole(l.Lives-f.w.FullLives()))
	l.Gold, l.Lives = usualGold, f.w.FullLives()
	if hero := f.w.Hero(); f.hero != "" && hero.Alive() && hero.HealthShare() < 25*percent {
		f.wounds += maps.One - hero.HealthShare()
		hero.SetHealth(hero.Health().Max)
	}
}

func (f *fight) start() maps.Fixed { return maps.Whole(middle) + maps.One/2 - f.half }

func (f *fight) lineUp() {
	for i := 0; i < f.count && !f.w.FieldClear(); i++ {
		kind := f.w.Library().Enemies.Get(f.foes[i%len(f.foes)])
		// Uneven gaps let a splash of any size catch its share.
		const golden = 618_034
		nth := maps.Whole(i) + maps.Fixed(i*i*golden)%maps.One
		f.places = append(f.places, f.send(kind, f.start()+(2*f.half).Mul(nth)/maps.Fixed(f.count)))
	}
}

func (f *fight) send(kind *content.Enemy, x maps.Fixed) place {
	past := max(0, x-maps.One/2)
	might := ecs.Might{HP: max(1, f.health.Div(kind.HP)), Power: maps.One}
	e := systems.Send(f.w, kind.ID, maps.Tile{X: past.Int(), Y: road}, past%maps.One, might, kind.Drop > 0 || kind.Boss)
	return place{kind, e.ID(), e.At().X}
}

// follow measures the column's last step, and keeps the column whole.
func (f *fight) follow() {
	end := f.start() + 2*f.half
	for i := 0; i < len(f.places) && !f.w.FieldClear(); i++ {
		p := &f.places[i]
		switch e := f.track(p); {
		case e == nil && p.x < end:
			*p = f.send(p.kind, max(p.x, f.start()))
		case e == nil || p.x >= end:
			f.leavers = append(f.leavers, *p)
			*p = f.send(p.kind, f.start()+(p.x-end)%maps.One)
		}
		f.due += p.kind.Speed / content.TicksPerSecond
	}
	f.leavers = slices.DeleteFunc(f.leavers, func(p place) bool {
		e := f.w.Get(p.id)
		if e == nil || e.Gone() {
			return true
		}
		f.lost += p.kind.Speed/content.TicksPerSecond - (e.At().X - e.Body().Was.X)
		if f.linger && e.Afflicted() {
			if e.At().X > maps.Whole(roadEnd-1) {
				e.Route().Along = 0
			}
			return false
		}
		// What is aimed at one that has left is not lost.
		if e.Health().Incoming > 0 && e.At().X < maps.Whole(roadEnd) || e.Afflicted() && e.At().X < min(end+8*maps.One, maps.Whole(roadEnd)) {
			return false
		}
		systems.Withdraw(f.w, e)
		return true
	})
}

// track notes how far an enemy has come. It returns nil for one that is no more.
func (f *fight) track(p *place) *ecs.Entity {
	e := f.w.Get(p.id)
	if e != nil && e.Gone() {
		e = nil
	}
	if e != nil {
		f.lost += p.kind.Speed/content.TicksPerSecond - (e.At().X - p.x)
		p.x = e.At().X
	}
	if f.touch < 0 && (e == nil || e.Afflicted() || e.Health().Taken > 0 || f.lost > 10*percent) {
		f.touch = max(0, maps.Whole(middle)+maps.One/2-p.x)
	}
	return e
}

var casters = ecs.Query{With: components.HasCaster, Without: components.HasRoute}

// Casters lists those that meet a query, and then the towers and traps that can have abilities only from their statuses.
func Casters(w *ecs.World, q ecs.Query) []*ecs.Entity {
	all := w.Each(q)
	for _, e := range w.Each(ecs.Query{With: components.HasBuilding, Without: components.HasCaster}) {
		if e.Afflicted() {
			all = append(all, e)
		}
	}
	return all
}

// command pulls the levers, and casts all that may be cast. Each aims itself, or is aimed at the middle of the road.
func (f *fight) command() {
	var commands []ecs.Command
	for _, e := range f.w.All(components.Trap) {
		if e.Def().Trap.Lever && f.w.Wait(e) == 0 {
			commands = append(commands, ecs.Command{Do: ecs.Pull, At: new(e.Tile())})
		}
	}
	for i, all := 0, Casters(f.w, casters); i < len(all) && (f.hero != "" || f.casts != nil); i++ {
		for _, castable := range systems.Castables(all[i]) {
			c := ecs.Command{Do: ecs.Cast, Ability: castable.Slot.Ability.ID}
			if all[i].Building() != nil {
				c.From = new(all[i].Tile())
			}
			if castable.Slot.Ability.Target == content.TargetGround {
				c.At = &maps.Tile{X: middle, Y: road}
			}
			// Troops that have a rally point need no other.
			again := c.At != nil && all[i].Has(components.HasCaster) && all[i].Caster().Rallied
			if castable.Slot.ReadyAt <= f.w.Now() && !again && (all[i] == f.w.Hero() || slices.Contains(f.casts, c.Ability)) {
				commands = append(commands, c)
				// What the yard's gold could never buy is had on a loan, which the step settles.
				if cost := castable.Slot.Ability.Cost; cost > usualGold {
					f.w.Ledger().Gold, f.gold = f.w.Ledger().Gold+cost, f.gold.Add(-maps.Whole(cost))
				}
			}
		}
	}
	for _, c := range commands {
		_ = systems.Apply(f.w, c) // A refusal changes nothing.
	}
}

func (f *fight) dealt() maps.Fixed {
	d := &f.w.Ledger().Damage
	return d.Hero.Add(d.Towers).Add(d.Traps).Add(d.NPCs).Add(d.Relics)
}

func (f *fight) sum(ticks int) result {
	rate := func(damage maps.Fixed) maps.Fixed { return damage.Scale(content.TicksPerSecond, int64(ticks)) }
	byPiece := func(index int) maps.Fixed {
		if index >= len(f.pieces) || f.w.Get(f.pieces[index]) == nil {
			return 0
		}
		return rate(f.w.Get(f.pieces[index]).Fighter().Dealt)
	}
	l, hero := f.w.Ledger(), f.w.Hero()
	f.damage = rate(f.dealt())
	f.towers, f.first, f.second = rate(l.Damage.Towers), byPiece(0), byPiece(1)
	f.kills, f.gold = l.Kills, f.gold.Add(-maps.Whole(dummyBounty*(l.Kills-l.Unpaid)))
	// Rounding makes every stride a little short.
	if f.delay = f.lost.Div(max(1, f.due)); max(f.delay, -f.delay) < percent/10 {
		f.delay = 0
	}
	f.lives = f.lives.Scale(1, int64(f.idleWaves+1))
	f.wounds, f.pace, f.reach = f.wounds+maps.One-hero.HealthShare(), hero.Stats().Speed, hero.Stats().Range
	return f.result
}
