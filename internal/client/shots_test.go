package client

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/lab/bot"
	"crawler/internal/lab/delver"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

var shotsFolder = flag.String("shots", "", "write a screenshot of every screen and map to this `folder`")

// saveOf lets the greedy bot play the base pack until a moment, on the first seed that reaches it, and returns the save's path.
func saveOf(tb testing.TB, setup ecs.Setup, reached func(*ecs.World) bool) string {
	tb.Helper()
	library, err := content.Load()
	if err != nil {
		tb.Fatal(err)
	}
	for setup.Difficulty, setup.Seed = "normal", 1; setup.Seed < 20; setup.Seed++ {
		game, err := match.New(library, setup)
		if err != nil {
			tb.Fatal(err)
		}
		brain, err := bot.New("greedy", setup.Seed)
		if err != nil {
			tb.Fatal(err)
		}
		for !game.Over() && !reached(game.World()) {
			game.Play(brain, game.World().Now()+1)
		}
		if path := filepath.Join(tb.TempDir(), "save.json"); reached(game.World()) {
			if err := store.WriteSave(path, game.Record()); err != nil {
				tb.Fatal(err)
			}
			return path
		}
	}
	tb.Fatal("no bot game reached the moment")
	return ""
}

// busy is the moment in a wave at which the fight is well under way.
func busy(wave int) func(*ecs.World) bool {
	return func(w *ecs.World) bool {
		wounded := 0
		for _, e := range w.All(components.Enemy) {
			if e.Health().Now < e.Health().Max {
				wounded++
			}
		}
		return w.Ledger().Wave >= wave && wounded >= 10 && len(w.All(components.Enemy)) >= 18
	}
}

type album struct {
	*driver
	into string
}

func (a album) shoot(name string) {
	a.Helper()
	a.settle()
	a.run("import", "-window", "root", filepath.Join(a.into, name+".png"))
}

func (a album) load(save string) {
	a.open("play", "--load", save)
	a.until("the ground is painted", func() bool { return a.Sharp })
}

// TestScreenshots is not a check but a tool: see docs/contributors/testing.md.
func TestScreenshots(t *testing.T) {
	if *shotsFolder == "" {
		t.Skip("give -shots FOLDER to take screenshots")
	}
	needs(t, "import")
	for _, display := range []struct {
		width, height int
		scale         float64
	}{{1280, 720, 1}, {1920, 1080, 1}, {1600, 900, 1.25}, {2560, 1440, 2}} {
		name := fmt.Sprintf("%dx%d@%v", display.width, display.height, display.scale)
		for part, take := range map[string]func(album){"menus": album.menus, "battle": album.battle, "maps": album.maps, "endings": album.endings, "descent": album.descent, "workshop": album.workshop} {
			t.Run(name+"/"+part, func(t *testing.T) {
				a := album{newDriver(t, display.width, display.height, display.scale), filepath.Join(*shotsFolder, name)}
				a.must(os.MkdirAll(a.into, 0o750))
				if part != "menus" {
					home := store.At(filepath.Join(a.folder, "home"))
					settings, _, err := home.Settings()
					a.must(err)
					settings.TutorialDone = true
					a.must(home.ChangeSettings(store.Settings{}, settings))
				}
				take(a)
			})
		}
	}
}

func (a album) menus() {
	const painting = 5 * time.Second
	a.open("play", "--seed", "1")
	time.Sleep(painting)
	a.shoot("title")
	a.click("Settings")
	a.shoot("settings")
	a.click("Keys")
	a.shoot("keys")
	a.click("Done", "Codex")
	a.shoot("codex-basics")
	a.click("Enemies", "Orc")
	a.shoot("codex-enemies")
	a.click("Close", "New game")
	time.Sleep(painting)
	a.shoot("maps")
	a.click("Choose a hero")
	a.shoot("heroes")
	a.click("Begin")
	a.until("the ground is painted", func() bool { return a.Sharp })
	a.keys("1")
	site := siteByTheRoad(a)
	a.point(a.tile(site.X, site.Y))
	a.shoot("guide")
	a.open("play", "--pack", "testdata/yard.json", "--character", "tester")
	a.click("New game", "Choose a hero")
	a.shoot("scripts")

	a.installTwoPacks()
	a.open("play")
	a.click("Packs")
	a.shoot("packs")
	a.click("Broken")
	a.shoot("problems")
	edit := a.watchYard()
	edit(`"range": 30, "upgrades"`, `"rnage": 30, "splash": -1, "upgrades"`)
	a.until("the errors show", func() bool { return a.Broken != "" && a.Sharp })
	a.shoot("broken-edit")
}

func (a album) battle() {
	a.load(saveOf(a, ecs.Setup{}, func(w *ecs.World) bool { return w.Ledger().Ended >= 12 && w.FieldClear() }))
	a.click("Foresight")
	a.until("the wave is foreseen", func() bool { return a.Foreseen })
	a.point(gfx.V(float64(a.width)/2, 2))
	a.shoot("foresight")
	tower := a.first(func(t thing) bool { return isTower(t) && strings.HasSuffix(string(t.Def), "_2") })
	a.clickAt(a.tile(tower.At.X, tower.At.Y))
	a.spot("Sell")
	lastUpgrade := slices.IndexFunc(a.Spots, func(s ui.Spot) bool { return s.Name == "Sell" }) - 1
	a.point(a.Spots[lastUpgrade].Rect.Centre())
	a.shoot("tower")
	a.click("Bag")
	a.shoot("bag")
	a.click("Close")
	pedlar := a.first(func(t thing) bool { return t.Trades })
	a.clickAt(a.tile(pedlar.At.X, pedlar.At.Y))
	a.shoot("pedlar")
	a.click("Close", "Rewind")
	a.shoot("rewind")
	a.click("Cancel", "Menu")
	a.shoot("menu")
	a.click("Save")
	a.shoot("save")
	a.click("Save", "Load")
	a.shoot("saves")
	a.click("Replay")
	a.clickAt(a.spot("Timeline"))
	a.until("the ground is painted", func() bool { return a.Sharp })
	a.shoot("replay")
	a.click("Take over", "Menu", "Settings")
	a.drag(a.spot("Interface"), a.spot("Guide"))
	a.click("Done", "Resume", "Hero")
	a.until("the ground is painted", func() bool { return a.Sharp })
	a.shoot("large-interface")
}

func (a album) maps() {
	library, err := content.Load()
	a.must(err)
	for i, m := range library.Maps.All() {
		heroes := library.Characters.All()
		a.load(saveOf(a, ecs.Setup{Map: m.ID, Character: heroes[i%len(heroes)].ID}, busy(10)))
		a.keys("p")
		time.Sleep(time.Second)
		a.shoot("map-" + string(m.ID))
	}
}

func (a album) endings() {
	a.load(saveOf(a, ecs.Setup{}, func(w *ecs.World) bool {
		return slices.ContainsFunc(w.All(components.Enemy), func(e *ecs.Entity) bool { return e.Def().Enemy.Boss && e.Windup() != nil })
	}))
	a.point(a.tile(24, 13))
	a.input("click", "4")
	a.until("the ground is painted", func() bool { return a.Sharp })
	a.keys("p")
	a.shoot("boss")
	a.load(saveOf(a, ecs.Setup{}, func(w *ecs.World) bool {
		return slices.ContainsFunc(w.All(components.Chest), func(e *ecs.Entity) bool { return !w.Locked(e) })
	}))
	chest := a.first(func(t thing) bool { return t.Kind == components.Chest && !t.Waiting })
	a.clickAt(a.tile(chest.At.X, chest.At.Y))
	a.shoot("chest")
	a.load(saveOf(a, ecs.Setup{}, func(w *ecs.World) bool { return w.Ledger().Outcome == ecs.Won }))
	a.until("the results are up", func() bool { return a.Dialog != "" })
	time.Sleep(2 * time.Second)
	a.shoot("victory")
	a.load(saveOf(a, ecs.Setup{Map: "forge"}, func(w *ecs.World) bool { return w.Ledger().Outcome == ecs.Lost }))
	a.spot("Play again")
	a.shoot("defeat")
}

// descentSaves lets a bot play descents until each of some moments has come, and returns the saves' paths by name.
func descentSaves(tb testing.TB) map[string]string {
	tb.Helper()
	must := func(err error) {
		if err != nil {
			tb.Fatal(err)
		}
	}
	library, err := content.Load()
	must(err)
	moments := map[string]func(*descent.Run) bool{
		"doors":  func(r *descent.Run) bool { return r.Phase() == descent.AtDoors && r.Depth() == 5 },
		"boss":   func(r *descent.Run) bool { return r.Phase() == descent.AtDoors && r.Depth() == 6 },
		"draft":  func(r *descent.Run) bool { return r.Phase() == descent.AtDraft && r.Depth() == 4 },
		"pedlar": func(r *descent.Run) bool { return r.Phase() == descent.AtPedlar },
		"shrine": func(r *descent.Run) bool { return r.Phase() == descent.AtShrine },
		"floor":  func(r *descent.Run) bool { return r.Depth() == 9 && r.Match() != nil && busy(3)(r.Match().World()) },
		"won":    func(r *descent.Run) bool { return r.Outcome() == ecs.Won },
		"lost":   func(r *descent.Run) bool { return r.Outcome() == ecs.Lost },
	}
	saves := map[string]string{}
	keep := func(run *descent.Run, _ int) {
		for name, reached := range moments {
			if saves[name] == "" && reached(run) {
				saves[name] = filepath.Join(tb.TempDir(), name+".save")
				must(store.WriteDescent(saves[name], run.Record()))
			}
		}
	}
	for seed := uint64(0); len(saves) < len(moments); seed++ {
		name := "greedy"
		if seed == 0 {
			name = "random"
		} else if seed > 30 {
			tb.Fatalf("the bot games reached only %v", saves)
		}
		player, err := delver.New(name)
		must(err)
		run, err := descent.New(library, descent.Setup{Seed: seed, Tier: descent.EveryTier})
		must(err)
		for player.Seen = keep; run.Phase() != descent.Over; keep(run, 0) {
			must(player.Play(tb.Context(), run, run.Ticks()+content.TicksPerSecond))
		}
	}
	return saves
}

func (a album) descent() {
	// These screens move on by a tenth of a second a frame at most.
	animate := func() {
		from := a.Frame
		time.Sleep(3 * time.Second)
		a.until("the animation is over", func() bool { return a.Frame > from+30 })
	}
	saves := descentSaves(a)
	a.open("play")
	a.click("Descent")
	animate()
	a.shoot("descent-start")
	a.click("Enter a code")
	a.input("type", "7qk0-30k9-2mzz")
	a.shoot("descent-code")
	a.click("Cancel", "Descend")
	time.Sleep(1500 * time.Millisecond)
	a.shoot("descent-act")
	for name, save := range saves {
		a.open("play", "--load", save)
		animate()
		if name == "draft" {
			a.point(a.spot("Card 2"))
		}
		if a.shoot("descent-" + name); name == "boss" {
			a.keys("m")
			a.shoot("descent-way")
		}
	}
}

// BenchmarkFrameRate compares an ordinary wave with an empty window of the same size.
func BenchmarkFrameRate(b *testing.B) {
	d := newDriver(b, 1280, 720, 1)
	d.rest = 0
	save := saveOf(b, ecs.Setup{}, busy(12))
	var empty, wave, rounds float64
	for b.Loop() {
		d.open(emptyWindow)
		empty += d.frameRate()
		d.open("play", "--load", save)
		d.until("the ground is painted", func() bool { return d.Sharp })
		d.keys("p")
		wave += d.frameRate()
		rounds++
	}
	b.ReportMetric(empty/rounds, "empty-fps")
	b.ReportMetric(wave/rounds, "wave-fps")
	b.ReportMetric(wave/empty, "ratio")
}

func (d *driver) frameRate() float64 {
	d.settle()
	start, from := time.Now(), d.Frame
	time.Sleep(5 * time.Second)
	d.settle()
	return float64(d.Frame-from) / time.Since(start).Seconds()
}
