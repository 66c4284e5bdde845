package content

import (
	"encoding/hex"
	"fmt"
	"strings"
)

// Color is an opaque colour, written as "#rrggbb" or "#rgb", with or without the "#".
type Color struct{ R, G, B uint8 }

// RGBA makes it an image/color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	return uint32(c.R) * 0x101, uint32(c.G) * 0x101, uint32(c.B) * 0x101, 0xffff
}

// MarshalText writes "#rrggbb".
func (c Color) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "#%02x%02x%02x", c.R, c.G, c.B), nil
}

// UnmarshalText reads six hexadecimal digits, or three that each stand for two.
func (c *Color) UnmarshalText(text []byte) error {
	digits := strings.TrimPrefix(string(text), "#")
	if d := digits; len(d) == 3 {
		digits = string([]byte{d[0], d[0], d[1], d[1], d[2], d[2]})
	}
	parts, err := hex.DecodeString(digits)
	if err != nil || len(parts) != 3 {
		return fmt.Errorf("%.20q is not a colour; write it like \"#ff8800\"", text)
	}
	*c = Color{parts[0], parts[1], parts[2]}
	return nil
}
