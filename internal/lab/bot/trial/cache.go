package trial

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"sync"

	"crawler/content"
)

// maxResults bounds the cache, at about 50 MB.
const maxResults = 200_000

// cache holds the result of each bout by the content that it was played with. A result depends on nothing
// else, so all games of the process can share it, and whether it was there changes only the time taken.
var cache struct {
	sync.RWMutex
	results map[[sha256.Size]byte]result
}

// play returns the result of a bout, which it fights only if nobody has.
func (b *Bench) play(t *bout) result {
	key := b.keyOf(t)
	cache.RLock()
	r, known := cache.results[key]
	cache.RUnlock()
	if known {
		return r
	}
	r = b.stage(t)
	cache.Lock()
	defer cache.Unlock()
	if cache.results == nil || len(cache.results) >= maxResults {
		cache.results = map[[sha256.Size]byte]result{}
	}
	cache.results[key] = r
	return r
}

func (b *Bench) keyOf(t *bout) [sha256.Size]byte {
	key := b.scratch[:0]
	number := func(numbers ...int64) {
		for _, n := range numbers {
			key = binary.AppendVarint(key, n)
		}
	}
	truth := func(is bool) {
		key = strconv.AppendBool(key, is)
	}
	ids := func(ids ...content.ID) {
		number(int64(len(ids)))
		for _, id := range ids {
			key = binary.LittleEndian.AppendUint64(append(append(key, id...), 0), b.prints.of(id))
		}
	}
	number(int64(b.rules), int64(len(t.pieces)))
	for _, p := range t.pieces {
		number(int64(p.Kind))
		ids(p.ID)
		truth(p.Fixture)
	}
	for _, list := range [...][]content.ID{{t.hero, t.status}, t.loadout.Items, t.loadout.Talents, t.loadout.Relics, t.loadout.Mutators, t.casts, t.foes} {
		ids(list...)
	}
	number(int64(t.loadout.Level), int64(t.count), int64(t.health), int64(t.half), int64(t.wave), int64(t.idleWaves), int64(t.seconds))
	truth(t.unveil)
	truth(t.linger)
	if t.home {
		number(int64(b.home))
	}
	b.scratch = key
	return sha256.Sum256(key)
}
