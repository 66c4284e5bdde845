package jsonfile

// Rewrite replaces each string of a checked value, formulas and the keys of maps among them, with what change makes of it.
func (s *Shape) Rewrite(n *Node, change func(f *Field, text string) string) {
	s.rewrite(n, nil, change)
}

func (s *Shape) rewrite(n *Node, f *Field, change func(*Field, string) string) {
	switch {
	case n.Kind == String && (s.form == textForm || s.form == formulaForm || s.orID):
		n.Text = change(f, n.Text)
	case s.form == listForm:
		for _, item := range n.Items {
			s.elem.rewrite(item, f, change)
		}
		for _, m := range n.Members {
			s.ofEdit(m.Key).rewrite(m.Value, f, change)
		}
	case s.form == mapForm && s.key.form == textForm:
		for i := range n.Members {
			n.Members[i].Key = change(f, n.Members[i].Key)
		}
	case s.form == structForm:
		for _, m := range n.Members {
			field := s.Field(m.Key)
			field.Shape.rewrite(m.Value, field, change)
		}
	}
}

// IsFormula reports whether a string of this shape is a formula.
func (s *Shape) IsFormula() bool { return s.form == formulaForm }
