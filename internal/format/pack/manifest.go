package pack

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"crawler/internal/format/jsonfile"
)

// The most letters in a manifest's texts.
const (
	MaxVersion     = 40
	MaxAuthor      = 160
	MaxDescription = 1000
)

// Manifest says what a pack is.
type Manifest struct {
	Format      int    `json:"format" min:"1"`
	ID          string `json:"id" need:"yes"`
	Name        string `json:"name"`
	Version     string `json:"version"`
	Author      string `json:"author"`
	Description string `json:"description"`
	// Base is false for a game of its own, from which the bottom pack's things are absent unless it refers to them.
	Base bool `json:"base" default:"true"`
	// Requires lists the ids of the packs that must be under it.
	Requires []string `json:"requires" max:"64"`
}

var manifestShape = sync.OnceValue(func() *jsonfile.Shape { return jsonfile.Describe(reflect.TypeFor[Manifest](), nil) })

// ManifestShape returns the shape of the manifest's keys.
func ManifestShape() *jsonfile.Shape { return manifestShape() }

// Manifest returns as much of the manifest as is sound, and reports nothing. Call it before the pack is stacked.
func (s *Source) Manifest() Manifest {
	return peek(NewStack(jsonfile.NewReader(), nil).parse(s, s.manifest))
}

// peek decodes the manifest in a file as parsed, which may be nil, and leaves that unchecked.
func peek(root *jsonfile.Node) Manifest {
	if root == nil {
		return Manifest{Base: true}
	}
	scratch, head := NewStack(jsonfile.NewReader(), nil), &jsonfile.Node{Place: root.Place, Kind: jsonfile.Object}
	for _, m := range root.Members {
		if key, known := scratch.keys.Match(m.Key); known && ManifestShape().Field(key) != nil && head.Get(key) == nil && m.Value.Kind != jsonfile.Null {
			m.Key, m.Value = key, m.Value.Clone()
			head.Members = append(head.Members, m)
		}
	}
	m, _ := scratch.decodeManifest(head)
	return m
}

// decodeManifest checks and decodes the manifest's keys in a file whose keys are respelled.
func (s *Stack) decodeManifest(root *jsonfile.Node) (m Manifest, head *jsonfile.Node) {
	head = &jsonfile.Node{Place: root.Place, Kind: jsonfile.Object}
	head.Members = slices.DeleteFunc(slices.Clone(root.Members), func(m jsonfile.Member) bool { return ManifestShape().Field(m.Key) == nil })
	if version := head.Get("version"); version != nil && version.Kind == jsonfile.Number {
		version.Kind = jsonfile.String // as written, so that 1.10 is not 1.1
	}
	s.reader.Check(head, ManifestShape(), "the manifest")
	for key, most := range map[string]int{"version": MaxVersion, "author": MaxAuthor, "description": MaxDescription} {
		switch text := head.Get(key); {
		case text == nil:
		case utf8.RuneCountInString(text.Text) > most:
			s.reader.Refuse(text, "a pack's %s can have at most %d letters", key, most)
		case key != "description" && strings.ContainsAny(text.Text, "\n\t"):
			s.reader.Refuse(text, "a pack's %s must be one line, with no tabs", key)
		}
	}
	s.reader.Fill(head, ManifestShape(), &m)
	return m, head
}

// readManifest returns a new layer. Its id is empty if the pack has none that is sound.
func (s *Stack) readManifest(root *jsonfile.Node) *layer {
	pack := &layer{Manifest: Manifest{Base: true}, index: len(s.layers), before: len(s.bulk)}
	if root == nil {
		return pack
	}
	s.reader.CheckKeys(root, s.keys)
	var head *jsonfile.Node
	pack.Manifest, head = s.decodeManifest(root)
	switch id, _ := head.Find(idKey); {
	case !s.CheckName(id, "an id"):
		pack.ID = ""
	case strings.ContainsAny(pack.ID, `:/\`):
		s.reader.Refuse(id, `a pack's id cannot hold : / or \`)
		pack.ID = ""
	case s.Assets[pack.ID] != nil:
		s.reader.Warnf(id.Place, "an earlier pack has the id %s too; where both have a file, this one's is used", jsonfile.Quote(pack.ID))
	}
	if !pack.Base {
		pack.alone, s.game = true, head.Get("base")
	}
	if requires := head.Get("requires"); requires != nil {
		for _, id := range requires.Items {
			s.require(pack, id)
		}
	}
	return pack
}

// require ties a pack to one that must be under it by now.
func (s *Stack) require(pack *layer, id *jsonfile.Node) {
	if !s.CheckName(id, "a pack's id") {
		return
	}
	for _, under := range s.byID[id.Text] {
		pack.needs.SetBit(pack.needs.Or(&pack.needs, &under.needs), under.index, 1)
		pack.alone = pack.alone || under.alone
	}
	if s.byID[id.Text] != nil || s.reader.Full() {
		return
	}
	if way := s.wayTo(pack.ID, id.Text, map[string]bool{}); way != nil {
		s.reader.Errorf(id.Place, `a cycle of "requires": %s`, Chain(append([]string{pack.ID}, way...)))
	} else if _, given := s.awaited[id.Text]; !given && !s.lost && !s.unread[id.Text] {
		s.reader.Errorf(id.Place, "the pack %s requires the pack %s, which is not loaded%s", jsonfile.Quote(pack.ID), jsonfile.Quote(id.Text),
			s.hint(id.Text, slices.Sorted(maps.Keys(s.awaited)), pack.ID))
	}
	s.missing = true
}

// requires reports whether a pack requires one with some id, itself or through others.
func (s *Stack) requires(pack *layer, id string) bool {
	return slices.ContainsFunc(s.byID[id], func(under *layer) bool { return pack.needs.Bit(under.index) == 1 })
}

// wayTo returns the ids by which one pack requires another, both included, or nil.
func (s *Stack) wayTo(goal, from string, seen map[string]bool) []string {
	if from == goal {
		return []string{from}
	}
	if seen[from] {
		return nil
	}
	seen[from] = true
	for _, next := range s.awaited[from].Requires {
		if way := s.wayTo(goal, next, seen); way != nil {
			return append([]string{from}, way...)
		}
	}
	return nil
}

// Order returns the indexes of some packs in the order in which they are stacked: as given, except
// that one which is required moves down to just under the first that requires it.
func Order(manifests []Manifest) (order []int) {
	seen, byID := make([]bool, len(manifests)), map[string][]int{}
	for i, m := range manifests {
		byID[m.ID] = append(byID[m.ID], i)
	}
	var place func(i int)
	place = func(i int) {
		seen[i] = true
		var required []int
		for _, id := range manifests[i].Requires {
			required = append(required, byID[id]...)
		}
		slices.Sort(required)
		for _, j := range required {
			if !seen[j] {
				place(j)
			}
		}
		order = append(order, i)
	}
	for i := range manifests {
		if !seen[i] {
			place(i)
		}
	}
	return order
}

// Manifests lists those of the packs, from the bottom up.
func (s *Stack) Manifests() (all []Manifest) {
	for _, pack := range s.layers {
		all = append(all, pack.Manifest)
	}
	return all
}

func (s *Stack) refuseManifest(root *jsonfile.Node) {
	for _, m := range root.Members {
		if m.Key != formatKey && ManifestShape().Field(m.Key) != nil && m.Value.Sound() {
			s.reader.Errorf(m.Place, `%q belongs in %s; a definition goes in a section's list, such as "enemies": [ ]`, m.Key, manifestName)
		}
	}
}

// refuseSecondCopy keeps two copies of one pack, such as an installed one and its author's folder, from both multiplying a number.
func (s *Stack) refuseSecondCopy(pack *layer, manifest *jsonfile.Node) {
	twin := func(other *layer) bool { return other != pack && other.relative }
	if pack.relative && pack.ID != "" && slices.ContainsFunc(s.byID[pack.ID], twin) {
		id, _ := manifest.Find(idKey)
		s.reader.Errorf(id.Place, "the pack %s is loaded twice, so its patches and relative numbers would count twice; leave one copy out, or give it another id", jsonfile.Quote(pack.ID))
	}
}
