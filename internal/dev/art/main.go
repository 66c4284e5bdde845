// Command art bakes the SVG drawings under svg/ into the base pack's PNGs.
// docs/contributors/art.md describes how a drawing marks its moving parts.
//
//	go run ./internal/dev/art [flags] [FOLDER | FOLDER/ID | ID]...
package main

//go:generate go run . -src svg -out ../../../content/base/art

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
)

type options struct {
	src, out, sheet string
	cell            int
	frames          bool
}

func main() {
	var o options
	flag.StringVar(&o.src, "src", "internal/dev/art/svg", "`folder` of SVG sources")
	flag.StringVar(&o.out, "out", "content/base/art", "`folder` for the PNGs")
	flag.StringVar(&o.sheet, "sheet", "", "also write a contact sheet to this `file`")
	flag.IntVar(&o.cell, "cell", 128, "width of a frame on the contact sheet, in `pixels`")
	flag.BoolVar(&o.frames, "frames", false, "show all 16 frames on the contact sheet")
	flag.Parse()
	if err := run(o, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "art:", err)
		os.Exit(1)
	}
}

func run(o options, names []string) error {
	if o.cell < 8 || o.cell > 512 {
		return errors.New("-cell must be from 8 to 512")
	}
	drawings, err := loadDrawings(o.src, names...)
	if err != nil {
		return err
	}
	var pictures []*picture
	for _, drawing := range drawings {
		picture, err := drawing.bake(context.Background())
		if err != nil {
			return err
		}
		if len(picture.cutFrames) > 0 {
			fmt.Fprintf(os.Stderr, "warning: %s is cut by the edge in frames %v\n", drawing.name, picture.cutFrames)
		}
		if err := writePNG(filepath.Join(o.out, filepath.FromSlash(drawing.fileName())), picture.image, true); err != nil {
			return err
		}
		pictures = append(pictures, picture)
	}
	if o.sheet == "" {
		return nil
	}
	return writePNG(o.sheet, contactSheet(pictures, o.cell, o.frames), false)
}

func writePNG(file string, img image.Image, kept bool) error {
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if !kept {
		encoder.CompressionLevel = png.BestSpeed
	}
	if err := encoder.Encode(&encoded, img); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, encoded.Bytes(), 0o644)
}
