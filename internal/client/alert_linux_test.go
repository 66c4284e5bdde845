package client

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestWithNoConsoleAnErrorOfTheGameIsShownInABox(t *testing.T) {
	folder := t.TempDir()
	program, shown := realProgram(t), filepath.Join(folder, "shown")
	if err := os.WriteFile(filepath.Join(folder, "zenity"), []byte("#!/bin/sh\necho \"$@\" > "+shown), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args  string
		piped bool
		want  string
	}{
		{"--pack gone.json", false, "gone.json"},
		{"snake --foods gone.json", false, "gone.json"},
		{"dropped.save", false, "dropped.save"},
		{"--pack gone.json", true, ""},
		{"check gone.json", false, ""},
		{"--sound-output", false, ""}, // The copy that holds the sound device finds none, and ends in silence.
	} {
		_ = os.Remove(shown)
		game := exec.Command(program, strings.Fields(c.args)...)
		game.Env = append(os.Environ(), "PATH="+folder, "CRAWLER_HOME="+folder, "DISPLAY=", "WAYLAND_DISPLAY=",
			"ALSA_CONFIG_PATH="+os.DevNull, "PULSE_SERVER=unix:"+filepath.Join(folder, "no-sound"))
		if game.SysProcAttr = (&syscall.SysProcAttr{Setsid: true}); c.piped {
			game.Stderr = &strings.Builder{}
		}
		err := game.Run()
		if text, _ := os.ReadFile(shown); err == nil && c.args != "--sound-output" || !strings.Contains(string(text), c.want) || c.want == "" && text != nil {
			t.Errorf("%+v ended with %v and showed %q", c, err, text)
		}
	}
}
