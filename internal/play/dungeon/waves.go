package dungeon

import (
	"cmp"
	"slices"

	"crawler/content"
)

// Pool returns the pool of a growth rule for a floor of some waves, at a depth. It has the dungeon's enemies that live
// no deeper, or at most a number of kinds if that is above 0. One from the top of the dungeon opens the first wave,
// and the others come in one after another, the deepest last.
func Pool(d *content.Dungeon, seed uint64, depth, waves, kinds int) []content.PoolEntry {
	enemies := within(d.Enemies, seed, max(1, depth))
	if kinds > 0 && len(enemies) > kinds {
		dice := content.NewDice(seed, poolStream)
		for len(enemies) > kinds {
			i := 1 + dice.Below(len(enemies)-1)
			enemies = slices.Delete(enemies, i, i+1)
		}
	}
	pool := make([]content.PoolEntry, len(enemies))
	for i, e := range enemies {
		// The last waves bring nothing new, so that the player has met all that is in them.
		from := 1 + (i*max(0, waves-1)+len(enemies)-1)/len(enemies)
		pool[i] = content.PoolEntry{Enemy: e.Enemy, From: from}
	}
	return pool
}

// Bosses lists the dungeon's bosses that live no deeper than a depth, the deepest last.
// If there is none, it lists those that live nearest to the top.
func Bosses(d *content.Dungeon, seed uint64, depth int) (ids []content.ID) {
	if len(d.Bosses) > 0 {
		depth = max(depth, slices.MinFunc(d.Bosses, byDepth).Depth)
	}
	for _, e := range within(d.Bosses, seed, depth) {
		ids = append(ids, e.Enemy)
	}
	return ids
}

// within lists those that live no deeper than a depth, in order of it. The seed orders those of one depth.
func within(all []content.DungeonEnemy, seed uint64, depth int) []content.DungeonEnemy {
	dice := content.NewDice(seed, enemyStream)
	enemies := slices.DeleteFunc(shuffled(&dice, all), func(e content.DungeonEnemy) bool { return e.Depth > depth })
	slices.SortStableFunc(enemies, byDepth)
	return enemies
}

func byDepth(a, b content.DungeonEnemy) int { return a.Depth - b.Depth }

// Waves makes the waves of a whole game: the dungeon's wave set, with all of the dungeon's enemies and bosses in place of its own.
func Waves(library *content.Library, order Order) (*content.WaveSet, error) {
	d, err := order.dungeon(library)
	if err != nil {
		return nil, err
	}
	model := library.Waves.GetOrFirst(d.Waves)
	growth := *model.Growth
	deepest := slices.MaxFunc(slices.Concat(d.Enemies, d.Bosses), byDepth).Depth
	growth.Pool, growth.Bosses = Pool(d, order.Seed, deepest, model.Length(), 0), Bosses(d, order.Seed, deepest)
	set := &content.WaveSet{Growth: &growth, Count: model.Length(), HPScale: model.HPScale, DamageGrowth: model.DamageGrowth, Tuning: slices.Clone(model.Tuning)}
	set.ID, set.Name = cmp.Or(order.ID, DefaultID), d.Name
	return set, nil
}
