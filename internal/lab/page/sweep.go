package page

import (
	"bytes"
	"cmp"
	_ "embed" // for the template
	"fmt"
	"html/template"
	"slices"
	"strings"

	"crawler/internal/lab/sweep"
	"crawler/maps"
)

//go:embed sweep.html
var sweepTemplate string

// sweepView is all that the sweep's template shows.
type sweepView struct {
	*sweep.Report
	// Played says who played what.
	Played string
	Plot   *plot
}

// plot is the curve of a sweep of one number, laid out.
type plot struct {
	Rules      []rule
	Dots       []dot
	Line, Band string
	// Now is where the present value lies, or 0 if that is off the plot.
	Now float64
}

// dot is one value, with the ends of its interval.
type dot struct {
	sweep.Point
	X, Y, Low, High float64
	Numbered        bool
}

// RenderSweep returns the page of a sweep: a curve for one number, and a heat map for two.
func RenderSweep(report *sweep.Report, played string) ([]byte, error) {
	v := sweepView{Report: report, Played: played}
	if len(report.Axes) == 1 {
		v.Plot = plotOf(report)
	}
	isNow := func(axis sweep.Axis, value maps.Fixed) bool { return axis.Current != nil && *axis.Current == value }
	page, err := template.New("sweep").Funcs(helpers).Funcs(template.FuncMap{"isNow": isNow}).Parse(sweepTemplate)
	if err == nil {
		_, err = page.ParseFS(files, "page.css")
	}
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, v)
	return out.Bytes(), err
}

func plotOf(report *sweep.Report) *plot {
	const rules, inset, letterWidth = 4, 30, 8
	points := slices.SortedFunc(slices.Values(report.Points), func(a, b sweep.Point) int { return cmp.Compare(a.Value, b.Value) })
	least, most := points[0].Value, points[len(points)-1].Value
	x := func(value maps.Fixed) float64 {
		if least == most {
			return (left + right) / 2
		}
		return tenths(left + inset + (right-left-2*inset)*(value-least).Float()/(most-least).Float())
	}
	y := func(share float64) float64 { return tenths(bottom - (bottom-top)*share) }
	p := new(plot)
	for i := range rules + 1 {
		p.Rules = append(p.Rules, rule{Y: y(float64(i) / rules), Share: float64(i) / rules})
	}
	if now := report.Axes[0].Current; now != nil && *now >= least && *now <= most {
		p.Now = x(*now)
	}
	var lows []string
	free := 0.0
	for _, point := range points {
		d := dot{Point: point, X: x(point.Value), Y: y(point.WinRate), Low: y(point.Interval[0]), High: y(point.Interval[1])}
		if half := float64(letterWidth*len(point.Value.String()))/2 + 2; d.X-half >= free {
			d.Numbered, free = true, d.X+half
		}
		p.Dots, p.Line = append(p.Dots, d), p.Line+fmt.Sprintf("%g,%g ", d.X, d.Y)
		p.Band, lows = p.Band+fmt.Sprintf("%g,%g ", d.X, d.High), append(lows, fmt.Sprintf("%g,%g ", d.X, d.Low))
	}
	slices.Reverse(lows)
	p.Band += strings.Join(lows, "")
	return p
}
