package field

import (
	"cmp"
	"math"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/internal/client/ui"
	"crawler/maps"
	"crawler/systems"
)

const never = -1e9

// LeverPicture is how a trap's lever looks in a theme.
func LeverPicture(theme *content.Theme) content.Ref {
	return cmp.Or(theme.Lever, "base:art/traps/lever.anim.png")
}

// ChestPicture is how a chest looks in a theme.
func ChestPicture(theme *content.Theme) content.Ref { return cmp.Or(theme.Chest, gfx.Icon("chest")) }

// actor is what the look of one entity remembers.
type actor struct {
	// id is 0 once it has been dismissed.
	id                        components.ID
	build                     *build
	mirrored                  bool
	aim                       float64
	bornAt, attackedAt, hitAt float64
	// place is where it was last drawn, for effects that outlive it.
	place gfx.Vec
	drawn bool
	// tiles is the width of its frame, for its corpse.
	tiles float64
	// owed is damage that has not yet been shown as a number.
	owed, numberedAt float64
}

func (v *View) actor(id components.ID) *actor {
	if a := v.actors[id]; a != nil {
		return a
	}
	if len(v.spare) == 0 {
		made := new([256]actor)
		// The first is taken first, so that a crowd's actors lie in memory in the order in which they are drawn.
		for i := len(made) - 1; i >= 0; i-- {
			v.spare = append(v.spare, &made[i])
		}
	}
	a := v.spare[len(v.spare)-1]
	*a = actor{id: id, aim: -0.3, bornAt: never, attackedAt: never, hitAt: never, numberedAt: never}
	v.actors[id], v.spare = a, v.spare[:len(v.spare)-1]
	return a
}

// dismiss keeps the actor of one who has gone, for the next to come.
func (v *View) dismiss(id components.ID) {
	if a := v.actors[id]; a != nil {
		a.id, v.spare = 0, append(v.spare, a)
		delete(v.actors, id)
	}
}

// place returns where an entity is drawn: between its last two ticks and, for an enemy or a troop, a little to one side.
func (v *View) place(e *ecs.Entity) gfx.Vec {
	p := vec(e.At())
	if !e.Has(components.HasLoot) {
		p = vec(e.Body().Was).Lerp(p, v.between)
	}
	if enemy := e.Def().Enemy; e.Has(components.HasRoute) && !enemy.Boss || e.Has(components.HasSummoned|components.HasWalker) {
		p = p.Add(gfx.V(scatter(e.ID(), 0)-0.5, scatter(e.ID(), 0.137)-0.5).Mul(0.6))
	}
	return p
}

// figure is a sprite that waits to be drawn in order of depth.
type figure struct {
	depth  float64
	sprite gfx.Sprite
	// light is added over it, for a flash.
	light gfx.Color
	// owner is whom a click on it picks.
	owner components.ID
}

const (
	flat  = -1 << 12
	aloft = 1 << 12
	// A key in View.depths is a depth above a figure's index.
	depthBits = 27
	indexBits = 24
	indexMask = 1<<indexBits - 1
)

func (v *View) standing(ref content.Ref, at gfx.Vec, tiles float64) figure {
	return figure{depth: at.Y, sprite: gfx.Sprite{Ref: ref, At: v.screen(at.Up(-footing)), Anchor: gfx.Feet, Size: v.px(tiles), Tint: gfx.White}}
}

func (v *View) inView(s *gfx.Sprite) bool { return v.Camera.port.Inset(-s.Size, -s.Size).Has(s.At) }

func (v *View) show(f figure) {
	if v.inView(&f.sprite) {
		v.figures = append(v.figures, f)
	}
}

// gatherFigures sorts all that is in view by depth. The first so many lie flat.
func (v *View) gatherFigures(w *ecs.World, marks *Marks) (lying int) {
	v.figures, v.frame = v.figures[:0], v.frame+1
	v.showProps(w)
	v.showAuras(w)
	for _, e := range w.All(components.Patch) {
		v.showPatch(w, e)
	}
	for _, e := range w.All(components.Trap) {
		v.showTrap(w, e)
	}
	for _, kind := range [...]components.Kind{components.Tower, components.Totem} {
		for _, e := range w.All(kind) {
			v.showTower(w, e)
		}
	}
	for _, kind := range [...]components.Kind{components.Hero, components.NPC} {
		for _, e := range w.All(kind) {
			if e.Alive() {
				v.showCreature(w, e, v.actor(e.ID()), systems.Hidden(w, e))
			}
		}
	}
	v.showEnemies(w)
	v.showLoot(w)
	v.showGhost(marks)
	return v.sortFigures()
}

func (v *View) sortFigures() (lying int) {
	// Sorting numbers is many times as fast as sorting the figures.
	const stepsPerTile = 1 << 12
	v.depths = v.depths[:0]
	for i := range v.figures {
		v.depths = append(v.depths, uint64((v.figures[i].depth-2*flat)*stepsPerTile)<<indexBits|uint64(i))
	}
	v.depths, v.spareDepths = sortKeys(v.depths, v.spareDepths)
	lying, _ = slices.BinarySearch(v.depths, uint64(-1.5*flat*stepsPerTile)<<indexBits)
	return lying
}

func (v *View) drawFigures(depths []uint64) {
	var fetched [batch]figure
	for keys := range slices.Chunk(depths, batch) {
		for i, key := range keys {
			fetched[i] = v.figures[key&indexMask]
		}
		for i := range keys {
			f := &fetched[i]
			if v.canvas.Sprite(f.sprite); f.light != (gfx.Color{}) {
				f.sprite.Tint = f.light
				v.canvas.Sprite(f.sprite)
			}
		}
	}
}

func loop(time, perSecond float64) gfx.Frame { return gfx.Walk + gfx.Frame(int(time*perSecond)%6) }

func (v *View) prop(index int) figure {
	prop := v.scene.Props[index]
	f := v.standing(prop.Graphic, gfx.V(prop.X, prop.Y-footing), propTiles*prop.Size)
	if f.sprite.Frame = loop(v.idle+float64(index)*0.37, 9); prop.Role == scenery.Gate {
		f.depth--
	}
	return f
}

func (v *View) showProps(w *ecs.World) {
	for i, prop := range v.scene.Props {
		tile := maps.Tile{X: int(math.Round(prop.X)), Y: int(math.Round(prop.Y - footing/2))}
		if prop.Role == scenery.Decor && w.Standing(tile) != nil {
			continue
		}
		f := v.prop(i)
		switch age := v.idle - v.leakedAt; {
		case prop.Role == scenery.Objective && w.Ledger().Outcome == ecs.Lost:
			f.sprite.Tint, f.sprite.Frame = gfx.Hex(0x55405a), gfx.Rest
		case i == v.struck && age < 0.4:
			f.sprite.Tint, f.sprite.Grow = gfx.Hex(0xff7060), 0.12*math.Sin(age/0.4*math.Pi)
		}
		v.show(f)
	}
}

// attackFrame returns the frame of an attack that is playing. It starts at the strike, since the blow has already landed.
func (v *View) attackFrame(a *actor) (gfx.Frame, bool) {
	step := (v.clock - a.attackedAt) / 0.1
	return gfx.Attack + 1 + gfx.Frame(min(step, 2)), step < 3
}

// pop makes something that has just appeared swell and settle.
func (v *View) pop(a *actor) float64 {
	if age := (v.idle - a.bornAt) / 0.3; age < 1 {
		return -0.6*(1-age)*(1-age) + 0.25*math.Sin(age*math.Pi)
	}
	return 0
}

// lying returns a trap's figure. Only one that blocks the way stands up among the others.
func (v *View) lying(w *ecs.World, e *ecs.Entity) figure {
	a, trap, at := v.actor(e.ID()), e.Def().Trap, vec(e.At())
	f := v.standing(trap.Graphic, at, v.frameTiles(e.Def()))
	f.sprite.At, f.sprite.Anchor, f.sprite.Grow, f.sprite.Mirror = v.screen(at), gfx.TrapCentre, v.pop(a), a.mirrored
	if !e.Has(components.HasBlocker) {
		f.depth += flat
	} else {
		f.owner = e.ID()
	}
	v.tint(&f, e, a, systems.Hidden(w, e))
	return f
}

// showPatch draws a patch of ground, which fades as its time runs out. One with no picture is a stain in its colour.
func (v *View) showPatch(w *ecs.World, e *ecs.Entity) {
	f, trap := v.lying(w, e), e.Def().Trap
	left := min(1, float64(e.Summoned().LeavesAt-w.Now())/(content.TicksPerSecond/2))
	if trap.Graphic == "" {
		tint, radius := gfx.FromPack(cmp.Or(trap.Color, trap.Glow), ui.ColorOf(trap.Name)), v.px(1.1*trap.Size.Float())
		v.canvas.Glow(f.sprite.At, radius, radius*0.85, tint.Fade(left*(0.6+0.3*v.flicker(scatter(e.ID(), 0)))))
	} else {
		f.sprite.Frame, f.sprite.Tint = loop(v.idle+scatter(e.ID(), 0), 7), f.sprite.Tint.Fade(left)
		v.show(f)
	}
	v.showStatuses(e, f.depth)
}

// slowToReset reports whether a trap is out of action for long enough to be worth showing.
func slowToReset(trap *content.Trap) bool {
	return trap.Lever || trap.Range == 0 && trap.Cooldown >= content.Seconds(3*maps.One)
}

// outward points from a wall to the ground that walkers can cross beside it. On any other tile it is zero.
func outward(grid *maps.Grid, at maps.Tile) (out gfx.Vec) {
	if grid.At(at) != maps.Wall {
		return out
	}
	for d := maps.Direction(0); d < 8; d += 2 {
		if next := at.Step(d); grid.Contains(next) && maps.Walker.Crosses(grid.At(next)) {
			out = out.Add(tileVec(next).Sub(tileVec(at)))
		}
	}
	return out
}

func (v *View) showTrap(w *ecs.World, e *ecs.Entity) {
	f, a, trap := v.lying(w, e), v.actor(e.ID()), e.Def().Trap
	waiting := e.Building().Unarmed || slowToReset(trap) && w.Wait(e) > 0
	if out := outward(w.Grid(), e.Tile()); out != (gfx.Vec{}) {
		f.sprite.At, f.sprite.Mirror = v.screen(vec(e.At()).Add(out.Mul(0.2))), out.X < 0 || out.X == 0 && a.mirrored
	}
	frame, firing := v.attackFrame(a)
	switch {
	case firing:
	case waiting:
		frame = gfx.Unarmed
	default:
		frame = loop(v.idle+scatter(e.ID(), 0), 7)
	}
	f.sprite.Frame = frame
	v.show(f)
	v.showStatuses(e, f.depth)
	if lever := e.Building().Lever; lever != e.Tile() {
		f = v.standing(LeverPicture(v.theme), tileVec(lever), propTiles)
		f.sprite.Frame, f.owner = frame, e.ID()
		v.show(f)
	}
}

func (v *View) showTower(w *ecs.World, e *ecs.Entity) {
	a, look := v.actor(e.ID()), e.Def().Look
	f := v.standing(look.Graphic, vec(e.At()), v.frameTiles(e.Def()))
	a.place, a.drawn, f.owner = vec(e.At()), true, e.ID()
	frame, firing := v.attackFrame(a)
	if !firing {
		frame = loop(v.idle+scatter(e.ID(), 0), 8)
	}
	f.sprite.Grow, a.tiles = v.pop(a), f.sprite.Size/v.Camera.tile
	v.tint(&f, e, a, systems.Hidden(w, e))
	defer v.showStatuses(e, f.depth)
	if !v.canvas.Aims(look.Graphic) || f.sprite.Grow != 0 {
		f.sprite.Frame, f.sprite.Mirror = frame, a.mirrored
		v.show(f)
		return
	}
	f.sprite.Frame = gfx.Base
	v.show(f)
	head := &f.sprite
	head.At, head.Anchor, head.Frame, head.Angle = head.At.Up(head.Size*(gfx.Feet.Y-gfx.Pivot.Y)), gfx.Pivot, gfx.Head, a.aim
	if firing {
		recoil := max(0, 1-(v.clock-a.attackedAt)/0.2)
		head.Frame, head.At = gfx.HeadFired, head.At.Sub(gfx.Polar(a.aim, v.px(0.1)*recoil))
	}
	v.show(f)
}

// showCreature returns its stature.
func (v *View) showCreature(w *ecs.World, e *ecs.Entity, a *actor, hidden bool) float64 {
	def, rank := e.Def(), rankOf(e)
	build, hero := v.buildOf(a, def), e == w.Hero()
	a.place, a.drawn, a.tiles = v.place(e), true, build.tiles*rank.growth
	// It is filled in where it will stay, since copying a crowd's figures shows in a profile.
	v.figures = append(v.figures, figure{})
	f := &v.figures[len(v.figures)-1]
	f.depth, f.owner = a.place.Y, e.ID()
	f.sprite.Ref, f.sprite.At, f.sprite.Anchor = def.Look.Graphic, v.screen(a.place.Up(-footing)), gfx.Feet
	f.sprite.Size, f.sprite.Rim = v.px(a.tiles), rank.rim
	step := vec(e.At()).Sub(vec(e.Body().Was))
	pushed := e.Route() != nil && e.Route().Slide > 0
	if math.Abs(step.X) > 1e-4 && !pushed {
		a.mirrored = step.X < 0
	}
	time := v.clock + scatter(e.ID(), 0)*3
	frame, attacking := v.attackFrame(a)
	switch {
	case e.Statuses().Has(content.EffectStun) || pushed:
		frame = gfx.Flinch
	case e.Windup() != nil:
		frame, f.sprite.At.X = gfx.Attack, f.sprite.At.X+math.Sin(v.clock*60)*v.px(0.04)
	case attacking:
	case step != gfx.Vec{} || e.Flying():
		frame = loop(time, build.pace)
	case v.clock-a.hitAt < 0.15:
		frame = gfx.Flinch
	case e.Kind() == components.NPC && e.Def().NPC.Hostility == content.Triggered && systems.Awake(e):
		frame = gfx.Attack + 3
	default:
		frame = gfx.Frame(int(time*1.8) % 2)
	}
	if !build.animated && (step != gfx.Vec{} || attacking) {
		f.sprite.Angle = 0.1 * math.Sin(time*12)
	}
	// The hero must never be lost in a crowd.
	if hero {
		f.depth, f.sprite.Rim = f.depth+2*aloft, heroRim
	} else if e.Flying() {
		f.depth += aloft
	}
	if hero && w.Ledger().Outcome == ecs.Won {
		frame, f.sprite.At = gfx.Attack, f.sprite.At.Up(v.px(0.5)*math.Abs(math.Sin(v.idle*6)))
	}
	f.sprite.Frame, f.sprite.Mirror, f.sprite.Grow = frame, a.mirrored, v.pop(a)
	v.tint(f, e, a, hidden)
	depth, unseen := f.depth, supplanted(e)
	if unseen || !v.inView(&f.sprite) {
		v.figures = v.figures[:len(v.figures)-1]
	}
	v.showStatuses(e, depth)
	return creatureStature(a.tiles, build.height, unseen)
}

// faint is how much is seen of one who is hidden.
const faint = 0.5

func (v *View) tint(f *figure, e *ecs.Entity, a *actor, hidden bool) {
	if f.sprite.Tint = statusTint(e); hidden {
		f.sprite.Tint = f.sprite.Tint.Fade(faint)
	}
	if age := v.clock - a.hitAt; age < 0.09 && v.Options.Flashes {
		f.light = gfx.White.Light(0.45)
	}
}

func (v *View) showLoot(w *ecs.World) {
	for _, chest := range w.All(components.Chest) {
		f := v.standing(ChestPicture(v.theme), vec(chest.At()), 1.25)
		if !w.Locked(chest) {
			v.canvas.Glow(v.screen(vec(chest.At())), v.px(1.5), v.px(1.2), ui.Gold.Light(0.4+0.2*math.Sin(v.idle*4)))
			f.sprite.Angle, f.depth = 0.1*math.Sin(v.idle*16)*max(0, math.Sin(v.idle*2.5)), f.depth+3*aloft
		}
		v.show(f)
	}
	for e := range w.Items(components.OnGround) {
		item, at := e.Def().Item, vec(e.At())
		tint := ui.RarityColor(item.Rarity)
		v.canvas.Glow(v.screen(at), v.px(1), v.px(0.7), tint.Light(0.6))
		v.canvas.Streak(v.screen(at), v.screen(at.Up(1.2+0.3*float64(item.Rarity))), v.px(0.35), tint.Light(0.5))
		bob := 0.15 + 0.1*math.Sin(v.idle*3+float64(e.ID()))
		v.show(v.standing(item.Graphic, at.Up(bob), 1))
		gem := v.standing(ui.Gem(item.Rarity), at.Add(gfx.V(0.45, 0)), 0.6)
		v.show(gem)
	}
}

func (v *View) showGhost(marks *Marks) {
	ghost := marks.Ghost
	// A door must show how it stands now, and not how a click would leave it.
	if ghost.Def == nil || marks.Hovered != nil {
		return
	}
	at := tileVec(ghost.At)
	f := v.standing(ghost.Def.Look.Graphic, at, v.frameTiles(ghost.Def))
	if ghost.Def.Trap != nil {
		f.sprite.At, f.sprite.Anchor = v.screen(at), gfx.TrapCentre
	}
	if f.sprite.Tint = gfx.White.Fade(0.85); !ghost.Allowed {
		f.sprite.Tint = gfx.Hex(0xff7a6e).Fade(0.5)
	}
	f.depth += aloft
	v.show(f)
}
