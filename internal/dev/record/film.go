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
	out, master                         string
	rate, width, colors, lossy, denoise int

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

func writePNG(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o666)
}
