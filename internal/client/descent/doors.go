package descent

import (
	"fmt"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/descent"
)

// doors is the choice of the next floor.
type doors struct {
	room
	all   []*door
	depth int
	boss  bool
	// actUntil is the age until which a new act's name is shown.
	actUntil float64
}

// door is one of them, with its words.
type door struct {
	descent.Door
	enemies, mutators []words.Card
	rewards           []*card
	preview           preview
	// raised and lit go from 0 to 1: as its portcullis rises, and while the player points at it.
	raised, lit float64
}

const actTime = 3.4

func newDoors(s *shell.Shell, j *journey) *doors {
	def := j.run.Def()
	d := &doors{room: newRoom(j), depth: j.run.Depth(), boss: def.BossAt(j.run.Depth())}
	for _, way := range j.run.Doors() {
		next := &door{Door: way}
		for _, id := range way.Mutators {
			next.mutators = append(next.mutators, j.book.Mutator(j.run.Library().Mutators.Get(id)))
		}
		for _, t := range way.Reward {
			next.rewards = append(next.rewards, j.cardOf(t))
		}
		d.all = append(d.all, next)
	}
	if floor, act := def.FloorAt(d.depth); floor == &def.Acts[act].Floors[0] {
		d.actUntil = actTime
		s.Speaker.Play(sound.WaveStart, 0)
	}
	return d
}

// takeFloors gives each door its floor, once that is proven.
func (d *doors) takeFloors() {
	for i, way := range d.all {
		if d.leaving() || way.enemies != nil || d.run.Check(i) != nil {
			continue
		}
		way.Floor = d.run.Doors()[i].Floor
		book, enemies := words.Book{Library: way.Floor.Library, Rules: d.run.Rules()}, way.Floor.Enemies()
		if boss := slices.IndexFunc(enemies, func(e *content.Enemy) bool { return e.Boss }); boss > 0 {
			enemies[0], enemies[boss] = enemies[boss], enemies[0]
		}
		for _, enemy := range enemies {
			// Its numbers depend on the wave, so the door gives only its nature.
			card := book.Definition(ecs.NewDef(book.Library, components.Enemy, enemy.ID), ecs.Unscaled())
			card.Facts, card.Hint = nil, words.Answer(enemy)
			way.enemies = append(way.enemies, card)
		}
	}
}

func (d *doors) Draw(s *shell.Shell) {
	d.takeFloors()
	inert, introducing := s.Inert, d.age < d.actUntil
	if introducing && !inert && (s.Input.Pressed || s.Key(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace, ebiten.KeyEscape)) {
		d.actUntil = min(d.actUntil, d.age+fadeTime)
	}
	s.Inert = inert || introducing
	d.draw(s, func(stage gfx.Rect) {
		title, line := "Choose a door", ""
		if d.boss {
			title = "Something large waits behind each"
		} else if i := slices.IndexFunc(d.all, func(way *door) bool { return way.lit > 0.5 }); i >= 0 {
			line = d.all[i].Description
		}
		drawHeading(s, stage.Move(0, -4), title, line)
		const pitch = 400
		for i := range d.all {
			// Two doors leave the middle to the hero.
			across := []float64{0, -pitch + 2*pitch*float64(i), -pitch + pitch*float64(i)}[len(d.all)-1]
			d.drawDoor(s, i, gfx.V(stage.Centre().X+across, stage.Y+floorLine+12))
		}
		if len(d.all) == 2 {
			drawHero(s, d.run.Hero(), gfx.V(stage.Centre().X, stage.Y+540), 210, actTime)
		}
	})
	if introducing {
		d.drawAct(s)
	}
}

// drawAct names the act that begins, on black.
func (d *doors) drawAct(s *shell.Shell) {
	cover, index := eased(d.actUntil-d.age, 0.5), d.run.Act()
	act, alpha := &d.run.Def().Acts[index], min(cover, eased(d.age-0.1, 0.6))
	dim(s, s.Bounds(), cover)
	room := gfx.Around(s.Bounds().Centre(), 900, 300).Move(0, 10*(1-eased(d.age, 1.2)))
	s.Glow(room.Centre(), 520, 240, firelight.Light(0.16*alpha*flicker(s.Time/2)))
	drawMotes(s, s.Bounds(), 40, firelight.Light(alpha))
	s.Picture(art("seal"), room.CutTop(110, 8), gfx.White.Fade(alpha))
	s.Text("Act "+words.Roman(index+1), room.CutTop(30, 0), ui.Title.Sized(22).In(ui.Muted.Fade(alpha)))
	s.Text(act.Name, room.CutTop(76, 6), ui.Title.Sized(60).In(ui.Gold.Fade(alpha)))
	s.Paragraph(act.Description, &room, ui.Body.Sized(18).In(ui.Parchment.Fade(min(cover, eased(d.age-0.7, 0.6)))).Aligned(gfx.Centre))
}

// doorLook is how a kind of door is drawn.
type doorLook struct {
	arch  string
	sign  content.Ref
	light gfx.Color
	// stop describes who waits before the floor, if anybody does.
	stop *words.Card
}

var doorLooks = map[content.DoorKind]doorLook{
	content.PlainDoor: {"arch", art("floor"), ui.Gold, nil},
	content.EliteDoor: {"arch_elite", art("elite"), ui.Red, nil},
	content.PedlarDoor: {"arch_pedlar", gfx.Icon("purse"), familyColor, &words.Card{
		Title: "A pedlar", Picture: gfx.Icon("purse"), Description: "He sells for coins, before the floor begins.",
	}},
	content.ShrineDoor: {"arch_shrine", art("shrine"), ui.Blue, &words.Card{
		Title: "A shrine", Picture: art("shrine"), Description: "It offers bargains before the floor begins. You may refuse them.",
	}},
}

// drawDoor stands an arch on a point, with its plaque beneath.
func (d *doors) drawDoor(s *shell.Shell, i int, foot gfx.Vec) {
	const side = 356
	way, frame := d.all[i], gfx.R(foot.X-side/2, foot.Y-side, side, side)
	// The drawings are 400 units square.
	within := func(x, y, w, h float64) gfx.Rect { return gfx.R(x, y, w, h).Scale(frame.W/400).Move(frame.X, frame.Y) }
	look, opening := doorLooks[way.Kind], within(58, 188, 284, 194)
	if way.Kind == content.PlainDoor && len(way.rewards) > 0 {
		look.sign = way.rewards[0].Picture
	}
	if d.boss {
		look.arch = "arch_boss"
	}
	touch := s.Touch(fmt.Sprintf("Door %d: %s", i+1, way.Name), within(20, 66, 360, 328))
	if touch.Clicked || numberKey(s, i) && d.age > fadeTime {
		d.takeAndLeave(s, i, sound.Lever, 0.5)
	}
	if way.lit = approach(way.lit, touch.Hot || d.leaving() && d.chosen == i, d.step/0.15); way.lit > 0 {
		s.Glow(within(0, 200, 400, 40).Centre(), 330, 300, look.light.Light(0.5*way.lit))
	}
	d.drawOpening(s, i, opening, frame)
	s.Picture(art(look.arch), frame, gfx.White.Shade(0.86+0.14*way.lit))
	s.Sprite(gfx.Sprite{Ref: look.sign, At: within(200, 140, 0, 0).Centre(), Anchor: gfx.Middle, Size: 52, Grow: 0.12 * way.lit, Tint: gfx.White})
	if d.leaving() && d.chosen == i {
		s.Glow(opening.Centre(), 420, 340, look.light.Light(0.7*d.sinceChoice(0.7)))
	}
	d.drawPlaque(s, way, gfx.R(foot.X-186, foot.Y, 372, 222), look, i)
}

// drawOpening shows the floor's map, behind a portcullis that rises once that is there.
func (d *doors) drawOpening(s *shell.Shell, i int, r, frame gfx.Rect) {
	way := d.all[i]
	s.Fill(r, gfx.Black)
	if way.Floor != nil && way.preview.draw(s, way.Floor.Library, way.Floor.Map, r.Inset(3, 3), gfx.White.Shade((1+0.12*way.lit)*(0.3+0.7*way.raised))) {
		way.raised = approach(way.raised, d.age > d.actUntil+0.15*float64(i), d.step/0.7)
		drawEntries(s, way.Floor.Map, r.Inset(3, 3), way.raised)
	}
	if way.raised < 1 {
		s.Clip(r).Picture(art("portcullis"), frame.Move(0, -r.H*eased(way.raised, 1)), gfx.White)
	}
	if way.Floor == nil && d.scout.fault(d.depth, i) == nil {
		s.Glow(r.Centre(), 150, 40, gfx.Black)
		s.Text("The scouts are not back yet", r, ui.Label.Sized(14).In(ui.Parchment.Fade(0.8+0.2*math.Sin(s.Time*4))))
	}
}
