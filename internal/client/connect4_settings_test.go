package client

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	json "github.com/goccy/go-json"
	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/tavern/connect4"
	"crawler/internal/play/store"
	rules "crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
)

// connect4Studio is the argument with which the test binary pictures the settings files that follow it.
const connect4Studio = "connect4-studio"

// studio draws the real screen by a clock of its own, so that one file always gives the same pixels.
type studio struct {
	shell *shell.Shell
	files []string
	frame *ebiten.Image
}

func runStudio(scale string, files []string) error {
	library, err := content.Load()
	if err != nil {
		return err
	}
	s, err := shell.New(library, store.At(os.Getenv("CRAWLER_HOME")), sound.Silent())
	if err != nil {
		return err
	}
	k := map[string]int{"half": 2, "whole": 1}[scale]
	ebiten.SetWindowSize(64, 64)
	return ebiten.RunGame(&studio{s, files, ebiten.NewImage(look.WindowWidth/k, look.WindowHeight/k)})
}

func (*studio) Draw(*ebiten.Image)         {}
func (*studio) Layout(w, h int) (int, int) { return w, h }

func (st *studio) Update() error {
	if len(st.files) == 0 {
		return ebiten.Termination
	}
	file := st.files[0]
	st.files = st.files[1:]
	data, err := os.ReadFile(file)
	l, problems := look.Read(file, data)
	if l == nil {
		return errors.Join(err, problems)
	}
	out, err := os.Create(file + ".png")
	if err != nil {
		return err
	}
	return errors.Join((&png.Encoder{CompressionLevel: png.NoCompression}).Encode(out, st.picture(l)), out.Close())
}

// picture shows three moments, one under another: the move before a win, the burst, and the dialog.
func (st *studio) picture(l *look.Look) *image.RGBA {
	s, match, size := st.shell, rules.NewMatch(l.Board.Size(), rules.Human), st.frame.Bounds().Size()
	for _, column := range "2334454557" {
		_ = match.Drop(int(column - '1')) // Every board here has room.
	}
	screen, moments := connect4.New(s, match, l, nil), image.NewRGBA(image.Rect(0, 0, size.X, 3*size.Y))
	s.Go(screen)
	draw := func(keys ...ebiten.Key) {
		s.Input.Cursor, s.Input.Keys = gfx.V(-1, -1), keys
		s.Draw(st.frame)
	}
	for draw(); !screen.Sharp(); draw() {
		time.Sleep(50 * time.Millisecond)
	}
	for i, tenths := range []int{30, 19, 20} {
		for range tenths {
			screen.Update(s, time.Second/10)
		}
		draw()
		st.frame.ReadPixels(moments.Pix[i*len(moments.Pix)/3 : (i+1)*len(moments.Pix)/3])
		if i == 0 {
			draw(ebiten.KeyDigit5)
		}
	}
	return moments
}

// connect4Changes holds a new value for each setting that is not a single colour. Every colour is turned pure green.
var connect4Changes = map[string]string{
	"columns": "8", "rows": "5", "blockSize": "50", "disableShadows": "true", "shadowDistance": "25", "shadowAngle": "200",
	"playerNames": `"Ann, Bo"`, "img": `"tile.png"`, "imgAlpha": "0.4", "tileTheImg": "true", "imgOffsets": `"40, 25"`, "disableShading": "true",
	"playerColors": `"0f0, 0f0"`, "bgShadingColors": `"0f0, 0f0"`, "winDialogBtnColors": `"0f0, 0f0"`,
}

// TestEveryConnect4SettingChangesThePicture leaves its pictures in -shots, if that is given.
func TestEveryConnect4SettingChangesThePicture(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	folder, scale := d.folder, "half"
	if *shotsFolder != "" {
		folder, scale = filepath.Join(*shotsFolder, "connect4-settings"), "whole"
		d.must(os.RemoveAll(folder))
	}
	d.must(os.CopyFS(folder, look.Files()))
	var groups map[string]json.RawMessage
	defaults, err := json.Marshal(look.Default())
	d.must(errors.Join(err, json.Unmarshal(defaults, &groups)))
	delete(groups, "format")

	files := []string{connect4Studio, scale, filepath.Join(folder, "default.json")}
	write := func(name, text string) {
		files = append(files, filepath.Join(folder, name+".json"))
		d.must(os.WriteFile(files[len(files)-1], []byte(text), 0o600))
	}
	write("nothing", "{}")
	against := map[string]string{}
	for group, text := range groups {
		var keys map[string]any
		d.must(json.Unmarshal(text, &keys))
		for key := range keys {
			picture := ""
			if against[key] = "default"; key != "img" && strings.Contains(strings.ToLower(key), "img") {
				picture, against[key] = `"img": "tile.png",`, "img"
			}
			write(key, fmt.Sprintf("{%q: {%s %q: %s}}", group, picture, key, cmp.Or(connect4Changes[key], `"0f0"`)))
		}
	}
	d.run(os.Args[0], files...)

	compare := func(name, with string) (changed, greener int) {
		a, b := readRGBA(d, filepath.Join(folder, with+".json.png")), readRGBA(d, filepath.Join(folder, name+".json.png"))
		const noticeable = 16
		for i := 0; i < len(a); i += 4 {
			red, green, blue := int(b[i])-int(a[i]), int(b[i+1])-int(a[i+1]), int(b[i+2])-int(a[i+2])
			if max(red, -red, green, -green, blue, -blue) > noticeable {
				changed++
			}
			if green-(red+blue)/2 > 2*noticeable {
				greener++
			}
		}
		return changed, greener
	}
	if changed, _ := compare("nothing", "default"); changed > 0 || len(against) != 31 {
		t.Fatalf("%d pixels change with no setting, and there are %d settings", changed, len(against))
	}
	for key, with := range against {
		const plain = 150
		if changed, greener := compare(key, with); changed < plain || strings.Contains(key, "Color") && greener < plain {
			t.Errorf("%s changes %d pixels, and turns %d towards its colour", key, changed, greener)
		}
	}
}

func readRGBA(d *driver, path string) []uint8 {
	file, err := os.Open(path)
	d.must(err)
	picture, err := png.Decode(file)
	d.must(errors.Join(err, file.Close()))
	opaque, ok := picture.(*image.RGBA)
	if !ok {
		d.Fatalf("%s has pixels that the screen left clear", path)
	}
	return opaque.Pix
}
