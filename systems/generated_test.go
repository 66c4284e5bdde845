package systems_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/systems"
)

var (
	generatedPacks = flag.Uint64("packs", 4, "how many packs to generate and play")
	firstPack      = flag.Uint64("first-pack", 1, "the seed of the first generated pack")
)

// vocabulary gathers the triggers, targets and kinds of effect of some abilities, and the sections of their owners.
type vocabulary struct{ words sync.Map }

func (v *vocabulary) add(owner string, a *content.Ability) {
	for _, word := range []any{owner, a.Trigger, a.Target} {
		v.words.Store(word, true)
	}
	for _, e := range a.Effects {
		v.words.Store(e.Kind, true)
	}
}

func (v *vocabulary) lacks() (words []any) {
	for trigger := range content.Always + 1 {
		words = append(words, trigger)
	}
	for target := range content.TargetGround + 1 {
		words = append(words, target)
	}
	for kind := content.EffectDamage; int(kind) < content.EffectKinds; kind++ {
		words = append(words, kind)
	}
	for section := range strings.FieldsSeq("characters npcs enemies towers traps items weapons statuses talents relics mutators maps waves difficulties") {
		words = append(words, section)
	}
	return slices.DeleteFunc(words, func(word any) bool { _, has := v.words.Load(word); return has })
}

// For a deep run, pass -packs 1000.
func TestGeneratedAbilitiesNeverPanicStallOrDesync(t *testing.T) {
	var written, fired vocabulary
	t.Cleanup(func() {
		const few, many = 4, 100
		if lacks := written.lacks(); *generatedPacks >= few && *firstPack == 1 && len(lacks) > 0 {
			t.Errorf("no pack has %v", lacks)
		}
		if lacks := fired.lacks(); *generatedPacks >= many && len(lacks) > 0 {
			t.Errorf("nothing fired with %v", lacks)
		}
	})
	for seed := *firstPack; seed < *firstPack+*generatedPacks; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			pack := testpack.Generate(t, seed)
			defer func() {
				if t.Failed() {
					t.Log(pack)
				}
			}()
			g, owners := begin(t, pack.Library(t), pack.Setup), map[*content.Ability]string{}
			for owner := range g.Library().Owners() {
				for _, a := range owner.Abilities.All() {
					owners[a] = owner.Section
					written.add(owner.Section, a)
				}
			}
			within(t, "abilities that load", len(owners), 15, 61)
			systems.Trace(g.World, func(f systems.Firing) {
				if owner := owners[f.Ability]; owner != "" && f.Why == "" && !f.WindsUp {
					fired.add(owner, f.Ability)
					delete(owners, f.Ability)
				}
			})
			playAtRandom(g, &pack.Dice)
		})
	}
}

// playAtRandom plays until the waves have ended, unless the pack turns out too heavy for a test. Every state must restore, and some moves are twinned.
func playAtRandom(g *game, dice *content.Dice) {
	const commandsUntil, crossing, maxWork = 300, 60 * content.TicksPerSecond, 100_000
	for work := 0; g.Ledger().Outcome == ecs.Unfinished && (g.Now() < commandsUntil || !g.FieldClear()) && work < maxWork; {
		c, commanding, twinning := testpack.RandomCommand(g.World, dice.Below), g.Now() < commandsUntil && dice.Below(3) == 0, dice.Below(8) == 0
		switch {
		case commanding && twinning:
			twin(g).command(c)
		case commanding:
			_ = systems.Apply(g.World, c) // many are refused
		case twinning:
			twin(g).tick()
		default:
			systems.Step(g.World)
		}
		if _, err := ecs.Restore(g.Library(), g.Setup(), g.Snapshot()); err != nil {
			g.t.Fatalf("tick %d: %v", g.Now(), err)
		}
		checkInvariants(g)
		if l := g.Ledger(); len(l.Running) > 0 && g.Now() > l.Running[0].EnragesAt+crossing {
			g.t.Fatalf("tick %d: wave %d does not end", g.Now(), l.Running[0].Plan.Number)
		}
		work += len(g.Each(ecs.Query{})) + len(g.Events()) + g.Queue().Len()
	}
}

// checkInvariants holds what Restore does not check.
func checkInvariants(g *game) {
	if g.Score() < 0 {
		g.t.Fatalf("tick %d: the score is %d", g.Now(), g.Score())
	}
	for _, e := range g.Each(ecs.Query{}) {
		for _, s := range e.Statuses().List {
			if s.Count() == 0 || s.Def != nil && s.Stacks > s.Def.MaxStacks || e.Enraged() && s.Kind.Hinders() {
				g.t.Fatalf("tick %d: %s has the status %+v", g.Now(), e.Def().ID, s)
			}
		}
		if loot := e.Loot(); loot != nil && loot.Place.Borne() && (g.Get(loot.Holder) == nil || !g.Get(loot.Holder).Has(components.HasGear)) {
			g.t.Fatalf("tick %d: nobody wears the worn %s", g.Now(), e.Def().ID)
		}
		for _, slot := range e.Slots() {
			if item := g.Get(slot.Item); slot.Item != 0 && (item == nil || item.Loot().Holder != e.ID()) {
				g.t.Fatalf("tick %d: %s has %s from an item that it does not wear", g.Now(), e.Def().ID, slot.Key)
			}
		}
	}
}
