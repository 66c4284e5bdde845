package delver

import (
	"hash/crc32"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot/trial"
	"crawler/internal/play/descent"
	"crawler/maps"
)

// Choose returns what the delver would choose between floors. Of a door it looks at the sign, and not at the map.
func (d *Delver) Choose(run *descent.Run) int {
	allowed := make([]int, 0, run.Options())
	for i := range run.Options() {
		if run.Phase() == descent.AtDoors || run.Check(i) == nil {
			allowed = append(allowed, i)
		}
	}
	switch {
	case len(allowed) == 0 || d.name == "idle" && run.Phase() != descent.AtDoors:
		return descent.Pass
	case d.name == "idle":
		return allowed[0]
	case d.name == "random":
		dice := content.NewDice(run.Setup().Seed, uint64(run.Ticks())<<8|uint64(len(allowed))<<4|uint64(len(run.Phase())))
		return allowed[dice.Below(len(allowed))]
	}
	worths := newJudge(run).worths()
	best := slices.MaxFunc(allowed, func(a, b int) int { return worths[a] - worths[b] })
	if worths[best] <= 0 && run.Phase() != descent.AtDoors {
		return descent.Pass
	}
	return best
}

// The rules of thumb, in points of which an everyday relic has 100.
const (
	relicWorth = 100
	// doubleWorth is that of a defence twice as strong in a trial, which is believed up to bestGain.
	doubleWorth, bestGain = 600, maps.One / 2
	// These stand for what a relic does that a trial cannot show.
	unseenWorth, rarityWorth = 60, 12
	// A family is worth less for each that is owned.
	familyWorth, crowdingWorth = 280, 45
	levelWorth                 = 50
	// lifeWorth is that of all the lives, to one who has them all.
	lifeWorth = 200
	// dangerWorth is that of a floor that is twice as hard, to one who has all the lives.
	dangerWorth = 400
	// spread is how far one seed's tastes stray, in percent.
	spread = 30
)

// judge values things for one run.
type judge struct {
	run     *descent.Run
	library *content.Library
	held    descent.Holdings
	bench   *trial.Bench
}

func newJudge(run *descent.Run) judge {
	return judge{run, run.Library(), run.Holdings(), trial.New(run.Library(), &content.Map{Rules: run.Rules().ID}, ecs.Loadout{})}
}

// worths values each option.
func (j judge) worths() (worths []int) {
	for _, door := range j.run.Doors() {
		worths = append(worths, j.door(door))
	}
	for _, offer := range j.run.Offers() {
		worths = append(worths, j.gain(offer.Thing)-j.coins(offer.Price))
	}
	for _, bargain := range j.run.Bargains() {
		worths = append(worths, j.gain(bargain.Gives...)-j.loss(bargain.Takes))
	}
	return worths
}

func (j judge) door(door descent.Door) int {
	danger := door.HP
	for _, id := range door.Mutators {
		danger = danger.Mul(j.library.Mutators.Get(id).Score)
	}
	worth := j.gain(door.Reward...) - j.danger(danger)
	switch door.Kind {
	case content.PedlarDoor:
		worth += min(2*relicWorth, 3*j.coins(j.held.Coins))
	case content.ShrineDoor:
		worth += relicWorth / 2
	default:
	}
	return worth
}

// danger is the cost of one floor that is harder by a factor. It grows as the lives run out.
func (j judge) danger(factor maps.Fixed) int {
	full := j.run.FullLives()
	return (factor - maps.One).Scale(int64(dangerWorth*2*full), int64(full+j.held.Lives)).Round()
}

// floorsLeft counts those on which what is chosen now will be had.
func (j judge) floorsLeft() int {
	left := j.run.Def().Depth() - j.run.Depth()
	if phase := j.run.Phase(); phase == descent.AtPedlar || phase == descent.AtShrine {
		left++
	}
	return left
}

// coins are worth a share of what they buy, since a pedlar may not come, and nothing near the end.
func (j judge) coins(amount int) int {
	if j.floorsLeft() <= 1 {
		return 0
	}
	return amount * relicWorth / (5 * max(1, j.run.Rules().Rarities.Common.Price))
}

// lives is the worth of going from one number to another. The last are worth the most.
func (j judge) lives(from, to int) int {
	full := j.run.FullLives()
	return (to - from) * lifeWorth * 3 / (full + from + to)
}

func (j judge) gain(things ...descent.Thing) (sum int) {
	for _, t := range things {
		switch t.Kind {
		case descent.Relic, descent.Change:
			sum += j.tried(t, unseenWorth)
		case descent.Family:
			sum += j.liked(t.ID, j.family(t.ID))
		case descent.Item:
			sum += j.tried(t, 0) / 2 // It has to push another out of its slot.
		case descent.Lives:
			sum += j.lives(j.held.Lives, max(j.held.Lives, min(j.held.Lives+t.Amount, j.run.FullLives())))
		case descent.Levels:
			sum += levelWorth * t.Amount
		case descent.Coins:
			sum += j.coins(t.Amount)
		default:
		}
	}
	return sum
}

func (j judge) loss(things []descent.Thing) (sum int) {
	for _, t := range things {
		switch t.Kind {
		case descent.Lives:
			sum += 2 * j.lives(j.held.Lives-t.Amount, j.held.Lives)
		case descent.Curse:
			sum += j.danger(j.library.Mutators.Get(t.ID).Score) * j.floorsLeft()
		default:
			sum += j.gain(t)
		}
	}
	return sum
}

// liked bends a worth by the tastes of the seed and the hero.
func (j judge) liked(id content.ID, worth int) int {
	setup := j.run.Setup()
	dice := content.NewDice(setup.Seed, uint64(crc32.ChecksumIEEE([]byte(content.UsualID(setup.Character)+" "+content.UsualID(id)))))
	return worth * (100 - spread + dice.Below(2*spread+1)) / 100
}

// outfit is the hero with its talents and relics, and a tower of each of its families.
func (j judge) outfit() trial.Outfit {
	o := trial.OutfitOf(j.library, j.run.Setup().Character, j.held.Towers)
	o.Loadout = ecs.Loadout{Talents: j.held.Talents, Relics: j.held.Relics}
	return o
}

// tried is the worth of a relic or an item, by what it adds to the outfit. What is held is tried against the outfit without it.
func (j judge) tried(t descent.Thing, unseen int) int {
	with, without := j.outfit(), j.outfit()
	if t.Kind == descent.Item {
		with.Loadout.Items = []content.ID{t.ID}
	} else {
		without.Loadout.Relics = slices.DeleteFunc(slices.Clone(j.held.Relics), func(id content.ID) bool { return id == t.ID })
		with.Loadout.Relics = append(slices.Clone(without.Loadout.Relics), t.ID)
	}
	gain := min(j.bench.Gain(with, without), bestGain)
	return j.liked(t.ID, unseen+rarityWorth*int(t.Rarity)+gain.Scale(doubleWorth, 1).Round())
}

// family is worth more the more that one of its towers adds to the outfit for its gold, against what an even share would be.
func (j judge) family(id content.ID) int {
	with, without := j.outfit(), j.outfit()
	with.Towers = append(with.Towers, trial.OutfitOf(j.library, "", []content.ID{id}).Towers...)
	price, all := max(1, j.library.Towers.Get(with.Towers[len(without.Towers)]).Price()), 0
	for _, tower := range with.Towers {
		all += j.library.Towers.Get(tower).Price()
	}
	edge := min(j.bench.Gain(with, without).Scale(int64(max(all, 1)), int64(price)), maps.One*3/2)
	return max(1, edge.Scale(int64(familyWorth-crowdingWorth*len(j.held.Towers)), 1).Round())
}
