package trial

import (
	"cmp"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

const (
	// A glance is long enough to compare two fights of one piece, a spell to measure one, and an age to wait for a slow status.
	glance, spell, age = 5, 18, 30
	// A file and a throng are the enemies on each tile of road, in the two crowds that are tried.
	file, throng = 60 * percent, 160 * percent
	// trace is the least damage a second that anything counts as dealing, so that what a partner adds can be a share of it.
	trace = 10 * percent
	// noise is the least change that two fights can tell from chance.
	noise = 10 * percent
	// plainly is the least share that a second try of a pair must show.
	plainly = maps.One
)

// Profile is what trials have shown of one piece. Each is made when its answer is first needed.
type Profile struct {
	Piece
	// Reach is how far from itself it touches enemies. It is as far as any map goes if that is more than 10 tiles.
	Reach maps.Fixed
	// AuraReach is that of what it does to towers, and Scope that of its widest ability.
	AuraReach, Scope maps.Fixed

	bench *Bench
	def   *ecs.Def
	// casts are those of its manual abilities that help.
	casts []content.ID
	// sturdy is a health at which an enemy outlasts a glance.
	sturdy     maps.Fixed
	affinities map[content.ID]Affinity
	// boosts is by the other's index.
	boosts []boost
	index  int
	hold   maps.Fixed
	// crowds are its fights with one enemy, a file and a throng, none of whom dies.
	crowds [3]result
	// slow is set if most of its damage comes long after an enemy has passed.
	slow    bool
	healths map[maps.Fixed]maps.Fixed
	stages  map[int]Affinity
	incomes map[int]maps.Fixed
}

// Affinity multiplies a piece's damage and its hold.
type Affinity struct {
	Damage, Hold maps.Fixed
	// Blind stands in for Damage against an enemy that is veiled, while nothing shows it. Shows is set if this piece does.
	Blind maps.Fixed
	Shows bool
	// Hurts is set if it deals the enemy any damage by itself.
	Hurts bool
}

// Profile returns that of a piece.
func (b *Bench) Profile(piece Piece) *Profile {
	if known := b.profiles[piece]; known != nil {
		return known
	}
	p := &Profile{
		Piece: piece, bench: b, def: ecs.NewDef(b.library, piece.Kind, piece.ID),
		affinities: map[content.ID]Affinity{}, index: len(b.profiles), healths: map[maps.Fixed]maps.Fixed{},
		stages: map[int]Affinity{}, incomes: map[int]maps.Fixed{},
	}
	b.profiles[piece] = p
	for _, a := range p.def.Abilities() {
		if p.Scope = max(p.Scope, a.Range, a.Radius); a.Target == content.TargetTowers {
			p.AuraReach = max(p.AuraReach, a.Radius, a.Range)
		}
		if a.Manual && b.Use(piece.Kind, piece.ID, "", a.ID) != Never {
			p.casts = append(p.casts, a.ID)
		}
		p.addGranted(a)
	}
	p.Reach = p.findReach()
	const tries = 8
	p.sturdy = 256 * maps.One
	for try := 0; try < tries && p.glanceAt(walker, nil).kills > 0; try++ {
		p.sturdy *= 4
	}
	p.meetCrowds()
	p.hold = max(0, hold(p.crowds[1].delay))
	if p.afflicts() && p.among(file, p.sturdy, true).rate() > 3*p.crowds[1].rate() {
		p.slow = true
		p.meetCrowds()
	}
	return p
}

func (p *Profile) meetCrowds() {
	for i, density := range [...]maps.Fixed{0, file, throng} {
		p.crowds[i] = p.among(density, p.sturdy, p.slow)
	}
}

// among is a fight with everyday enemies.
func (p *Profile) among(density, health maps.Fixed, linger bool) result {
	t := p.bout(p.column(density, health, walker, walker, brawler), spell)
	if linger {
		t.linger, t.seconds = true, age
	}
	return p.bench.play(t)
}

// afflicts is true for what gives a status by its attack, or by an ability that is not an aura.
func (p *Profile) afflicts() bool {
	gives := func(e content.Effect) bool { return e.Kind == content.EffectStatus }
	return slices.ContainsFunc(p.def.Attack.Effects, gives) ||
		slices.ContainsFunc(p.def.Abilities(), func(a *content.Ability) bool {
			return a.Trigger != content.Always && slices.ContainsFunc(a.Effects, gives)
		})
}

// addGranted tries the manual abilities of the statuses that an ability gives.
func (p *Profile) addGranted(by *content.Ability) {
	for i := range by.Effects {
		if e := &by.Effects[i]; e.Kind == content.EffectStatus {
			for _, a := range e.StatusDef().Abilities.All() {
				if a.Manual && p.bench.Use(p.Kind, p.ID, e.StatusDef().ID, a.ID) != Never {
					p.casts = append(p.casts, a.ID)
				}
			}
		}
	}
}

func (p *Profile) bout(c column, seconds int) *bout {
	return &bout{pieces: []Piece{p.Piece}, casts: p.casts, column: c, seconds: seconds}
}

// plain is true for what can do nothing but deal damage, and so needs fewer trials.
func (p *Profile) plain() bool { return len(p.def.Abilities())+len(p.def.Attack.Effects) == 0 }

// findReach lets one enemy walk up to it from afar.
func (p *Profile) findReach() maps.Fixed {
	const afar = 11 * maps.One
	reach := p.def.Attack.Range
	if p.def.Trap != nil && p.def.Trap.Lever {
		return p.def.Attack.Splash
	} else if len(p.def.Abilities()) == 0 {
		return reach
	}
	switch touch := p.bench.play(p.bout(column{foes: []content.ID{walker}, count: 1, health: 1024 * maps.One, half: afar}, 7)).touch; {
	case touch < 0:
		return max(reach, p.Scope)
	case touch > afar-maps.One/2:
		return maps.MaxSide * maps.One
	case touch > reach:
		return maps.Point{}.Distance(maps.Point{X: touch, Y: maps.Whole(setBack(p.def))})
	}
	return reach
}

// column is a crowd that fills the road within its reach. With no density it is one enemy, which never leaves that.
func (p *Profile) column(density, health maps.Fixed, foes ...content.ID) column {
	c := column{foes: foes, count: 1, health: health, half: min(9*maps.One, max(maps.One/2, p.Reach-30*percent*maps.Fixed(max(1, setBack(p.def)))))}
	if density > 0 {
		c.half = max(c.half+maps.One, 2*maps.One)
		c.count = max(2, density.Mul(2*c.half).Round())
	}
	return c
}

// glanceAt is a short fight with one enemy, which change may alter.
func (p *Profile) glanceAt(foe content.ID, change func(*bout)) result {
	t := p.bout(p.column(0, p.sturdy, foe), glance)
	if change != nil {
		change(t)
	}
	return p.bench.play(t)
}

// Rate is its damage a second among everyday enemies of some health, with a density of them on each tile of road.
func (p *Profile) Rate(health, density maps.Fixed) maps.Fixed {
	from, to, part := p.crowds[0].rate(), p.crowds[1].rate(), density.Div(file)
	if density > file {
		from, to, part = to, p.crowds[2].rate(), (density - file).Div(throng-file)
	}
	health = grade(health)
	factor, known := p.healths[health]
	if !known && p.crowds[1].damage > 0 {
		factor = ratio(p.among(file, health, p.slow).rate(), p.crowds[1].rate())
		p.healths[health] = factor
	}
	return max(trace, from.Add((to - from).Mul(part)).Mul(factor))
}

// Hold is the share that it adds to other fire within its reach, by holding enemies up.
func (p *Profile) Hold() maps.Fixed { return p.hold }

// Idle is true for what by itself neither hurts nor holds an everyday enemy.
func (p *Profile) Idle() bool { return p.crowds[1].damage == 0 && p.hold == 0 }

// Against compares its work on a kind of enemy with that on an everyday one.
func (p *Profile) Against(kind *content.Enemy) Affinity {
	a, known := p.affinities[kind.ID]
	if known {
		return a
	}
	usual, met := p.glanceAt(walker, nil), p.glanceAt(kind.ID, nil)
	// What cannot hurt an everyday enemy may be made for another kind.
	against := func(r result) maps.Fixed {
		if p.crowds[1].damage == 0 && r.damage > 0 {
			return r.damage.Div(trace)
		}
		return ratio(r.damage, usual.damage)
	}
	a.Blind = against(met)
	if p.bench.Veiled(kind) || kind.Boss {
		met = p.glanceAt(kind.ID, func(t *bout) { t.unveil = true })
		a.Shows = !kind.Boss && !p.plain() && p.shows(kind)
	}
	a.Damage, a.Hold, a.Hurts = against(met), min(maps.One, ratio(met.delay, usual.delay)), met.damage > 0
	if usual.damage == 0 && !a.Hurts && kind.Flying && !p.def.Attack.ReachesFlyers() {
		a.Damage, a.Blind = 0, 0
	}
	p.affinities[kind.ID] = a
	return a
}

// Veiled reports whether a plain tower can do next to nothing to a kind of enemy, which hides or has some trick.
func (b *Bench) Veiled(kind *content.Enemy) bool {
	veiled, known := b.veils[kind.ID]
	if !known {
		w := b.Profile(witness())
		veiled = 4*w.glanceAt(kind.ID, nil).damage < w.glanceAt(kind.ID, func(t *bout) { t.unveil = true }).damage
		b.veils[kind.ID] = veiled
	}
	return veiled
}

// shows reports whether a plain tower beside it can hurt a veiled enemy.
func (p *Profile) shows(kind *content.Enemy) bool {
	w := p.bench.Profile(witness())
	beside := w.glanceAt(kind.ID, func(t *bout) {
		t.pieces, t.casts, t.column = []Piece{p.Piece, witness()}, p.casts, p.column(0, max(p.sturdy, w.sturdy), kind.ID)
	})
	return 3*beside.second > w.glanceAt(kind.ID, func(t *bout) { t.unveil = true }).damage
}

// InWave compares its work in a wave of the game, with the map's defences and the relics and mutators, with that in the bare yard.
func (p *Profile) InWave(wave int) Affinity {
	const stride = 4
	wave = wave/stride*stride + stride/2
	if len(p.bench.loadout.Relics)+len(p.bench.loadout.Mutators) == 0 && p.plain() {
		wave = usualWave
	}
	a, known := p.stages[wave]
	if !known {
		usual := p.glanceAt(walker, nil)
		met := p.glanceAt(walker, func(t *bout) { t.home, t.wave, t.loadout = true, wave, p.bench.loadout })
		// What relics deal by themselves is not its doing.
		a = Affinity{Damage: ratio(cmp.Or(met.first, met.damage), cmp.Or(usual.first, usual.damage)), Hold: min(maps.One, ratio(met.delay, usual.delay))}
		p.stages[wave] = a
	}
	return a
}

// Income is the gold that it adds to each wave, beside some more of its kind. Lives count at their price.
func (p *Profile) Income(others int) maps.Fixed {
	const most = 8
	if p.plain() || p.Kind != components.Tower {
		return 0
	}
	others = min(others, most)
	if gold, known := p.incomes[others]; known {
		return gold
	}
	income := func(count int) maps.Fixed {
		c := column{foes: []content.ID{walker}, count: 2, health: 32 * maps.One, half: 2 * maps.One}
		t := &bout{pieces: append(slices.Repeat([]Piece{p.Piece}, count), witness()), casts: p.casts, column: c, idleWaves: 6, seconds: spell}
		r := p.bench.play(t)
		return r.income().Add(r.lives.Mul(lifeWorth.Div(goldWorth)))
	}
	p.incomes[others] = income(others+1) - income(others)
	return p.incomes[others]
}

// rate is the damage a second. What builds up counts at its height, and what is spent at once is spread over the fight.
func (r result) rate() maps.Fixed { return max(r.damage, r.steady) }

// income takes a wave to be a little longer than a spell.
func (r result) income() maps.Fixed { return r.idleGold.Add(r.gold.Mul(150 * percent)) }
