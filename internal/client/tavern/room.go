// Package tavern is the room in which the small games are chosen. Their screens are the packages below it.
package tavern

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/launch"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
)

type room struct {
	options *launch.Options
	tables  []table
	scene   *scene
}

type table struct {
	Game
	show func(*shell.Shell, gfx.Rect)
}

// Room returns the tavern's screen.
func Room(o *launch.Options) shell.Screen {
	r := &room{options: o, scene: newScene(len(games()))}
	for _, game := range games() {
		r.tables = append(r.tables, table{game, game.Preview()})
	}
	return r
}

func (*room) Update(s *shell.Shell, _ time.Duration) { s.Speaker.SetScene("", sound.Menu) }

func (*room) Leave(*shell.Shell) {}

func (r *room) Draw(s *shell.Shell) {
	r.scene.draw(s)
	sign, _ := r.scene.Project(signLow.Lerp(signHigh, 0.5))
	s.Text("The Tavern", gfx.Around(sign, 320, 60), ui.Title.Sized(44))
	for i, t := range r.tables {
		top, _ := r.scene.Project(r.scene.tables[i])
		stand := gfx.R(top.X-180, top.Y-228, 360, 260)
		// The game itself takes a click as its button does, but is no stop for the keyboard.
		picked := s.Over(stand) && s.Input.Released && s.PressedIn(stand)
		if s.Over(stand) {
			s.Glow(stand.Centre(), 250, 200, ui.Gold.Light(0.22))
		}
		t.show(s, stand)
		plate := gfx.R(top.X-160, top.Y+92, 320, 92)
		s.Floating(plate)
		plate = plate.Inset(12, 12)
		if s.Button(t.Title, plate.CutTop(44, 6), ui.Primary).Clicked || picked {
			s.Go(t.Open(s, r.options, s.Tavern))
		}
		s.Text(t.Blurb, plate, ui.Body.Sized(15).Aligned(gfx.Centre))
	}
	if s.Button("Back", gfx.Around(s.Bounds().Centre().Add(gfx.V(0, 320)), 150, 42), ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		s.Go(menus.Title(s))
	}
}
