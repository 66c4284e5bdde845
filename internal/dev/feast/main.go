// Command feast bakes the music of the example in docs/midnight-feast. It needs oggenc, from vorbis-tools.
// The example's drawings are under svg/, and go generate bakes both.
package main

//go:generate go run ../art -src svg -out ../../../docs/midnight-feast/art
//go:generate go run . ../../../docs/midnight-feast/music

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"crawler/internal/client/sound/synth"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: feast FOLDER")
		os.Exit(2)
	}
	for _, p := range pieces() {
		if err := encode(p.render(), filepath.Join(os.Args[1], p.name+".ogg")); err != nil {
			fmt.Fprintln(os.Stderr, "feast:", err)
			os.Exit(1)
		}
	}
}

// encode writes a small mono file. Its serial number is fixed, so that the same music gives the same bytes.
func encode(clip synth.Clip, file string) error {
	var raw []byte
	for _, s := range clip {
		raw = binary.LittleEndian.AppendUint16(raw, uint16(int16(math.MaxInt16*min(max(s, -1), 1))))
	}
	oggenc := exec.CommandContext(context.Background(), "oggenc", "--quiet", "--raw", "--raw-chan", "1", "--raw-rate", strconv.Itoa(synth.Rate),
		"--resample", "22050", "--quality", "0", "--serial", "1", "--output", file, "-")
	oggenc.Stdin, oggenc.Stderr = bytes.NewReader(raw), os.Stderr
	if err := oggenc.Run(); err != nil {
		return fmt.Errorf("oggenc (from vorbis-tools): %w", err)
	}
	return nil
}
