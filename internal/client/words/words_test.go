package words

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/maps"
	"crawler/systems"
)

func sampleBook(t *testing.T) Book {
	t.Helper()
	library, err := content.Load("../../../content/testdata/proving-ground.json")
	if err != nil {
		t.Fatal(err)
	}
	return Book{Library: library, Rules: library.Rules.GetOrFirst("")}
}

func text(c Card) string {
	var b strings.Builder
	for _, f := range c.Facts {
		fmt.Fprintf(&b, "%s: %s\n", f.Label, f.Value)
	}
	for _, n := range c.Notes {
		fmt.Fprintf(&b, "%s: %s\n", n.Title, n.Text)
	}
	return c.Subtitle + "\n" + strings.ReplaceAll(b.String(), "\u00a0", " ")
}

func TestCardsAreComputedFromTheDefinitions(t *testing.T) {
	b := sampleBook(t)
	def := func(kind components.Kind, id content.ID) *ecs.Def { return ecs.NewDef(b.Library, kind, id) }
	card := func(kind components.Kind, id content.ID) Card { return b.Definition(def(kind, id), ecs.Unscaled()) }
	for want, got := range map[string]Card{
		"Magic damage: 1\nAttacks a second: 14.3\n":                       card(components.Tower, "needle"),
		"On a hit: slows the target by 50% for 2 s.":                      card(components.Tower, "chill"),
		"On a hit: deals 10 magic damage a second to the target for 3 s.": card(components.Tower, "ember"),
		"Split: On dying: summons 2 Walkers.":                             card(components.Enemy, "splitter"),
		"Armor (physical): 50%":                                           card(components.Enemy, "plated"),
		"Triggered: Attacks once hurt.":                                   card(components.Enemy, "sulker"),
		"Luck: 100%":                                                      card(components.Hero, "lucky"),
		"Floor trap\nPhysical damage: 60\nResets in: 1":                   card(components.Trap, "tack"),
		"Physical damage: 25 → 50":                                        b.Upgrade(def(components.Tower, "pin"), def(components.Tower, "big_pin")),
		"Health: 300\n":                                                   b.Definition(def(components.Enemy, "walker"), ecs.Might{HP: maps.Whole(3), Power: maps.One}),
	} {
		if !strings.Contains(text(got), want) {
			t.Errorf("%s lacks %q:\n%s", got.Title, want, text(got))
		}
	}
}

func TestEveryShippedCardSaysSomethingAndItsIconsExist(t *testing.T) {
	b := sampleBook(t)
	l, cards := b.Library, b.Basics()
	for section, kind := range map[string]components.Kind{
		"characters": components.Hero, "npcs": components.NPC, "enemies": components.Enemy, "towers": components.Tower,
		"traps": components.Trap, "items": components.Item, "weapons": components.Item,
	} {
		definitions, _ := l.Definitions(section)
		for _, d := range definitions {
			cards = append(cards, b.Definition(ecs.NewDef(l, kind, content.IDOf(d)), ecs.Unscaled()))
		}
	}
	for _, card := range cards {
		if len(card.Facts)+len(card.Notes) == 0 || strings.Contains(text(card), "%!") {
			t.Errorf("%s says %q", card.Title, text(card))
		}
		for _, fact := range card.Facts {
			if _, err := l.Open(content.Ref("base:art/ui/" + fact.Icon + ".png")); err != nil {
				t.Errorf("%s: %v", card.Title, err)
			}
		}
	}
}

func TestNumbersAreBrief(t *testing.T) {
	for value, want := range map[maps.Fixed]string{
		70_000: "0.07", 12_500_000: "12.5", maps.Whole(1234): "1,234", -maps.Whole(123456): "-123,456", maps.Whole(2_340_000): "2.3M", maps.MaxFixed: "4T",
	} {
		if got := Number(value); got != want {
			t.Errorf("%v is written %s, want %s", value, got, want)
		}
	}
}

func TestACardExplainsWhatItMentions(t *testing.T) {
	l := load(t, `
		towers.x {damage: 1, fighting_style: MH, effects: [{kind: STATUS, status: venom}, {kind: SUMMON, trap: puddle}]}
		traps.puddle {name: Puddle, effects: [{kind: STATUS, status: wet}]}`)
	got := text(Book{Library: l}.Definition(ecs.NewDef(l, components.Tower, "x"), ecs.Unscaled()))
	for _, want := range []string{
		"Venom: Counts as poison. Every second: deals 3 magic damage to the bearer for each stack. Builds up to 10 stacks.\n",
		"Puddle: Cannot reach flyers. On a hit: makes the target Wet for 4 s.\n",
		"Wet: The bearer takes double shock damage.\n",
	} {
		if strings.Count(got, want) != 1 {
			t.Errorf("want %q once in:\n%s", want, got)
		}
	}
}

func TestATrapThatBlocksIsNoFloorTrap(t *testing.T) {
	l := load(t, `traps.door {blocks: true}`)
	if got := (Book{Library: l}).Definition(ecs.NewDef(l, components.Trap, "door"), ecs.Unscaled()).Subtitle; got != "Barrier" {
		t.Error(got)
	}
}

func TestAStatusThatIsOnlyAskedAboutDoesNotTakeTheAskersStyle(t *testing.T) {
	l := load(t, `towers.x {damage: 1, fighting_style: MH, can_hit: "target.has('venom')"}`)
	if got := text(Book{Library: l}.Definition(ecs.NewDef(l, components.Tower, "x"), ecs.Unscaled())); !strings.Contains(got, "deals 3 damage to the bearer") {
		t.Error(got)
	}
}

func TestAnEnemysCardInAGameSaysWhatTheMapGivesIt(t *testing.T) {
	w, err := systems.Begin(load(t, `maps.field {takes: {fire: 1.5}}`), testpack.Setup(1))
	if err != nil {
		t.Fatal(err)
	}
	const want = "Every enemy here takes 50% more fire damage."
	for def, has := range map[*ecs.Def]bool{w.Def(components.Enemy, "walker"): true, w.Hero().Def(): false} {
		if got := text(BookOf(w).Definition(def, ecs.Unscaled())); strings.Contains(got, want) != has {
			t.Errorf("%s: want %q to be there: %v, in:\n%s", def.ID, want, has, got)
		}
	}
}

func TestALiveCardListsStatusesWithStacksAndTimeLeft(t *testing.T) {
	l := load(t, `characters.hero {abilities: [{trigger: AUTO, cooldown: 100, effects: [
		{kind: STATUS, status: venom, stacks: 3}, {kind: STATUS, status: mark}, {kind: SLOW, amount: 0.3, duration: 9}, {kind: STAT, stat: LUCK, amount: 0.1}]}]}`)
	w, err := systems.Begin(l, testpack.Setup(1))
	if err != nil {
		t.Fatal(err)
	}
	for range 2*content.TicksPerSecond + 2 {
		systems.Step(w)
	}
	got := text(BookOf(w).Entity(w.Hero()))
	for _, want := range []string{"Now: Slowed by 30% (7 s left) and +10% luck.\n", "Venom ×3 (3 s left): Counts as poison.", "\nMark: \n"} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

func TestALiveCardPutsStatusesAboveWhatNeverChanges(t *testing.T) {
	w := must.Get(systems.Begin(load(t, `characters.hero {tags: ["knight"], abilities: [{name: "Brand", trigger: AUTO, cooldown: 100, effects: [{kind: STATUS, status: mark}]}]}`), testpack.Setup(1)))
	for range content.TicksPerSecond {
		systems.Step(w)
	}
	var titles []string
	for _, note := range BookOf(w).Entity(w.Hero()).Notes {
		titles = append(titles, note.Title)
	}
	if want := []string{"", "Mark", "Brand"}; !slices.Equal(titles, want) {
		t.Errorf("the notes are %q, want %q", titles, want)
	}
}

// A description that gave a number would go stale when a pack or a tuning changed it.
func TestNoBaseDescriptionHasANumber(t *testing.T) {
	number := regexp.MustCompile(`(?i)\d|%|\b(one more|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|dozen|hundred|twice|thrice|doubles?|triples?|half|halves|third|quarter|fifth|tenth|percent)\b`)
	l := testpack.Base(t)
	for _, section := range content.SectionNames() {
		definitions, _ := l.Definitions(section)
		for _, d := range definitions {
			if description := reflect.ValueOf(d).Elem().FieldByName("Description").String(); number.MatchString(description) {
				t.Errorf("%s %s: %s", section, content.IDOf(d), description)
			}
		}
	}
}
