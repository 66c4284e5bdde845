package content

import (
	"fmt"
	"slices"

	"crawler/content/formula"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
	"crawler/maps"
)

// Floors that keep a tick's work bounded and every wave finite.
const (
	minAttackCooldown  = Seconds(maps.One / 100)
	minAbilityCooldown = Seconds(maps.One / 10)
	minEnemySpeed      = maps.One / 100
)

// subject is one resolved definition under the checks that look at more than one field.
// It may hold mistakes that have been reported; those values are zero, or their defaults.
type subject struct {
	*loader
	node *jsonfile.Node
}

// fields lists the paths of the values that a problem rests on, the likeliest culprit first.
type fields []string

func (l *loader) subject(definition any) subject { return subject{l, l.nodes[definition]} }

// refuse reports a problem, unless it follows from one that is known. One that many
// definitions inherit is reported once, as its place and format are the same for all.
func (s subject) refuse(about fields, format string, args ...any) {
	if s.reader.Full() {
		return
	}
	if place, fresh := s.node.Blame(about...); fresh {
		s.reader.Errorf(place, format+"%s", append(slices.Clip(args), s.whose(place))...)
	}
}

func (l *loader) checkLibrary() {
	lib := l.library
	for _, c := range lib.Characters.All() {
		l.subject(c).checkCharacter(c)
		l.subject(c).checkTalents(c)
	}
	for _, n := range lib.NPCs.All() {
		l.subject(n).checkCharacter(&n.Character)
		l.warnOfUnarmed("npcs", n)
		l.subject(n).warnOfTalents()
	}
	for _, e := range lib.Enemies.All() {
		l.subject(e).checkEnemy(e)
		l.warnOfUnarmed("enemies", e)
		l.subject(e).warnOfTalents()
	}
	for _, status := range lib.Statuses.All() {
		l.subject(status).checkDefences(&status.Defences)
	}
	for _, talent := range lib.Talents.All() {
		l.subject(talent).checkDefences(&talent.Defences)
	}
	l.checkAbilities()
	for _, t := range lib.Traps.All() {
		l.subject(t).checkTrap(t)
	}
	for _, r := range lib.Rules.All() {
		l.subject(r).checkRules(r)
	}
	for _, set := range lib.Waves.All() {
		l.subject(set).checkWaveSet(set, &lib.Enemies)
	}
	l.checkItems()
	l.checkTowers()
	l.checkMaps()
	l.checkDungeons()
	l.checkDescents()
	l.checkCampaigns()
}

func (s subject) checkCharacter(c *Character) {
	if styles := c.Class.styles(); !slices.Contains(styles, c.FightingStyle) {
		s.refuse(fields{"fighting_style", "class"}, "the class %v cannot have the fighting style %v; use %v or %v",
			c.Class, c.FightingStyle, styles[0], styles[1])
	}
	s.checkAttack(&c.Attack)
	s.checkDefences(&c.Defences)
	s.checkDistinct("towers", c.Towers)
}

func (s subject) checkEnemy(e *Enemy) {
	s.checkCharacter(&e.Character)
	if e.Speed < minEnemySpeed {
		s.refuse(fields{"speed"}, `an enemy's "speed" must be at least %v, or its wave would never end`, minEnemySpeed)
	}
	s.ignored("joins", "only an NPC can be recruited", fieldUse{"joins", e.Joins != nil && s.node.Owns("joins")})
	if e.Stock > 0 {
		s.refuse(fields{"stock"}, `only an NPC can have "stock"; an enemy that extends one clears it with null`)
	}
}

func (s subject) checkAttack(a *Attack) {
	if (a.Damage > 0 || len(a.Effects) > 0) && a.Cooldown < minAttackCooldown {
		s.refuse(fields{"cooldown"}, `"cooldown" must be at least %v for something with damage or effects`, maps.Fixed(minAttackCooldown))
	}
	if a.MinRange > 0 && a.MinRange >= a.Range {
		s.refuse(fields{"min_range", "range"}, `"min_range" must be less than "range", or there is nobody to aim at`)
	}
	s.checkHit(a)
	s.warnOfAttack(a)
}

// checkHit checks the parts of an attack that a floor trap has too.
func (s subject) checkHit(a *Attack) {
	if a.Targeting == PickRandom {
		s.refuse(fields{"targeting"}, "RANDOM is only for an ability's \"pick\"; use CLOSEST, FIRST, LAST, STRONGEST or WEAKEST")
	}
	s.checkFormula("can_hit", a.CanHit, formula.Logical, scope{where: `in "can_hit"`, target: true})
	s.checkHitEffects(a.Effects, hitScope)
}

func (s subject) checkDistinct(key string, ids []ID) {
	seen := map[ID]bool{}
	for i, id := range ids {
		if seen[id] {
			s.refuse(fields{fmt.Sprintf("%s[%d]", key, i)}, "%s is in %q twice", jsonfile.Quote(string(id)), key)
		}
		seen[id] = true
	}
}

func (s subject) checkTrap(t *Trap) {
	if t.Lever || t.Range == 0 {
		s.checkHit(&t.Attack) // steps and pulls set its pace, so it needs no cooldown
		s.warnOfTrap(t)
	} else {
		s.checkAttack(&t.Attack)
	}
	s.checkDefences(&t.Defences)
	s.ignored("takes", "a trap cannot be hurt", fieldUse{"takes", len(t.Takes) > 0})
	if t.Lever && t.Splash == 0 {
		s.refuse(fields{"splash", "lever"}, `a trap with a lever needs a "splash", the radius that it hits`)
	}
}

func (s subject) checkRules(r *Rules) {
	var total Luck
	for rarity := Common; rarity <= Mythic; rarity++ {
		total += r.Rarities.Row(rarity).Chance
	}
	if total > Certain {
		s.refuse(fields{"rarities"}, "the rarities' chances add up to %v; the total can be at most 1 (100%%)", maps.Fixed(total))
	}
}

func (l *loader) checkItems() {
	l.checkSets()
	for _, item := range l.library.Items.All() {
		l.subject(item).checkItem(item)
	}
	for _, weapon := range l.library.Weapons.All() {
		s := l.subject(weapon)
		s.checkItem(&weapon.Item)
		if item := l.library.Items.Get(weapon.ID); item != nil {
			s.refuse(fields{"id"}, "duplicate id %s: items and weapons share their ids, and the item is at %v",
				jsonfile.Quote(string(weapon.ID)), l.nodes[item].Get("id").Place)
		}
	}
}

// checkSets has the pieces of each set agree, and warns of one that can never be completed.
func (l *loader) checkSets() {
	check := func(definition any, item *Item) {
		if item.Set == nil {
			return
		}
		s, pieces := l.subject(definition), l.library.Pieces(item.Set.Bonus)
		if first := pieces[0]; first.Set.Pieces != item.Set.Pieces {
			s.refuse(fields{"set.pieces", "set"}, `the pieces of a set must agree, and %s has "pieces": %d`, quoted(first.ID), first.Set.Pieces)
			return
		}
		s.ignored("set", fmt.Sprintf("it needs %d pieces, and the packs have %d", item.Set.Pieces, len(pieces)), fieldUse{"set", len(pieces) < item.Set.Pieces})
	}
	for _, item := range l.library.Items.All() {
		check(item, item)
	}
	for _, weapon := range l.library.Weapons.All() {
		check(weapon, &weapon.Item)
	}
}

func (s subject) checkItem(item *Item) {
	s.checkHitEffects(item.Effects, itemScope)
	s.checkDefences(&item.Defences)
	if item.Consumable && !slices.ContainsFunc(item.Abilities.All(), func(a *Ability) bool { return a.Uses > 0 }) {
		s.refuse(fields{"consumable", "abilities"}, `a consumable needs an ability with "uses"`)
	}
}

func (l *loader) checkTowers() {
	walk := upgradeWalk{loader: l, depth: map[*Tower]int{}}
	for _, t := range l.library.Towers.All() {
		s := l.subject(t)
		s.checkAttack(&t.Attack)
		s.checkDefences(&t.Defences)
		s.checkDistinct("upgrades", t.Upgrades)
		if t.Slots == 0 {
			l.warnOfUnarmed("towers", t)
		}
		if len(t.Line()) > maxLine {
			s.refuse(fields{"id"}, "with the towers that upgrade to it, %s has more ids and tags than the limit of %d", quoted(t.ID), maxLine)
		}
		walk.visit(t)
	}
}

// maxLine is the most ids and tags that a tower and all those below it may have together. Each tower keeps its own list of them.
const maxLine = 1000

// upgradeWalk looks for cycles in upgrades, depth first.
type upgradeWalk struct {
	*loader
	way []string
	// depth holds a tower's index in way while it is there, and then -1.
	depth map[*Tower]int
}

func (w *upgradeWalk) visit(t *Tower) {
	if _, seen := w.depth[t]; seen {
		return
	}
	w.depth[t], w.way = len(w.way), append(w.way, string(t.ID))
	for i, id := range t.Upgrades {
		next := w.library.Towers.Get(id)
		if depth, seen := w.depth[next]; seen && depth >= 0 {
			w.refuseCycle(t, i, depth)
		} else if next != nil {
			w.visit(next)
		}
	}
	w.depth[t], w.way = -1, w.way[:len(w.way)-1]
}

func (w *upgradeWalk) refuseCycle(t *Tower, upgrade, depth int) {
	hint := ""
	if t.Upgrades[upgrade] == t.ID {
		hint = `; a tower inherits "upgrades" too, so give it its own, or []`
	}
	w.subject(t).refuse(fields{fmt.Sprintf("upgrades[%d]", upgrade)}, "a cycle of upgrades: %s → %s%s",
		pack.Chain(w.way[depth:]), t.Upgrades[upgrade], hint)
}
