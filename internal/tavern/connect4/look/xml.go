package look

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"crawler/internal/format/jsonfile"
)

// maxXMLBytes is hundreds of times a file that gives every setting.
const maxXMLBytes = 1 << 20

// attribute finds a name and its value's opening quote in a well-formed tag, since encoding/xml keeps no places.
var attribute = regexp.MustCompile(`([^\s="']+)\s*=\s*("[^"]*"|'[^']*')`)

// parse reads a settings file in either syntax. It reports a mistake of syntax and returns nil.
func parse(r *jsonfile.Reader, name string, data []byte, shape *jsonfile.Shape) *jsonfile.Node {
	text := jsonfile.Text(data)
	// Parse also says what is wrong with a file that is not text.
	if !strings.HasPrefix(strings.TrimSpace(text), "<") || !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return r.Parse(name, data)
	}
	root := parseXML(r, name, text)
	// The groups need no element around them, but an XML editor wants one, and it may have any name.
	if root != nil && len(root.Members) == 1 && fieldFor(shape, root.Members[0].Key) == nil {
		for _, inner := range root.Members[0].Value.Members {
			if fieldFor(shape, inner.Key) != nil {
				return root.Members[0].Value
			}
		}
	}
	return root
}

// parseXML makes an object of each element, with its attributes and the elements within it as keys.
func parseXML(r *jsonfile.Reader, name, text string) *jsonfile.Node {
	at := jsonfile.Places(name, text)
	if len(text) > maxXMLBytes {
		r.Errorf(at(0), "the file is larger than the limit of %d MiB for XML", maxXMLBytes>>20)
		return nil
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is decoded already, whatever encoding it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	open := []*jsonfile.Node{{Place: at(0), Kind: jsonfile.Object}}
	for {
		start := int(decoder.InputOffset())
		token, err := decoder.Token()
		end := int(decoder.InputOffset())
		if errors.Is(err, io.EOF) {
			return open[0]
		} else if err != nil {
			r.Errorf(at(max(0, end-1)), "%s", describeXMLError(err))
			return nil
		}
		switch token := token.(type) {
		case xml.StartElement:
			element, parent := &jsonfile.Node{Place: at(start), Kind: jsonfile.Object}, open[len(open)-1]
			for i, found := range attribute.FindAllStringSubmatchIndex(text[start:end], len(token.Attr)) {
				// Namespaces, and the attributes in them, are for an editor.
				if a := token.Attr[i]; a.Name.Space == "" && a.Name.Local != "xmlns" {
					value := &jsonfile.Node{Place: at(start + found[4]), Kind: jsonfile.String, Text: a.Value}
					element.Members = append(element.Members, jsonfile.Member{Key: a.Name.Local, Place: at(start + found[2]), Value: value})
				}
			}
			parent.Members = append(parent.Members, jsonfile.Member{Key: token.Name.Local, Place: at(start + len("<")), Value: element})
			open = append(open, element)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if stray := bytes.TrimSpace(token); len(stray) > 0 {
				r.Errorf(at(end-len(strings.TrimLeft(text[start:end], " \t\n"))),
					`%s is outside any tag; a setting is an attribute, like <gameboard columns="8"/>`, jsonfile.Quote(string(stray)))
				return nil
			}
		}
	}
}

// describeXMLError adds the cure to the mistakes that people commonly make.
func describeXMLError(err error) string {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case !ok:
		return "this XML cannot be read: " + strings.TrimPrefix(err.Error(), "xml: ")
	case strings.Contains(syntax.Msg, "entity"):
		return "in XML, & must be written as &amp;"
	case strings.Contains(syntax.Msg, "EOF"):
		return "the file ends inside an element; end each one with />"
	case strings.Contains(syntax.Msg, "unquoted"):
		return `a value needs straight quotes around it, like columns="8"`
	}
	return "this XML cannot be read: " + syntax.Msg
}
