package content_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"crawler/content"
)

// A pack need not be on disk. Any fs.FS will do, an embed.FS among them.
func ExampleLoadFS() {
	files := fstest.MapFS{
		"mill/pack.json": {Data: []byte(`{"format": 1, "id": "mill"}`)},
		"mill/enemies.json": {Data: []byte(`{"enemies": [
			{"id": "mill_goblin", "extends": "goblin", "name": "Floury goblin", "hp": 60}
		]}`)},
	}
	library, err := content.LoadFS(files, "mill")
	if err != nil {
		log.Fatal(err)
	}
	goblin := library.Enemies.Get("mill_goblin")
	fmt.Println(goblin.Name, "has", goblin.HP, "hp")
	// Output: Floury goblin has 60 hp
}
