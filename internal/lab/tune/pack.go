package tune

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
	"crawler/internal/lab/knob"
)

// patch says where a tuning goes, so that it reaches no other map or wave set.
type patch struct {
	// set is the wave set that is written. It extends the one that was played.
	set content.ID
	// assigned lists the maps that must be told which waves to play.
	assigned []assignment
}

// assignment gives a map its waves. An empty id stands for the first set, as in a map.
type assignment struct{ field, waves content.ID }

// newPatch tunes a wave set in place if nothing else plays or extends it. Otherwise, or if the set is shared
// with other maps by --waves, the map gets a copy, with an id that is not taken.
func newPatch(library *content.Library, played ecs.Setup, shared bool, taken []content.ID) patch {
	p, tuned := patch{set: played.Waves}, library.Maps.Get(played.Map)
	plays := func(m *content.Map, set content.ID) bool { return library.Waves.GetOrFirst(m.Waves).ID == set }
	if shared || slices.ContainsFunc(library.Maps.All(), func(m *content.Map) bool { return m != tuned && plays(m, p.set) }) ||
		slices.ContainsFunc(library.Waves.All(), func(set *content.WaveSet) bool { return library.ParentOf(set) == p.set }) {
		p.set = tunedID(tuned.ID)
		for n := 2; library.Waves.Get(p.set) != nil || slices.Contains(taken, p.set); n++ {
			p.set = content.ID(fmt.Sprint(tunedID(tuned.ID), "_", n))
		}
	}
	if plays(tuned, p.set) {
		return p
	}
	p.assigned = []assignment{{tuned.ID, p.set}}
	// The map's children would inherit its new waves, so they are held to the old ones. Their own children follow them.
	for _, m := range library.Maps.All() {
		if library.ParentOf(m) == tuned.ID && m.Waves == tuned.Waves {
			p.assigned = append(p.assigned, assignment{m.ID, m.Waves})
		}
	}
	return p
}

// tunedID is short enough for a definition, and has nothing that a pack's id may not.
func tunedID(of content.ID) content.ID {
	return content.ID(fmt.Sprintf("%.60s_tuned", strings.NewReplacer(":", "_", "/", "_", `\`, "_").Replace(string(of))))
}

// Pack returns a pack that applies the tuning, when it is stacked on those that were tuned.
func (r *Result) Pack() []byte { return packOf([]*Result{r}) }

func packOf(results []*Result) []byte {
	var b bytes.Buffer
	r, where := results[0], results[0].Setup.Map
	if len(results) > 1 {
		where = "maps"
	}
	name := fmt.Sprintf("%s, tuned for %s as %s on %s to win %g%%", where, r.Bot, cmp.Or(r.Setup.Character, "any hero"), r.Setup.Difficulty, math.Round(r.Target*1000)/10)
	fmt.Fprintf(&b, "{\n  \"format\": %d,\n  \"id\": %s,\n  \"name\": %s,\n", pack.Format, quoted(tunedID(where)), quoted(jsonfile.Harmless(name)))
	var fields, sets []string
	for _, a := range assignments(results) {
		waves := []byte("null")
		if a.waves != "" {
			waves = quoted(a.waves)
		}
		fields = append(fields, fmt.Sprintf(`{"id": %s, "extends": %s, "waves": %s}`, quoted(a.field), parent("maps", a.field), waves))
	}
	if fields != nil {
		fmt.Fprintf(&b, "  \"maps\": [%s],\n", strings.Join(fields, ",\n           "))
	}
	for _, r := range results {
		sets = append(sets, r.waveSet())
	}
	fmt.Fprintf(&b, "  \"waves\": [%s]\n}\n", strings.Join(sets, ", "))
	return b.Bytes()
}

// assignments gives each map one. A map's own wins over the one that holds it to its parent's old waves.
func assignments(results []*Result) (all []assignment) {
	for _, r := range results {
		for _, a := range r.patch.assigned {
			if i := slices.IndexFunc(all, func(other assignment) bool { return other.field == a.field }); i < 0 {
				all = append(all, a)
			} else if a.field == r.Setup.Map {
				all[i] = a
			}
		}
	}
	return all
}

func (r *Result) waveSet() string {
	var steps []string
	for _, step := range r.Tuning {
		boss := ""
		if step.BossHP != 0 {
			boss = fmt.Sprintf(`, "boss_hp": %v`, step.BossHP)
		}
		steps = append(steps, fmt.Sprintf("\n      {\"from\": %d, \"hp\": %v%s}", step.From, step.HP, boss))
	}
	return fmt.Sprintf("{\n    \"id\": %s, \"extends\": %s,\n    \"tuning\": [%s\n    ]\n  }", quoted(r.patch.set), parent("waves", r.Setup.Waves), strings.Join(steps, ","))
}

// IsPack reports whether a file is one that this package wrote, and has gained no comment, field or definition since.
func IsPack(data []byte) bool {
	type set struct {
		ID, Extends string
		Tuning      []content.TuningStep
	}
	var file struct {
		Format   int
		ID, Name string
		Maps     []struct{ ID, Extends, Waves string }
		Waves    []set
	}
	text := []byte(jsonfile.Text(data))
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return knob.IsPack(data) || json.Valid(text) && decoder.Decode(&file) == nil &&
		strings.HasSuffix(file.ID, "_tuned") && strings.Contains(file.Name, ", tuned for ") &&
		len(file.Waves) > 0 && !slices.ContainsFunc(file.Waves, func(s set) bool { return s.Tuning == nil })
}

// parent names the section too if the id could be taken for one that does.
func parent(section string, id content.ID) []byte {
	if strings.Contains(string(id), ":") {
		return quoted(section + ":" + string(id))
	}
	return quoted(id)
}

func quoted[T ~string](text T) []byte {
	data, _ := json.MarshalWithOption(string(text), json.DisableHTMLEscape()) // No string fails.
	return data
}
