package jsonfile

// Keys is the set of keys that an object may have.
type Keys struct {
	list []string
	// index finds a key's position by its own spelling, and folded by any other.
	index, folded map[string]int
}

// NewKeys returns a set of keys.
func NewKeys(keys ...string) *Keys {
	k := &Keys{index: map[string]int{}, folded: map[string]int{}}
	for _, key := range keys {
		k.add(key)
	}
	return k
}

func (k *Keys) add(key string) {
	k.index[key], k.folded[Fold(key)] = len(k.list), len(k.list)
	k.list = append(k.list, key)
}

// Match returns the key for which a spelling stands.
func (k *Keys) Match(spelling string) (string, bool) {
	i, ok := k.index[spelling]
	if !ok {
		if i, ok = k.folded[Fold(spelling)]; !ok {
			return "", false
		}
	}
	return k.list[i], true
}

// CheckKeys respells an object's keys as the set has them, and drops "$schema".
// It reports and drops those that are unknown or repeated.
func (r *Reader) CheckKeys(n *Node, keys *Keys) {
	written := n.Members
	n.Members = n.Members[:0]
	var meant []Member
	for _, m := range written {
		if r.Full() {
			break
		}
		key, known := keys.Match(m.Key)
		switch {
		case known:
			m.Key = key
			r.keep(n, m, n.member(key))
		case Fold(m.Key) != "$schema":
			r.Errorf(m.Place, "unknown key %s%s", Quote(m.Key), OneOf(m.Key, keys.list))
			if nearest, ok := Nearest(m.Key, keys.list); ok {
				meant = append(meant, Member{Key: nearest, Place: m.Place, Value: &Node{Place: m.Place}})
			}
		}
	}
	// A misspelt key is not also a missing one.
	for _, m := range meant {
		if n.member(m.Key) == nil {
			n.Members = append(n.Members, m)
		}
	}
}

// keep adds a member to an object, unless an earlier one has its key.
func (r *Reader) keep(n *Node, m Member, earlier *Member) {
	if earlier == nil {
		n.Members = append(n.Members, m)
	} else {
		r.Errorf(m.Place, "duplicate key %s; the first is at %v", Quote(m.Key), earlier.Place)
	}
}
