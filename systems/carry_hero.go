package systems

import (
	"crawler/components"
	"crawler/ecs"
)

func (c *carrier) carryHero() {
	hero, old := c.w.Hero(), c.then.Hero()
	c.carryForm(old, hero)
	c.pair(c.then, old, hero)
	hero.Fighter().Dealt, hero.Fighter().Kills, hero.Health().Taken = old.Fighter().Dealt, old.Fighter().Kills, old.Health().Taken
	if learn(c.w, max(0, old.Career().Experience-hero.Career().Experience)); hero.Career().Level != old.Career().Level {
		c.notef("%s's experience now makes level %d.", hero.Def().Name, hero.Career().Level)
	}
	c.carryTalents()
	switch post := c.now.Hero().Walker().Post; {
	case post == c.now.Map().HeroStart(): // One who has not moved follows the map's start.
	case hero.Def().Character.Speed == 0 || !c.w.Grid().Contains(post) || len(c.w.Climb(hero.Tile(), post)) == 0:
		c.notef("%s can no longer reach [%d, %d], and is back at the start.", hero.Def().Name, post.X, post.Y)
	default:
		c.w.Move(hero, post.Centre())
		hero.Walker().Post, hero.Body().Was = post, post.Centre()
	}
}

// carryTalents teaches again what the hero had learned. One that can no longer be chosen leaves its choice open.
func (c *carrier) carryTalents() {
	for _, id := range c.then.Learned() {
		if c.w.Knows(id) {
			continue
		}
		if err := learnTalent(c.w, &ecs.Command{Talent: id}, true); err != nil {
			c.notef("%s was forgotten: %v.", c.then.Library().Talents.Get(id).Name, err)
		}
	}
}

func (c *carrier) carryItems() {
	// What the loadout gave is among what the hero has now, if it has been kept.
	for item := range c.w.Items(components.Worn) {
		takeOff(c.w, c.w.Hero(), item)
	}
	for item := range c.w.Items(components.InBag) {
		c.w.Despawn(item)
	}
	for _, place := range [...]components.Place{components.Worn, components.Lent, components.InBag, components.OnGround} {
		for old := range c.then.Items(place) {
			if err := c.carryItem(old); err != nil {
				c.refund(old.Def().Name, c.then.Rules().Price(old.Def().Item), err)
			}
			c.w.Flush()
		}
	}
}

func (c *carrier) carryItem(old *ecs.Entity) error {
	if c.w.Def(components.Item, old.Def().ID) == nil {
		return errGone
	}
	item := spawnItem(c.w, old.Def().ID, c.w.Hero().At(), components.Loot{Place: components.InBag})
	c.w.Flush()
	c.pair(c.then, old, item)
	for i, fired := range old.Loot().Fired[:min(len(old.Loot().Fired), len(item.Def().Abilities()))] {
		item.Loot().Fired = append(item.Loot().Fired, min(fired, item.Def().Abilities()[i].Uses))
	}
	place, wearer := old.Loot().Place, c.w.Get(c.ids[old.Loot().Holder])
	var err error = refusal("its tower is gone")
	if place.Borne() && wearer != nil {
		var displaced *ecs.Entity
		if displaced, err = slotFor(c.w, wearer, item); displaced != nil {
			err = refusal("the hero already wields a weapon")
		}
	}
	switch {
	case err == nil:
		wear(c.w, wearer, item, place)
	case inBag(c.w) > c.w.Rules().Hero.Bag:
		c.w.Despawn(item)
		return errBagFull
	case place.Borne():
		c.notef("%s went into the bag: %v.", item.Def().Name, err)
	}
	return nil
}

// carryChests keeps the chests that wait to be opened. Those still guarded come with the map.
func (c *carrier) carryChests() {
	for _, old := range c.then.All(components.Chest) {
		if c.then.Locked(old) {
			continue
		}
		at := old.At()
		if !c.w.Grid().Contains(at.Tile()) {
			at = c.w.Hero().At()
		}
		chest := c.w.Spawn(components.Chest, "", components.Wild, at, ecs.Unscaled())
		if c.carryOffer(old, chest) == 0 {
			c.w.Despawn(chest)
			c.refund("A chest", c.w.Rules().Purse, refusal("the packs no longer have what it held"))
		}
	}
	c.w.Flush()
}

// carryOffer gives a pedlar or a chest the items that another held, and counts those that still exist.
func (c *carrier) carryOffer(from, to *ecs.Entity) (carried int) {
	for _, item := range c.then.All(components.Item) {
		if id := item.Def().ID; item.Loot().Holder == from.ID() && c.w.Def(components.Item, id) != nil {
			spawnItem(c.w, id, to.At(), components.Loot{Place: item.Loot().Place, Holder: to.ID()})
			carried++
		}
	}
	return carried
}
