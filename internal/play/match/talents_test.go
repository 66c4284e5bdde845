package match

import (
	"fmt"
	"strings"
	"testing"

	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
)

const schooling = `
	talents.wise {takes: {all: 0.5}}
	talents.bold {immune: [STUN]}
	characters.hero {talents: [{level: 1, choices: [wise, bold]}]}
`

func TestAReloadKeepsATalentUnlessItCanNoLongerBeChosen(t *testing.T) {
	m := must.Get(New(workshop(t, schooling), testpack.Setup(1))).order(t, "learn wise").stepped(5)
	same(t, "kept", fmt.Sprint(m.on(t, workshop(t, schooling)).Summary().Hero.Talents), "[wise]")
	next, notices, err := m.Reload(workshop(t, schooling+"characters.hero {talents: [{level: 1, choices: [bold]}]}"))
	same(t, "error", err, nil)
	same(t, "told", strings.Contains(fmt.Sprint(notices), "wise was forgotten"), true)
	same(t, "the choice is open again", next.world.OpenChoice() != nil, true)
}

func TestARewindOpensAChoiceAgain(t *testing.T) {
	m := must.Get(New(workshop(t, schooling), testpack.Setup(1))).order(t, "start_wave").stepped(5).order(t, "learn wise").stepped(5)
	same(t, "error", m.Rewind(1), nil)
	same(t, "learned instead", fmt.Sprint(m.order(t, "learn bold").world.Learned()), "[bold]")
}
