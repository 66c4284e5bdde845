package battle

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/dev/testpack"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
	"crawler/maps"
)

// TestEverythingInAGameCanBeSelectedReadAndCast plays with no window. It has every relic and tower of its packs at once.
func TestEverythingInAGameCanBeSelectedReadAndCast(t *testing.T) {
	library, err := content.Load("../../../docs/cookbook", "../testdata/workshop.json")
	if err != nil {
		t.Fatal(err)
	}
	player := sound.Silent()
	defer player.Close()
	s, err := shell.New(library, store.At(t.TempDir()), player)
	if err != nil {
		t.Fatal(err)
	}
	loadout := ecs.Loadout{Talents: []content.ID{"thrift"}, Items: []content.ID{"grenades", "red_vial", "frost_sight"}, Towers: []content.ID{"forge", "hut"}}
	for _, relic := range library.Relics.All() {
		if testpack.Base(t).Relics.Get(relic.ID) == nil {
			loadout.Relics = append(loadout.Relics, relic.ID)
		}
	}
	for _, hero := range []content.ID{"captain", "gunner", "artificer", "alchemist", "rainmaker"} {
		loadout.Towers = append(loadout.Towers, library.Characters.Get(hero).Towers...)
	}
	game, err := match.New(library, ecs.Setup{Map: "yard", Character: "smith", Waves: "workshop", Difficulty: "taxed", Loadout: &loadout})
	if err != nil {
		t.Fatal(err)
	}
	b, w, target := New(s, game, s.Store.NewAutosave()), game.World(), ebiten.NewImage(320, 180)
	s.Go(b)
	w.Ledger().Gold = 0
	spells := looseSpells(w)
	if comet := spells[slices.IndexFunc(spells, func(sp spell) bool { return sp.Owner.Def().ID == "comet" })]; b.spellCard(comet).Hint != "Not enough gold." {
		t.Errorf("with no gold, the relic's card is %+v", b.spellCard(comet))
	}
	w.Ledger().Gold = 100_000
	for i, id := range loadout.Towers {
		if !b.do(ecs.Command{Do: ecs.Build, Tower: id, At: &maps.Tile{X: 1 + i/2, Y: 1 + i%2*2}}) {
			t.Fatalf("%s: %s", id, b.pointer.refusal)
		}
	}
	b.do(ecs.Command{Do: ecs.StartWave})
	press := func(keys ...ebiten.Key) {
		s.Input = ui.Input{Keys: keys}
		s.Draw(target)
	}
	kinds, cast := map[components.Kind]bool{}, map[*content.Ability]bool{}
	seen := map[*ecs.Def]bool{}
	for range 60 {
		b.Advance(time.Second / 4)
		for _, e := range appendEmblems(nil, w) {
			if card := b.emblemCard(e); card.Title == "" || len(card.Notes) == 0 {
				t.Fatalf("an emblem says %+v", card)
			}
		}
		for _, e := range w.Each(ecs.Query{With: components.HasStats}) {
			if seen[e.Def()] {
				continue
			}
			seen[e.Def()], kinds[e.Kind()] = true, true
			for _, sp := range appendSpells(looseSpells(w), e) {
				if card := b.spellCard(sp); card.Title == "" || card.Picture == "" {
					t.Errorf("a spell of %s says %+v", sp.Owner.Def().Name, card)
				}
				cast[sp.Slot.Ability] = true
			}
			b.fieldTooltip(e)
			b.Select(e.ID())
			press(ebiten.KeyJ, ebiten.KeyK, ebiten.KeyQ, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeyG)
			press()
			break
		}
	}
	for _, kind := range []components.Kind{components.Hero, components.Enemy, components.NPC, components.Tower, components.Patch} {
		if !kinds[kind] {
			t.Errorf("nothing of kind %d was selected", kind)
		}
	}
	if len(cast) < 12 {
		t.Errorf("only %d abilities had a button", len(cast))
	}
}
