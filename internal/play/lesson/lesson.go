// Package lesson holds the lessons: short games on maps of their own, which ask for one thing at a time.
// Their pack is loaded only for them, so nothing else lists or scores their maps, and no other pack can upset them.
package lesson

import (
	"embed"
	"sync"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/maps"
)

var (
	//go:embed pack.json
	pack embed.FS
	//go:embed lessons.json
	text []byte
)

// Lesson is one lesson. Its ID is that of its map.
type Lesson struct {
	ID          content.ID `json:"id"`
	Name        string     `json:"name"`
	Description string     `json:"description"`
	Hero        content.ID `json:"hero"`
	// Mazing has it offered before the first map with a maze, and shows the length of its route.
	Mazing bool   `json:"mazing"`
	Steps  []Step `json:"steps"`
	// Moral sums it up at the end.
	Moral string `json:"moral"`
}

// Step is one thing to do.
type Step struct {
	// Text may hold {leaked}, which stands for the count that got through in the last wave.
	Text string `json:"text"`
	// Tiles are where to build Tower, or with no Tower, where to sell.
	Tiles []maps.Tile `json:"tiles"`
	Tower content.ID  `json:"tower"`
	// Refused says that the rules will not allow it, and that trying is the step.
	Refused bool `json:"refused"`
	// Wave asks for the next wave, and lasts until that has ended.
	Wave bool `json:"wave"`
	// Free allows all other commands too.
	Free bool `json:"free"`
}

// All lists the lessons. The caller must not change them.
var All = sync.OnceValue(func() (all []*Lesson) {
	if err := json.Unmarshal(text, &all); err != nil {
		panic(err) // The file is part of the program.
	}
	return all
})

// Begin starts the lesson's game, which is nobody's to score.
func (l *Lesson) Begin() (*match.Match, *Progress, error) {
	library, err := content.LoadFS(pack, "pack.json")
	if err != nil {
		return nil, nil, err
	}
	m, err := match.New(library, ecs.Setup{Map: l.ID, Character: l.Hero, Difficulty: match.UsualDifficulty, Seed: 1})
	return m, &Progress{Lesson: l}, err
}
