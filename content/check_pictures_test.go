package content_test

import (
	"strings"
	"testing"
)

func TestCheckWarnsOfAStripOfTheWrongShape(t *testing.T) {
	folder := packFiles{
		"row.anim.png": blankPNG(t, 256, 32), "short.anim.png": blankPNG(t, 128, 96), "good.anim.png": blankPNG(t, 64, 64),
		"frames.png": blankPNG(t, 192, 32), "arrow.png": blankPNG(t, 48, 8), "tall.png": blankPNG(t, 32, 48),
		"road.png": blankPNG(t, 100, 32), "floor.png": blankPNG(t, 96, 32), "column.png": blankPNG(t, 32, 96),
		"pack.json": manifestWith("p", `"themes": [{"id": "crypt", "extends": "crypt",
			"road": {"graphic": "road.png"}, "floor": {"graphic": "floor.png"}, "wall": {"graphic": "column.png"},
			"water": {"graphic": "good.anim.png"}, "gate": {"graphic": "short.anim.png"}}],
		"enemies": [{"id": "goblin", "extends": "goblin", "graphic": "row.anim.png"},
			{"id": "wolf", "extends": "wolf", "graphic": "frames.png"}, {"id": "bat", "extends": "bat", "graphic": "tall.png"}],
		"towers": [{"id": "ballista", "extends": "ballista", "graphic": "good.anim.png", "projectile": "arrow.png"}]`),
	}.folder(t)
	found, failed := findings("pixels", folder)
	wanted := [][2]string{
		{`road.png" is 100×32`, "make it 96×32 or 128×32"},
		{`column.png" is 32×96`, "make it 96×96 or 192×96"},
		{`good.anim.png" is named as an animation`, "64×64 pixels are read as one row"},
		{`short.anim.png" is 128×96`, "make it 128×128"},
		{`row.anim.png" is 256×32`, "frames of 64×8; an animation is 4×4 square frames: make it 128×128"},
		{`frames.png" is 192×32`, "4×4 in 128×128"},
	}
	if failed || len(found) != len(wanted) {
		t.Fatalf("failed %v, with %q", failed, found)
	}
	for i, want := range wanted {
		if !strings.Contains(found[i], want[0]) || !strings.Contains(found[i], want[1]) {
			t.Errorf("got %s, want %q", found[i], want)
		}
	}
}

func TestMusicIsAFileThatMayBeLong(t *testing.T) {
	// 11 seconds at 1000 Hz, which is too long for an effect.
	long := shortWAV[:24] + "\xe8\x03\x00\x00" + shortWAV[28:40] + "\xff\xff\xff\xff" + strings.Repeat("\x00", 2*11_000)
	folder := packFiles{"a.wav": long, "pack.json": manifestWith("p",
		`"themes": [{"id": "crypt", "extends": "crypt", "music": {"wave": "a.wav", "boss": "base:sound/boss"}}]`)}.folder(t)
	if found, failed := findings("", folder); len(found) != 1 || !failed || !strings.Contains(found[0], "music must be a sound file") {
		t.Errorf("got %q", found)
	}
}

// Loading takes the base pack's pictures on trust. Open checks each.
func TestTheBasePacksPicturesAreSound(t *testing.T) {
	l := loadPacks(t)
	for _, ref := range l.UsedAssets() {
		if _, err := l.Open(ref); err != nil {
			t.Error(err)
		}
	}
}
