package menus

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
)

type settings struct {
	showKeys bool
	// binding is the hotkey that waits for its new key.
	binding shell.Hotkey
}

// Settings returns the dialog for sound, picture and keys.
func Settings() shell.Dialog { return &settings{} }

func (d *settings) Draw(s *shell.Shell) {
	if d.binding != "" && len(s.Input.Keys) > 0 {
		if key := s.Input.Keys[0]; key != ebiten.KeyEscape {
			s.Bind(d.binding, key)
		}
		d.binding, s.Input.Keys = "", nil
	}
	room := s.Dialog("Settings", 820, 570)
	foot, tabs := room.CutBottom(40, 12), room.CutTop(34, 18).Inset(220, 0)
	for i, name := range []string{"Game", "Keys"} {
		if s.Button(name, tabs.Column(i, 2, 8), ui.Chosen.When(d.showKeys == (i == 1))).Clicked {
			d.showKeys, d.binding = i == 1, ""
		}
	}
	if d.showKeys {
		d.drawKeys(s, room, foot.CutLeft(180, 0))
	} else {
		drawSliders(s, room.Column(0, 2, 48))
		drawToggles(s, room.Column(1, 2, 48))
	}
	s.CloseButton("Done", foot.CutRight(180, 0))
}

func drawSliders(s *shell.Shell, room gfx.Rect) {
	set := &s.Settings
	for _, slider := range []struct {
		name      string
		value     *float64
		low, high float64
	}{
		{"Volume", &set.Master, 0, 1}, {"Music and ambience", &set.Music, 0, 1}, {"Effects", &set.Effects, 0, 1},
		{"Brightness", &set.Brightness, 0.6, 1.6}, {"Interface scale in battle", &set.InterfaceScale, 0.75, 1.25},
	} {
		line := room.CutTop(22, 0).Inset(8, 0)
		s.Text(fmt.Sprintf("%.0f%%", *slider.value*100), line, ui.Strong.In(ui.Gold).Aligned(gfx.Right))
		s.Text(slider.name, line, ui.Strong)
		s.Slider(slider.name, room.CutTop(28, 20), slider.value, slider.low, slider.high, 0.05)
	}
}

func drawToggles(s *shell.Shell, room gfx.Rect) {
	set := &s.Settings
	next := func() gfx.Rect { return room.CutTop(32, 18) }
	if s.Toggle("Fullscreen", next(), &set.Fullscreen).Clicked {
		ebiten.SetFullscreen(set.Fullscreen)
	}
	s.Toggle("Screen shake", next(), &set.Shake)
	s.Toggle("Flashes", next(), &set.Flashes)
	s.Toggle("Damage numbers", next(), &set.DamageNumbers)
	s.Toggle("Pause when the window loses focus", next(), &set.PauseOnBlur)
	s.Toggle("Start each next wave by itself", next(), &set.AutoWave)
	guided := !set.TutorialDone
	s.Toggle("Guide me through the next game", next(), &guided)
	set.TutorialDone = !guided
}

func (d *settings) drawKeys(s *shell.Shell, room, reset gfx.Rect) {
	const columns = 3
	rows := (len(shell.Bindings) + columns - 1) / columns
	for i, b := range shell.Bindings {
		row := room.Column(i/rows, columns, 26).Cell(i%rows, 1, (room.H+5)/float64(rows)-5, 5)
		name, look := s.KeyName(b.Hotkey), ui.Plain
		if b.Hotkey == d.binding {
			name, look = "Press a key", ui.Chosen
		}
		key := row.CutRight(104, 6)
		if s.Face(b.Label, key, look).Clicked {
			d.binding = b.Hotkey
		}
		s.Text(name, key.Inset(4, 0), look.Caption())
		s.Text(b.Label, row, ui.Body)
	}
	if s.Button("Reset keys", reset, ui.Plain).Clicked {
		s.Settings.Keys, d.binding = nil, ""
	}
}
