package descent

import (
	"slices"

	"crawler/content"
)

// dealer rolls things that would be of use to the player, and none of them twice.
type dealer struct {
	*Run
	dice  content.Dice
	dealt []Thing
}

func (r *Run) dealer(s stream) *dealer {
	return &dealer{Run: r, dice: diceFor(r.state.Setup.Seed, r.Depth(), s)}
}

func (d *dealer) fresh(kind Kind, id content.ID, held []content.ID) bool {
	return !slices.Contains(held, id) && !slices.ContainsFunc(d.dealt, func(t Thing) bool { return t.Kind == kind && t.ID == id })
}

// stock lists the things of a kind that could be dealt.
func (d *dealer) stock(kind Kind) (things []Thing) {
	h := &d.state.Holdings
	switch kind {
	case Family:
		for _, id := range d.library.FamilyPool(d.def) {
			if len(h.Towers) < d.def.Draft.MaxFamilies && d.fresh(Family, id, h.Towers) {
				things = append(things, Thing{Kind: Family, ID: id})
			}
		}
	case Item:
		add := func(item *content.Item) {
			if d.fresh(Item, item.ID, h.Items) {
				things = append(things, Thing{Kind: Item, ID: item.ID, Rarity: item.Rarity})
			}
		}
		for _, item := range d.library.Items.All() {
			add(item)
		}
		for _, weapon := range d.library.Weapons.All() {
			if weapon.Suits(d.Hero().Class) {
				add(&weapon.Item)
			}
		}
	default:
		for _, relic := range d.library.RelicPool(d.def, d.state.Setup.Tier) {
			if t := RelicThing(relic); t.Kind == kind && d.fresh(kind, t.ID, h.Relics) && d.library.Suits(relic, h.Towers, h.Relics) {
				things = append(things, t)
			}
		}
	}
	return things
}

// rarity makes loot rolls until one gives at least some rarity. Between floors, MYTHIC can always occur.
func (d *dealer) rarity(least content.Rarity) content.Rarity {
	const patience = 1000 // A table may give no chance to what is asked for.
	for range patience {
		if rarity, found := d.Rules().RollLoot(&d.dice, d.state.Holdings.Luck, true); found && rarity >= least {
			return rarity
		}
	}
	return least
}

// deal takes one thing from a stock that is not empty. If that has none of the rarity that is rolled, the nearest
// below stands in, down to the least; then the nearest above; and then the rest.
func (d *dealer) deal(stock []Thing, least content.Rarity) Thing {
	rolled := d.rarity(least)
	distance := func(t Thing) int {
		const rarities = int(content.Mythic) + 1
		switch gap := int(rolled) - int(t.Rarity); {
		case t.Rarity < least:
			return 2*rarities + gap
		case gap < 0:
			return rarities - gap
		default:
			return gap
		}
	}
	nearest := distance(slices.MinFunc(stock, func(a, b Thing) int { return distance(a) - distance(b) }))
	stock = slices.DeleteFunc(stock, func(t Thing) bool { return distance(t) > nearest })
	thing := stock[d.dice.Below(len(stock))]
	d.dealt = append(d.dealt, thing)
	return thing
}

// goods works out what some goods are for this player.
func (d *dealer) goods(g *content.Goods) (things []Thing) {
	some := func(kind Kind, count int, least content.Rarity) {
		for range count {
			stock := d.stock(kind)
			if len(stock) == 0 && kind != Item {
				stock = d.stock(Relic)
			}
			if len(stock) > 0 {
				things = append(things, d.deal(stock, least))
			}
		}
	}
	some(Family, g.Families, content.Common)
	some(Relic, g.Relics, g.Rarity)
	some(Change, g.Changes, content.Common)
	some(Item, g.Items, g.Rarity)
	levels := min(g.Levels, d.topLevel()-d.state.Holdings.Level)
	return append(things, amounts(scaled(g.Lives, d.peril.Healing), levels, g.Coins)...)
}

func amounts(lives, levels, coins int) []Thing {
	all := []Thing{{Kind: Lives, Amount: lives}, {Kind: Levels, Amount: levels}, {Kind: Coins, Amount: coins}}
	return slices.DeleteFunc(all, func(t Thing) bool { return t.Amount <= 0 })
}

// draft deals the offers that follow a floor.
func (d *dealer) draft() (offers []Offer) {
	draft := &d.def.Draft
	for i := range max(1, draft.Size-d.peril.FewerOffers) {
		stocks := [][]Thing{d.stock(Family), d.stock(Relic), d.stock(Change)}
		weights := []int{draft.Family, draft.Relic, draft.Change}
		if i == 0 && len(d.state.Holdings.Towers) < draft.FamilyUntil && len(stocks[0]) > 0 {
			weights = []int{1, 0, 0}
		}
		for k := range stocks {
			weights[k] *= min(1, len(stocks[k]))
		}
		if k := weighted(&d.dice, weights); k >= 0 {
			offers = append(offers, Offer{Thing: d.deal(stocks[k], content.Common)})
		}
	}
	return offers
}

// weighted returns an index by its weight, or -1 if none has any.
func weighted(dice *content.Dice, weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	roll := dice.Below(total)
	for i, weight := range weights {
		if roll -= weight; roll < 0 {
			return i
		}
	}
	return -1
}

// wares deals a pedlar's stock.
func (d *dealer) wares() (offers []Offer) {
	pedlar := &d.def.Pedlar
	for _, t := range d.goods(&pedlar.Wares) {
		var price int
		switch t.Kind {
		case Family:
			price = pedlar.FamilyPrice
		case Lives:
			price = pedlar.LifePrice * t.Amount
		case Levels:
			price = pedlar.LevelPrice * t.Amount
		case Item:
			item, _ := d.library.Loot(t.ID)
			price = d.Rules().Price(item)
		default:
			price = scaled(d.Rules().Rarities.Row(t.Rarity).Price, pedlar.Markup)
		}
		offers = append(offers, Offer{Thing: t, Price: scaled(price, d.peril.Prices)})
	}
	return offers
}

// bargains deals a shrine's trades, from those that the player can pay for and would gain by.
func (d *dealer) bargains() (bargains []Bargain) {
	left := slices.Clone(d.def.Bargains)
	for len(left) > 0 && len(bargains) < d.def.ShrineChoices {
		i := d.dice.Below(len(left))
		def := left[i]
		left = slices.Delete(left, i, i+1)
		if takes, ok := d.toll(&def.Takes); ok {
			if gives := d.goods(&def.Gives); slices.ContainsFunc(gives, d.useful) {
				bargains = append(bargains, Bargain{def.Name, def.Description, gives, takes})
			}
		}
	}
	return bargains
}

// useful is false for healing that the player has no need of.
func (r *Run) useful(t Thing) bool { return t.Kind != Lives || r.state.Holdings.Lives < r.FullLives() }

func (d *dealer) toll(toll *content.Toll) (takes []Thing, payable bool) {
	h := &d.state.Holdings
	borne := joined(d.floor.mutators, h.Curses...)
	if toll.Lives >= h.Lives || toll.Coins > h.Coins || toll.Relics > len(h.Relics) || slices.Contains(borne, toll.Curse) {
		return nil, false
	}
	held := slices.Clone(h.Relics)
	for range toll.Relics {
		i := d.dice.Below(len(held))
		takes = append(takes, RelicThing(d.library.Relics.Get(held[i])))
		held = slices.Delete(held, i, i+1)
	}
	if toll.Curse != "" {
		takes = append(takes, Thing{Kind: Curse, ID: toll.Curse})
	}
	return append(takes, amounts(toll.Lives, 0, toll.Coins)...), true
}
