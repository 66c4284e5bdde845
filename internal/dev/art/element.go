package main

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

// element is an SVG tag or, when it has no name, a run of text.
type element struct {
	name     string
	attrs    []xml.Attr
	text     string
	line     int
	children []*element
	part     *part // nil unless the tag is marked as moving
}

// parseElements returns the root tag. Raw tokens keep prefixes such as xlink:
// as written, at the price of matching the end tags here.
func parseElements(source []byte) (*element, error) {
	decoder := xml.NewDecoder(bytes.NewReader(source))
	document := &element{}
	open := []*element{document}
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		parent := open[len(open)-1]
		line, _ := decoder.InputPos()
		switch token := token.(type) {
		case xml.StartElement:
			child := &element{name: qualified(token.Name), attrs: token.Attr, line: line}
			parent.children = append(parent.children, child)
			open = append(open, child)
		case xml.EndElement:
			if parent.name != qualified(token.Name) {
				return nil, fmt.Errorf("line %d: unexpected </%s>", line, qualified(token.Name))
			}
			open = open[:len(open)-1]
		case xml.CharData:
			if parent != document && len(bytes.TrimSpace(token)) > 0 {
				parent.children = append(parent.children, &element{text: string(token)})
			}
		}
	}
	if last := open[len(open)-1]; last != document {
		return nil, fmt.Errorf("line %d: <%s> is never closed", last.line, last.name)
	}
	if len(document.children) != 1 || document.children[0].name != "svg" {
		return nil, errors.New("expected one <svg> element")
	}
	return document.children[0], nil
}

func qualified(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}

func (e *element) attr(name string) string {
	for _, a := range e.attrs {
		if qualified(a.Name) == name {
			return a.Value
		}
	}
	return ""
}

// aims reports whether e is, or holds, a tower's aiming head.
func (e *element) aims() bool {
	if e.isAim() {
		return true
	}
	for _, child := range e.children {
		if child.aims() {
			return true
		}
	}
	return false
}

func (e *element) isAim() bool { return e.part != nil && e.part.role == roleAim }

// defines reports whether e paints nothing itself but may be referred to.
func (e *element) defines() bool {
	switch e.name {
	case "defs", "style", "linearGradient", "radialGradient", "clipPath", "mask", "filter", "pattern", "symbol":
		return true
	}
	return false
}

func (e *element) writeStart(out *strings.Builder) {
	out.WriteString("<" + e.name)
	for _, a := range e.attrs {
		out.WriteString(" " + qualified(a.Name) + `="` + escape(a.Value) + `"`)
	}
	out.WriteString(">")
}

func escape(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", `"`, "&quot;").Replace(text)
}
