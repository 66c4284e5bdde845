package horde

import (
	"bytes"
	"fmt"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/maps"
)

// The maze is nine corridors of open floor. Baffles of platforms, from the top and the bottom in turn, make each a zigzag.
const (
	lanes        = 9
	laneHeight   = 5
	baffles      = 15
	baffleLength = laneHeight - 1
	baffleEvery  = 6
	width        = (baffles + 1) * baffleEvery
	height       = lanes*(laneHeight+1) + 1
)

// A dense horde has only the first few corridors, each a straight road with a row of platforms along either side.
const (
	denseLanes  = 3
	denseLength = MaxTowers / (2 * denseLanes)
)

const (
	towerID = "mortar"
	// speed is every enemy's, in tiles a second, so that the stream keeps its shape. A dense horde's is crawl.
	speed, crawl = 2, 1
	// pause is the gap between two waves, in which there is room to build.
	pause = content.Seconds(3 * maps.One)
)

// packText takes the speed, the tower's abilities, more sections, and then the tiles, the hero's start, the waves, the rules and the themes.
const packText = `{"format": 1, "id": "horde", "name": "Horde",
"characters": [{"id": "ranger", "name": "Ranger", "graphic": "base:art/figures/ranger.anim.png", "hp": 1000, "fighting_style": "PH",
	"damage": 10, "range": 5, "luck": 0.2, "projectile_speed": 14, "projectile": "base:art/shots/arrow.png", "towers": ["mortar"]}],
"enemies": [
	{"id": "orc", "name": "Orc", "graphic": "base:art/figures/orc.anim.png", "hp": 2000, "armor": 0.2, "damage": 5, "range": 0.6, "speed": %v},
	{"id": "goblin", "extends": "orc", "name": "Goblin", "graphic": "base:art/figures/goblin.anim.png", "hp": 150, "armor": 0, "bounty": 1}],
"towers": [{"id": "mortar", "name": "Mortar", "graphic": "base:art/towers/mortar.anim.png", "fighting_style": "PH",
	"damage": 10, "range": 4, "cooldown": 1, "splash": 1, "projectile_speed": 9, "projectile": "base:art/shots/shell.png", "arc": 0.4, "abilities": [%s]}],%s
"difficulties": [{"id": "normal"}],
"maps": [{"id": "horde", "name": "The Horde", "lives": 1000000000, "tiles": %s, "start": %s}],
"waves": [{"id": "stream", "list": %s}], "rules": %s, "themes": %s}`

// newLibrary returns the horde's pack and the ticks from one wave to the next. Only the global rules and the look come from the base pack.
func newLibrary(size Size) (*content.Library, content.Tick, error) {
	base, err := content.Load()
	if err != nil {
		return nil, 0, err
	}
	rows, start, pace := drawMaze(), baffleTile(lanes/2, baffles/2, baffleLength-1), maps.Fixed(speed)
	if size.Dense {
		rows, start, pace = drawLanes(), maps.Tile{X: width / 2, Y: laneTop(denseLanes / 2)}, crawl
	}
	grid, mistakes := maps.ParseGrid(rows)
	if mistakes != nil {
		return nil, 0, mistakes[0]
	}
	way := maps.NewGraph(grid, maps.Walker).Path(nil, grid.Gates()[0].At, grid.Objectives()...)
	crossing := content.Seconds(maps.PathLength(way) / pace)
	waves := make([]content.Wave, MaxTicks/crossing.Ticks()+3)
	for i := range waves {
		waves[i] = stream(size.Enemies, crossing-pause)
	}
	rules := *base.Rules.All()[0]
	rules.WavesAtOnce, rules.EnrageAfter = 3, 2*crossing

	values := []any{pace * maps.One, "", ""}
	if size.Statuses {
		values = []any{(pace * maps.One).Div(chilledPace), towerFormulas, statusesAndRelics}
	}
	for _, part := range []any{rows, start, waves, []content.Rules{rules}, base.Themes.All()} {
		text, err := json.Marshal(part)
		if err != nil {
			return nil, 0, err
		}
		values = append(values, text)
	}
	library, err := content.Restore(fmt.Appendf(nil, packText, values...), base)
	return library, crossing.Ticks(), err
}

// stream is one wave. The orcs get through, and the goblins fall about half way, so each counts for a half.
func stream(enemies int, lasts content.Seconds) content.Wave {
	group := func(enemy content.ID, count int) content.Group {
		return content.Group{Enemy: enemy, Count: content.Plain(maps.Whole(count)), Interval: lasts / content.Seconds(count), HPScale: content.Plain(maps.One)}
	}
	return content.Wave{HPScale: content.Plain(maps.One), Groups: []content.Group{group("orc", enemies-enemies/12), group("goblin", max(1, enemies/4))}}
}

func drawMaze() []string {
	tiles := make([][]byte, height)
	for y := range tiles {
		tiles[y] = bytes.Repeat([]byte{'#'}, width)
		if y%(laneHeight+1) != 0 {
			copy(tiles[y][1:], bytes.Repeat([]byte{','}, width-2))
		}
	}
	for lane := range lanes {
		middle := tiles[laneTop(lane)+laneHeight/2]
		middle[1], middle[width-2] = byte('1'+lane), 'O'
		for i := range baffles * baffleLength {
			at := baffleTile(lane, i/baffleLength, i%baffleLength)
			tiles[at.Y][at.X] = '_'
		}
	}
	rows := make([]string, height)
	for y := range rows {
		rows[y] = string(tiles[y])
	}
	return rows
}

func drawLanes() []string {
	wall, side := strings.Repeat("#", width), "#"+strings.Repeat("_", width-2)+"#"
	rows := []string{wall}
	for lane := range denseLanes {
		rows = append(rows, side, side, fmt.Sprintf("#%d%sO#", 1+lane, strings.Repeat(".", width-4)), side, side, wall)
	}
	return rows
}

func laneTop(lane int) int { return 1 + lane*(laneHeight+1) }

// baffleTile returns a baffle's tile number i, counted from its tip.
func baffleTile(lane, baffle, i int) maps.Tile {
	y := 1 + i
	if baffle%2 == 1 {
		y = laneHeight - 1 - y
	}
	return maps.Tile{X: (baffle + 1) * baffleEvery, Y: laneTop(lane) + y}
}
