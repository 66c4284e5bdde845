package sound

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	RunIfOutputProcess()
	os.Exit(m.Run())
}

// The real output process plays through oto and ALSA into a named pipe. Closing that pulls the plug.
func TestSoundComesBackAfterTheRealDeviceIsLost(t *testing.T) {
	if found, _ := filepath.Glob("/usr/lib*/*/libasound.so.2"); len(found) == 0 && os.Getenv("CI") == "" {
		t.Skip("this needs ALSA's library")
	}
	folder := t.TempDir()
	config := filepath.Join(folder, "alsa.conf")
	t.Setenv("ALSA_CONFIG_PATH", config)
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(folder, "no-server"))
	var p *Player
	for _, name := range []string{"first", "second"} {
		path := filepath.Join(folder, name)
		if err := syscall.Mkfifo(path, 0o600); err != nil {
			t.Fatal(err)
		}
		speakers, err := os.OpenFile(path, os.O_RDWR, 0)
		if err == nil {
			err = os.WriteFile(config, fmt.Appendf(nil, "pcm.default { type file; file %q; slave.pcm { type null } }", path), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		if p == nil {
			p = Open()
			defer p.Close()
			if err := p.Add("tone", toneFile(440, 1)); err != nil {
				t.Fatal(err)
			}
		}
		_ = speakers.SetReadDeadline(time.Now().Add(time.Minute)) // A limit on hanging, not a measure of speed.
		for samples := make([]float32, 2048); math.Sqrt(power(samples)) < 0.05; time.Sleep(time.Millisecond) {
			p.Play("tone", 0)
			if err := binary.Read(speakers, binary.LittleEndian, samples); err != nil {
				t.Fatalf("the %s device heard nothing: %v", name, err)
			}
		}
		_ = speakers.Close()
	}
}
