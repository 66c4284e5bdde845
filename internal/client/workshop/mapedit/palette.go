package mapedit

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/format/pack"
	"crawler/maps"
)

const ownGroup = "This pack's"

// choice is one thing that a tool can place.
type choice struct {
	// id is a definition's, or a prop's picture.
	id                       content.ID
	name, description, group string
	picture                  content.Ref
	prop                     content.Prop
}

func (t *Tab) drawPalette(s *shell.Shell, room *gfx.Rect, choices []choice, current string, choose func(choice)) {
	const columns, gap = 4, 3
	if len(choices) > 0 && !slices.ContainsFunc(choices, func(c choice) bool { return string(c.id) == current }) {
		choose(choices[0])
	}
	search := strings.ToLower(t.search)
	choices = slices.DeleteFunc(slices.Clone(choices), func(c choice) bool { return !strings.Contains(strings.ToLower(c.name+" "+string(c.id)), search) })
	for len(choices) > 0 {
		count := slices.IndexFunc(choices, func(c choice) bool { return c.group != choices[0].group })
		if count < 0 {
			count = len(choices)
		}
		heading(s, room, choices[0].group)
		side := (room.W - (columns-1)*gap) / columns
		for i, c := range choices[:count] {
			r := room.Cell(i, columns, side, gap)
			if r.Bottom() < s.Bounds().Y || r.Y > s.Bounds().Bottom() {
				continue
			}
			if touch := s.Face(c.name, r, ui.Chosen.When(string(c.id) == current)); touch.Clicked {
				choose(c)
			} else if touch.Hot {
				s.Tip(gfx.R(room.X, r.Y, room.W+16, r.H), words.Card{Title: c.name, Description: c.description})
			}
			if t.tool == trapTool {
				s.Picture(words.Picture(c.picture), r.Inset(1, 1), gfx.White)
			} else {
				drawLarge(s, words.Picture(c.picture), r.Inset(4, 4))
			}
		}
		room.CutTop(gfx.GridHeight(count, columns, side, gap), 4)
		choices = choices[count:]
	}
}

// drawLarge fills a rectangle with a drawing that may be small in its frame, as many props are.
func drawLarge(s *shell.Shell, picture content.Ref, r gfx.Rect) {
	const maxZoom, shadow = 3, 0.08
	size := min(maxZoom*r.H, r.W/s.Width(picture), r.H/(s.Height(picture)+shadow))
	feet := gfx.V(r.Centre().X, r.Centre().Y+size*(s.Height(picture)-shadow)/2)
	s.Clip(r.Inset(-2, -2)).Sprite(gfx.Sprite{Ref: picture, At: feet, Anchor: gfx.Feet, Size: size, Tint: gfx.White})
}

// definitions lists a section's choices, the pack's own first. describe reports false for one that has not loaded yet.
func (t *Tab) definitions(section string, describe func(content.ID) (choice, bool)) (choices []choice) {
	for _, e := range t.desk.Pack.Definitions(section) {
		if c, known := describe(content.ID(e.ID)); known {
			if c.id = content.ID(e.ID); e.Own {
				c.group = ownGroup
			}
			choices = append(choices, c)
		}
	}
	return choices
}

// traps groups the shipped traps by where they go. Those that no shipped map has, most of which abilities leave behind, come last.
func (t *Tab) traps() []choice {
	const road, anywhere, lever, door, other = "In the road", "Anywhere", "With a lever", "Doors", "Others"
	placed := map[content.ID]bool{}
	for _, m := range t.desk.Base.Maps.All() {
		for _, trap := range m.Traps {
			placed[trap.Trap] = true
		}
		for _, id := range m.Kit {
			placed[id] = true
		}
	}
	choices := t.definitions("traps", func(id content.ID) (choice, bool) {
		trap := t.trapOf(id)
		if trap == nil {
			return choice{}, false
		}
		c := choice{name: trap.Name, description: trap.Description, picture: trap.Graphic, group: anywhere}
		switch {
		case trap.Blocks:
			c.group = door
		case trap.Lever:
			c.group = lever
		case !placed[id]:
			c.group = other
		case !trap.Suits(maps.Platform):
			c.group = road
		}
		return c, true
	})
	order := []string{ownGroup, road, anywhere, lever, door, other}
	slices.SortStableFunc(choices, func(a, b choice) int { return slices.Index(order, a.group) - slices.Index(order, b.group) })
	return choices
}

func (t *Tab) npcs() []choice {
	return t.definitions("npcs", func(id content.ID) (choice, bool) {
		npc := t.npcOf(id)
		if npc == nil {
			return choice{}, false
		}
		return choice{name: npc.Name, description: npc.Description, picture: npc.Graphic, group: "Shipped"}, true
	})
}

func dropChoices(choices []choice) (list []ui.Choice) {
	for _, c := range choices {
		list = append(list, ui.Choice{Value: string(c.id), Label: c.name, Picture: words.Picture(c.picture)})
	}
	return list
}

// propList is the props that were gathered for a theme in a library.
type propList struct {
	theme   *content.Theme
	choices []choice
}

// allProps lists the props of the map's theme, the pack's pictures that have no other use, and the props of every other theme and map, each with the light and size that it has there.
func (t *Tab) allProps() []choice {
	if t.props.theme == t.theme {
		return t.props.choices
	}
	t.props = propList{theme: t.theme}
	seen := map[content.Ref]bool{}
	add := func(group string, prop content.Prop) {
		if !seen[prop.Graphic] {
			name, _, _ := strings.Cut(path.Base(strings.ReplaceAll(string(prop.Graphic), ":", "/")), ".")
			name = strings.TrimSuffix(words.Sentence(strings.ReplaceAll(name, "_", " ")), ".")
			t.props.choices, seen[prop.Graphic] = append(t.props.choices, choice{id: content.ID(prop.Graphic), name: name, group: group, picture: prop.Graphic, prop: prop}), true
		}
	}
	for _, strewn := range t.theme.Scatter {
		add("This theme's", strewn.Prop)
	}
	var others []content.Prop
	for _, library := range [...]*content.Library{t.desk.Library, t.desk.Base} {
		for _, theme := range library.Themes.All() {
			for _, strewn := range theme.Scatter {
				others = append(others, strewn.Prop)
			}
		}
		for _, m := range library.Maps.All() {
			for _, placed := range m.Props {
				others = append(others, placed.Prop)
			}
		}
	}
	for _, ref := range t.ownPictures() {
		prop := content.Prop{Graphic: ref, Size: maps.One}
		if i := slices.IndexFunc(others, func(p content.Prop) bool { return p.Graphic == ref }); i >= 0 {
			prop = others[i]
		} else if slices.Contains(t.desk.Library.UsedAssets(), ref) {
			continue // It is the ground, a shot or a figure.
		}
		add(ownGroup, prop)
	}
	slices.SortStableFunc(others, func(a, b content.Prop) int { return cmp.Compare(a.Graphic, b.Graphic) })
	for _, prop := range others {
		add("Others", prop)
	}
	return t.props.choices
}

// ownPictures lists the PNG files in the pack's folder, those with "prop" in their path first.
func (t *Tab) ownPictures() (refs []content.Ref) {
	_ = fs.WalkDir(os.DirFS(t.desk.Pack.Dir()), ".", func(name string, entry fs.DirEntry, err error) error { // What cannot be read cannot be placed.
		if err == nil && name != "." && entry.IsDir() && pack.Hidden(name) {
			return fs.SkipDir
		} else if err == nil && strings.EqualFold(path.Ext(name), ".png") {
			refs = append(refs, content.Ref(t.desk.Pack.ID()+":"+name))
		}
		return nil
	})
	slices.SortStableFunc(refs, func(a, b content.Ref) int {
		return rank(strings.Contains(string(b), "prop")) - rank(strings.Contains(string(a), "prop"))
	})
	return refs
}
