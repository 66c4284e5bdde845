package systems

import (
	"testing"

	"crawler/content"
)

func TestEveryKindOfEffectHasItsRule(t *testing.T) {
	for kind := content.EffectDamage; int(kind) < content.EffectKinds; kind++ {
		if effectRules[kind].land == nil {
			t.Errorf("effectRules has no entry for %v", kind)
		}
	}
	// A kind that is added past EffectKinds would have no row at all.
	if name := content.EffectKind(content.EffectKinds).String(); name != "" {
		t.Errorf("EffectKinds does not count %s", name)
	}
}
