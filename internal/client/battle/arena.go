package battle

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// The panels' sizes. They lie beside the field, never over it.
const (
	topHeight    = 46
	bottomHeight = 90
	sideWidth    = 244
)

// arena is what playing and replaying share: the field, its camera, banners, flying coins and music.
type arena struct {
	view   *field.View
	book   words.Book
	banner banner
	coins  []coin
	rail   rail
	// place says where in a descent the game is, if it is in one.
	place string
	// goldIcon is the pixel to which coins fly.
	goldIcon gfx.Vec
	// wheel gathers a touchpad's small turns into steps.
	wheel float64
	// warned is set once the player has been told, in this respite, that the hero does not recover.
	warned bool
}

type banner struct {
	title, text string
	tint        gfx.Color
	since       float64
}

type coin struct {
	from  gfx.Vec
	since float64
}

func newArena(s *shell.Shell, w *ecs.World) arena {
	s.Speaker.Prepare(w.Library())
	return arena{view: field.New(w, s.Speaker), book: words.BookOf(w), rail: newRail(w)}
}

// View returns the battlefield.
func (a *arena) View() *field.View { return a.view }

func (a *arena) reset() {
	a.view.Reset()
	a.banner, a.coins = banner{}, nil
}

// showBanner waits for a dying boss, which it would cover.
func (a *arena) showBanner(s *shell.Shell, title, text string, tint gfx.Color) {
	a.banner = banner{title, text, tint, s.Time + a.view.DeathLeft()}
}

func (a *arena) observe(s *shell.Shell, w *ecs.World) {
	a.view.Observe(w)
	for i := range w.Events() {
		a.tellOfDwellers(s, w, &w.Events()[i])
		switch e := &w.Events()[i]; {
		case e.Kind == ecs.WaveStarted:
			a.showBanner(s, "Wave "+words.Number(e.Amount), "", ui.Parchment)
			s.Speaker.Play(sound.WaveStart, 0)
		case e.Kind == ecs.WaveEnded && w.HasNextWave():
			s.Speaker.Play(sound.WaveEnd, 0)
		case e.Kind == ecs.WaveEnraged:
			a.showBanner(s, "They are enraged", "Nothing will hold them now.", ui.Red)
		case e.Kind == ecs.Spawned && e.Def.Enemy != nil && e.Def.Enemy.Boss:
			a.showBanner(s, e.Def.Name, bossWarning(e.Def), ui.Red)
		case e.Kind == ecs.Dropped && e.Def.Item == nil:
			a.showBanner(s, "A chest!", "Click it to choose your prize.", ui.Gold)
		case e.Kind == ecs.Obtained:
			s.NotifyWith(e.Def.Item.Graphic, fmt.Sprintf("%s (%s): %s", e.Def.Name, words.Name(e.Def.Item.Rarity), itemPlace(w.Get(e.Who))), ui.Parchment)
		case e.Kind == ecs.Died && e.Who == w.Hero().ID() && w.InRespite():
			s.NotifyWith(gfx.Icon("skull"), fmt.Sprintf("%s has fallen, and misses the first %s of the next wave", e.Def.Name, words.Seconds(w.Rules().Hero.Respawn)), ui.Red)
		case e.Kind == ecs.Died && e.Who == w.Hero().ID():
			s.NotifyWith(gfx.Icon("skull"), fmt.Sprintf("%s has fallen, and returns in %s", e.Def.Name, words.Seconds(w.Rules().Hero.Respawn)), ui.Red)
		case e.Kind == ecs.Used && e.Def.Look == nil:
			a.rail.flash(e.Def, s.Time)
		case e.Kind == ecs.Earned && e.Amount > 0:
			from := a.view.Camera.Nearest(gfx.V(e.At.X.Float(), e.At.Y.Float()))
			for k := 0; k <= min(7, e.Amount.Int()/12) && len(a.coins) < 40; k++ {
				a.coins = append(a.coins, coin{from, s.Time + float64(k)*0.07})
			}
		case e.Kind == ecs.Finished && w.Ledger().Outcome == ecs.Won && a.place != "":
			a.showBanner(s, "The floor is yours", "", ui.Gold)
			s.Speaker.Play(sound.LevelUp, 0)
		case e.Kind == ecs.Finished && w.Ledger().Outcome == ecs.Won:
			a.showBanner(s, "Victory!", "", ui.Gold)
			s.Speaker.Play(sound.Victory, 0)
		case e.Kind == ecs.Finished:
			a.showBanner(s, "The light goes out", "", ui.Red)
			s.Speaker.Play(sound.Defeat, 0)
		}
	}
}

// bossWarning is a boss's description, which should say what it asks of the player, or else its telegraphed trick.
func bossWarning(boss *ecs.Def) string {
	if boss.Description != "" {
		return boss.Description
	}
	for _, ability := range boss.Abilities() {
		if ability.Windup > 0 && ability.Name != "" && ability.Description != "" {
			return ability.Name + ": " + ability.Description
		}
	}
	return ""
}

func itemPlace(item *ecs.Entity) string {
	switch {
	case item == nil:
		return "sold, since the bag is full"
	case item.Loot().Place == components.Worn && item.Def().Item.Consumable:
		return "ready to use"
	case item.Loot().Place == components.Worn:
		return "now worn"
	default:
		return "in the bag"
	}
}

func (a *arena) update(s *shell.Shell, w *ecs.World, elapsed time.Duration, speed int, between float64) {
	if w.Ledger().Outcome != ecs.Unfinished {
		between = 1
	}
	// A rewind or a seek brings another world.
	a.book, a.view.Options = words.BookOf(w), s.FieldOptions()
	a.view.Advance(elapsed.Seconds(), speed, between)
	s.Speaker.SetTheme(a.view.Theme(), mood(w))
	for i, key := range [...]ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown} {
		if s.Top() == nil && a.view.Camera.Zoomed() && ebiten.IsKeyPressed(key) {
			a.view.Camera.Pan(gfx.Polar(float64(i)*math.Pi/2, 700*s.Scale*elapsed.Seconds()))
		}
	}
}

// mood is intense for the whole of a wave that has a boss in it.
func mood(w *ecs.World) sound.Mood {
	if w.FieldClear() || w.Ledger().Outcome != ecs.Unfinished {
		return sound.Build
	}
	for _, wave := range w.Ledger().Running {
		for _, group := range wave.Plan.Groups {
			if w.Library().Enemies.Get(group.Enemy).Boss {
				return sound.Boss
			}
		}
	}
	return sound.Wave
}

// moveCamera zooms with the wheel, and pans with the middle button or, if allowed, the left.
func (a *arena) moveCamera(s *shell.Shell, port gfx.Rect, leftPans bool) {
	if !s.Over(port) {
		return
	}
	if a.wheel += s.Input.Wheel; math.Abs(a.wheel) >= 1 {
		a.view.Camera.Zoom(int(math.Copysign(1, a.wheel)), s.Input.Cursor)
		a.wheel = 0
	}
	if s.Typed("+=") || s.Key(ebiten.KeyPageUp) {
		a.view.Camera.Zoom(1, s.Input.Cursor)
	} else if s.Typed("-") || s.Key(ebiten.KeyPageDown) {
		a.view.Camera.Zoom(-1, s.Input.Cursor)
	}
	if s.Input.MiddleDown || leftPans && s.Input.Down && s.PressedIn(port) && s.Dragged() > dragStart {
		a.view.Camera.Pan(s.Moved())
	}
}

// dragStart is how far the pointer moves before a click becomes a drag.
const dragStart = 8

func (a *arena) drawField(s *shell.Shell, port gfx.Rect, w *ecs.World, marks *field.Marks, paused bool) {
	a.view.Draw(s.Canvas, port.Scale(s.Scale), w, marks)
	foot := port.Inset(4, 2)
	drawDemands(s, &foot, w)
	if paused {
		s.Outline(port, 4, 2, ui.Blue.Fade(0.7), ui.Blue.Fade(0.7))
		s.Text("Paused", foot.CutBottom(32, 0), ui.Title.Sized(20).In(ui.Blue))
	}
	life := 1.8
	if a.banner.text != "" {
		life = 3.6
	}
	age := s.Time - a.banner.since
	if a.banner.title == "" || age < 0 || age > life {
		return
	}
	alpha := min(1, age/0.2, (life-age)/0.5)
	strip := gfx.Around(gfx.V(port.Centre().X, port.Y+max(port.H*0.28, 160)), min(port.W, 900), 56)
	if a.banner.text != "" {
		// One that stays long enough to be read keeps off a fight.
		if strip.H += 22; !w.FieldClear() {
			strip.Y = foot.Bottom() - strip.H
		}
	}
	s.Sweep(strip.Column(0, 2, 0), gfx.Color{}, ui.Night.Fade(0.8*alpha))
	s.Sweep(strip.Column(1, 2, 0), ui.Night.Fade(0.8*alpha), gfx.Color{})
	s.Text(a.banner.title, strip.CutTop(56, -8).Move(30*(1-min(1, age/0.2)), 0), ui.Title.Sized(36).In(a.banner.tint.Fade(alpha)))
	s.Text(a.banner.text, strip.CutTop(22, 0), ui.Label.Sized(15).In(ui.Parchment.Fade(alpha)))
}

func (a *arena) drawCoins(s *shell.Shell) {
	const flight = 0.75
	a.coins = slices.DeleteFunc(a.coins, func(c coin) bool {
		age := (s.Time - c.since) / flight
		if age >= 1 {
			s.Speaker.Play(sound.Coin, -0.4)
		} else if age >= 0 {
			// It comes up from below, and so does not cross the labels beside the gold.
			left := 1 - age*age*age
			away := c.from.Sub(a.goldIcon)
			at := a.goldIcon.Add(gfx.V(away.X*left*left*left, away.Y*left)).Mul(1 / s.Scale).Up(26 * left * math.Sin(age*math.Pi))
			s.Picture(gfx.Icon("coin"), gfx.Around(at, 15, 15), gfx.White)
		}
		return age >= 1
	})
}

// slab fills a strip of the window with a panel, and returns the room inside.
func slab(s *shell.Shell, r gfx.Rect) gfx.Rect {
	s.Slab(r, 3)
	return r.Inset(4, 4)
}

func bosses(w *ecs.World) (alive []*ecs.Entity) {
	for _, e := range w.All(components.Enemy) {
		if e.Def().Enemy.Boss && len(alive) < 2 {
			alive = append(alive, e)
		}
	}
	return alive
}
