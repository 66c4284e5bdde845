package words

import (
	"strings"

	"crawler/content"
	"crawler/maps"
)

// notable is the protection from which the kind of damage is worth choosing.
const notable = maps.One / 4

// Answer says what works against an enemy, from its definition. It is empty for one that anything will do for.
func Answer(e *content.Enemy) string {
	var parts []string
	if e.Flying {
		parts = append(parts, "It flies: use ranged or magic towers.")
	}
	if e.Armor >= notable && e.Armor > e.Resist {
		parts = append(parts, "Armored: use magic.")
	}
	if e.Resist >= notable && e.Resist > e.Armor {
		parts = append(parts, "Resists magic: use physical damage.")
	}
	if len(e.Towers) > 0 {
		parts = append(parts, "Send the hero to break its totems.")
	}
	return strings.Join(parts, " ")
}
