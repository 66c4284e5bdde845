package page

import (
	"strings"
	"testing"

	"crawler/internal/lab/knob"
	"crawler/internal/lab/sweep"
	"crawler/maps"
)

func TestAHeatMapThatWasCutShortMarksThePresentPairAndKeepsTextAsText(t *testing.T) {
	values := []maps.Fixed{maps.One, 2 * maps.One}
	report := &sweep.Report{Axes: []sweep.Axis{
		{Knob: knob.Knob{Path: "towers.<b>.cost", Current: &values[0]}, Values: values},
		{Knob: knob.Knob{Path: "towers.gun.range", Current: &values[1]}, Values: values}}}
	for i, rate := range []float64{0.1, 0.25, 0.9} {
		report.Points = append(report.Points, sweep.Point{Values: []maps.Fixed{values[i/2], values[i%2]}, Score: sweep.Score{WinRate: rate}})
	}
	data, err := RenderSweep(report, "<i>")
	page := string(data)
	_, present, _ := strings.Cut(page, `class="rate now"`)
	present, _, _ = strings.Cut(present, "</td>")
	if err != nil || strings.Count(page, `class="rate`) != 3 || !strings.Contains(present, ">25%") || strings.Contains(page, "<b>") || strings.Contains(page, "<i>") {
		t.Errorf("%v: %s", err, page)
	}
}
