package content

import "testing"

func TestAColourHasThreeDigitsOrSix(t *testing.T) {
	for text, valid := range map[string]bool{"#ff8800": true, "FF8800": true, "#f80": true, "F80": true, "#f8": false, "#f800": false, "red": false, "é0": false, "": false} {
		var c Color
		if err := c.UnmarshalText([]byte(text)); (err == nil) != valid || valid && c != (Color{0xff, 0x88, 0}) {
			t.Errorf("%q gives %v, %v", text, c, err)
		}
	}
}
