package waveset

import (
	"errors"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/maps"
)

// maxGroups is the most that a wave may have.
const maxGroups = 256

func groupPath(wave, group int) edit.Path { return edit.Path{"list", wave - 1, "groups", group} }

// groupOf returns a group whose enemies come about a tile and a half apart.
func groupOf(enemy *content.Enemy, count int) content.Group {
	const gap, tenth = 3 * maps.One / 2, maps.One / 10
	g := content.Group{Enemy: enemy.ID, Count: whole(count), Interval: content.Seconds(maps.One), HPScale: one}
	if !enemy.Boss {
		g.Interval = content.Seconds(max(3, min(20, gap.Div(max(tenth, enemy.Speed))/tenth)) * tenth)
	}
	return g
}

// NewGroup returns a group that suits a written wave: one that adds about a third to its health, or a boss that is a match for it.
func (s *Set) NewGroup(wave int, enemy *content.Enemy) content.Group {
	const share, most = 3, 12
	if enemy.Boss {
		groups := s.withBoss(s.List[:wave], enemy).Groups
		return groups[len(groups)-1]
	}
	each := max(1, enemy.HP.Mul(s.Scale(wave, enemy, maps.One)))
	return groupOf(enemy, max(1, min(most, (s.Waves[wave-1].Rest.HP/share).Div(each).Round())))
}

// AddGroup adds a group at the end of a written wave.
func (s *Set) AddGroup(wave int, g content.Group) error {
	return s.change("Add a group", groupPath(wave, len(s.Groups(wave))), func() error { return s.addGroup(wave, g) })
}

func (s *Set) addGroup(wave int, g content.Group) error {
	if len(s.Groups(wave)) >= maxGroups {
		return errors.New("the wave has as many groups as one may have")
	}
	return s.pack.Append(s.At("list", wave-1, "groups"), spellGroup(g))
}

// SetGroup changes a group. Only the fields that differ are written.
func (s *Set) SetGroup(name string, wave, group int, g content.Group) error {
	path, old := groupPath(wave, group), s.Groups(wave)[group]
	return s.change(name, path, func() (err error) {
		put := func(key string, changed, usual bool, value any) {
			if usual {
				value = nil
			}
			if changed && err == nil {
				err = s.put(value, append(path[:len(path):len(path)], key)...)
			}
		}
		put("enemy", g.Enemy != old.Enemy, false, g.Enemy)
		put("count", g.Count != old.Count, false, g.Count)
		put("interval", g.Interval != old.Interval, false, g.Interval)
		put("delay", g.Delay != old.Delay, g.Delay == 0, g.Delay)
		put("entry", g.Entry != old.Entry, g.Entry == 0, g.Entry)
		put("hp_scale", g.HPScale != old.HPScale, g.HPScale == one, g.HPScale)
		return err
	})
}

// RemoveGroup takes a group out of its wave.
func (s *Set) RemoveGroup(wave, group int) error {
	return s.change("Delete a group", groupPath(wave, group), func() error { return s.removeGroup(wave, group) })
}

func (s *Set) removeGroup(wave, group int) error {
	if len(s.Groups(wave)) == 1 {
		return errors.New("a wave needs a group; add another first, or delete the wave")
	}
	return s.pack.Remove(s.At(groupPath(wave, group)...))
}

// SendGroup moves a group to the end of another written wave.
func (s *Set) SendGroup(wave, group, to int) error {
	return s.change("Move a group", groupPath(to, len(s.Groups(to))), func() error {
		if err := s.addGroup(to, s.Groups(wave)[group]); err != nil {
			return err
		}
		return s.removeGroup(wave, group)
	})
}
