package content

import (
	"cmp"
	"fmt"
	gomaps "maps"
	"slices"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/content/formula"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// link turns the names in the definitions into what the rules follow in every tick.
func (l *loader) link() {
	lib := l.library
	lib.abilities, lib.sets = map[AbilityKey]*Ability{}, map[ID][]*Item{}
	for _, a := range lib.Abilities.All() {
		lib.register(a, string(a.ID))
	}
	l.linkOwners()
	statusNames := map[string]bool{}
	for _, status := range lib.Statuses.All() {
		for _, name := range append([]string{string(status.ID)}, status.Tags...) {
			statusNames[name] = true
		}
		for stat, change := range status.Stats {
			status.changes[stat] = maps.Fixed(change)
		}
		status.abilities = status.Abilities.All()
		status.polled = slices.ContainsFunc(status.abilities, func(a *Ability) bool { return a.Trigger.Polled() })
	}
	for _, s := range lib.sections() {
		for _, d := range s.store.values() {
			lib.linkDefinition(d, s.name, statusNames)
		}
	}
	lib.priceLines()
}

func (l *Library) linkDefinition(definition any, section string, statusNames map[string]bool) {
	if d, ok := definition.(defined); ok {
		d.definition().linkTags()
	}
	if d, ok := definition.(interface{ attack() *Attack }); ok {
		l.linkEffects(d.attack().Effects)
	}
	if d, ok := definition.(interface{ defend() *Defences }); ok {
		d.defend().link(statusNames)
	}
	if d, ok := definition.(interface{ item() *Item }); ok {
		l.implyAbilities(d.item(), section)
	}
}

func (d *Definition) linkTags() {
	if d.tags = NewTags(d.Tags...); !d.Untagged {
		d.tags = NewTags(d.ID).With(d.tags)
	}
}

func (l *Library) linkEffects(effects []Effect) {
	for i := range effects {
		e := &effects[i]
		if e.tags, e.status = NewTags(e.Tags...), l.Statuses.Get(e.Status); e.Tag != "" {
			e.tag = formula.NewTag(e.Tag)
		}
	}
}

// link reads a name in Immune as a kind of effect, in any case, unless a status or its tag is spelled just so.
func (d *Defences) link(statusNames map[string]bool) {
	for _, name := range slices.Sorted(gomaps.Keys(d.Takes)) {
		d.takes = append(d.takes, Take{formula.NewTag(name), maps.Fixed(d.Takes[name])})
	}
	d.immune = NewTags(d.Immune...)
	for _, name := range d.Immune {
		var kind EffectKind
		if !statusNames[name] && kind.UnmarshalText([]byte(strings.ToUpper(name))) == nil {
			d.immuneKinds |= 1 << kind
		}
	}
}

// register gives an ability a key that no other has.
func (l *Library) register(a *Ability, name string) {
	a.key = AbilityKey(name)
	if l.abilities[a.key] != nil {
		a.key = AbilityKey(fmt.Sprintf("%s\t%d", name, len(l.abilities))) // no id holds a tab
	}
	l.abilities[a.key], l.everyAbility = a, append(l.everyAbility, a)
	a.linkTags()
	l.linkEffects(a.Effects)
	if a.steady = a.findSteady(); a.If.Tree() != nil {
		a.needs = a.If.Tree().Needs
	}
}

// linkOwners resolves each owner's list. An ability in place stays one ability in all that inherit it,
// and its id keeps it so in a saved game, where nothing inherits.
func (l *loader) linkOwners() {
	byNode, byText := map[*jsonfile.Node]*Ability{}, map[string]*Ability{}
	for owner := range l.library.Owners() {
		for i := range owner.Abilities {
			entry := &owner.Abilities[i]
			if entry.Ability == nil {
				entry.Ability = l.library.Abilities.Get(entry.id)
				continue
			}
			node, _ := l.nodes[owner.Definition].Find(owner.path(i))
			if byNode[node] == nil {
				a := entry.Ability
				a.ID = cmp.Or(a.ID, owner.nameOf(i))
				text, _ := json.Marshal(a) // what was just read can be written
				if byText[string(text)] == nil {
					byText[string(text)], l.nodes[a] = a, node
					l.library.register(a, string(a.ID))
				}
				byNode[node] = byText[string(text)]
			}
			entry.Ability = byNode[node]
		}
	}
}

func (o Owner) nameOf(i int) ID {
	if o.Wave > 0 {
		return ID(fmt.Sprintf("%s.%s.%d.%d", o.Section, IDOf(o.Definition), o.Wave, i+1))
	}
	return ID(fmt.Sprintf("%s.%s.%d", o.Section, IDOf(o.Definition), i+1))
}

// implyAbilities writes an item's effects as the abilities that they stand for.
func (l *Library) implyAbilities(item *Item, section string) {
	l.linkEffects(item.Effects)
	for _, part := range []struct {
		trigger Trigger
		target  Target
		has     func(*Effect) bool
	}{
		{Always, TargetSelf, (*Effect).WhileWorn},
		{OnHit, TargetOther, func(e *Effect) bool { return !e.WhileWorn() && !e.Self }},
		{OnAttack, TargetSelf, func(e *Effect) bool { return !e.WhileWorn() && e.Self }},
	} {
		a := &Ability{Trigger: part.trigger, Target: part.target, Below: maps.One, implied: true}
		for _, e := range item.Effects {
			if part.has(&e) {
				a.Effects = append(a.Effects, e)
			}
		}
		if a.ID = ID(fmt.Sprintf("%s.%s.%v", section, item.ID, part.trigger)); a.Effects != nil {
			l.register(a, string(a.ID))
			item.implied = append(item.implied, a)
		}
	}
	if item.Set != nil {
		l.sets[item.Set.Bonus] = append(l.sets[item.Set.Bonus], item)
	}
	if set := item.Set; set != nil && l.Statuses.Get(set.Bonus) != nil {
		set.holder = &Ability{Trigger: Always, Target: TargetSelf, Below: maps.One, implied: true, Effects: []Effect{set.effect()}}
		set.holder.ID = ID(fmt.Sprintf("%s.%s.set", section, item.ID))
		l.register(set.holder, string(set.holder.ID))
		item.implied = append(item.implied, set.holder)
	}
}

func (s *ItemSet) effect() Effect {
	return Effect{Kind: EffectStatus, Status: s.Bonus, Stacks: Plain(maps.One), Chance: Plain(maps.One)}
}

// priceLines finds the cheapest way up to each tower. A cycle of upgrades, which is refused, just ends a line.
func (l *Library) priceLines() {
	below := map[ID][]*Tower{}
	for _, t := range l.Towers.All() {
		for _, id := range t.Upgrades {
			below[id] = append(below[id], t)
		}
	}
	var price func(*Tower)
	price = func(t *Tower) {
		if t.tier > 0 {
			return
		}
		t.tier, t.price, t.first, t.line = 1, t.Cost, t, t.OwnTags()
		for i, lower := range below[t.ID] {
			if price(lower); i == 0 || lower.price+t.Cost < t.price {
				t.tier, t.price, t.first = lower.tier+1, lower.price+t.Cost, lower.first
			}
			if len(t.line) <= maxLine && len(lower.line) <= maxLine { // A longer one is refused.
				t.line = t.line.With(lower.line)
			}
		}
	}
	for _, t := range l.Towers.All() {
		price(t)
	}
}
