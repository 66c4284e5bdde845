package pack

import (
	"cmp"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"crawler/internal/format/jsonfile"
)

// Format is the version of the pack format.
const Format = 1

// The keys that the stack itself reads.
const (
	formatKey  = "format"
	idKey      = "id"
	nameKey    = "name"
	extendsKey = "extends"
	textKey    = "text"
)

// Section describes one kind of definition.
type Section struct {
	// Name is its key in a file, and Noun names one definition in messages.
	Name, Noun string
	// Parents lists the more general sections that its definitions may extend.
	Parents []string
	// SharesIDs names the section, if any, that cannot have an id that this one has.
	SharesIDs string
	// Shape is that of a definition. It comes from [Describe].
	Shape *jsonfile.Shape
}

// Describe returns the shape of a definition: that of its type, "extends", and "text",
// under which `crawler show` gives a definition's sentences, and which loading ignores.
func Describe(t reflect.Type, refine func(*jsonfile.Shape)) *jsonfile.Shape {
	shape := jsonfile.Describe(t, refine)
	shape.Add(&jsonfile.Field{Key: extendsKey, Shape: jsonfile.Describe(reflect.TypeFor[string](), nil)})
	shape.Add(&jsonfile.Field{Key: textKey, Shape: jsonfile.Describe(reflect.TypeFor[any](), nil)})
	return shape
}

// Stack is packs laid one over another. Add them in order, then Resolve.
type Stack struct {
	// Assets holds the files of the packs.
	Assets Assets
	// MaxDefinitions is the most that one pack may have.
	MaxDefinitions int
	// Yields, unless nil, reports whether a definition of the bottom pack moves aside for a later one with its id, which would else replace it.
	Yields func(section, id string) bool
	// Moved holds the new id of each that has, by its first.
	Moved map[Name]string

	reader   *jsonfile.Reader
	bottom   *layer
	shelves  []*shelf
	keys     *jsonfile.Keys
	manifest *jsonfile.Shape
	sources  []*Source
	// listings holds the folders that VerifyAsset has read.
	listings map[folderKey]map[string]string
	// written holds every definition of every pack, in the order read.
	written []*entry
	// unread holds the strings in files that could not be parsed. An id among them is
	// not called unknown, and no id is once a whole file or pack is lost.
	unread map[string]bool
	lost   bool
	// compared counts the ids that hints have looked through.
	compared int
	// overworked is set once the limit on inheritance has been reported.
	overworked bool
}

// shelf is a section with its definitions.
type shelf struct {
	*Section
	ids []string
	// top holds the last word on each id.
	top map[string]*entry
}

// layer is one pack on the stack.
type layer struct {
	id          string
	definitions int
}

type manifest struct {
	Format int    `json:"format" min:"1"`
	ID     string `json:"id" need:"yes"`
	Name   string `json:"name"`
}

// NewStack returns an empty stack that reports to a reader.
func NewStack(reader *jsonfile.Reader, sections []*Section) *Stack {
	reader.Edits = true
	s := &Stack{Assets: Assets{}, Moved: map[Name]string{}, MaxDefinitions: maxDefinitions, reader: reader, unread: map[string]bool{},
		listings: map[folderKey]map[string]string{},
		manifest: jsonfile.Describe(reflect.TypeFor[manifest](), nil)}
	keys := []string{formatKey, idKey, nameKey}
	for _, section := range sections {
		s.shelves = append(s.shelves, &shelf{Section: section, top: map[string]*entry{}})
		keys = append(keys, section.Name)
	}
	s.keys = jsonfile.NewKeys(keys...)
	return s
}

func (s *Stack) shelf(name string) *shelf {
	if i := slices.IndexFunc(s.shelves, func(sh *shelf) bool { return sh.Name == name }); i >= 0 {
		return s.shelves[i]
	}
	return nil
}

// AddPath lays on top the pack that open, which is [Open] or the like, finds at a path.
func (s *Stack) AddPath(path string, open func(string) (*Source, error)) {
	source, err := open(path)
	if err != nil {
		s.lost = true
		s.reader.Errorf(jsonfile.WholeFile(path), "cannot read the pack: %v", err)
		return
	}
	s.Add(source)
}

// Add lays a pack on top.
func (s *Stack) Add(source *Source) {
	first := s.parse(source, source.manifest)
	if first != nil && !s.knownFormat(first) {
		s.lost = true
		return
	}
	pack := &layer{id: s.readManifest(first)}
	s.bottom = cmp.Or(s.bottom, pack)
	s.Assets[pack.id] = append(s.Assets[pack.id], source)
	s.sources = append(s.sources, source)
	if source.text != nil {
		source.text = nil // the source lives as long as its assets do
		s.readSections(pack, first)
	}
	for _, name := range filter(source.names, IsDocument) {
		if name == source.manifest {
			s.readSections(pack, first)
		} else if root := s.parse(source, name); root != nil && s.knownFormat(root) {
			s.reader.CheckKeys(root, s.keys)
			s.refuseManifest(root)
			s.readSections(pack, root)
		}
	}
}

// parse returns the object that a file holds, or nil.
func (s *Stack) parse(source *Source, name string) *jsonfile.Node {
	label, data := source.label, source.text
	if data == nil {
		var err error
		label = filepath.Join(source.label, name)
		if data, err = source.read(name); err != nil {
			s.lost = true
			s.reader.Errorf(jsonfile.StartOf(label), "%v", err)
			return nil
		}
	}
	root := s.reader.Parse(label, data)
	if root != nil && s.reader.Expect(root, jsonfile.Object, "a pack's file") {
		return root
	}
	for word := range strings.SplitSeq(jsonfile.Text(data), `"`) {
		if s.lost = s.lost || len(s.unread) > 10*maxDefinitions; s.lost {
			break
		}
		s.unread[word] = true
	}
	return nil
}

// knownFormat is asked before all else, since the rest of a newer file would only give noise.
func (s *Stack) knownFormat(root *jsonfile.Node) bool {
	for _, m := range root.Members {
		if jsonfile.Fold(m.Key) != formatKey || m.Value.Kind == jsonfile.Null {
			continue
		}
		s.reader.Check(m.Value, s.manifest.Field(formatKey).Shape, strconv.Quote(formatKey))
		if m.Value.Sound() && m.Value.Text != strconv.Itoa(Format) {
			s.lost = true
			s.reader.Refuse(m.Value, "format %s is newer than this version of Crawler, which reads format %d", m.Value.Text, Format)
			return false
		}
		break // any other is a duplicate key
	}
	return true
}

// readManifest returns the pack's id, or nothing if it has none that is sound.
func (s *Stack) readManifest(root *jsonfile.Node) string {
	if root == nil {
		return ""
	}
	s.reader.CheckKeys(root, s.keys)
	head := *root
	head.Members = slices.DeleteFunc(slices.Clone(root.Members), func(m jsonfile.Member) bool { return s.manifest.Field(m.Key) == nil })
	var m manifest
	s.reader.Check(&head, s.manifest, "the manifest")
	s.reader.Fill(&head, s.manifest, &m)
	id, _ := head.Find(idKey)
	switch {
	case !s.CheckName(id, "an id"):
		return ""
	case strings.ContainsAny(m.ID, `:/\`):
		s.reader.Refuse(id, `a pack's id cannot hold : / or \`)
		return ""
	case s.Assets[m.ID] != nil:
		s.reader.Warnf(id.Place, "an earlier pack has the id %s too; where both have a file, this one's is used", jsonfile.Quote(m.ID))
	}
	return m.ID
}

func (s *Stack) refuseManifest(root *jsonfile.Node) {
	for _, m := range root.Members {
		if (m.Key == idKey || m.Key == nameKey) && m.Value.Sound() {
			s.reader.Errorf(m.Place, `%q belongs in %s; a definition goes in a section's list, such as "enemies": [ ]`, m.Key, manifestName)
		}
	}
}

func (s *Stack) readSections(pack *layer, root *jsonfile.Node) {
	if root == nil {
		return
	}
	for _, m := range root.Members {
		sh := s.shelf(m.Key)
		if sh == nil || m.Value.Kind == jsonfile.Null {
			continue
		}
		if !s.reader.Expect(m.Value, jsonfile.List, strconv.Quote(m.Key)) {
			s.lost = true
		}
		for _, node := range m.Value.Items {
			if pack.definitions++; pack.definitions > s.MaxDefinitions {
				if pack.definitions == s.MaxDefinitions+1 {
					s.reader.Errorf(node.Place, "the pack has more definitions than the limit of %d", s.MaxDefinitions)
				}
				s.lost = true
				return
			}
			s.define(sh, pack, node)
		}
	}
}
