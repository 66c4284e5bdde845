package content

// bodies is a set of the forms that an owner or a target can have in play.
// It mirrors what package ecs composes, so that the checks can tell what can never happen.
type bodies uint16

const (
	heroBody bodies = 1 << iota
	npcBody
	walkerBody
	flyerBody
	solidTower
	breakableTower
	plantedTower
	fixedTrap
	boughtTrap
	patchTrap
	// noBody is a relic, a mutator, a map, a wave or a difficulty.
	noBody

	enemyBodies  = walkerBody | flyerBody
	movingBodies = heroBody | npcBody | enemyBodies
	builtTowers  = solidTower | breakableTower
	towerBodies  = builtTowers | plantedTower
	trapBodies   = fixedTrap | boughtTrap | patchTrap
	mortalBodies = movingBodies | breakableTower | plantedTower
	anyBody      = movingBodies | towerBodies | trapBodies
	// playersBodies are never on another side. NPCs, planted towers and patches can be on any.
	playersBodies = heroBody | builtTowers | fixedTrap | boughtTrap | noBody
)

// bodiesIn returns the most that the owners of a section can be, or be borne by.
func bodiesIn(section string) bodies {
	switch section {
	case "characters", "talents", "weapons":
		return heroBody
	case "npcs":
		return npcBody
	case "enemies":
		return enemyBodies
	case "towers":
		return towerBodies
	case "traps":
		return trapBodies
	case "items":
		return heroBody | builtTowers
	case "statuses":
		return anyBody
	}
	return noBody
}

// bodiesTagged returns those that have one of the tags that go by the body, or 0 for any other tag.
func bodiesTagged(tag Tag) bodies {
	switch tag {
	case TagHero:
		return heroBody
	case TagNPC:
		return npcBody
	case TagEnemy:
		return enemyBodies
	case TagFlying:
		return flyerBody
	case TagTower:
		return towerBodies
	case TagTrap:
		return trapBodies
	}
	return 0
}

// foes returns all that any of the bodies can hit.
func (b bodies) foes() bodies {
	switch {
	case b&^playersBodies == 0:
		return enemyBodies | npcBody | plantedTower
	case b&^enemyBodies == 0:
		return mortalBodies &^ enemyBodies
	}
	return mortalBodies
}

func (b bodies) allies() bodies {
	switch {
	case b&^playersBodies == 0:
		return mortalBodies &^ enemyBodies
	case b&^enemyBodies == 0:
		return enemyBodies | npcBody | plantedTower
	}
	return mortalBodies
}

const needsHealth = `towers and traps cannot be hurt, unless a tower is "breakable" or planted`

// actors returns those to whom a trigger can happen, and the reason why it cannot to the rest.
func (t Trigger) actors() (bodies, string) {
	switch t {
	case OnHurt, OnDeath, OnLowHealth:
		return mortalBodies, needsHealth
	case OnLeak:
		return enemyBodies, "only an enemy leaks"
	case OnSell:
		return builtTowers | boughtTrap, `only a tower that the player builds, or a trap from a map's "kit", is sold`
	case OnKill:
		return anyBody&^patchTrap | noBody, "the kills of a summoned trap count for whoever laid it"
	case OnCast:
		return anyBody | noBody, ""
	default:
		return anyBody, "it has no body"
	}
}

// takers returns those for whom an effect can change anything, and the reason why it cannot for the rest.
func (e *Effect) takers() (bodies, string) {
	// Tags of its own make a status worth giving to anyone.
	marks := len(e.Tags) > 0
	switch kind := e.Kind; {
	case kind == EffectDamage, kind == EffectBurn, kind == EffectHeal, kind == EffectShield, kind == EffectRevive, e.Stat == StatHP && !marks:
		return mortalBodies, needsHealth
	case (e.Stat == StatArmor || e.Stat == StatResist) && !marks:
		return mortalBodies, needsHealth
	case (kind == EffectSlow || e.Stat == StatSpeed) && !marks:
		return movingBodies, "towers and traps do not move; to slow their attacks, use a STAT of RATE"
	case kind == EffectPush, kind == EffectTeleport, kind == EffectShove:
		return enemyBodies, "a " + kind.String() + " moves only enemies"
	case kind == EffectDismiss:
		return anyBody &^ heroBody, "the hero cannot be dismissed"
	}
	return anyBody, "its target has no body"
}
