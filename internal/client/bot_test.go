package client

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/ecs"
)

func TestABotIsWatchedToTheEndAndLeavesThePlayersFilesAlone(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	d.open(append(yard, "--bot", "planner")...)
	d.click("8×")
	d.until("the bot has won", func() bool { return d.Ledger.Outcome == ecs.Won && d.Dialog != "" })
	d.must(d.game.Process.Signal(os.Interrupt))
	d.awaitExit()
	_ = filepath.WalkDir(filepath.Join(d.folder, "home"), func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), "settings.json") && entry.Name() != ".lock" {
			t.Errorf("a bot's game wrote %s", path)
		}
		return nil
	})
}

func TestAPlayerTakesOverFromABot(t *testing.T) {
	d, site := newDriver(t, 640, 360, 1), siteByTheRoad(t)
	d.open("play", "--bot", "idle")
	d.until("the bot has called a wave", func() bool { return d.Ledger.Wave > 0 })
	d.click("Pause")
	d.keys("1")
	d.clickAt(d.tile(site.X, site.Y))
	if isTower(d.at(site.X, site.Y)) {
		t.Error("the watcher built a tower in the bot's game")
	}
	d.click("Take over")
	d.clickAt(d.tile(site.X, site.Y))
	d.until("the tower stands", func() bool { return isTower(d.at(site.X, site.Y)) })
}
