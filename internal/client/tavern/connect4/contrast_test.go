package connect4

import (
	"math"
	"math/rand/v2"
	"testing"

	"crawler/internal/client/gfx"
	"crawler/internal/client/tavern/connect4/paint"
	"crawler/internal/tavern/connect4/look"
)

func TestContrastIsWCAGs(t *testing.T) {
	for grey, want := range map[uint32]float64{0x000000: 21, 0x767676: 4.54, 0xffffff: 1} {
		if got := contrast(gfx.Hex(grey), gfx.White); math.Abs(got-want) > 0.01 {
			t.Errorf("%06x on white is %.2f, want %v", grey, got, want)
		}
	}
}

func TestALookKeepsTheColoursThatCanBeRead(t *testing.T) {
	black := look.Default()
	black.Background.Color, black.UI.TitleColor, black.UI.ScoreColor = look.Color{A: 255}, look.Color{A: 255}, look.Color{A: 255}
	black.UI.TitleStrokeColor = look.Color{R: 255, G: 255, B: 255, A: 255}
	for _, l := range []*look.Look{look.Default(), look.Named("tiled"), look.Named("neon"), black} {
		for _, player := range l.User.Colors {
			sign, verdict := signColorsOf(l, paint.Tint(player)), verdictColorsOf(l)
			given := []look.Color{l.UI.TitleColor, l.UI.TitleStrokeColor, l.UI.ScoreColor, l.UI.DialogColor, l.UI.DialogTextColor, l.UI.ButtonTextColor}
			for i, got := range []gfx.Color{sign.name, sign.outline, sign.score, verdict.plate, verdict.text, verdict.buttonText} {
				if got != paint.Tint(given[i]) {
					t.Errorf("%s: %v became %v", l.Name, given[i], got)
				}
			}
		}
	}
}

func TestScoresAndNamesCanBeReadInAnyLook(t *testing.T) {
	dice, l := rand.New(rand.NewPCG(1, 2)), look.Default()
	part := func() uint8 { return [...]uint8{0, 255, 255, uint8(dice.Uint32())}[dice.IntN(4)] }
	for range 3000 {
		for _, c := range []*look.Color{&l.Background.Color, &l.User.Colors[0], &l.UI.TitleColor, &l.UI.ScoreColor, &l.UI.DialogColor, &l.UI.DialogTextColor} {
			*c = look.Color{R: part(), G: part(), B: part(), A: part()}
		}
		player := paint.Tint(l.User.Colors[0])
		sign, verdict := signColorsOf(l, player), verdictColorsOf(l)
		lit := sign.plate.Mix(opaque(player, sign.plate), turnTint)
		for _, pair := range [][2]gfx.Color{{sign.score, sign.plate}, {sign.score, lit}, {sign.name, sign.plate}, {sign.name, lit}, {verdict.text, verdict.plate}} {
			if got := contrast(opaque(pair[0], pair[1]), pair[1]); got < 4.5 || pair[1].A != 1 {
				t.Fatalf("%v on %v has a contrast of %.1f, with %+v", pair[0], pair[1], got, l.UI)
			}
		}
	}
}
