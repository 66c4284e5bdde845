// Package tavern is the room in which the small games are chosen. Their screens are the packages below it.
package tavern

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/launch"
	"crawler/internal/sound"
)

type room struct {
	options *launch.Options
	tables  []table
}

type table struct {
	Game
	show func(*shell.Shell, gfx.Rect)
}

// Room returns the tavern's screen.
func Room(o *launch.Options) shell.Screen {
	r := &room{options: o}
	for _, game := range games() {
		r.tables = append(r.tables, table{game, game.Exhibit()})
	}
	return r
}

func (*room) Update(s *shell.Shell, _ time.Duration) { s.Speaker.SetScene("", sound.Menu) }

func (*room) Leave(*shell.Shell) {}

func (r *room) Draw(s *shell.Shell) {
	s.Fill(s.Bounds(), ui.Night)
	page := gfx.Around(s.Bounds().Centre(), shell.DesignWidth, shell.DesignHeight).Inset(40, 22)
	s.Text("The Tavern", page.CutTop(42, 120), ui.Title.Sized(32))
	foot := page.CutBottom(42, 12)
	for i, t := range r.tables {
		place := gfx.Around(page.Column(i, len(r.tables), 0).Centre(), 360, page.H)
		t.show(s, place.CutTop(260, 60))
		if s.Button(t.Title, place.CutTop(46, 8), ui.Primary).Clicked {
			s.Go(t.Open(s, r.options, s.Tavern))
		}
		s.Text(t.Blurb, place.CutTop(20, 0), ui.Body.Aligned(gfx.Centre))
	}
	if s.Button("Back", foot.CutLeft(150, 0), ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		s.Go(menus.Title(s))
	}
}
