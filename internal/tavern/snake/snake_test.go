package snake

import (
	"slices"
	"testing"

	"crawler/content"
)

var (
	red  = Food{Color{0xe5, 0x32, 0x2d}, 15}
	blue = Food{Color{0x2f, 0x6d, 0xf0}, 20}
)

// feed puts each food in front of the snake, and returns what each added to the score.
func feed(t *testing.T, g *Game, foods ...Food) (scores []int64) {
	t.Helper()
	for _, food := range foods {
		before := g.Score()
		if g.food, g.foodAt = food, g.body[0].Next(g.heading); !g.Step() {
			t.Fatal("the snake did not eat")
		}
		scores = append(scores, g.Score()-before)
	}
	g.foodAt = Cell{}
	return scores
}

func TestAFoodScoresItsPointsTimesTheStreak(t *testing.T) {
	g := New(DefaultFoods(), 1)
	if got := feed(t, g, blue, blue, blue, red, red, blue); !slices.Equal(got, []int64{20, 40, 60, 15, 30, 20}) {
		t.Errorf("scored %v", got)
	}
	if g.Score() != 185 || g.LastMeal().Streak != 1 || len(g.Body()) != StartLength+6 {
		t.Errorf("score %d, streak %d, length %d", g.Score(), g.LastMeal().Streak, len(g.Body()))
	}
}

func TestTheStreakFollowsTheColourAndNotTheKind(t *testing.T) {
	black, dearBlack := Food{Points: 1}, Food{Points: 100}
	if got := feed(t, New(DefaultFoods(), 1), black, dearBlack, black); !slices.Equal(got, []int64{1, 200, 3}) {
		t.Errorf("scored %v", got)
	}
}

func TestTwoQuickTurnsBothCountAndCannotReverse(t *testing.T) {
	for _, c := range []struct{ pressed, went []Direction }{
		{[]Direction{Up, Left}, []Direction{Up, Left, Left}},
		{[]Direction{Down, Right}, []Direction{Down, Right, Right}},
		{[]Direction{Left}, []Direction{Right, Right}},
		{[]Direction{Up, Down}, []Direction{Up, Up}},
		{[]Direction{Right, Right, Right, Up}, []Direction{Up, Up}},
	} {
		g := New(DefaultFoods(), 1)
		g.Step()
		for _, to := range c.pressed {
			g.Turn(to)
		}
		for i, way := range c.went {
			want := g.Body()[0].Next(way)
			if g.Step(); g.Body()[0] != want || g.Outcome() != Playing {
				t.Errorf("%v, step %d: at %v with outcome %d, want %v", c.pressed, i, g.Body()[0], g.Outcome(), want)
			}
		}
	}
}

func TestTheSnakeSetsOffBackwardsFromItsTail(t *testing.T) {
	g := New(DefaultFoods(), 1)
	if !g.Turn(Left) || g.Turn(Right) {
		t.Fatal("the first turn may reverse the snake, and no later one")
	}
	if g.Step(); !slices.Equal(g.Body(), []Cell{{3, 6}, {4, 6}, {5, 6}}) || g.Heading() != Left || g.Outcome() != Playing {
		t.Errorf("the body is %v, with outcome %d", g.Body(), g.Outcome())
	}
}

func TestEachEdgeEndsTheGame(t *testing.T) {
	for last, turns := range map[Cell][]Direction{{Columns - 1, 6}: nil, {6, 0}: {Up}, {6, Rows - 1}: {Down}, {0, 5}: {Up, Left}} {
		g := New(DefaultFoods(), 1)
		for _, to := range turns {
			g.Turn(to)
		}
		for range Columns {
			g.Step()
		}
		if g.Outcome() != HitEdge || g.Body()[0] != last {
			t.Errorf("%v: outcome %d at %v, want the edge at %v", turns, g.Outcome(), g.Body()[0], last)
		}
	}
}

func TestTheHeadMayFollowTheTailButNotCrossTheBody(t *testing.T) {
	for meals, want := range map[int]Outcome{1: Playing, 2: HitSelf} {
		g := New(DefaultFoods(), 1)
		feed(t, g, slices.Repeat([]Food{red}, meals)...)
		for _, to := range []Direction{Up, Left, Down} {
			g.Turn(to)
			g.Step()
		}
		if g.Outcome() != want {
			t.Errorf("at length %d the outcome is %d, want %d", len(g.Body()), g.Outcome(), want)
		}
	}
}

func TestFillingTheBoardWins(t *testing.T) {
	// A round of every cell: the left column leads back to the top.
	round := []string{"RRRD", "UDLL", "URRD", "ULLL"}
	for seed := range uint64(20) {
		g := newGame(Cell{4, 4}, DefaultFoods(), seed)
		for range 16 * 16 {
			head := g.Body()[0]
			g.Turn(map[byte]Direction{'R': Right, 'D': Down, 'L': Left, 'U': Up}[round[head.Y][head.X]])
			g.Step()
		}
		if g.Outcome() != Won || len(g.Body()) != 16 {
			t.Errorf("seed %d: outcome %d at length %d", seed, g.Outcome(), len(g.Body()))
		}
	}
}

func TestFoodIsServedEverywhereFreeAndOfEveryKind(t *testing.T) {
	places, kinds := map[Cell]bool{}, map[Food]bool{}
	for seed := range uint64(3000) {
		kind, at := New([]Food{red, blue, {Points: 1}}, seed).Food()
		places[at], kinds[kind] = true, true
	}
	if len(places) != Columns*Rows-StartLength || len(kinds) != 3 {
		t.Errorf("%d places and %d kinds", len(places), len(kinds))
	}
}

func TestAnyKeysKeepTheGameSound(t *testing.T) {
	seen := map[Outcome]bool{}
	for seed := range uint64(2000) {
		dice := content.NewDice(seed, 1)
		size := Cell{3 + dice.Below(4), 2 + dice.Below(4)}
		g, twin := newGame(size, DefaultFoods(), seed), newGame(size, DefaultFoods(), seed)
		for g.Outcome() == Playing {
			for range dice.Below(6) {
				// Most keys that lead off the board are spared, so that games last.
				if to := Direction(dice.Below(4)); inside(g.Body()[0].Next(to), size) && len(g.turns) == 0 || dice.Below(20) == 0 {
					g.Turn(to)
					twin.Turn(to)
				}
			}
			heading, moving := g.Heading(), g.moved
			if g.Step() != twin.Step() || g.foodAt != twin.foodAt || g.Score() != twin.Score() {
				t.Fatalf("seed %d: the same keys made two games", seed)
			}
			if moving && g.Heading() == (heading+2)%4 {
				t.Fatalf("seed %d: the snake reversed", seed)
			}
			if fault := faultIn(g); fault != "" {
				t.Fatalf("seed %d: %s: %+v", seed, fault, g)
			}
		}
		seen[g.Outcome()] = true
	}
	if len(seen) != 3 {
		t.Errorf("the games ended only in %v", seen)
	}
}

func inside(c, size Cell) bool { return min(c.X, c.Y) >= 0 && c.X < size.X && c.Y < size.Y }

func faultIn(g *Game) string {
	body := g.Body()
	for i, c := range body {
		if !inside(c, g.size) || slices.Contains(body[:i], c) {
			return "the body is off the board or on itself"
		}
		if i > 0 && !slices.Contains([]Cell{c.Next(Right), c.Next(Down), c.Next(Left), c.Next(Up)}, body[i-1]) {
			return "the body is broken"
		}
	}
	var score, streak int64
	for i, meal := range g.Meals() {
		if streak++; i > 0 && g.Meals()[i-1].Color != meal.Color {
			streak = 1
		}
		score += streak * int64(meal.Points)
	}
	switch full := len(body) == g.size.X*g.size.Y; {
	case len(body) != StartLength+len(g.Meals()) || score != g.Score():
		return "the length or the score does not follow from the meals"
	case full != (g.Outcome() == Won):
		return "only a full board wins"
	case !full && (!inside(g.foodAt, g.size) || slices.Contains(body, g.foodAt)):
		return "the food is not on a free cell"
	}
	return ""
}
