package field

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/maps"
	"crawler/systems"
)

// stagePack has an owner of every kind. Each @name stands for more fields of that definition.
const stagePack = `{"format": 1, "id": "stage", "name": "Stage",
"characters": [{"id": "actor", "name": "Actor", "hp": 100, "damage": 0, "towers": ["post"] @hero}],
"enemies": [{"id": "extra", "name": "Extra", "hp": 100000, "speed": 0.2, "hostility": "PASSIVE" @enemy}],
"npcs": [{"id": "local", "name": "Local", "hp": 100 @npc}],
"towers": [{"id": "post", "name": "Post", "cost": 1, "range": 4 @tower}],
"traps": [{"id": "plate", "name": "Plate", "cost": 0 @trap}],
"items": [{"id": "ring", "name": "Ring" @item}],
"talents": [{"id": "knack", "name": "Knack" @talent}],
"statuses": [{"id": "marked", "name": "Marked", "max_stacks": 9 @status}],
"mutators": [{"id": "twist", "name": "Twist" @mutator}],
"relics": [{"id": "idol", "name": "Idol" @relic}, {"id": "marker", "name": "Marker", "abilities": [
	{"trigger": "ON_WAVE_START", "target": "HERO", "effects": [{"kind": "STATUS", "status": "marked", "stacks": 3}]},
	{"trigger": "ON_WAVE_START", "target": "TOWERS", "effects": [{"kind": "STATUS", "status": "marked"}]},
	{"trigger": "ON_WAVE_START", "target": "TRAPS", "effects": [{"kind": "STATUS", "status": "marked"}]},
	{"trigger": "ON_SPAWN", "of": "actor.has('enemy') or actor.has('npc')", "target": "ACTOR", "effects": [{"kind": "STATUS", "status": "marked"}]}]}],
"difficulties": [{"id": "fair", "name": "Fair" @difficulty}],
"waves": [{"id": "stage", "list": [{"groups": [{"enemy": "extra" @group}] @wave}]}],
"maps": [{"id": "stage", "name": "Stage", "waves": "stage", "start": [6, 0], "tiles": [@tiles],
	"traps": [{"trap": "plate", "at": [6, 1]}], "npcs": [{"npc": "local", "at": [3, 0]}] @map}]}`

var owners = []string{"hero", "enemy", "npc", "tower", "trap", "item", "talent", "status", "mutator", "relic", "difficulty", "wave", "map"}

// stage is a view of a game that no window shows, and what it has sounded.
type stage struct {
	*View
	world *ecs.World
	heard []content.Ref
}

func (*stage) Play(string, float64)                 {}
func (s *stage) PlayRef(ref content.Ref, _ float64) { s.heard = append(s.heard, ref) }

// play builds a tower, starts the wave, and draws the field after some ticks.
func play(t *testing.T, ticks int, fields map[string]string) *stage {
	t.Helper()
	pack := strings.Replace(stagePack, "@tiles", cmp.Or(fields["tiles"], `"________", "1......O", "________"`), 1)
	for _, name := range append([]string{"group"}, owners...) {
		more := fields[name]
		if more != "" {
			more = ", " + more
		}
		pack = strings.Replace(pack, " @"+name, more, 1)
	}
	library, err := content.LoadFS(fstest.MapFS{"stage.json": {Data: []byte(pack)}}, "stage.json")
	if err != nil {
		t.Fatal(err)
	}
	w, err := systems.Begin(library, ecs.Setup{Map: "stage", Character: "actor", Difficulty: "fair", Loadout: &ecs.Loadout{
		Relics: []content.ID{"idol", "marker"}, Mutators: []content.ID{"twist"}, Talents: []content.ID{"knack"}, Items: []content.ID{"ring"},
	}})
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{world: w}
	s.View = New(w, s)
	for _, c := range []ecs.Command{{Do: ecs.Build, Tower: "post", At: &maps.Tile{X: 1}}, {Do: ecs.StartWave}} {
		if err := systems.Apply(w, c); err != nil {
			t.Fatal(err)
		}
		s.Observe(w)
	}
	for range ticks {
		systems.Step(w)
		s.Observe(w)
		s.Advance(1.0/content.TicksPerSecond, 1, 0)
	}
	kit, err := gfx.NewKit(library.Open)
	if err != nil {
		t.Fatal(err)
	}
	// The ground is left out, since painting it is slow.
	s.canvas = kit.Canvas(ebiten.NewImage(260, 260), 1)
	s.Camera.frame(s.canvas.Bounds())
	s.draw()
	return s
}

func (s *stage) draw() {
	s.gatherFigures(s.world, &Marks{})
	s.drawFigures(s.depths)
	s.drawBadges(s.world)
	s.drawEffects(inAir)
}

const (
	picture content.Ref = "base:art/props/candles.anim.png"
	noise   content.Ref = "base:sound/roar"
	look                = `"color": "#123456", "visual": "` + string(picture) + `", "sound": "` + string(noise) + `"`
)

var teal = gfx.Hex(0x123456)

// shows counts the figures and effects that have a picture.
func (s *stage) shows(ref content.Ref) (count int) {
	for _, f := range s.figures {
		if f.sprite.Ref == ref {
			count++
		}
	}
	for _, e := range s.effects {
		if e.picture == ref {
			count++
		}
	}
	return count
}

func TestAnAbilityOfAnyOwnerHasItsColorVisualAndSound(t *testing.T) {
	for trigger, ability := range map[string]string{
		"AUTO":   `"trigger": "AUTO", "cooldown": 0.1, "effects": [{"kind": "GOLD", "amount": 1}]`,
		"ALWAYS": `"trigger": "ALWAYS", "target": "HERO", "effects": [{"kind": "STAT", "stat": "LUCK", "amount": 0.1}]`,
	} {
		for _, owner := range append([]string{"nobody"}, owners...) {
			s := play(t, 10, map[string]string{owner: fmt.Sprintf(`"abilities": [{%s, %s}]`, ability, look)})
			tinted := slices.ContainsFunc(slices.Concat(s.effects, s.auras), func(e effect) bool { return e.tint == teal })
			if want, seen, heard := owner != "nobody", s.shows(picture) > 0, slices.Contains(s.heard, noise); tinted != want || seen != want || heard != want {
				t.Errorf("%s of %s: colour %v, visual %v, sound %v", trigger, owner, tinted, seen, heard)
			}
		}
	}
}

func TestAStatusShowsOnEveryKindOfBearer(t *testing.T) {
	const icon, bearers = "base:art/ui/eye.png", 5
	plain, dressed := play(t, 5, nil), play(t, 5, map[string]string{"status": look + `, "graphic": "` + icon + `"`})
	tinted := func(s *stage) (count int) {
		for _, f := range s.figures {
			if f.sprite.Tint.B > f.sprite.Tint.R {
				count++
			}
		}
		return count
	}
	if got := [...]int{tinted(plain), plain.shows(picture), tinted(dressed), dressed.shows(picture)}; got != [...]int{0, 0, bearers, bearers} {
		t.Errorf("the tints and visuals without a look and with one number %v", got)
	}
	if slices.Contains(plain.heard, noise) || !slices.Contains(dressed.heard, noise) {
		t.Errorf("heard %v without a sound, and %v with one", plain.heard, dressed.heard)
	}
	for s, want := range map[*stage]content.Ref{plain: "", dressed: icon} {
		marked := s.world.Library().Statuses.Get("marked")
		if got := s.appendBadges(nil, s.world.Hero()); !slices.Equal(got, []badge{{want, marked, 3}}) {
			t.Errorf("the hero's badges are %+v", got)
		}
	}
}

func TestAnAbilityThatFiresAllTheTimeDoesNotFloodTheField(t *testing.T) {
	const tick = `"abilities": [{"trigger": "AUTO", "cooldown": 0.1, %s "effects": [{"kind": "DAMAGE", "amount": 1}]}]`
	count := func(fields string, shapes ...shape) (n int) {
		s := play(t, content.TicksPerSecond, map[string]string{"group": `"count": 200, "interval": 0`, "status": fmt.Sprintf(tick, fields)})
		for _, e := range s.effects {
			if slices.Contains(shapes, e.shape) {
				n++
			}
		}
		return n
	}
	if n := count("", shockwave, spark, visual); n != 0 {
		t.Errorf("2,000 uses with no look of their own left %d marks", n)
	}
	if rings, visuals := count(look+",", shockwave), count(look+",", visual); rings != 0 || visuals == 0 || visuals > 2*showsAtOnce {
		t.Errorf("2,000 uses in a second left %d rings and %d visuals", rings, visuals)
	}
}

func TestWhatAnEffectChangesIsSeen(t *testing.T) {
	says := func(text string) func(effect) bool { return func(e effect) bool { return e.text == text } }
	for effects, shown := range map[string]func(effect) bool{
		`{"kind": "GOLD", "amount": 7}`:                         says("+7 gold"),
		`{"kind": "GOLD", "amount": -7}`:                        says("−7 gold"),
		`{"kind": "LIVES", "amount": 1}`:                        says("+1 life"),
		`{"kind": "LIVES", "amount": -2}`:                       says("−2 lives"),
		`{"kind": "DAMAGE", "amount": "self.hp", "pure": true}`: says("Revived"),
		`{"kind": "TELEPORT", "distance": 3}`:                   func(e effect) bool { return e.shape == beam && e.to.X-e.from.X > 2.5 },
		`{"kind": "TRANSFORM", "into": "goblin"}`:               func(e effect) bool { return e.shape == spark && e.tint == portal },
	} {
		s := play(t, 5, map[string]string{"enemy": `"abilities": [{"trigger": "ON_SPAWN", "effects": [` + effects + `]},
			{"trigger": "ON_DEATH", "uses": 1, "effects": [{"kind": "REVIVE", "fraction": 1}]}]`})
		if !slices.ContainsFunc(s.effects, shown) {
			t.Errorf("%s left only %+v", effects, s.effects)
		}
	}
}

func TestTheHiddenAreFaint(t *testing.T) {
	for formula, want := range map[string]float32{"self.has('marked')": faint, "not self.has('marked')": 1} {
		s := play(t, 5, map[string]string{"enemy": fmt.Sprintf(`"graphic": %q, "hidden": %q`, picture, formula)})
		if i := slices.IndexFunc(s.figures, func(f figure) bool { return f.sprite.Ref == picture }); s.figures[i].sprite.Tint.A != want {
			t.Errorf("hidden if %s: its tint is %v", formula, s.figures[i].sprite.Tint)
		}
	}
}

func TestRingsShowTheMinimumRangeAndEachAura(t *testing.T) {
	s := play(t, 0, map[string]string{"tower": `"damage": 1, "min_range": 2, "abilities": [{"trigger": "ALWAYS", "target": "ENEMIES", "radius": 3,
		"color": "#123456", "effects": [{"kind": "STAT", "stat": "SPEED", "amount": -0.1}]}]`})
	tower := s.world.All(components.Tower)[0]
	want := []Ring{{At: tower.At(), Radius: maps.Whole(3), Tint: teal}, {At: tower.At(), Radius: maps.Whole(4), Inner: maps.Whole(2), Tint: gfx.White}}
	if built, planned := Reach(tower, gfx.White), PlannedReach(tower.Def(), tower.At(), gfx.White); !slices.Equal(built, want) || !slices.Equal(planned, want) {
		t.Errorf("built, it has %+v; planned, %+v", built, planned)
	}
}
