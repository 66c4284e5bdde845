package content_test

import "testing"

func TestMistakesInDungeons(t *testing.T) {
	const others = `"traps": [{"id": "gate", "blocks": true}, {"id": "nail", "damage": 1}, {"id": "gong", "lever": true, "splash": 1}],
		"npcs": [{"id": "bear", "hp": 1}, {"id": "hermit", "hp": 1, "speed": 0}], "enemies": [{"id": "wyrm", "hp": 1, "boss": true}, {"id": "rat", "hp": 1}],
		"waves": [{"id": "rule", "growth": {"budget": 9, "pool": [{"enemy": "rat"}]}}], `
	dungeon := func(fields string) string {
		return others + `"dungeons": [{"id": "sound", "waves": "rule", "layouts": [{"layout": "HALLS"}], "enemies": [{"enemy": "rat"}]},
			{"id": "t", "extends": "sound", ` + fields + `}]`
	}
	piece := func(fields string) string { return dungeon(`"pieces": [{"tiles": ["#_~", "?.."], ` + fields + `}]`) }
	expectMistakes(t, []mistake{
		{dungeon(`"width": »39`), `between 40 and 64`},
		{dungeon(`"layouts": [{"layout": »"CAVE"}]`), `did you mean "CAVES"?`},
		{dungeon(`"epithets": [»" "]`), `one line that is not empty`},
		{dungeon(`"layouts": [{"layout": "CAVES", "names": [»"A\nB"]}]`), `one line that is not empty, with no tabs`},
		{dungeon(`"kit": [»"gong"]`), `cannot be in a kit`},
		{dungeon(`"traps": [{"trap": »"gate"}]`), `could close the only way`},
		{dungeon(`"traps": [{"trap": "gong", "on": »"WATER"}]`), `cannot be laid on WATER`},
		{dungeon(`"traps": [{"trap": "nail", "on": »"PLATFORM"}]`), `must be on ROAD`},
		{dungeon(`"waves": »"walker"`), `a "growth" rule and no "list"`},
		{dungeon(`"enemies": »[{"enemy": "rat", "depth": 2}]`), `no enemy has a "depth" of 1`},
		{dungeon(`"enemies": [{"enemy": "rat"}, {"enemy": »"rat"}]`), `in "enemies" twice`},
		{dungeon(`"enemies": [{"enemy": »"wyrm"}], "bosses": []`), `"wyrm" is a boss`},
		{dungeon(`"bosses": [{"enemy": »"walker"}]`), `"walker" is not a boss`},
		{dungeon(`"pieces": [{"tiles": ["_»O"]}]`), `unknown tile 'O'`},
		{dungeon(`"pieces": [{"tiles": ["__", »"_"]}]`), `ragged tiles`},
		{dungeon(`"pieces": [{"tiles": [»""]}]`), `from 1 to 15 tiles, not 0`},
		{dungeon(`"pieces": [{"tiles": [»"________________"]}]`), `from 1 to 15 tiles, not 16`},
		{dungeon(`"pieces": [{"tiles": »["??"]}]`), `a tile that is not ?`},
		{piece(`"traps": [{"trap": "nail", "at": »[1, 0]}]`), `marked _, but must be on .`},
		{piece(`"traps": [{"trap": »"gate", "at": [1, 1]}]`), `has "blocks"`},
		{piece(`"traps": [{"trap": "nail", "at": [1, 1]}, {"trap": "nail", "at": »[1, 1]}]`), `two traps`},
		{piece(`"traps": [{"trap": "nail", "at": [1, 1], "lever": »[1, 0]}]`), `not worked by a lever`},
		{piece(`"traps": [{"trap": "gong", "at": [1, 1], "lever": »[2, 0]}]`), `must be on # or _`},
		{piece(`"npcs": [{"npc": "bear", "at": »[0, 0]}]`), `the NPC at [0, 0] is on a tile marked #`},
		{piece(`"npcs": [{"npc": "bear", "at": [1, 0], "chest": »[2, 0]}]`), `the chest at`},
		{piece(`"npcs": [{"npc": "bear", "at": [1, 0], "patrol": [»[0, 1]]}]`), `the patrol's stop`},
		{piece(`"npcs": [{"npc": "hermit", "at": [1, 0], "patrol": »[[1, 1]]}]`), `cannot patrol`},
		{piece(`"lights": [{"at": »[3, 0], "color": "#ffffff"}]`), `off the set piece, whose tiles run from [0, 0] to [2, 1]`},
	})
}
