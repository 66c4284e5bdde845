package edit

import (
	"fmt"
	"slices"

	"crawler/internal/format/jsonfile"
)

// Set gives a place a value: a Go value, [JSON] or a *jsonfile.Node. Only the parts that differ are written anew.
//
// Objects that are missing on the way are made. A definition of an earlier pack is overridden first,
// and an index into a list that is inherited, or written as "add" and "remove", copies that list first.
func (p *Pack) Set(at Place, value any) error {
	n, err := nodeFor(value)
	if err != nil {
		return fmt.Errorf("cannot set %v: %w", at, err)
	}
	last := len(at.Path) - 1
	switch {
	case equal(p.Written(at), n), p.Written(at) == nil && equal(p.Get(at), n):
		return nil
	case last < 0 && n.Kind != jsonfile.Object:
		return fmt.Errorf("cannot set %v: it must be an object", at)
	case last < 0:
		return p.change("Set", at, 0, func(c cursor) error { c.set(n); return nil })
	}
	return p.change("Set", at, last, func(c cursor) error {
		if key, ok := at.Path[last].(string); ok {
			c.setKey(key, n)
			return nil
		}
		i, err := index(at.Path[last], c.length())
		if err == nil {
			c.child(i).set(n)
		}
		return err
	})
}

// Remove takes an entry out of a list, or a key out of an object, which then inherits it or has its default.
func (p *Pack) Remove(at Place) error {
	last := len(at.Path) - 1
	if last < 0 {
		return p.Delete(at.Section, at.ID)
	}
	key, isKey := at.Path[last].(string)
	if isKey && p.Written(at) == nil && (p.Get(at) == nil || !slices.ContainsFunc(at.Path, isIndex)) {
		return nil
	}
	return p.change("Remove", at, last, func(c cursor) error {
		if isKey {
			c.setKey(key, nil)
			return nil
		}
		i, err := index(at.Path[last], c.length())
		if err == nil {
			c.remove(i)
		}
		return err
	})
}

// Insert adds a value to a list. The place ends in the index that it is to have.
func (p *Pack) Insert(at Place, value any) error {
	n, err := nodeFor(value)
	if err != nil {
		return fmt.Errorf("cannot add %v: %w", at, err)
	}
	return p.changeList("Add", at, 1, func(list cursor, i int) error { list.insert(i, "", n); return nil })
}

// Append adds a value to the end of a list.
func (p *Pack) Append(list Place, value any) error {
	n := p.Written(list)
	if n == nil || n.Kind != jsonfile.List {
		n = p.Get(list)
	}
	if n == nil {
		return p.Insert(list.In(0), value)
	}
	return p.Insert(list.In(len(n.Items)), value)
}

// Move gives an entry of a list another index. Its comments go with it.
func (p *Pack) Move(at Place, to int) error {
	return p.changeList("Move", at, 0, func(list cursor, from int) error {
		_, err := index(to, list.length())
		if err == nil && from != to {
			move(list.list(), from, to)
		}
		return err
	})
}

func isIndex(step any) bool {
	_, ok := step.(int)
	return ok
}

func index(step any, length int) (int, error) {
	if i, ok := step.(int); ok && i >= 0 && i < length {
		return i, nil
	}
	return 0, fmt.Errorf("there is no entry %v", step)
}

// changeList is change for a place that ends in an index, which may lie beyond the list's end by so many.
func (p *Pack) changeList(verb string, at Place, beyond int, do func(list cursor, i int) error) error {
	last := len(at.Path) - 1
	if last < 0 || !isIndex(at.Path[last]) {
		return fmt.Errorf("%v is not in a list", at)
	}
	return p.change(verb, at, last, func(list cursor) error {
		i, err := index(at.Path[last], list.length()+beyond)
		if err != nil {
			return err
		}
		return do(list, i)
	})
}

// change follows the first steps of a place, and calls do with what it finds there, which suits the step that comes next.
func (p *Pack) change(verb string, at Place, steps int, do func(cursor) error) error {
	what := at.ID
	for _, step := range at.Path {
		if key, ok := step.(string); ok {
			what = key
		}
	}
	err := p.Do(verb+" "+what, at, func() error {
		if err := p.Override(at.Section, at.ID); err != nil {
			return err
		}
		h := p.look().homes[name{at.Section, at.ID}]
		return p.changeFile(h.file, func(root cursor) (err error) {
			c := h.in(root, at.Section)
			if len(at.Path) > 0 && isIndex(at.Path[0]) {
				return fmt.Errorf("%v is not a list", at.Upto(0))
			}
			for i := 0; i < steps && err == nil; i++ {
				c, err = p.descend(c, at.Upto(i+1), isIndex(at.Path[i+1]))
			}
			if err != nil {
				return err
			}
			return do(c)
		})
	})
	if err != nil {
		return fmt.Errorf("cannot change %v: %w", at, err)
	}
	return nil
}

// descend takes the last step to a place, and sees to it that the pack writes a list or an object there.
func (p *Pack) descend(from cursor, to Place, list bool) (cursor, error) {
	var c cursor
	key, isKey := to.Path[len(to.Path)-1].(string)
	if isKey {
		c = from.at(key)
	} else if i, err := index(to.Path[len(to.Path)-1], from.length()); err != nil {
		return c, err
	} else {
		c = from.child(i)
	}
	fresh := &jsonfile.Node{Kind: jsonfile.Object}
	switch absent, inherited := c.kind() == 0 || c.kind() == 'n', p.Get(to); {
	case list && c.kind() == '[', !list && c.kind() == '{':
		return c, nil
	case !isKey || !absent && (!list || c.kind() != '{'):
		return c, fmt.Errorf("%v is not %s", to, map[bool]string{true: "a list", false: "an object"}[list])
	case list && inherited != nil && (inherited.Kind != jsonfile.List || !inherited.Sound()):
		return c, fmt.Errorf("%v is not a list, or has a mistake in it", to)
	case list && inherited != nil:
		fresh = inherited
	case list:
		fresh.Kind = jsonfile.List
	}
	from.setKey(key, fresh)
	return from.at(key), nil
}

// changeFile must be called within a step.
func (p *Pack) changeFile(name string, change func(root cursor) error) error {
	old := p.files[name]
	if old == nil {
		return fmt.Errorf("%s cannot be read", name)
	} else if !old.sound() {
		return fmt.Errorf("mend %s in a text editor first (%w)", name, old.mistake)
	}
	f, err := old.changed(change)
	if err == nil && f != old {
		p.become(p.files.with(name, f))
	}
	return err
}
