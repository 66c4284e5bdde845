package jsonfile

// Form is how a value is written, for a program that offers a way to fill it in.
type Form uint8

// The forms.
const (
	AnyForm     = Form(opaqueForm)
	BoolForm    = Form(boolForm)
	WholeForm   = Form(wholeForm)
	DecimalForm = Form(decimalForm)
	TextForm    = Form(textForm)
	EnumForm    = Form(enumForm)
	TileForm    = Form(tileForm)
	ListForm    = Form(listForm)
	StructForm  = Form(structForm)
	MapForm     = Form(mapForm)
	FormulaForm = Form(formulaForm)
)

// Form returns how values of the shape are written.
func (s *Shape) Form() Form { return Form(s.form) }

// PlainForm returns the form of a formula that is only a value.
func (s *Shape) PlainForm() Form { return Form(s.plain) }

// Key returns the shape of a map's keys.
func (s *Shape) Key() *Shape { return s.key }

// Elem returns the shape of what a list, a tile or a map holds, or nil.
func (s *Shape) Elem() *Shape { return s.elem }

// TakesID reports whether an id may stand in the place of the struct.
func (s *Shape) TakesID() bool { return s.orID }

// Default returns the value that stands when the field is absent or null, or nil if that is its type's zero.
func (f *Field) Default() *Node { return f.fallback }

// Optional reports whether the field, when absent, is nothing at all and not a zero or a struct of defaults.
func (f *Field) Optional() bool { return f.pointer }

// Clone returns a copy that shares no value with the node.
func (n *Node) Clone() *Node {
	clone := *n
	clone.Items, clone.Members = nil, nil
	for _, item := range n.Items {
		clone.Items = append(clone.Items, item.Clone())
	}
	for _, m := range n.Members {
		m.Value = m.Value.Clone()
		clone.Members = append(clone.Members, m)
	}
	return &clone
}
