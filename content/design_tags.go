package content

import (
	"fmt"
	"iter"
	"strings"

	"crawler/content/formula"
	"crawler/internal/format/jsonfile"
)

// tagUses is a set of the places where a tag can be found.
type tagUses uint8

const (
	onFighter tagUses = 1 << iota
	onStatus
	onGear
	onHit
	// ownTag marks one that a pack gives to a fighter or a status, though it may be built in too.
	ownTag
)

// vocabulary is every tag, status and id of a library, in the order met.
type vocabulary struct {
	uses  map[Tag]tagUses
	order []Tag
	// names caches the choices for a hint.
	names map[tagUses][]string
}

func (v *vocabulary) add(uses tagUses, tags ...Tag) {
	for _, tag := range tags {
		if v.uses[tag] == 0 {
			v.order = append(v.order, tag)
		}
		v.uses[tag] |= uses
	}
}

func (v *vocabulary) claimed(tag Tag) bool { return v.uses[tag]&ownTag != 0 }

func (v *vocabulary) choices(uses tagUses) []string {
	if v.names[uses] == nil {
		for _, tag := range v.order {
			if v.uses[tag]&uses != 0 {
				v.names[uses] = append(v.names[uses], tag.String())
			}
		}
	}
	return v.names[uses]
}

func newVocabulary(l *Library) *vocabulary {
	v := &vocabulary{uses: map[Tag]tagUses{}, names: map[tagUses][]string{}}
	v.add(onFighter|onHit, TagHero, TagNPC, TagEnemy, TagTower, TagTrap, TagFlying, TagBoss, TagSummoned)
	v.add(onFighter, TagBuiltIn)
	v.add(onHit, TagPhysical, TagMagic)
	for _, kind := range effectKinds {
		if kind.bearer != (Tag{}) {
			v.add(onFighter|onStatus, kind.bearer)
		}
	}
	for holder := range l.holders() {
		uses := onFighter | onHit | ownTag
		switch holder.(type) {
		case *Theme, *Rules, *WaveSet:
			continue
		case *Ability:
			uses = onHit
		case *Status:
			uses |= onStatus
		case *Item, *Weapon, *Talent:
			uses = onGear | onHit
		}
		if d, ok := holder.(defined); ok {
			v.add(uses, d.definition().tags...)
		}
		for _, e := range effectsOf(holder) {
			if e.Kind == EffectDamage || e.Kind == EffectBurn {
				v.add(onHit, e.tags...)
			}
			if e.Kind != EffectDamage {
				v.add(onFighter|onStatus|ownTag, e.tags...)
			}
		}
	}
	return v
}

// holders yields each definition, and each ability that is written in place.
func (l *Library) holders() iter.Seq[any] {
	return func(yield func(any) bool) {
		for _, s := range l.sections() {
			for _, d := range s.store.values() {
				if !yield(d) {
					return
				}
			}
		}
		for _, a := range l.everyAbility[len(l.Abilities.All()):] {
			if !a.implied && !yield(a) {
				return
			}
		}
	}
}

func effectsOf(holder any) []Effect {
	if a, ok := holder.(*Ability); ok {
		return a.Effects
	}
	return hitEffectsOf(holder)
}

// warnOfUnknownTags looks at each place that names a tag.
func (r *review) warnOfUnknownTags() {
	for holder := range r.library.holders() {
		node := r.nodes[holder]
		if a, ok := holder.(*Ability); ok {
			r.checkTagsIn(node, "of", a.Of)
			r.checkTagsIn(node, "if", a.If)
			r.checkTagsIn(node, "only", a.Only)
		}
		if attack := attackOf(holder); attack != nil {
			r.checkTagsIn(node, "can_hit", attack.CanHit)
		}
		if d, ok := holder.(interface{ defend() *Defences }); ok {
			r.checkDefenceTags(node, d.defend())
		}
		for i, e := range effectsOf(holder) {
			effect := node.Get("effects").Items[i]
			r.checkTagsIn(effect, "if", e.If)
			for key, f := range e.numbers {
				r.checkTagsIn(effect, key, f)
			}
			if e.Kind == EffectShove {
				r.checkTag(effect.Get("tag").Place, e.tag, onFighter)
			} else if e.Tag != "" {
				r.checkTag(effect.Get("tag").Place, e.tag, onStatus)
			}
		}
	}
}

func (r *review) checkDefenceTags(node *jsonfile.Node, d *Defences) {
	r.checkTagsIn(node, "hidden", d.Hidden)
	if takes := node.Get("takes"); takes != nil {
		for _, m := range takes.Members {
			if tag := formula.NewTag(m.Key); tag != TagAll && m.Value.Kind != jsonfile.Null {
				r.checkTag(m.Place, tag, onHit)
			}
		}
	}
	for i, tag := range d.immune {
		var kind EffectKind
		switch at := node.Get("immune").Items[i].Place; {
		case r.tags.uses[tag]&onStatus != 0:
		case kind.UnmarshalText([]byte(strings.ToUpper(tag.String()))) != nil:
			r.checkTag(at, tag, onStatus, kind.names()[1:]...)
		case kind.Placed():
			r.warn(at, at, "a %v effect lands on nobody, so nobody can be immune to it", kind)
		}
	}
}

func (r *review) checkTagsIn(node *jsonfile.Node, key string, f Formula) {
	if !f.Computed() {
		return
	}
	for n := range f.Tree().Walk() {
		switch n.Op {
		case formula.Has, formula.Near:
			if n.Op == formula.Has || n.Name != TagKin {
				r.checkTag(node.Get(key).Letter(n.NameAt), n.Name, onFighter)
			}
		case formula.Wears:
			r.checkTag(node.Get(key).Letter(n.NameAt), n.Name, onGear)
		case formula.HitHas:
			r.checkTag(node.Get(key).Letter(n.NameAt), n.Name, onHit)
		default:
		}
	}
}

// checkTag warns of a tag that is not found where it is looked for. The author may also have meant one of the others.
func (r *review) checkTag(at jsonfile.Place, tag Tag, want tagUses, others ...string) {
	uses := r.tags.uses[tag]
	if uses&want != 0 || r.found[at] || len(r.found) > jsonfile.MaxProblems {
		return
	}
	hint := ""
	switch name := tag.String(); {
	case want == onFighter && uses&onGear != 0:
		hint = fmt.Sprintf("; to ask about an item or a talent, write wears('%s')", name)
	case others != nil && uses&onHit != 0:
		hint = fmt.Sprintf(`; to stop the damage of such hits, write "takes": {%q: 0}`, name)
	case want == onFighter && uses&onHit != 0:
		hint = fmt.Sprintf("; to ask about a hit, write hit.has('%s')", name)
	default:
		if hint = r.stack.Hint(name, r.tags.choices(want)); hint == "" {
			hint = jsonfile.DidYouMean(name, others)
		}
	}
	if hint == "" {
		hint = `; add it to the "tags" of what should have it`
	}
	subject := map[tagUses]string{onFighter: "nobody has", onStatus: "no status has", onGear: "no item or talent has", onHit: "no hit carries"}[want]
	r.warn(at, at, "%s the tag %s%s", subject, jsonfile.Quote(tag.String()), hint)
}
