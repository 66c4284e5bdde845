package match_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
)

var (
	generatedPacks = flag.Uint64("packs", 40, "how many packs to generate and play")
	generatedBots  = flag.String("bots", "idle random greedy", "the bots that take turns at them")
	firstPack      = flag.Uint64("first-pack", 1, "the seed of the first generated pack")
)

// author writes packs whose numbers are as often at their bounds as sensible, and whose definitions refer to each other in circles.
type author struct{ content.Dice }

const each = 3 // definitions of a section

func (a *author) one(choices string) string {
	list := strings.Fields(choices)
	return list[a.Below(len(list))]
}

// fill replaces each <a b c> in a text with one of its choices, and each @ with the number of a definition.
func (a *author) fill(text string) string {
	for {
		before, rest, found := strings.Cut(text, "<")
		if !found {
			break
		}
		choices, after, _ := strings.Cut(rest, ">")
		text = before + a.one(choices) + after
	}
	for strings.Contains(text, "@") {
		text = strings.Replace(text, "@", fmt.Sprint(a.Below(each)), 1)
	}
	return text
}

const (
	amount   = "<0.000001 1 8 30 1000000000>"
	seconds  = "<0.000001 0.5 3 1000000>"
	distance = "<0 0.000001 1 2 4 2000>"
	share    = "<0 0 0.3 1>"
)

func (a *author) effects(least int) string {
	kinds := []string{
		"DAMAGE, amount: " + amount, "SLOW, amount: <0.5 1>, duration: " + seconds, "BURN, damage_per_second: " + amount + ", duration: " + seconds,
		"STUN, duration: " + seconds, "TAUNT, duration: " + seconds, "PUSH, distance: <0.000001 2 16>", "HEAL, fraction: 1", "SHIELD, amount: " + amount,
		"SUMMON, enemy: e@, count: <1 2 100>", "SUMMON, enemy: e@", "SUMMON, npc: n@, count: <1 1 100>, duration: <0 0.000001 2>",
		"STAT, stat: <DAMAGE RATE RANGE SPEED HP ARMOR RESIST LUCK BOUNTY>, amount: <-1 0.5 1000000000>, duration: <0 1>",
	}
	var list []string
	for range least + a.Below(3) {
		list = append(list, "{kind: "+kinds[a.Below(len(kinds))]+", chance: <1 1 0.5>, self: <false false true>}")
	}
	return "effects: [" + strings.Join(list, ", ") + "]"
}

func (a *author) attack() string {
	return "fighting_style: <PL PH ML MH>, damage: <0 0.000001 5 20 1000000000>, range: " + distance + ", cooldown: <0.01 0.4 1 1000000>, splash: <0 0 1 2000>, " +
		"projectile_speed: <0 0 0.000001 8 1000>, targets: <1 1 32>, pulse: <false false true>, " + a.effects(0) +
		[]string{"", "", ", chain: {jumps: <1 32>, range: " + distance + ", keep: " + share + "}"}[a.Below(3)]
}

func (a *author) character() string {
	return "hp: <0.001 40 200 1000000000000>, armor: " + share + ", resist: " + share + ", luck: " + share + ", abilities: [a@<, ,b@,> c@], " + a.attack()
}

func (a *author) pack() string {
	text := `
		rules.rules {enrage_after: <0 3 10>, summon_depth: <1 2 16>, turn_backs: <1 100>, waves_at_once: <1 100>, repeat_strength: <0 0.5 1>, repeat_memory: <0 6>,
			push_speed: <1 100>, max_protection: <0 1>, leash: ` + distance + `, refund: <0 1>, chest_choices: <1 5>, chest_rarity: <COMMON MYTHIC>,
			hero: {respawn: <0 2 3600>, levels: [<0 5>, <0 1000000>], damage_per_level: <0 100>, hp_per_level: <0 100>, rest_after: 0, trinkets: <0 5>, bag: <1 18>}}
		difficulties.normal {hp: <0.01 1 100>, damage: <0 1 100>, gold: <0 1 100>, lives: <1 100>, score: 100}
		maps.field {dungeon: true, gold: <300 1000000000>, lives: <20 1000000000>, kit: [x@], routes: [{entry: 1, via: [[5, 1], [2, 3]], share: <0.001 1000000>}, {entry: 1}],
			traps: [{trap: x@, at: [3, 2]}, {trap: lever, at: [7, 2]}], npcs: [{npc: n@, at: [4, 4], chest: [3, 4]}, {npc: n@, at: [8, 0]}]}
		traps.lever {lever: true, splash: <1 2000>, cooldown: <0 5>, damage: ` + amount + `, ` + a.effects(0) + `}
		characters.hero {speed: <0 0.000001 3 100>, towers: [t0, t1, post], ` + a.character() + `}
		waves.waves {count: 3, hp_scale: <0.001 1 1000>, damage_growth: <0 100>,
			list: [{reward: <0 1000000>, groups: [{enemy: e@, count: <1 6>, interval: <0 0.3>, hp_scale: <0.001 1 1000000>}, {enemy: king}]}],
			growth: {budget: <1 500 1000000000>, budget_growth: <1.001 10>, enemies: <1 8>, kinds: <1 64>, duration: <0 2>, pool: [{enemy: e0}, {enemy: e1}, {enemy: e2}],
				bosses: [king], boss_every: <1 2>, boss_share: <0.001 10>}}
		enemies.king {extends: e@, boss: true}`
	dweller := "hostility: <PASSIVE TRIGGERED HOSTILE>, towers: <[] [] [t@]>, plant_delay: <0 1>, "
	for i := range each {
		text += strings.ReplaceAll(`
			enemies.e# {speed: <0.01 2 3 5 100>, bounty: <0 5 1000000>, leak: <0 1 1000000>, drop: `+share+`, flying: <false false true>, `+dweller+a.character()+`}
			npcs.n# {speed: <0 0.000001 3 100>, stock: <0 6>, `+dweller+a.character()+`}
			towers.t# {cost: <0 40 1000000>, hp: <0.001 1000000000000>, abilities: <[] [a@]>, upgrades: `+[]string{"[t2]", "[]", "[]"}[i]+`, `+a.attack()+`}
			traps.x# {cost: <0 10>, `+a.attack()+`}
			items.i# {rarity: <COMMON RARE MYTHIC>, price: <0 1 1000000>, abilities: <[] [a@]>, `+a.effects(0)+`}
			weapons.w# {damage: `+amount+`, `+a.effects(0)+`}`, "#", fmt.Sprint(i))
		for _, family := range []string{"a", "b", "c"} {
			text += fmt.Sprintf(`
				abilities.%s%d {trigger: <ACTIVE AUTO ON_ATTACK ON_HURT ON_KILL ON_DEATH ON_DEATH ON_SPAWN>, cooldown: <0.1 2 1000000>, windup: <0 0 0.000001 0.5 60>,
					below: <1 1 0.5 0>, target: <SELF FOES ALLIES TOWERS>, range: %s, radius: %s, %s}`, family, i, distance, distance, a.effects(1))
		}
	}
	return a.fill(text)
}

// fidget adds commands of any kind to a bot's.
type fidget struct {
	match.Player
	dice content.Dice
}

func (f *fidget) Act(w *ecs.World) []ecs.Command {
	if f.dice.Below(8) == 0 {
		return []ecs.Command{testpack.RandomCommand(w, f.dice.Below)}
	}
	return f.Player.Act(w)
}

func population(w *ecs.World) (n int) {
	for kind := range components.Chest + 1 {
		n += len(w.All(kind))
	}
	return n
}

// For a deep run, pass -packs 2000. The planner, which plays each game many times over, is left to -bots planner.
func TestGeneratedPacksNeverPanicOrStall(t *testing.T) {
	waves := 0
	for seed := *firstPack; seed < *firstPack+*generatedPacks; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			a := author{content.NewDice(seed, 0)}
			library := testpack.Library(t, testpack.Arena, a.pack())
			names := strings.Fields(*generatedBots)
			name := names[seed%uint64(len(names))]
			player, err := bot.New(name, seed)
			if err != nil {
				t.Fatal(err)
			}
			if name == "idle" {
				player = &fidget{player, a.Dice}
			}
			m, err := match.New(library, testpack.Setup(seed))
			if err != nil {
				t.Fatal(err)
			}
			playWarily(t, m, player)
			waves += m.World().Ledger().Ended
		})
	}
	if waves < int(*generatedPacks)/4 {
		t.Errorf("only %d waves ended in all", waves)
	}
}

const maxEntities = 1500

// playWarily plays until the game is over or has had its share of work. Every wave must end in time, and the last state must restore and go on alike.
func playWarily(t *testing.T, m *match.Match, player match.Player) {
	// The slowest enemy takes 100 s a tile, and no way here is longer than 40.
	const crossing, maxTicks, maxWork = 4000 * content.TicksPerSecond, 2 * 4000 * content.TicksPerSecond, 60_000
	w := m.World()
	for work := 0; !m.Over() && w.Now() < maxTicks && work < maxWork && population(w) < maxEntities; work += population(w) + len(w.Events()) {
		m.Play(player, w.Now()+1)
		if l := w.Ledger(); l.Gold < 0 || w.Score() < 0 || len(l.Running) > 0 && w.Now() > l.Running[0].EnragesAt+crossing {
			t.Fatalf("tick %d: %d gold, %d points, and the waves %+v", w.Now(), l.Gold, w.Score(), l.Running)
		}
	}
	wantTheSameAfterASave(t, m)
}

func wantTheSameAfterASave(t *testing.T, m *match.Match) {
	w := m.World()
	if population(w) > 4*maxEntities {
		return // too slow to hash; the limits have their own tests
	}
	data, err := m.Record().Encode()
	if err != nil {
		t.Fatal(err)
	}
	record, err := match.Decode(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	resumed, err := record.Resume()
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < 5 && population(w) < maxEntities; i++ {
		m.Step()
		resumed.Step()
	}
	if m.Hash() != resumed.Hash() {
		t.Errorf("at tick %d the resumed game has gone another way", w.Now())
	}
}
