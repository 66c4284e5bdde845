package field

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/systems"
)

// A crowd's cost is in the memory that is read. So each frame visits an enemy once, finds its
// actor without a map, and notes enough that the badges need go back only to the few that get one.

// build is what all creatures of a definition have in common.
type build struct {
	def *ecs.Def
	// tiles is the width of the frame, height the share of it that the figure stands, and pace the walk's frames a second.
	tiles, height, pace float64
	animated            bool
	// frame is the one in which it was worked out, since a picture may be edited at any time.
	frame int
}

func (v *View) buildOf(a *actor, def *ecs.Def) *build {
	if a.build == nil || a.build.def != def {
		if v.builds[def] == nil {
			v.builds[def] = &build{def: def}
		}
		a.build = v.builds[def]
	}
	if b, picture := a.build, def.Look.Graphic; b.frame != v.frame {
		*b = build{def, v.frameTiles(def), v.canvas.Height(picture), 7 + 2*min(def.Character.Speed.Float(), 4), v.canvas.Animated(picture), v.frame}
	}
	return a.build
}

// sighting is an enemy as this frame shows it.
type sighting struct {
	entity *ecs.Entity
	id     components.ID
	actor  *actor
	// head is the pixel of its health bar.
	head gfx.Vec
	// kinds has a bit for each kind of status that it bears.
	kinds                                   uint64
	hurt, retreating, calling, boss, hidden bool
}

func (s *sighting) bears(kind content.EffectKind) bool { return s.kinds&(1<<kind) != 0 }

// batch is how many things are fetched before any of them is worked on. The processor
// can wait for many reads at once, but only in a short loop that does not branch on them.
const batch = 64

// sight adds some enemies to the sightings, and returns the new ones.
func (v *View) sight(w *ecs.World, enemies []*ecs.Entity) []sighting {
	first := len(v.sightings)
	for _, e := range enemies {
		if e.Alive() {
			v.sightings = append(v.sightings, sighting{entity: e, id: e.ID(), retreating: e.Route().Retreating, boss: e.Def().Enemy.Boss})
		}
	}
	added := v.sightings[first:]
	for i := range added {
		s := &added[i]
		health, statuses := s.entity.Health(), s.entity.Statuses().List
		s.hurt = health.Now != health.Max
		for j := range statuses {
			s.kinds |= 1 << statuses[j].Kind
		}
	}
	for i := range added {
		added[i].hidden = systems.Hidden(w, added[i].entity)
	}
	return added
}

// showEnemies finds most actors in the last frame's sightings, which are in the same order of ids.
func (v *View) showEnemies(w *ecs.World) {
	v.sightings, v.lastSightings = v.lastSightings[:0], v.sightings
	last := v.lastSightings
	v.bosses = v.bosses[:0]
	for enemies := range slices.Chunk(w.All(components.Enemy), batch) {
		for i, seen := 0, v.sight(w, enemies); i < len(seen); i++ {
			s := &seen[i]
			for len(last) > 0 && last[0].id < s.id {
				last = last[1:]
			}
			if len(last) > 0 && last[0].actor.id == s.id {
				s.actor = last[0].actor
			} else {
				s.actor = v.actor(s.id)
			}
			stature := v.showCreature(w, s.entity, s.actor, s.hidden)
			s.head, s.calling = v.screen(s.actor.place.Up(stature)), s.entity.Windup() != nil
			if s.boss && len(v.bosses) < maxSilhouettes {
				v.bosses = append(v.bosses, silhouette{s.actor.place.Up(stature / 2), stature/2 + 0.2})
			}
		}
	}
}

func (v *View) drawEnemyBadges() {
	for i := range v.sightings {
		s := &v.sightings[i]
		if !v.Camera.port.Has(s.head) {
			continue
		}
		// A heap of bars would hide the crowd, and could not be read either.
		if (s.hurt || s.bears(content.EffectShield)) && (s.boss || v.barred.claim(s.head)) {
			v.drawHealth(s.entity, s.head)
		}
		if s.boss || (s.retreating || s.bears(content.EffectStatus) || s.bears(content.EffectStun)) && v.badged.free(s.head) && !v.acrossBoss(v.Camera.Place(s.head)) {
			v.drawStatusBadges(s.entity, s.head)
		}
		if s.calling {
			v.drawCalls(s.entity, s.head)
		}
	}
}

// sortKeys sorts by the bits above the index, and keeps the order of equals. On a crowd this radix sort
// takes a fifth of the time of slices.Sort. It returns the sorted keys, and the spare room for next time.
func sortKeys(keys, spare []uint64) (sorted, room []uint64) {
	const digitBits = 9
	spare = append(spare[:0], keys...)
	for shift := indexBits; shift < indexBits+depthBits; shift += digitBits {
		var starts [1<<digitBits + 1]int32
		for _, key := range keys {
			starts[key>>shift%(1<<digitBits)+1]++
		}
		for i := 1; i < len(starts); i++ {
			starts[i] += starts[i-1]
		}
		for _, key := range keys {
			next := &starts[key>>shift%(1<<digitBits)]
			spare[*next] = key
			*next++
		}
		keys, spare = spare, keys
	}
	return keys, spare
}
