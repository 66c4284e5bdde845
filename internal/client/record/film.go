package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"strconv"
)

// film writes frames to a lossless master, and makes the GIF from that.
type film struct {
	out, master                string
	rate, width, colors, lossy int

	size    image.Point
	encoder *exec.Cmd
	frames  io.WriteCloser
}

func ffmpeg(args ...string) *exec.Cmd {
	command := exec.Command("ffmpeg", append([]string{"-y", "-loglevel", "error"}, args...)...)
	command.Stderr = os.Stderr
	return command
}

func (f *film) add(picture *image.RGBA) (err error) {
	size := picture.Rect.Size()
	if f.encoder == nil {
		encoder := ffmpeg("-f", "rawvideo", "-pixel_format", "rgb0", "-video_size", fmt.Sprintf("%dx%d", size.X, size.Y), "-framerate", strconv.Itoa(f.rate),
			"-i", "-", "-c:v", "libx264rgb", "-qp", "0", "-preset", "ultrafast", f.master)
		if f.frames, err = encoder.StdinPipe(); err != nil {
			return err
		}
		if err := encoder.Start(); err != nil {
			return err
		}
		f.encoder, f.size = encoder, size
	}
	if size != f.size {
		return fmt.Errorf("the window went from %v to %v", f.size, size)
	}
	_, err = f.frames.Write(picture.Pix)
	return err
}

func (f *film) finish() error {
	if f.encoder == nil {
		return nil
	}
	return errors.Join(f.frames.Close(), f.encoder.Wait())
}

// makeGIF uses one palette and an ordered dither, so that what stands still costs nothing after its first frame.
func (f *film) makeGIF() error {
	scale := "null"
	if f.width > 0 {
		scale = fmt.Sprintf("scale=%d:-1:flags=area", f.width)
	}
	// The master is read twice, since a split would hold every frame in memory until the palette was made.
	graph := fmt.Sprintf("[0]%[1]s,palettegen=max_colors=%[2]d:stats_mode=diff[palette];[1]%[1]s[film];"+
		"[film][palette]paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle", scale, f.colors)
	if err := ffmpeg("-i", f.master, "-i", f.master, "-filter_complex", graph, "-f", "gif", f.out).Run(); err != nil {
		return fmt.Errorf("ffmpeg: %w", err)
	}
	if out, err := exec.Command("gifsicle", "--batch", "-O3", fmt.Sprintf("--lossy=%d", f.lossy), f.out).CombinedOutput(); err != nil {
		return fmt.Errorf("gifsicle: %w %s", err, out)
	}
	return nil
}

func writePNG(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o666)
}
