// Package look reads the settings files that say how Connect 4 looks, and holds the built-in ones.
package look

import (
	"encoding/hex"
	"fmt"
	"image"
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/internal/tavern/connect4"
)

// Look is a settings file with every default put in. The defaults are looks/default.json.
type Look struct {
	Format     int        `json:"format" min:"1"`
	Board      Board      `json:"gameboard"`
	User       User       `json:"user"`
	Background Background `json:"background"`
	UI         UI         `json:"ui"`

	// Name is a built-in look's, or the file's.
	Name    string `json:"-"`
	BuiltIn bool   `json:"-"`
	// Picture is Background.Img, or nil if there is none.
	Picture image.Image `json:"-"`
}

// Board is the board and the shadows. Lengths are pixels of a window as it opens, and scale with it.
type Board struct {
	Columns        int     `json:"columns" min:"4" max:"20"`
	Rows           int     `json:"rows" min:"4" max:"20"`
	BlockSize      float64 `json:"blockSize" min:"10" max:"400"`
	Color          Color   `json:"boardColor"`
	DropSlotColor  Color   `json:"dropSlotColor"`
	DisableShadows bool    `json:"disableShadows"`
	ShadowColor    Color   `json:"shadowColor"`
	ShadowDistance float64 `json:"shadowDistance" min:"0" max:"200"`
	// ShadowAngle is in degrees, clockwise from the right.
	ShadowAngle float64 `json:"shadowAngle" min:"-360" max:"360"`
}

// Size returns the columns and rows.
func (b *Board) Size() connect4.Size { return connect4.Size{Columns: b.Columns, Rows: b.Rows} }

// User is the players and their pieces.
type User struct {
	Names  [2]string `json:"playerNames"`
	Colors [2]Color  `json:"playerColors"`
	// A key tagged shared also takes one value for both.
	IconColors         [2]Color `json:"playerIconColor" shared:"yes"`
	BorderColors       [2]Color `json:"playerBorderColor" shared:"yes"`
	WinningColor       Color    `json:"winningColor"`
	WinningIconColor   Color    `json:"winningIconColor"`
	WinningBorderColor Color    `json:"winningBorderColor"`
	SplosionColor      Color    `json:"splosionColor"`
}

// Background is what lies behind the board.
type Background struct {
	Img        string    `json:"img"`
	ImgAlpha   float64   `json:"imgAlpha" min:"0" max:"1"`
	TileTheImg bool      `json:"tileTheImg"`
	ImgOffsets [2]offset `json:"imgOffsets"`
	Color      Color     `json:"bgColor"`
	// ShadingColors are the light in the middle, and the gloom at the edges.
	ShadingColors  [2]Color `json:"bgShadingColors"`
	DisableShading bool     `json:"disableShading"`
}

// offset is a type of its own, since a tag cannot bound the numbers in a pair.
type offset float64

// UI is the players' cards, and the dialog that ends a round.
type UI struct {
	DialogColor     Color `json:"winDialogColor"`
	DialogTextColor Color `json:"winDialogTextColor"`
	// ButtonColors are the top and the bottom of each button.
	ButtonColors     [2]Color `json:"winDialogBtnColors"`
	ButtonTextColor  Color    `json:"winDialogBtnTextColor"`
	TitleColor       Color    `json:"playerTitleColor"`
	TitleStrokeColor Color    `json:"playerTitleStrokeColor"`
	ScoreColor       Color    `json:"playerScoreColor"`
}

// Color is not premultiplied by its alpha.
type Color struct{ R, G, B, A uint8 }

// MarshalText writes "#rrggbb", and the alpha after that unless the colour is opaque.
func (c Color) MarshalText() ([]byte, error) {
	parts := []byte{c.R, c.G, c.B, c.A}
	if c.A == 255 {
		parts = parts[:3]
	}
	return hex.AppendEncode([]byte("#"), parts), nil
}

// UnmarshalText reads rgb, rgba, rrggbb or rrggbbaa, with or without a # before it.
func (c *Color) UnmarshalText(text []byte) error {
	digits := []byte(strings.TrimPrefix(string(text), "#"))
	if short := digits; len(short) <= 4 {
		digits = nil
		for _, digit := range short {
			digits = append(digits, digit, digit)
		}
	}
	parts, err := hex.AppendDecode(nil, digits)
	if err != nil || len(parts) < 3 || len(parts) > 4 {
		return fmt.Errorf(`%s is not a colour; write it in hex, like "#ff8800"`, jsonfile.Quote(string(text)))
	}
	parts = append(parts, 255)
	*c = Color{parts[0], parts[1], parts[2], parts[3]}
	return nil
}
