package trial

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"sync"
	"sync/atomic"

	json "github.com/goccy/go-json"

	"crawler/content"
)

// prints holds a fingerprint for each id: of the definitions that have it, and of all that they lead to.
type prints struct {
	library *content.Library
	byID    map[content.ID][]any
	// lock guards the two maps that fill up.
	lock  sync.Mutex
	own   map[content.ID]mention
	whole map[content.ID]uint64
}

// mention is the fingerprint of some JSON, and the ids in it.
type mention struct {
	print uint64
	ids   []content.ID
}

// latestPrints serves a run of games on one library, which never changes.
var latestPrints atomic.Pointer[prints]

func printsOf(l *content.Library) *prints {
	if p := latestPrints.Load(); p != nil && p.library == l {
		return p
	}
	p := &prints{library: l, byID: make(map[content.ID][]any, 1024), own: map[content.ID]mention{}, whole: map[content.ID]uint64{}}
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
	latestPrints.Store(p)
	return p
}

func index[T any](p *prints, section *content.Section[T]) {
	for _, d := range section.All() {
		p.byID[content.IDOf(d)] = append(p.byID[content.IDOf(d)], d)
	}
}

func (p *prints) of(id content.ID) uint64 {
	p.lock.Lock()
	defer p.lock.Unlock()
	sum, known := p.whole[id]
	if !known {
		sum = p.closure(mention{ids: []content.ID{id}})
		p.whole[id] = sum
	}
	return sum
}

// ofPart is of for something that has no id.
func (p *prints) ofPart(part any) uint64 {
	p.lock.Lock()
	defer p.lock.Unlock()
	return p.closure(p.read(part))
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
