package trial

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strconv"
	"sync"

	json "github.com/goccy/go-json"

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
	r = play(b.library, t)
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

// prints holds a fingerprint for each id: of the definitions that have it, and of all that they lead to.
type prints struct {
	library *content.Library
	byID    map[content.ID][]any
	own     map[content.ID]mention
	whole   map[content.ID]uint64
}

// mention is the fingerprint of some JSON, and the ids in it.
type mention struct {
	print uint64
	ids   []content.ID
}

func newPrints(l *content.Library) *prints {
	p := &prints{l, make(map[content.ID][]any, 1024), map[content.ID]mention{}, map[content.ID]uint64{}}
	index(p, &l.Characters)
	index(p, &l.NPCs)
	index(p, &l.Enemies)
	index(p, &l.Items)
	index(p, &l.Weapons)
	index(p, &l.Abilities)
	index(p, &l.Statuses)
	index(p, &l.Relics)
	index(p, &l.Talents)
	index(p, &l.Mutators)
	index(p, &l.Towers)
	index(p, &l.Traps)
	return p
}

func index[T any](p *prints, section *content.Section[T]) {
	for _, d := range section.All() {
		p.byID[content.IDOf(d)] = append(p.byID[content.IDOf(d)], d)
	}
}

func (p *prints) of(id content.ID) uint64 {
	sum, known := p.whole[id]
	if !known {
		sum = p.closure(mention{ids: []content.ID{id}})
		p.whole[id] = sum
	}
	return sum
}

func (p *prints) closure(m mention) uint64 {
	sum, seen := m.print, map[content.ID]bool{}
	for left := append([]content.ID(nil), m.ids...); len(left) > 0; left = left[1:] {
		if id := left[0]; !seen[id] {
			own, known := p.own[id]
			if !known {
				own = p.read(p.named(id)...)
				p.own[id] = own
			}
			seen[id], sum, left = true, sum+own.print, append(left, own.ids...)
		}
	}
	return sum
}

// read takes any text that is an id for a reference. To see too many costs only a trial.
func (p *prints) read(definitions ...any) (m mention) {
	text, _ := json.Marshal(definitions) // What was loaded can be written.
	sum := sha256.Sum256(text)
	m.print = binary.LittleEndian.Uint64(sum[:])
	for word := range bytes.SplitSeq(text, []byte(`"`)) {
		if len(word) > 0 && word[0] != ':' && word[0] != ',' && p.byID[content.ID(word)] != nil {
			m.ids = append(m.ids, content.ID(word))
		}
	}
	return m
}

func (p *prints) named(id content.ID) []any {
	all := p.byID[id]
	// A tower also has the tags and the price of those below it.
	if t := p.library.Towers.Get(id); t != nil {
		return append([]any{fmt.Sprint(t.Line(), t.Price(), t.Tier())}, all...)
	}
	return all
}
