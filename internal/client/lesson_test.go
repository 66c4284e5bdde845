package client

import (
	"path/filepath"
	"strings"
	"testing"

	"crawler/ecs"
)

// pupil takes a lesson, and with -shots, pictures of it.
type pupil struct{ *driver }

func newPupil(t *testing.T) pupil {
	t.Helper()
	if *shotsFolder != "" {
		return pupil{newDriver(t, 1280, 720, 1)}
	}
	return pupil{newDriver(t, 640, 360, 1)}
}

func (d pupil) shoot(name string) {
	d.Helper()
	if *shotsFolder != "" {
		album{d.driver, *shotsFolder}.shoot("lesson-" + name)
	}
}

func (d pupil) watchWave() {
	d.Helper()
	ended := d.Ledger.Ended
	d.click("Start wave")
	d.until("the wave has ended", func() bool { return d.Ledger.Ended > ended })
	d.settle()
}

func (d pupil) hurry() {
	d.Helper()
	for d.Speed < 4 {
		d.keys("f")
	}
}

func TestTheMazingLessonIsOfferedOnceAndPlayedWithTheMouse(t *testing.T) {
	d := newPupil(t)
	d.open("play")
	d.shoot("title")
	d.click("New game", "Custom game", "The Ossuary", "Choose a hero")
	d.shoot("offer")
	d.click("Take the lesson", "Start wave", "Ballista")
	d.shoot("first")
	if d.clickAt(d.tile(5, 3)); d.Ledger.Wave > 0 || isTower(d.at(5, 3)) {
		t.Fatal("the lesson let the player run ahead of it")
	}
	d.clickAt(d.tile(11, 4))
	d.hurry()
	d.watchWave()
	straight := d.Ledger.Leaks

	d.click("Barricade")
	d.drag(d.tile(9, 2), d.tile(9, 4))
	d.point(d.tile(9, 5))
	d.shoot("wall")
	d.drag(d.tile(9, 5), d.tile(9, 7))
	d.clickAt(d.tile(9, 8))
	d.shoot("sealed")
	d.drag(d.tile(11, 8), d.tile(11, 5), d.tile(11, 3))
	d.drag(d.tile(13, 2), d.tile(13, 7))
	d.shoot("folded")
	if d.watchWave(); straight == 0 || d.Ledger.Leaks != straight || isTower(d.at(9, 8)) {
		t.Fatalf("%d got through at first, and %d more through the maze", straight, d.Ledger.Leaks-straight)
	}
	d.shoot("flyers")
	d.watchWave()
	d.click("Ballista")
	d.clickAt(d.tile(10, 3)) // This would seal the way, so the ballista stays in hand.
	d.clickAt(d.tile(15, 4))
	d.shoot("free")
	d.watchWave()
	d.spot("Play a map")
	d.shoot("end")
	if saves, _ := filepath.Glob(filepath.Join(d.folder, "home", "s[ac]*")); d.Ledger.Outcome != ecs.Won || !isTower(d.at(15, 4)) || len(saves) > 0 {
		t.Errorf("it ended as %q, and left %v", d.Ledger.Outcome, saves)
	}
	d.click("Play a map", "Back", "Choose a hero")
	if d.spot("Begin"); !strings.Contains(d.Screen, "heroPicker") || d.Settings.TutorialDone {
		t.Errorf("the screen is %s, and the first game's guide is off: %v", d.Screen, d.Settings.TutorialDone)
	}
}

func TestALessonCanBeRedoneAndLeft(t *testing.T) {
	d := newPupil(t)
	d.open("play")
	d.click("Lessons")
	d.shoot("list")
	d.click("Oil and fire", "Brazier")
	d.clickAt(d.tile(9, 4))
	d.click("Menu", "Start again")
	d.until("the brazier is gone", func() bool { return !isTower(d.at(9, 4)) })
	d.click("Brazier")
	d.clickAt(d.tile(9, 4))
	d.clickAt(d.tile(11, 5))
	d.hurry()
	d.watchWave()
	d.clickAt(d.tile(9, 4))
	d.shoot("sell")
	d.click("Sell", "Oil vat")
	d.point(d.tile(9, 4))
	d.shoot("oil")
	d.clickAt(d.tile(9, 4))
	d.click("Start wave")
	d.until("the second wave has begun", func() bool { return d.Ledger.Wave == 2 })
	d.click("Leave")
	if d.spot("New game"); d.shows("Continue") {
		t.Error("the lesson was saved")
	}
}
