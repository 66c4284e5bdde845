package main

import "strings"

// piece is how much of a drawing a frame shows.
type piece int

const (
	wholeDrawing piece = iota
	baseOnly
	headOnly
)

// frameWriter writes one frame of a drawing as a still SVG.
type frameWriter struct {
	out    strings.Builder
	layout layout
	frame  int  // the frame whose poses apply
	level  bool // the aiming head points right, for the game to turn
}

// frameSVG returns the frame as a still drawing, or "" if the frame is empty.
func (d *drawing) frameSVG(frame int) string {
	w := frameWriter{layout: d.layout, frame: frame}
	shown := wholeDrawing
	if d.layout == layoutLoop && frame >= baseFrame {
		if !d.root.aims() || frame > firedHeadFrame {
			return ""
		}
		w.frame, w.level, shown = 0, true, headOnly
		switch frame {
		case baseFrame:
			shown = baseOnly
		case firedHeadFrame:
			w.frame = firstAttackFrame + 1
		}
	}
	w.write(d.root, shown)
	return w.out.String()
}

func (w *frameWriter) write(e *element, shown piece) {
	switch {
	case e.name == "":
		w.out.WriteString(escape(e.text))
		return
	case e.isAim() && shown == baseOnly:
		return
	case e.isAim() || e.defines():
		shown = wholeDrawing
	case shown == headOnly && !e.aims():
		return
	}
	// What carries the head must keep still, or the head would leave its pivot.
	if e.part != nil && shown != headOnly {
		if !e.part.visible[w.frame] {
			return
		}
		w.out.WriteString(w.poseOf(e).group(e.part.pivot))
		defer w.out.WriteString("</g>")
	}
	e.writeStart(&w.out)
	for _, child := range e.children {
		w.write(child, shown)
	}
	w.out.WriteString("</" + e.name + ">")
}

func (w *frameWriter) poseOf(e *element) pose {
	p := e.part.poseAt(w.frame, w.layout)
	if e.isAim() && w.level {
		p.angle = 0
	}
	return p
}
