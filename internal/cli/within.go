package cli

import (
	"errors"
	"strings"

	"github.com/spf13/pflag"

	"crawler/content"
	"crawler/internal/lab/bot"
	"crawler/maps"
)

// pen is the flag --within, written as 24,13,6.
type pen struct{ bot.Pen }

func (p *pen) declare(set *pflag.FlagSet) {
	set.Var(p, "within", "pen the bot's building into the circle `X,Y,R`: a tile, and a radius in tiles")
}

func (p *pen) Type() string { return "circle" }

func (p *pen) String() string {
	if p.Radius == 0 {
		return ""
	}
	return p.Pen.String()
}

func (p *pen) Set(text string) error {
	cut := strings.LastIndex(text, ",")
	x, y, ok := pair(strings.Trim(text[:max(cut, 0)], "[] "), ",")
	var radius maps.Fixed
	if !ok || radius.UnmarshalJSON([]byte(strings.TrimSpace(text[cut+1:]))) != nil || radius <= 0 || radius > 2*maps.MaxSide*maps.One {
		return errors.New("a tile and a radius above 0, such as 24,13,6")
	}
	p.Pen = bot.Pen{At: maps.Tile{X: x, Y: y}, Radius: radius}
	return nil
}

// checkPen refuses a centre that is off the map, and notes a circle in which no tower can stand.
func (a *app) checkPen(p bot.Pen, field *content.Map) error {
	grid := field.Grid()
	if p.Radius == 0 {
		return nil
	}
	if !grid.Contains(p.At) {
		return wrongCallf("--within: the tile %s is off the map %s, which is %d by %d tiles", p.At, field.ID, grid.Width(), grid.Height())
	}
	for at, terrain := range grid.Tiles() {
		if terrain.Buildable() && p.Holds(at) {
			return nil
		}
	}
	a.notify("--within " + p.String() + " holds no tile of " + string(field.ID) + " on which a tower can stand")
	return nil
}
