package content

import (
	"encoding/hex"
	"fmt"
	"strings"
)

// Color is an opaque colour, written as "#rrggbb" with or without the "#".
type Color struct{ R, G, B uint8 }

// RGBA makes it an image/color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	return uint32(c.R) * 0x101, uint32(c.G) * 0x101, uint32(c.B) * 0x101, 0xffff
}

// MarshalText writes "#rrggbb".
func (c Color) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "#%02x%02x%02x", c.R, c.G, c.B), nil
}

// UnmarshalText reads six hexadecimal digits.
func (c *Color) UnmarshalText(text []byte) error {
	parts, err := hex.DecodeString(strings.TrimPrefix(string(text), "#"))
	if err != nil || len(parts) != 3 {
		return fmt.Errorf("%.20q is not a colour; write it like \"#ff8800\"", text)
	}
	*c = Color{parts[0], parts[1], parts[2]}
	return nil
}
