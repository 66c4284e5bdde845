package match

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/format/jsonfile"
	"crawler/systems"
)

// ScriptFormat is the version of the scripts that this program reads.
const ScriptFormat = 1

// Script is a game written out by hand. The zero value has no commands, and only starts waves.
type Script struct {
	Format     int        `json:"format" need:"yes" min:"1"`
	Map        content.ID `json:"map"`
	Character  content.ID `json:"character"`
	Waves      content.ID `json:"waves"`
	Difficulty content.ID `json:"difficulty"`
	ecs.Loadout
	// Seed is nil where the script leaves it open.
	Seed *uint64 `json:"seed"`
	// Commands are in tick order, and those of one tick in the file's order.
	Commands []Order `json:"commands"`
}

// ReadScript reads a script whose ids must be in a library. Its error is a jsonfile.Problems
// with every mistake. Whether the rules allow a command is only known in play.
func ReadScript(name string, data []byte, library *content.Library) (*Script, error) {
	r := scriptReader{jsonfile.NewReader(), library}
	root := r.Parse(name, data)
	if root == nil || r.RefuseNewer(root, ScriptFormat) {
		return nil, r.Problems()
	}
	script, shape := &Script{}, jsonfile.Describe(reflect.TypeFor[Script](), nil)
	r.Check(root, shape, "a script")
	r.Fill(root, shape, script)
	r.checkID(root.Get("map"), "map", "maps")
	r.checkID(root.Get("character"), "character", "characters")
	r.checkID(root.Get("waves"), "wave set", "waves")
	r.checkID(root.Get("difficulty"), "difficulty", "difficulties")
	for _, list := range script.Lists() {
		if n := root.Get(list.Sections[0]); n != nil {
			for _, id := range n.Items {
				r.checkID(id, list.Noun, list.Sections...)
			}
		}
	}
	for i := range script.Commands {
		node, _ := root.Find(fmt.Sprintf("commands[%d]", i))
		r.checkCommand(node, &script.Commands[i].Command)
	}
	if r.Failed() {
		return nil, r.Problems()
	}
	slices.SortStableFunc(script.Commands, func(a, b Order) int { return cmp.Compare(a.Tick, b.Tick) })
	return script, nil
}

// Setup returns the choices that the script makes, but for its seed.
func (s *Script) Setup() ecs.Setup {
	return ecs.Setup{Map: s.Map, Character: s.Character, Waves: s.Waves, Difficulty: s.Difficulty, Loadout: new(s.Loadout)}
}

type scriptReader struct {
	*jsonfile.Reader
	library *content.Library
}

func (r scriptReader) checkCommand(n *jsonfile.Node, c *ecs.Command) {
	missing := c.Missing()
	if missing == "" && c.Do == ecs.Target && n.Get("mode") == nil {
		missing = "mode"
	}
	if missing != "" && n.Sound() && n.Get(missing) == nil {
		r.Errorf(n.Place, "%q needs %q", c.Do, missing)
	}
	r.checkID(n.Get("tower"), "tower", "towers")
	r.checkID(n.Get("trap"), "trap", "traps")
	r.checkID(n.Get("talent"), "talent", "talents")
	if id := n.Get("ability"); id != nil && !slices.ContainsFunc(r.library.EveryAbility(), func(a *content.Ability) bool { return string(a.ID) == id.Text }) {
		r.checkID(id, "ability", "abilities")
	}
	r.checkID(n.Get("item"), "item", "items", "weapons")
}

// checkID refuses an id that is in none of the sections.
func (r scriptReader) checkID(n *jsonfile.Node, noun string, sections ...string) {
	if n == nil || n.Kind != jsonfile.String || r.Full() {
		return
	}
	var ids []string
	for _, section := range sections {
		definitions, _ := r.library.Definitions(section)
		for _, definition := range definitions {
			ids = append(ids, string(content.IDOf(definition)))
		}
	}
	if !slices.Contains(ids, n.Text) {
		r.Refuse(n, "there is no %s %s%s", noun, jsonfile.Quote(n.Text), jsonfile.DidYouMean(n.Text, ids))
	}
}

// PlayScript runs a script until the game is over, or has reached a tick. A resumed
// game takes up the script at its own tick, and so ends as the unbroken one would.
// Once no commands are left, each wave starts as soon as the field is clear.
func (m *Match) PlayScript(script *Script, until content.Tick) {
	left := m.stillToCome(script.Commands)
	for m.world.Now() < until {
		m.SetCredit(Credit{By: Computer})
		if m.world.Ledger().Outcome == ecs.Won {
			left = m.afterVictory(left)
		}
		if m.Over() {
			return
		}
		for ; len(left) > 0 && left[0].Tick <= m.world.Now(); left = left[1:] {
			_ = m.Do(left[0].Command) // A refusal is kept in the history.
		}
		if start := (ecs.Command{Do: ecs.StartWave}); len(left) == 0 && m.world.FieldClear() && systems.Check(m.world, start) == nil {
			_ = m.Do(start)
		}
		m.Step()
	}
}

// afterVictory tries the picks and the endless that are left, whatever their ticks, since
// no more time passes. If play goes on, it returns the commands after the endless.
func (m *Match) afterVictory(left []Order) []Order {
	for ; len(left) > 0 && m.Over(); left = left[1:] {
		if c := left[0].Command; c.Do == ecs.Pick || c.Do == ecs.Endless {
			_ = m.Do(c)
		}
	}
	return left
}

// stillToCome drops the commands that PlayScript would have used up by now.
func (m *Match) stillToCome(orders []Order) []Order {
	endlessFrom := func(tick content.Tick) func(Order) bool {
		return func(o Order) bool { return o.Do == ecs.Endless && o.Tick >= tick }
	}
	if i := slices.IndexFunc(m.history.Orders, endlessFrom(0)); i >= 0 {
		orders = orders[slices.IndexFunc(orders, endlessFrom(m.history.Orders[i].Tick))+1:]
	}
	for len(orders) > 0 && orders[0].Tick < m.world.Now() {
		orders = orders[1:]
	}
	return orders
}
