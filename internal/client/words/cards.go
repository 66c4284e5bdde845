package words

import (
	"fmt"
	"slices"
	"strings"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// Book writes the cards of one library.
type Book struct {
	Library *content.Library
	Rules   *content.Rules
}

// Definition describes a definition as its pack gives it, at some might.
func (b Book) Definition(def *ecs.Def, might ecs.Might) Card {
	if def.Item != nil {
		card := b.item(def)
		card.fact("coin", "A pedlar's price", Count(b.Rules.Price(def.Item)))
		return card
	}
	a := def.Attack
	stats := components.Stats{Power: might.Power, Damage: a.Damage.Mul(might.Power), Range: a.Range, Cooldown: a.Cooldown}
	health := ""
	if c := def.Character; c != nil {
		stats.Speed, stats.Armor, stats.Resist, stats.Luck, health = c.Speed, c.Armor, c.Resist, c.Luck, Number(c.HP.Mul(might.HP))
	}
	return b.fighter(def, &stats, health)
}

// Entity describes an entity as it is now.
func (b Book) Entity(e *ecs.Entity) Card {
	if e.Def().Item != nil {
		return b.item(e.Def())
	}
	health := ""
	if h := e.Health(); h != nil {
		health = Count((h.Now + maps.One - 1).Int()) + " / " + Count((h.Max + maps.One - 1).Int())
	}
	card := b.fighter(e.Def(), e.Stats(), health)
	if shield := e.Shield(); shield > 0 {
		card.fact("shielded", "Shield", Number(shield))
	}
	if e.Side() == components.Player {
		card.fact("flag", "Damage dealt", Whole(e.Fighter().Dealt))
		card.fact("skull", "Kills", Count(e.Fighter().Kills))
	}
	if e.Kind() == components.Totem && e.Side() != components.Player {
		card.Subtitle = "Totem · only your hero can break it"
	}
	if states := AppendStates(nil, e); len(states) > 0 {
		card.note("Now", Sentence(strings.Join(states, ", "))+".")
	}
	return card
}

// AppendStates names what is wrong with a fighter. Each name is also that of an icon.
func AppendStates(states []string, e *ecs.Entity) []string {
	for kind, name := range [...]string{content.EffectSlow: "slowed", content.EffectBurn: "burning", content.EffectStun: "stunned", content.EffectTaunt: "taunted"} {
		if name != "" && e.Statuses().Has(content.EffectKind(kind)) {
			states = append(states, name)
		}
	}
	if e.Enraged() {
		states = append(states, "enraged")
	}
	return states
}

func (b Book) fighter(def *ecs.Def, stats *components.Stats, health string) Card {
	card := Card{Title: def.Name, Picture: Picture(def.Look.Graphic), Description: def.Description, Subtitle: Style(def.Attack.FightingStyle)}
	from := source{b.Library, def.Attack.FightingStyle, stats.Power}
	if health != "" {
		card.fact("heart", "Health", health)
	}
	attackFacts(&card, def, stats, from)
	if c := def.Character; c != nil {
		card.Rarity, card.Subtitle = &c.Rarity, Name(c.Class)+" · "+card.Subtitle
		bodyFacts(&card, def, stats)
	}
	if def.NPC != nil {
		b.temperFacts(&card, def)
	}
	if def.Trap != nil {
		card.Subtitle = trapKind(def.Trap)
	}
	if def.Tower != nil && def.Attack.Damage == 0 && len(def.Attack.Effects) == 0 {
		if card.Subtitle = "Does not attack"; len(def.Abilities()) == 0 {
			card.note("", "On open floor, enemies must walk round it.")
		}
	}
	for _, ability := range def.Abilities() {
		card.note(ability.Name, from.ability(ability))
	}
	return card
}

func trapKind(trap *content.Trap) string {
	switch {
	case trap.Lever:
		return "Trap worked by a lever"
	case trap.Range == 0:
		return "Floor trap"
	default:
		return "Shooting trap"
	}
}

func attackFacts(card *Card, def *ecs.Def, stats *components.Stats, from source) {
	a := def.Attack
	if stats.Damage == 0 && len(a.Effects) == 0 || def.NPC != nil && def.NPC.Hostility == content.Passive {
		return
	}
	if icon := "sword"; stats.Damage > 0 {
		if a.FightingStyle.Magic() {
			icon = "magic"
		}
		card.fact(icon, Sentence(damageKind(a.FightingStyle)), Number(stats.Damage))
	}
	if def.Trap != nil && (def.Trap.Lever || a.Range == 0) {
		card.fact("rate", "Resets in", Seconds(a.Cooldown))
	} else {
		card.fact("rate", "Attacks a second", Number(maps.One.Div(maps.Fixed(stats.Cooldown))))
		if stats.Damage > 0 && def.Character == nil {
			card.fact("upgrade", "Damage a second", Number(stats.Damage.Div(maps.Fixed(stats.Cooldown))))
		}
		card.fact("range", "Range", Number(stats.Range))
	}
	if a.Splash > 0 {
		card.fact("burning", "Splash radius", Number(a.Splash))
	}
	if a.ProjectileSpeed > 0 {
		card.fact("speed", "Shot speed", Number(a.ProjectileSpeed))
	}
	if text := reach(def); text != "" {
		card.note("", text)
	}
	if len(a.Effects) > 0 {
		card.note("Each hit", Sentence(from.effects(a.Effects))+".")
	}
}

func reach(def *ecs.Def) string {
	var parts []string
	a := def.Attack
	if a.Pulse {
		parts = append(parts, "Hits everything in range.")
	} else if a.Targets > 1 {
		parts = append(parts, fmt.Sprintf("Attacks %d at once.", a.Targets))
	}
	if c := a.Chain; c != nil {
		parts = append(parts, fmt.Sprintf("Jumps to %d more within %s, keeping %s each time.", c.Jumps, tiles(c.Range), Percent(c.Keep)))
	}
	if underfoot := def.Trap != nil && !def.Trap.Lever && a.Range == 0; def.Enemy == nil && (!a.ReachesFlyers() || underfoot) {
		parts = append(parts, "Cannot reach flyers.")
	}
	return strings.Join(parts, " ")
}

func bodyFacts(card *Card, def *ecs.Def, stats *components.Stats) {
	if def.Enemy != nil && def.Enemy.Flying {
		card.fact("wing", "Flying speed", Number(stats.Speed))
	} else {
		card.fact("speed", "Speed", Number(stats.Speed))
	}
	if stats.Armor > 0 {
		card.fact("armor", "Armor (physical)", Percent(stats.Armor))
	}
	if stats.Resist > 0 {
		card.fact("resist", "Resist (magic)", Percent(stats.Resist))
	}
	if stats.Luck > 0 || def.NPC == nil {
		card.fact("luck", "Luck", Percent(maps.Fixed(stats.Luck)))
	}
}

func (b Book) temperFacts(card *Card, def *ecs.Def) {
	npc := def.NPC
	card.note(Name(npc.Hostility), [...]string{"", "Never attacks.", "Attacks once hurt.", "Attacks unprovoked."}[npc.Hostility])
	for i, id := range npc.Towers {
		tower := b.Library.Towers.Get(id)
		card.note("Plants", fmt.Sprintf("%s, after %s.", tower.Name, Seconds(npc.PlantDelay*content.Seconds(i+1))))
	}
	if npc.Stock > 0 {
		card.note("Trades", fmt.Sprintf("Offers %s, new after each wave.", Plural(npc.Stock, "item", "items")))
	}
	if enemy := def.Enemy; enemy != nil {
		card.fact("coin", "Bounty", Count(enemy.Bounty))
		card.fact("life", "Lives if it leaks", Count(enemy.Leak))
		if enemy.Drop > 0 {
			card.fact("purse", "Loot chance", Percent(maps.Fixed(enemy.Drop)))
		}
		if enemy.Boss {
			card.note("Boss", "Leaves a chest.")
		}
	}
}

func (b Book) item(def *ecs.Def) Card {
	item, from := def.Item, source{library: b.Library, power: maps.One}
	card := Card{Title: item.Name, Subtitle: "Trinket", Picture: Picture(item.Graphic), Rarity: &item.Rarity, Description: item.Description}
	if weapon := def.Weapon; weapon != nil {
		card.Subtitle = "Weapon"
		card.fact("sword", "Damage", "+"+Number(weapon.Damage))
		if len(weapon.Classes) > 0 {
			card.note(b.wielders(weapon))
		}
	}
	for _, worn := range []bool{true, false} {
		effects := slices.DeleteFunc(slices.Clone(item.Effects), func(e content.Effect) bool { return e.WhileWorn() != worn })
		if title := "Each hit"; len(effects) > 0 {
			if worn {
				title = "While worn"
			}
			card.note(title, Sentence(from.effects(effects))+".")
		}
	}
	for _, ability := range def.Abilities() {
		card.note(ability.Name, from.ability(ability))
	}
	return card
}

func (b Book) wielders(weapon *content.Weapon) (title, text string) {
	var classes, heroes []string
	for _, class := range weapon.Classes {
		classes = append(classes, Name(class))
	}
	for _, c := range b.Library.Characters.All() {
		if weapon.Suits(c.Class) {
			heroes = append(heroes, c.Name)
		}
	}
	return "Only for " + strings.Join(classes, " or ") + " heroes", strings.Join(heroes, ", ")
}

// Ability describes an ability as used by someone of a style and a power.
func (b Book) Ability(ability *content.Ability, style content.FightingStyle, power maps.Fixed) Card {
	card := Card{Title: ability.Name, Subtitle: "Works by itself", Picture: Picture(ability.Graphic), Description: ability.Description}
	if ability.Trigger == content.Active {
		card.Subtitle = "Used on your command"
	}
	card.note("", source{b.Library, style, power}.ability(ability))
	return card
}

// Upgrade describes a tower, with each number that changes shown beside the old one.
func (b Book) Upgrade(from, to *ecs.Def) Card {
	old, card := b.Definition(from, ecs.Unscaled()), b.Definition(to, ecs.Unscaled())
	for i := range card.Facts {
		fact := &card.Facts[i]
		if k := slices.IndexFunc(old.Facts, func(f Fact) bool { return f.Label == fact.Label }); k >= 0 && old.Facts[k].Value != fact.Value {
			fact.Value = old.Facts[k].Value + " → " + fact.Value
		}
	}
	return card
}

// Difficulty describes a difficulty.
func Difficulty(d *content.Difficulty) Card {
	card := Card{Title: d.Name, Description: d.Description}
	card.fact("heart", "Enemy health", Percent(d.HP))
	card.fact("sword", "Enemy damage", Percent(d.Damage))
	card.fact("coin", "Starting gold", Percent(d.Gold))
	card.fact("life", "Lives", Percent(d.Lives))
	card.fact("star", "Score", Percent(d.Score))
	if !d.Foresight {
		card.fact("eye", "Foresight", "none")
	}
	return card
}
