package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

// makeGIF uses one palette and an ordered dither, so that what stands still costs nothing after its first frame.
func (f *film) makeGIF() error {
	scratch, err := os.MkdirTemp("", "crawler-gif")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	scale, palette := "null", filepath.Join(scratch, "palette.png")
	if f.width > 0 {
		scale = fmt.Sprintf("scale=%d:-1:flags=area", f.width)
	}
	if err := ffmpeg("-i", f.master, "-vf", fmt.Sprintf("framestep=5,%s,palettegen=max_colors=%d:stats_mode=diff", scale, f.colors), palette).Run(); err != nil {
		return fmt.Errorf("ffmpeg: %w", err)
	}
	decoder := ffmpeg("-i", f.master, "-vf", fmt.Sprintf("%s,fps=%d", scale, f.rate), "-f", "image2pipe", "-c:v", "ppm", "-")
	encoder := ffmpeg("-f", "ppm_pipe", "-framerate", strconv.Itoa(f.rate), "-i", "-", "-i", palette,
		"-lavfi", "paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle", "-f", "gif", f.out)
	if err := f.pipe(decoder, encoder); err != nil {
		return fmt.Errorf("ffmpeg: %w", err)
	}
	if out, err := exec.Command("gifsicle", "--batch", "-O3", fmt.Sprintf("--lossy=%d", f.lossy), f.out).CombinedOutput(); err != nil {
		return fmt.Errorf("gifsicle: %w %s", err, out)
	}
	return nil
}

func (f *film) pipe(decoder, encoder *exec.Cmd) error {
	from, errFrom := decoder.StdoutPipe()
	to, errTo := encoder.StdinPipe()
	if err := errors.Join(errFrom, errTo, decoder.Start(), encoder.Start()); err != nil {
		return err
	}
	return errors.Join(denoise(to, bufio.NewReader(from), f.denoise), from.Close(), to.Close(), decoder.Wait(), encoder.Wait())
}

// denoise copies a stream of PPM frames, but holds each pixel until it is wrong by more than some levels.
// Torchlight changes most of the field a little in every frame, which would be most of a GIF's size.
func denoise(to io.Writer, from *bufio.Reader, levels int) error {
	const header = "P6\n%d %d\n255\n"
	var held, frame []byte
	for {
		if _, err := from.Peek(1); errors.Is(err, io.EOF) {
			return nil
		}
		var width, height int
		if _, err := fmt.Fscanf(from, header, &width, &height); err != nil {
			return err
		}
		if frame == nil {
			frame = make([]byte, 3*width*height)
		}
		if _, err := io.ReadFull(from, frame); err != nil {
			return err
		}
		if held == nil {
			held = append(held, frame...)
		}
		wrong := func(i int) bool { return int(max(frame[i], held[i])-min(frame[i], held[i])) > levels }
		for i := 0; i < len(frame); i += 3 {
			if wrong(i) || wrong(i+1) || wrong(i+2) {
				copy(held[i:i+3], frame[i:])
			}
		}
		if _, err := to.Write(append(fmt.Appendf(nil, header, width, height), held...)); err != nil {
			return err
		}
	}
}
