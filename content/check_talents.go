package content

import (
	"fmt"

	"crawler/internal/format/jsonfile"
)

func (s subject) checkTalents(c *Character) {
	offered := map[ID]bool{}
	for i, choice := range c.Talents {
		if i > 0 && choice.Level < c.Talents[i-1].Level {
			s.refuse(fields{fmt.Sprintf("talents[%d].level", i), fmt.Sprintf("talents[%d].level", i-1)},
				`level %d comes after level %d; list "talents" from the lowest level up`, choice.Level, c.Talents[i-1].Level)
		}
		for k, id := range choice.Choices {
			if offered[id] {
				s.refuse(fields{fmt.Sprintf("talents[%d].choices[%d]", i, k)}, "the talent %s is offered twice, and can be learned only once", jsonfile.Quote(string(id)))
			}
			offered[id] = true
		}
	}
}

// warnOfTalents is for an enemy or an NPC. Those that it inherits from a hero are no mistake.
func (s subject) warnOfTalents() {
	if !s.restoring {
		s.ignored("talents", "only a hero learns talents", fieldUse{"talents", s.node.Owns("talents")})
	}
}
