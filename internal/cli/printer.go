package cli

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
)

// printer is the one way to the terminal. It lets no control character through, and remembers its first error.
type printer struct {
	w   io.Writer
	err error
}

func (p *printer) write(text string) {
	if p.err == nil {
		_, p.err = io.WriteString(p.w, text)
	}
}

// linef prints exactly one line.
func (p *printer) linef(format string, args ...any) {
	p.write(jsonfile.Harmless(fmt.Sprintf(format, args...)) + "\n")
}

// lines prints a message that may have several.
func (p *printer) lines(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		p.linef("%s", line)
	}
}

// json prints a value, indented. Letters that could steer a terminal are escaped, so they read back the same.
func (p *printer) json(value any) error {
	compact, err := json.MarshalWithOption(value, json.DisableHTMLEscape())
	if err != nil {
		return err
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, compact, "", "  "); err != nil {
		return err
	}
	var safe strings.Builder
	for _, letter := range indented.String() {
		if letter > '~' && jsonfile.Harmless(string(letter)) != string(letter) {
			fmt.Fprintf(&safe, `\u%04x`, letter)
		} else {
			safe.WriteRune(letter)
		}
	}
	p.write(safe.String() + "\n")
	return nil
}

// counted gives a number with its noun, as in "1 wave" and "2 waves".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
