package words

import (
	"cmp"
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
	// World, which may be nil, tells how long statuses have left, and what the map gives to its enemies.
	World *ecs.World
}

// BookOf returns the book of a game.
func BookOf(w *ecs.World) Book { return Book{w.Library(), w.Rules(), w} }

// definitionOf returns the value that Library.Definitions lists for a fighter.
func definitionOf(def *ecs.Def) any {
	switch {
	case def.Enemy != nil:
		return def.Enemy
	case def.NPC != nil:
		return def.NPC
	case def.Character != nil:
		return def.Character
	case def.Tower != nil:
		return def.Tower
	case def.Trap != nil:
		return def.Trap
	}
	return nil
}

// Definition describes a definition as its pack gives it, at some might.
func (b Book) Definition(def *ecs.Def, might ecs.Might) Card {
	switch {
	case def.Item != nil:
		card := b.item(def)
		card.fact("coin", "A pedlar's price", Count(b.Rules.Price(def.Item)))
		return card
	case def.Relic != nil:
		return b.Relic(def.Relic)
	case def.Mutator != nil:
		return b.Mutator(def.Mutator)
	case def.Talent != nil:
		return b.Talent(def.Talent)
	case def.Attack == nil:
		if m := b.Library.Maps.Get(def.ID); m != nil && &m.Definition == def.Definition {
			return b.plain(m, def.Definition, "", "")
		}
		// A wave or a difficulty.
		var abilities content.AbilityList
		for _, a := range def.Abilities() {
			abilities = append(abilities, content.AbilityEntry{Ability: a})
		}
		return b.plain(abilities, def.Definition, "", "")
	}
	a := def.Attack
	stats := components.Stats{Power: might.Power, Damage: a.Damage.Mul(might.Power), Range: a.Range, Cooldown: a.Cooldown, Splash: a.Splash}
	health := ""
	if c := def.Character; c != nil {
		stats.Speed, stats.Armor, stats.Resist, stats.Luck, health = c.Speed, c.Armor, c.Resist, c.Luck, Number(c.HP.Mul(might.HP))
	} else if def.Tower != nil && def.Tower.Breakable {
		health = Number(def.Tower.HP.Mul(might.HP))
	}
	return b.fighter(def, &stats, health)
}

// Entity describes an entity as it is now.
func (b Book) Entity(e *ecs.Entity) Card {
	if e.Def().Item != nil {
		return b.item(e.Def())
	} else if e.Stats() == nil {
		return b.Definition(e.Def(), ecs.Unscaled())
	}
	health := ""
	if h := e.Health(); h != nil {
		health = Count((h.Now + maps.One - 1).Int()) + " / " + Count((h.Max + maps.One - 1).Int())
	}
	card := b.fighter(asShaped(e), e.Stats(), health)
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
	if walker := e.Walker(); walker != nil && walker.Recruited {
		card.Notes = slices.Insert(card.Notes, 0, Note{Text: service(e)})
	}
	// A long card scrolls, so what changes comes first. Notes with no title stay above, or they would read as part of a status.
	top := slices.IndexFunc(card.Notes, func(n Note) bool { return n.Title != "" })
	if top < 0 {
		top = len(card.Notes)
	}
	card.Notes = slices.Insert(card.Notes, top, b.Statuses(e)...)
	b.noteSets(&card, e)
	return card
}

func (b Book) fighter(def *ecs.Def, stats *components.Stats, health string) Card {
	card := Card{Title: def.Name, Picture: Picture(def.Look.Graphic), Description: def.Description, Subtitle: Style(def.Attack.FightingStyle)}
	if health != "" {
		card.fact("heart", "Health", health)
	}
	attackFacts(&card, def, stats)
	if c := def.Character; c != nil {
		card.Rarity, card.Subtitle = &c.Rarity, Name(c.Class)+" · "+card.Subtitle
		bodyFacts(&card, def, stats)
	}
	if def.Trap != nil {
		card.Subtitle = trapKind(def.Trap)
	}
	if def.Tower != nil && def.Attack.Damage == 0 && len(def.Attack.Effects) == 0 {
		if card.Subtitle = "Does not attack"; len(def.Abilities()) == 0 {
			card.note("", "On open floor, enemies must walk round it.")
		}
	}
	if len(def.Tags) > 0 {
		card.note("", "Counts as "+tagList(def.Tags)+".")
	}
	s := speakerFor(b.Library, definitionOf(def))
	s.power = stats.Power
	if def.Tower != nil {
		b.troopFacts(&card, def, stats.Power)
		card.Notes = append(card.Notes, b.combinations(def.Tower)...)
	}
	card.describe(s, definitionOf(def))
	if def.NPC != nil {
		b.npcFacts(&card, def)
	}
	if def.Enemy != nil && b.World != nil {
		if notes := s.ground(&b.World.Map().Defences); notes != nil {
			notes[0].Title = b.World.Map().Name
			card.Notes = append(card.Notes, notes...)
		}
	}
	return card
}

// troopFacts gives the numbers of the first NPC that a tower with no attack summons.
func (b Book) troopFacts(card *Card, def *ecs.Def, power maps.Fixed) {
	for _, ability := range def.Abilities() {
		for i := range ability.Effects {
			if npc := b.Library.NPCs.Get(ability.Effects[i].NPC); npc != nil && def.Attack.Damage == 0 && npc.Damage > 0 {
				card.Subtitle = "Fights with troops"
				card.fact("heart", "Troop health", Number(npc.HP.Mul(max(maps.One, power))))
				card.fact("upgrade", "Damage a second, each", Number(npc.Damage.Mul(power).Div(maps.Fixed(npc.Cooldown))))
				return
			}
		}
	}
}

func trapKind(trap *content.Trap) string {
	switch {
	case trap.Lever && trap.Cooldown == 0:
		return "Trap that you set off"
	case trap.Lever:
		return "Trap worked by a lever"
	case trap.Blocks:
		return "Barrier"
	case trap.Damage == 0 && len(trap.Effects) == 0 && len(trap.Abilities) > 0:
		return "Fixture"
	case trap.Range == 0:
		return "Floor trap"
	default:
		return "Shooting trap"
	}
}

func attackFacts(card *Card, def *ecs.Def, stats *components.Stats) {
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
		if a.Cooldown > 0 {
			card.fact("rate", "Resets in", Seconds(a.Cooldown))
		}
	} else {
		card.fact("rate", "Attacks a second", Number(maps.One.Div(maps.Fixed(stats.Cooldown))))
		if stats.Damage > 0 && def.Character == nil {
			card.fact("upgrade", "Damage a second", Number(stats.Damage.Div(maps.Fixed(stats.Cooldown))))
		}
		card.fact("range", "Range", Number(stats.Range))
	}
	if stats.Splash > 0 && !a.Pulse {
		card.fact("burning", "Splash radius", Number(stats.Splash))
	}
	if a.ProjectileSpeed > 0 {
		card.fact("speed", "Shot speed", Number(a.ProjectileSpeed))
	}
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

func (b Book) npcFacts(card *Card, def *ecs.Def) {
	npc := def.NPC
	card.note(Name(npc.Hostility), [...]string{"", "Never attacks.", "Attacks once hurt.", "Attacks unprovoked."}[npc.Hostility])
	for i, id := range npc.Towers {
		tower := b.Library.Towers.Get(id)
		when := "after " + Seconds(npc.PlantDelay*content.Seconds(i+1))
		if npc.Replants {
			when = "every " + Seconds(npc.PlantDelay*content.Seconds(len(npc.Towers)))
		}
		card.note("Plants", fmt.Sprintf("%s, %s.", tower.Name, when))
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
	item := def.Item
	card := Card{Title: item.Name, Subtitle: "Trinket", Picture: Picture(item.Graphic), Rarity: &item.Rarity, Description: item.Description}
	if weapon := def.Weapon; weapon != nil {
		card.Subtitle = "Weapon"
		card.fact("sword", "Damage", "+"+Number(weapon.Damage))
	} else if item.Consumable {
		card.Subtitle = "Consumable"
	}
	if len(def.Tags) > 0 {
		card.note("", "Counts as "+tagList(def.Tags)+".")
	}
	card.describe(speakerFor(b.Library, item), item)
	if item.Set != nil && b.World != nil {
		b.noteSet(&card, item.Set, b.World.Hero())
	} else if item.Set != nil {
		b.noteSet(&card, item.Set, nil)
	}
	if def.Weapon != nil && len(def.Weapon.Classes) > 0 {
		card.note(b.wielders(def.Weapon))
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

// Ability describes an ability as used by a hero of a style and a power.
func (b Book) Ability(ability *content.Ability, style content.FightingStyle, power maps.Fixed) Card {
	return abilityCard(&speaker{library: b.Library, role: roleHero, style: style, power: power}, ability)
}

// AbilityOf describes an ability as an entity would use it now. One with no name or icon takes its owner's.
func (b Book) AbilityOf(owner *ecs.Entity, ability *content.Ability) Card {
	s, def := speakerFor(b.Library, nil), owner.Def()
	picture := content.Ref("")
	if stats := owner.Stats(); stats != nil {
		s, picture = speakerFor(b.Library, definitionOf(def)), def.Look.Graphic
		s.power = stats.Power
	} else if def.Relic != nil {
		picture = def.Relic.Graphic
	}
	card := abilityCard(s, ability)
	card.Title, card.Picture = cmp.Or(ability.Name, def.Name), Picture(cmp.Or(ability.Graphic, picture))
	return card
}

func abilityCard(s *speaker, ability *content.Ability) Card {
	card := Card{Title: cmp.Or(ability.Name, "Ability"), Subtitle: pick(s.aimOf(ability).commanded, "Used on your command", "Works by itself"),
		Picture: Picture(ability.Graphic), Description: ability.Description}
	card.describe(s, ability)
	card.Notes[0].Title = ""
	return card
}

// plain describes what has sentences and no numbers.
func (b Book) plain(definition any, d *content.Definition, subtitle string, graphic content.Ref) Card {
	card := Card{Title: d.Name, Subtitle: subtitle, Picture: Picture(graphic), Description: d.Description, Hint: string(d.Link)}
	card.describe(speakerFor(b.Library, definition), definition)
	return card
}

// Mutator describes a mutator.
func (b Book) Mutator(m *content.Mutator) Card {
	return b.plain(m, &m.Definition, "Mutator · score "+Multiplier(m.Score), m.Graphic)
}

// Map describes a map's abilities.
func (b Book) Map(m *content.Map) Card {
	return b.plain(m, &m.Definition, "Map", "base:art/ui/flag.png")
}

// Waves describes the abilities of a set's waves.
func (b Book) Waves(w *content.WaveSet) Card {
	return b.plain(w, &w.Definition, "Waves", "base:art/ui/skull.png")
}

// Notes gives the sentences of a map, a wave set or any other definition, and explains the statuses that they mention.
func (b Book) Notes(definition any) []Note {
	var card Card
	card.describe(speakerFor(b.Library, definition), definition)
	return card.Notes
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
func (b Book) Difficulty(d *content.Difficulty) Card {
	card := Card{Title: d.Name, Description: d.Description, Notes: b.Notes(d)}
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

// Introduce puts the descriptions of a map's standing and local rules in place of their exact terms, which count columns and rows that nobody sees.
func Introduce(m *content.Map, notes []Note) []Note {
	for _, a := range m.Abilities.All() {
		switch i := slices.IndexFunc(notes, func(n Note) bool { return n.Title == a.Name }); {
		case i < 0 || a.Name == "" || a.Description == "":
		case a.Trigger == content.Always:
			notes[i].Text = a.Description
		case a.Only.Computed():
			occasion, _, _ := strings.Cut(notes[i].Text, ": ")
			notes[i].Text = occasion + ". " + a.Description
		}
	}
	return notes
}
