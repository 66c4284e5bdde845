package tiled

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// maxParts bounds the layers, chunks, objects and properties of a file, as each takes far more memory than text.
const maxParts = 100_000

var (
	errTooDeep = fmt.Errorf("it is nested too deeply: the limit is %d", jsonfile.MaxDepth)
	errTooMany = fmt.Errorf("it has too many layers, chunks, objects and properties: the limit is %d", maxParts)
)

// opening returns the first letter, which tells XML from JSON.
func opening(source string) rune {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(source))
	return first
}

// parse fills a map or a tileset from XML or JSON. A mistake with a known place is a *maps.LineError.
func parse(source string, into any) error {
	if opening(source) == '<' {
		return parseXML(source, into)
	}
	return parseJSON(source, into)
}

func parseXML(source string, into any) error {
	tokens := &boundedTokens{decoder: xml.NewDecoder(strings.NewReader(source))}
	// The text is UTF-8 by now, whatever it declares.
	tokens.decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	err := xml.NewTokenDecoder(tokens).Decode(into)
	if err == nil {
		return nil
	}
	message := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		message = "bad XML: " + syntax.Msg
	} else if number, ok := errors.AsType[*strconv.NumError](err); ok {
		message = jsonfile.Quote(number.Num) + " is not a value that can stand in this element"
	} else if errors.Is(err, io.EOF) {
		message = "the file ends too soon"
	}
	return mistakeAt(source, int(tokens.decoder.InputOffset())-1, message)
}

// boundedTokens ends an XML file at the limits.
type boundedTokens struct {
	decoder *xml.Decoder
	open    []string
	parts   int
}

// Token returns the next one.
func (b *boundedTokens) Token() (xml.Token, error) {
	token, err := b.decoder.Token()
	switch element := token.(type) {
	case xml.StartElement:
		if !b.isCell(element) {
			b.parts++
		}
		b.open = append(b.open, element.Name.Local)
	case xml.EndElement:
		b.open = b.open[:len(b.open)-1]
	}
	switch {
	case len(b.open) > jsonfile.MaxDepth:
		return nil, errTooDeep
	case b.parts > maxParts:
		return nil, errTooMany
	}
	return token, err
}

// isCell reports whether an element is one cell of a layer, which takes less memory than text.
func (b *boundedTokens) isCell(element xml.StartElement) bool {
	n := len(b.open)
	return element.Name.Local == "tile" && n >= 3 && b.open[n-1] == "data" && b.open[n-2] == "layer" ||
		element.Name.Local == "tile" && n >= 4 && b.open[n-1] == "chunk" && b.open[n-2] == "data" && b.open[n-3] == "layer"
}

func parseJSON(source string, into any) error {
	// In a list, a null takes the room of an object.
	if strings.Count(source, "{")+strings.Count(source, "null") > maxParts {
		return errTooMany
	}
	err := json.Unmarshal([]byte(source), into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return mistakeAt(source, int(syntax.Offset)-1, "bad JSON: "+strings.TrimPrefix(syntax.Error(), "json: "))
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return mistakeAt(source, int(wrong.Offset), "this value is not of the type that Tiled writes here; a map from before Tiled 1.2 must be saved again")
	}
	return err
}

func mistakeAt(source string, offset int, message string) error {
	before := source[:max(0, min(offset, len(source)))]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return &maps.LineError{Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(line) + 1, Message: fmt.Sprintf("%.200s", message)}
}
