package tune

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// patch says where a tuning goes.
type patch struct {
	// set is the wave set that is written. It extends the one that was played.
	set content.ID
	// repoint is set when the map must be told to play it.
	repoint bool
}

// newPatch tunes a wave set in place if it was asked for by name or no other map plays it. Otherwise the map gets its own.
func newPatch(library *content.Library, asked, played ecs.Setup) patch {
	plays := func(m *content.Map) bool { return library.Waves.GetOrFirst(m.Waves).ID == played.Waves }
	shared := slices.ContainsFunc(library.Maps.All(), func(m *content.Map) bool { return m.ID != played.Map && plays(m) })
	if asked.Waves != "" || !shared {
		return patch{set: played.Waves, repoint: !plays(library.Maps.Get(played.Map))}
	}
	id := tunedID(played.Map)
	for n := 2; library.Waves.Get(id) != nil; n++ {
		id = content.ID(fmt.Sprint(tunedID(played.Map), "_", n))
	}
	return patch{set: id, repoint: true}
}

// tunedID is short enough for a definition, and has nothing that a pack's id may not.
func tunedID(of content.ID) content.ID {
	return content.ID(fmt.Sprintf("%.60s_tuned", strings.NewReplacer(":", "_", "/", "_", `\`, "_").Replace(string(of))))
}

// Pack returns a pack that applies the tuning, when it is stacked on those that were tuned.
func (r *Result) Pack() []byte {
	var b bytes.Buffer
	s := r.Setup
	name := fmt.Sprintf("%s, tuned for %s as %s on %s to win %g%%", s.Map, r.Bot, s.Character, s.Difficulty, math.Round(r.Target*1000)/10)
	fmt.Fprintf(&b, "{\n  \"format\": %d,\n  \"id\": %s,\n  \"name\": %s,\n", pack.Format, quoted(tunedID(s.Map)), quoted(jsonfile.Harmless(name)))
	if r.patch.repoint {
		fmt.Fprintf(&b, "  \"maps\": [{\"id\": %s, \"extends\": %s, \"waves\": %s}],\n", quoted(s.Map), parent("maps", s.Map), quoted(r.patch.set))
	}
	fmt.Fprintf(&b, "  \"waves\": [{\n    \"id\": %s, \"extends\": %s,\n    \"tuning\": [", quoted(r.patch.set), parent("waves", s.Waves))
	for i, step := range r.Tuning {
		if i > 0 {
			b.WriteByte(',')
		}
		fmt.Fprintf(&b, "\n      {\"from\": %d, \"hp\": %v", step.From, step.HP)
		if step.BossHP != 0 {
			fmt.Fprintf(&b, ", \"boss_hp\": %v", step.BossHP)
		}
		b.WriteByte('}')
	}
	b.WriteString("\n    ]\n  }]\n}\n")
	return b.Bytes()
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
