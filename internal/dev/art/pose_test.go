package main

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func svgOf(rootAttrs, body string) []byte {
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox=%q %s>%s</svg>`, viewBox, rootAttrs, body)
}

func mustParse(t *testing.T, name, body string) *drawing {
	t.Helper()
	d, err := parseDrawing(name, svgOf("", body))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func partOf(t *testing.T, attrs string) *part {
	t.Helper()
	return mustParse(t, "props/test", "<g "+attrs+"/>").root.children[0].part
}

func TestPoseOfAPart(t *testing.T) {
	tests := []struct {
		attrs string
		frame int
		want  pose
	}{
		{`data-pose="8-9: move 1 -2; 9: rotate 30 scale 2 .5"`, 9, pose{move: point{1, -2}, angle: 30, grow: point{1, -.5}}},
		{`data-pose="8-9: move 1 -2"`, 10, pose{}},
		{`data-pose="0,3: scale 2 opacity .25 skew 4"`, 3, pose{grow: point{1, 1}, fade: .75, skew: 4}},
		{`data-part="recoil"`, 9, pose{move: point{-5, 0}}},
		{`data-part="recoil" data-amount="-2"`, 9, pose{move: point{10, 0}}},
		{`data-part="recoil" data-amount="2" data-pose="9: rotate 5"`, 9, pose{angle: 5}},
		{`data-part="spin"`, 5, pose{angle: 180}},
		{`data-part="spin"`, 9, pose{angle: 90}},
		{`data-part="spin" data-phase=".75"`, 5, pose{angle: 90}},
		{`data-part="spin"`, 1, pose{}},
	}
	for _, test := range tests {
		if got := partOf(t, test.attrs).poseAt(test.frame, layoutLoop); got != test.want {
			t.Errorf("%s in frame %d: got %+v, want %+v", test.attrs, test.frame, got, test.want)
		}
	}
}

func TestEveryRoleMoves(t *testing.T) {
	roles := "flame spin sway flap wave bob glow pulse rise aim recoil kick flash " +
		"body robe beast flyer blob leg-front leg-back arm weapon staff head jaw"
	for name := range strings.FieldsSeq(roles) {
		p, poses := partOf(t, `data-part="`+name+`"`), map[pose]bool{}
		for frame := range frameCount {
			poses[p.poseAt(frame, layoutFigure)] = true
		}
		if len(poses) < 2 {
			t.Errorf("%s has the same pose in every frame", name)
		}
	}
}

func TestLegsAreHalfAStrideApart(t *testing.T) {
	front, back := partOf(t, `data-part="leg-front"`), partOf(t, `data-part="leg-back"`)
	for step := range 6 {
		a := front.poseAt(firstLoopFrame+step, layoutFigure)
		b := back.poseAt(firstLoopFrame+(step+3)%6, layoutFigure)
		if a != b || math.Abs(a.angle) < 10 {
			t.Errorf("step %d: front leg %+v, back leg three frames on %+v", step, a, b)
		}
	}
}

func TestPoseTurnsAboutItsPivot(t *testing.T) {
	d := mustParse(t, "props/test", `<path transform="scale(2)" data-pivot="10 20" data-pose="2: move 1 2 rotate 90 opacity .5"/>`)
	want := `<g transform="translate(11.00 22.00) rotate(90.00) skewX(-0.00) scale(1.000 1.000) translate(-10.00 -20.00)" opacity="0.50">` +
		`<path transform="scale(2)"`
	if got := d.frameSVG(2); !strings.Contains(got, want) {
		t.Errorf("got %s\nwant it to hold %s", got, want)
	}
}

func TestWhatEachFrameOfAnAimingTowerShows(t *testing.T) {
	d := mustParse(t, "towers/test", `<defs><path id="shared"/></defs><g stroke="#000"><path id="base"/>
		<g data-part="aim"><path id="head"/><path id="bolt" data-frames="0-8 11"/></g></g>`)
	for frame, want := range map[int]string{
		0:              "shared stroke base head bolt raised",
		9:              "shared stroke base head raised",
		baseFrame:      "shared stroke base",
		headFrame:      "shared stroke head bolt",
		firedHeadFrame: "shared stroke head",
		15:             "",
	} {
		svg := strings.ReplaceAll(d.frameSVG(frame), "rotate(-20", "raised")
		var got []string
		for word := range strings.FieldsSeq("shared stroke base head bolt raised") {
			if strings.Contains(svg, word) {
				got = append(got, word)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("frame %d shows %q, want %q", frame, got, want)
		}
	}
}

func TestOnlyFiguresAndAimersFillTheLastRow(t *testing.T) {
	for name, filled := range map[string]bool{"figures/test": true, "towers/test": false} {
		for frame := firstHurtFrame; frame < frameCount; frame++ {
			if got := mustParse(t, name, "<path/>").frameSVG(frame) != ""; got != filled {
				t.Errorf("%s, frame %d: filled is %v", name, frame, got)
			}
		}
	}
}
