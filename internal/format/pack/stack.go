package pack

import (
	"cmp"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"crawler/internal/format/jsonfile"
)

// Format is the version of the pack format.
const Format = 1

// MaxPacks is the most that can be laid on the bottom pack at once.
const MaxPacks = 1000

// The keys that the stack itself reads.
const (
	formatKey  = "format"
	idKey      = "id"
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
	// Stays keeps the bottom pack's definitions in a game that stands alone.
	Stays bool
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

// Columns lists those of a shape from [Describe], but for the two keys that it adds.
func Columns(shape *jsonfile.Shape) []jsonfile.Column {
	return slices.DeleteFunc(shape.Columns(), func(c jsonfile.Column) bool { return c.Path == extendsKey || c.Path == textKey })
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
	// Names lists the definitions that a resolved one refers to. A game that stands alone needs it.
	Names func(*Section, *jsonfile.Node) []Name
	// Condition compiles the "if" of a patch, and returns nil once it has reported a mistake. Patches need it.
	Condition func(*Section, *jsonfile.Node) func(definition *jsonfile.Node) bool

	reader  *jsonfile.Reader
	layers  []*layer
	bottom  *layer
	byID    map[string][]*layer
	shelves []*shelf
	keys    *jsonfile.Keys
	sources []*Source
	// listings holds the folders that VerifyAsset has read.
	listings map[folderKey]map[string]string
	// written holds every definition of every pack, in the order read.
	written []*entry
	// bulk holds the entries of every "patches", in the order read.
	bulk []*entry
	// patched holds the place of each value that one of them sets.
	patched map[jsonfile.Place]bool
	// game is the "base": false of the last pack that has one.
	game *jsonfile.Node
	// awaited holds the manifests of the packs that AddPaths is adding, by id.
	awaited map[string]Manifest
	// unread holds the strings in files that could not be parsed. An id among them is
	// not called unknown, and no id is once a whole file or pack is lost.
	unread map[string]bool
	lost   bool
	// missing is set once a pack has been added without one that it requires, which has been reported.
	missing bool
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
	// bulk holds those of the stack's that are for this section.
	bulk []*entry
}

// layer is one pack on the stack.
type layer struct {
	Manifest
	definitions int
	// alone is set for a game of its own, and for a pack that requires one.
	alone bool
	// index is its place on the stack, and needs has a bit for that of each pack that it requires, itself or through others.
	index int
	needs big.Int
	// before is how many of the stack's bulk come from earlier packs.
	before int
	// relative is set if it has patches or relative numbers, which count again each time that it is loaded.
	relative bool
}

// NewStack returns an empty stack that reports to a reader.
func NewStack(reader *jsonfile.Reader, sections []*Section) *Stack {
	reader.Edits = true
	s := &Stack{Assets: Assets{}, Moved: map[Name]string{}, MaxDefinitions: maxDefinitions, reader: reader, unread: map[string]bool{},
		listings: map[folderKey]map[string]string{}, patched: map[jsonfile.Place]bool{}, byID: map[string][]*layer{}}
	var keys []string
	for _, field := range ManifestShape().Fields {
		keys = append(keys, field.Key)
	}
	for _, section := range sections {
		s.shelves = append(s.shelves, &shelf{Section: section, top: map[string]*entry{}})
		keys = append(keys, section.Name)
	}
	s.keys = jsonfile.NewKeys(append(keys, PatchesKey)...)
	return s
}

func (s *Stack) shelf(name string) *shelf {
	if i := slices.IndexFunc(s.shelves, func(sh *shelf) bool { return sh.Name == name }); i >= 0 {
		return s.shelves[i]
	}
	return nil
}

// HasRoom reports whether some packs are within MaxPacks, and refuses them if not. Ask it before any work is done.
func (s *Stack) HasRoom(paths []string) bool {
	if len(paths) > MaxPacks {
		s.reader.Errorf(jsonfile.WholeFile(paths[MaxPacks]), "there are %d packs to load, and the limit is %d", len(paths), MaxPacks)
	}
	return len(paths) <= MaxPacks
}

// AddPaths lays on top the packs that open, which is [Open] or the like, finds at some paths. Each goes on after those that it requires.
func (s *Stack) AddPaths(open func(string) (*Source, error), paths ...string) {
	sources, faults, manifests := make([]*Source, len(paths)), make([]error, len(paths)), make([]Manifest, len(paths))
	roots := make([]*jsonfile.Node, len(paths))
	s.awaited = map[string]Manifest{}
	for i, path := range paths {
		if sources[i], faults[i] = open(path); faults[i] != nil {
			s.lost = true
		} else {
			roots[i] = s.parse(sources[i], sources[i].manifest)
			manifests[i] = peek(roots[i])
			s.awaited[manifests[i].ID] = manifests[i]
		}
	}
	for _, i := range Order(manifests) {
		if faults[i] != nil {
			s.reader.Errorf(jsonfile.WholeFile(paths[i]), "cannot read the pack: %v", faults[i])
		} else {
			s.reader.Requeue(sources[i].labelOf(sources[i].manifest), roots[i])
			s.add(sources[i], roots[i])
		}
	}
}

// Add lays a pack on top.
func (s *Stack) Add(source *Source) { s.add(source, s.parse(source, source.manifest)) }

// add takes the file that holds the pack's manifest as parsed, or nil.
func (s *Stack) add(source *Source, first *jsonfile.Node) {
	if first != nil && !s.knownFormat(first) {
		s.lost = true
		return
	}
	pack := s.readManifest(first)
	s.layers, s.bottom = append(s.layers, pack), cmp.Or(s.bottom, pack)
	s.Assets[pack.ID], s.byID[pack.ID] = append(s.Assets[pack.ID], source), append(s.byID[pack.ID], pack)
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
	s.refuseSecondCopy(pack, first)
}

// parse returns the object that a file holds, or nil.
func (s *Stack) parse(source *Source, name string) *jsonfile.Node {
	label, data := source.labelOf(name), source.text
	if data == nil {
		var err error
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
		s.reader.Check(m.Value, ManifestShape().Field(formatKey).Shape, strconv.Quote(formatKey))
		if m.Value.Kind == jsonfile.Number && m.Value.Text != strconv.Itoa(Format) {
			s.lost = true
			s.reader.Refuse(m.Value, "format %s is newer than this version of Crawler, which reads format %d", m.Value.Text, Format)
			return false
		}
		break // any other is a duplicate key
	}
	return true
}

func (s *Stack) readSections(pack *layer, root *jsonfile.Node) {
	if root == nil {
		return
	}
	for _, m := range root.Members {
		sh := s.shelf(m.Key)
		if sh == nil && m.Key != PatchesKey || m.Value.Kind == jsonfile.Null {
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
			if sh == nil {
				s.definePatch(pack, node)
			} else {
				s.define(sh, pack, node)
			}
			pack.relative = pack.relative || sh == nil || node.HoldsRelative()
		}
	}
}
