// Package field draws the battlefield. It reads a world and its events, and never writes to one.
package field

import (
	"math"
	"math/rand/v2"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/maps"
)

// Options are the player's settings for the look of the field.
type Options struct {
	Brightness                    float64
	Shake, Flashes, DamageNumbers bool
}

// Speaker plays the field's sounds.
type Speaker interface {
	// Play plays a built-in sound. pan runs from -1 at the left to 1 at the right.
	Play(name string, pan float64)
	// PlayRef plays a sound that a pack names.
	PlayRef(ref content.Ref, pan float64)
}

// Mute is a Speaker that plays nothing.
type Mute struct{}

// Play implements Speaker.
func (Mute) Play(string, float64) {}

// PlayRef implements Speaker.
func (Mute) PlayRef(content.Ref, float64) {}

// View is one battlefield on the screen.
type View struct {
	Camera  Camera
	Options Options

	field   *content.Map
	theme   *content.Theme
	scene   *scenery.Scene
	ground  ground
	water   []gfx.Vec
	speaker Speaker
	// clock follows the game, for figures and effects; idle never stops, for torches; played is the game's own seconds.
	clock, idle, played float64
	between             float64
	actors              map[components.ID]*actor
	effects             []effect
	figures             []figure
	// auras are the rings of the ALWAYS abilities in view.
	auras []effect
	// spare holds the actors of those who have gone, and depths the figures' order.
	spare               []*actor
	depths, spareDepths []uint64
	// frame counts the frames drawn.
	frame                    int
	builds                   map[*ecs.Def]*build
	sightings, lastSightings []sighting
	bosses                   []silhouette
	// names are the places of the abilities' names in this frame.
	names []gfx.Rect
	// These keep apart the enemies' health bars, their badges, their shields, their auras, and the names and rings of their abilities.
	barred, badged, shielded, haloed, called, ringed spacing
	// shownUntil is how far ahead of the clock each ability has used up its ration of looks.
	shownUntil map[*content.Ability]float64
	// namedUntil is when each reaction may next be named, and nextReaction when any may.
	namedUntil   map[*content.Ability]float64
	nextReaction float64
	// sounded holds the auras that have been heard. It is nil if none has a sound.
	sounded map[aura]bool
	// payer is where the last ability with a GOLD effect landed, among the events being observed.
	payer *maps.Point
	// calls and icons keep strings that would otherwise be joined anew for each badge.
	icons map[string]content.Ref
	calls map[string]string
	// sparks is apart from the game's dice, so that the look cannot change the outcome.
	sparks     *rand.Rand
	shake      float64
	leakedAt   float64
	canvas     gfx.Canvas
	previewing routePreview
	// struck is the index among the props of the objective that last cost lives.
	struck int
	// burstAt is when the last boss to die bursts, and burstPan where that is heard.
	burstAt, burstPan float64
}

// New returns a view of a world's map.
func New(w *ecs.World, speaker Speaker) *View {
	theme := w.Library().Themes.GetOrFirst(w.Map().Theme)
	v := &View{
		Camera: newCamera(w.Grid()), Options: Options{Brightness: 1}, field: w.Map(), theme: theme, scene: scenery.Of(w.Library(), w.Map()),
		speaker: speaker, shownUntil: map[*content.Ability]float64{}, actors: map[components.ID]*actor{}, builds: map[*ecs.Def]*build{},
		namedUntil: map[*content.Ability]float64{}, calls: map[string]string{}, icons: map[string]content.Ref{}, sparks: rand.New(rand.NewPCG(1, 2)),
	}
	if slices.ContainsFunc(w.Library().EveryAbility(), func(a *content.Ability) bool { return a.Trigger == content.Always && a.Sound != "" }) {
		v.sounded = map[aura]bool{}
	}
	v.findWater()
	v.Reset()
	return v
}

// Reset forgets all that is animating. Call it when the world jumps to another moment.
func (v *View) Reset() {
	clear(v.actors)
	clear(v.sounded)
	clear(v.builds)
	v.depths, v.sightings, v.burstAt = v.depths[:0], v.sightings[:0], never
	v.effects, v.shake, v.leakedAt, v.previewing = v.effects[:0], 0, never, routePreview{}
}

// Follow takes over from a view of the same game on other content: its camera, its clocks, and its ground until the new one is painted.
func (v *View) Follow(old *View) {
	v.Camera.zoom, v.Camera.centre = old.Camera.zoom, old.Camera.centre
	v.clock, v.idle = old.clock, old.idle
	if v.Camera.size == old.Camera.size {
		v.ground.picture = old.ground.picture
	}
}

// Theme returns the map's theme.
func (v *View) Theme() *content.Theme { return v.theme }

// Sharp reports whether the ground has been painted at the size at which it is shown.
func (v *View) Sharp() bool { return v.ground.sharp }

// Advance moves the animations on by real seconds. speed is 0 in a pause, and between is the share of a tick.
func (v *View) Advance(seconds float64, speed int, between float64) {
	// Effects speed up less than the game does, so that they can still be seen.
	v.clock += seconds * math.Sqrt(float64(speed))
	v.idle += seconds
	v.played += seconds * float64(speed)
	v.between, v.shake = between, max(0, v.shake-seconds*1.2)
	v.burstBoss(v.idle - seconds)
}

// Draw paints the field within a rectangle of pixels.
func (v *View) Draw(canvas gfx.Canvas, port gfx.Rect, w *ecs.World, marks *Marks) {
	v.Camera.jolt = gfx.Vec{}
	if v.Options.Shake && v.shake > 0 {
		v.Camera.jolt = gfx.V(math.Sin(v.idle*67), math.Cos(v.idle*53)).Mul(v.shake * v.Camera.tile * 0.45)
	}
	v.Camera.frame(port)
	v.canvas = canvas.Rescaled(1).Clip(port)
	v.refreshGround()
	v.drawGround(port)
	v.drawLights(w)
	// Each layer takes three draw calls at most, whatever is in it.
	v.canvas.Layer(func() {
		v.drawGlints()
		v.drawFloorMarks(w, marks)
	})
	var lying int
	v.canvas.Layer(func() {
		v.drawEffects(onFloor)
		lying = v.gatherFigures(w, marks)
		v.drawFigures(v.depths[:lying])
	})
	// Foresight's skulls lie over the traps, and under all that stands.
	if marks.Forecast != nil {
		v.canvas.Layer(func() { v.drawFalls(marks.Forecast) })
	}
	v.canvas.Layer(func() { v.drawFigures(v.depths[lying:]) })
	v.canvas.Layer(func() { v.drawShots(w) })
	v.canvas.Layer(func() {
		v.drawHalos()
		v.drawMotes()
		v.drawEffects(inAir)
	})
	v.canvas.Layer(func() {
		for _, ring := range marks.Rings {
			v.drawRingEdge(ring)
		}
		v.drawBadges(w)
	})
	if len(marks.Partners) > 0 {
		v.canvas.Layer(func() { v.drawPartners(marks.Partners) })
	}
	if !marks.Bare {
		v.canvas.Layer(func() { v.drawLabels(w, marks) })
	}
	v.canvas.Layer(func() { v.drawEffects(onTop) })
	v.canvas.Layer(func() { v.drawDetour(w, marks.Ghost) })
	if age := v.idle - v.leakedAt; v.Options.Flashes && age < 0.5 {
		edge, alarm := port.W*0.12, gfx.Hex(0xff2020).Fade(0.35*(1-age/0.5))
		v.canvas.Sweep(gfx.R(port.X, port.Y, edge, port.H), alarm, gfx.Color{})
		v.canvas.Sweep(gfx.R(port.Right()-edge, port.Y, edge, port.H), gfx.Color{}, alarm)
	}
}

func vec(p maps.Point) gfx.Vec { return gfx.V(p.X.Float(), p.Y.Float()) }

func tileVec(t maps.Tile) gfx.Vec { return gfx.V(float64(t.X), float64(t.Y)) }

func (v *View) screen(p gfx.Vec) gfx.Vec { return v.Camera.Screen(p) }

// px turns tiles into pixels.
func (v *View) px(tiles float64) float64 { return tiles * v.Camera.tile }

// pan places a sound by where it is on the map.
func (v *View) pan(p maps.Point) float64 {
	return (p.X.Float()/float64(v.field.Grid().Width()) - 0.5) * 1.2
}

// scatter is a steady number from 0 to 1 for an id, which keeps a crowd out of step.
func scatter(id components.ID, salt float64) float64 {
	turns := float64(id) * (0.6180339887 + salt)
	return turns - math.Floor(turns)
}
