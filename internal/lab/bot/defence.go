package bot

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// defence is how the towers and traps that stand measure up to a threat. Worth is
// counted in hundredths of the whole, with the streams nearest to leaking counting most.
type defence struct {
	layout uint64
	survey *survey
	threat *threat
	pieces []piece
	// detectors holds the indices of the pieces that show hidden foes.
	detectors []int
	room      elbowRoom
	// need is the worth of one point of damage to each stream, in thousandths.
	need []maps.Fixed
	// laneWorth shares the whole out over the lanes.
	laneWorth []maps.Fixed
	// foeWorth shares it out over the foes.
	foeWorth []maps.Fixed
	// The rest is worked out on first need. prospects is by the index of a design.
	prospects []prospect
	options   []option
	leanings  []maps.Fixed
	fence     *option
	posts     []int
	// items and sets hold what each adds beside these towers.
	items map[*ecs.Def]maps.Fixed
	sets  map[content.ID]maps.Fixed
	// These are set once all troops are where they should be, nothing is left to sell, and no door to shut.
	rallied, sifted, barred bool
	// blind is set if any piece has hidden foes to shoot at, and no detector.
	blind bool
}

// piece is a tower or an armed trap.
type piece struct {
	at    maps.Tile
	def   *ecs.Def
	power *power
	// cover is by lane.
	cover       []int32
	worth, hold maps.Fixed
	boosts      boosts
	// lit is set where a detector serves it, and blind is the worth that depends on that.
	lit   bool
	blind maps.Fixed
}

// yield turns the length of a lane that something covers into worth.
type yield struct{ perTile, presence maps.Fixed }

// worth is generous to the first tile, since a file of enemies keeps a tower busy however short its stretch.
func (y yield) worth(tenths int32) maps.Fixed {
	if tenths == 0 {
		return 0
	}
	length := maps.Fixed(tenths)
	return y.perTile*length/10 + y.presence*length/(length+8)
}

// whole is the worth of a defence that just holds.
const whole = 100 * maps.One

// layoutOf changes whenever a tower or trap is built, upgraded, armed or sold, or a totem takes a tile.
func layoutOf(w *ecs.World) (key uint64) {
	for _, kind := range [...]components.Kind{components.Tower, components.Trap} {
		for _, e := range w.All(kind) {
			at := e.At()
			key = (key*31+uint64(at.X))*37 + uint64(at.Y) + uint64(e.Building().Spent)
			for _, letter := range []byte(content.UsualID(e.Def().ID)) {
				key = key*131 + uint64(letter)
			}
		}
	}
	return key
}

func appraise(w *ecs.World, s *survey, t *threat, layout uint64) *defence {
	d := &defence{layout: layout, survey: s, threat: t, items: map[*ecs.Def]maps.Fixed{}, sets: map[content.ID]maps.Fixed{}}
	s.partners = slices.Grow(s.partners[:0], 1)
	d.pieces = make([]piece, 0, len(w.All(components.Tower))+len(w.All(components.Trap)))
	for _, kind := range [...]components.Kind{components.Tower, components.Trap} {
		for _, e := range w.All(kind) {
			if !e.Building().Unarmed {
				p := t.powerOf(e.Def(), e.Building().Fixture)
				d.pieces = append(d.pieces, piece{at: e.Tile(), def: e.Def(), power: p, cover: s.coverAt(e.Tile(), p.ring)})
			}
		}
	}
	for i := range d.pieces {
		if d.pieces[i].power.sight > 0 {
			d.detectors = append(d.detectors, i)
		}
	}
	d.room = measureRoom(w, s)
	for i := range d.pieces {
		p := &d.pieces[i]
		p.lit, p.boosts = d.litAt(p.at, -1), d.boostsOf(i, -1)
	}
	d.weigh()
	for i := range d.pieces {
		p := &d.pieces[i]
		p.worth, p.hold, p.blind = d.fire(p), d.weighed(p.power).hold, d.blindFire(p)
		d.blind = d.blind || p.blind > 0 && !p.lit
	}
	return d
}

// weigh shares the attention out by each stream's lives and by the square of its load over the fire that it meets.
func (d *defence) weigh() {
	streams := d.threat.streams
	fire, worry, total := make([]maps.Fixed, len(streams)), make([]maps.Fixed, len(streams)), maps.Fixed(0)
	for i := range streams {
		s := &streams[i]
		// The hero counts for something, which also keeps the first tower's worth finite.
		if fire[i] = s.load/4 + 1; d.threat.foes[s.foe].Flying {
			fire[i] = s.load/d.threat.heroAloft + 1
		}
		exposure := yield{maps.One.Div(d.threat.foes[s.foe].pace), s.dwell}
		for j := range d.pieces {
			p := &d.pieces[j]
			if cover := p.cover[s.lane]; cover > 0 {
				fire[i] = fire[i].Add(p.power.rateAt(s.foe, p.lit).Mul(p.boosts.factor(p.power)).Mul(exposure.worth(cover)))
			}
		}
		strain := s.load.Div(fire[i])
		worry[i] = s.lives.Mul(strain).Mul(strain) + 1
		if d.threat.foes[s.foe].Boss {
			worry[i] = worry[i]/2 + 1 // The hero sees to much of a boss.
		}
		total = total.Add(worry[i])
	}
	d.need, d.laneWorth = make([]maps.Fixed, len(streams)), make([]maps.Fixed, len(d.survey.lanes))
	d.foeWorth = make([]maps.Fixed, len(d.threat.foes))
	for i := range streams {
		share := whole.Scale(int64(worry[i]), int64(total))
		d.need[i] = (1000 * share).Div(fire[i])
		d.laneWorth[streams[i].lane] += share
		d.foeWorth[streams[i].foe] += share
	}
}

// prospect is what a power is to one defence. Each part is made on first need.
type prospect struct {
	// yields is by lane. hold is the mean of its holds, weighed by what the defence has to fear.
	yields []yield
	hold   maps.Fixed
	// partners are the pieces that may have something to do with it, were they near enough.
	partners []partner
}

// prospectOf is good until the next call.
func (d *defence) prospectOf(p *power) *prospect {
	if missing := len(d.threat.byPiece) - len(d.prospects); missing > 0 {
		d.prospects = append(d.prospects, make([]prospect, missing)...)
	}
	return &d.prospects[p.index]
}

// yieldsOf returns a power's yield on each lane.
func (d *defence) yieldsOf(p *power) []yield { return d.weighed(p).yields }

// weighed is prospectOf with the yields and the hold, which wait for weigh.
func (d *defence) weighed(p *power) *prospect {
	known := d.prospectOf(p)
	if known.yields != nil {
		return known
	}
	yields := make([]yield, len(d.survey.lanes))
	known.yields = yields
	for i := 0; p.holding && i < len(p.holds); i++ {
		known.hold += p.holds[i].Scale(int64(d.foeWorth[i]), int64(whole))
	}
	for i := range d.threat.streams {
		s := &d.threat.streams[i]
		perSecond := min(whole, d.need[i].Mul(p.rateAt(s.foe, p.sight > 0 || d.watched(s)))/1000)
		yields[s.lane].perTile += perSecond.Div(d.threat.foes[s.foe].pace)
		yields[s.lane].presence += perSecond.Mul(s.dwell)
	}
	return known
}

// fire is the worth of a piece's own damage.
func (d *defence) fire(p *piece) (worth maps.Fixed) {
	for i, y := range d.yieldsOf(p.power) {
		worth += y.worth(p.cover[i])
	}
	return worth.Mul(d.roomAt(p.at))
}

// total is the worth of all the fire.
func (d *defence) total() (worth maps.Fixed) {
	for i := range d.pieces {
		worth += d.pieces[i].worth
	}
	return worth
}

// heatAt is the worth of the fire that reaches a tile.
func (d *defence) heatAt(at maps.Tile) (heat maps.Fixed) {
	for i := range d.pieces {
		if p := &d.pieces[i]; p.worth != 0 && 4*squared(p.at, at) <= p.power.ring*p.power.ring {
			heat += p.worth
		}
	}
	return heat
}
