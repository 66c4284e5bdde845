package delver

import (
	"hash/crc32"
	"slices"

	"crawler/content"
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

// The rules of thumb, in points of which a COMMON relic has 100.
const (
	relicWorth, rarityWorth = 100, 35
	// changeWorth is that of a change to a family that has dealt all the damage, on top of idleChangeWorth.
	changeWorth, idleChangeWorth = 150, 60
	// A family is worth less for each that is owned, and more for each gap that it fills.
	familyWorth, crowdingWorth, gapWorth = 260, 45, 50
	itemWorth, levelWorth                = 30, 50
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
}

func newJudge(run *descent.Run) judge { return judge{run, run.Library(), run.Holdings()} }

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
		switch rarity := rarityWorth * int(t.Rarity); t.Kind {
		case descent.Relic:
			sum += j.liked(t.ID, relicWorth+rarity)
		case descent.Change:
			sum += j.liked(t.ID, idleChangeWorth+rarity+j.share(j.library.Relics.Get(t.ID).Family, changeWorth))
		case descent.Family:
			sum += j.liked(t.ID, j.family(t.ID))
		case descent.Item:
			sum += j.liked(t.ID, itemWorth+rarity/2)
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

// share returns the part of a worth that a family has earned, by its damage on the last floor.
func (j judge) share(family content.ID, worth int) int {
	var own, all maps.Fixed
	for _, step := range slices.Backward(j.run.Steps()) {
		for _, d := range step.Damage {
			if d.Source == descent.ByTowers {
				all = all.Add(d.Amount)
			}
			if d.Source == descent.ByTowers && d.ID == family {
				own = d.Amount
			}
		}
		if all > 0 {
			return maps.Whole(worth).Scale(int64(own), int64(all)).Round()
		}
	}
	return 0
}

// family prefers one that deals a kind of damage, or reaches a kind of foe, that the player's do not.
func (j judge) family(id content.ID) int {
	worth, tower := familyWorth-crowdingWorth*len(j.held.Towers), j.library.Towers.Get(id)
	if tower.Damage == 0 {
		return max(1, worth/2)
	}
	for _, has := range []func(*content.Tower) bool{
		func(t *content.Tower) bool { return t.FightingStyle.Magic() },
		func(t *content.Tower) bool { return !t.FightingStyle.Magic() },
		func(t *content.Tower) bool { return t.ReachesFlyers() },
		func(t *content.Tower) bool { return t.Splash > 0 || t.Pulse || t.Chain != nil || t.Pierce > 0 },
	} {
		owned := func(id content.ID) bool { t := j.library.Towers.Get(id); return t.Damage > 0 && has(t) }
		if has(tower) && !slices.ContainsFunc(j.held.Towers, owned) {
			worth += gapWorth
		}
	}
	return max(1, worth)
}
