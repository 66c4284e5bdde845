// Package page draws a balance report as one HTML file that needs no script and no network.
// Every word from a pack passes through html/template, so it stays text.
package page

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"image"
	"math"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/lab/balance"
)

//go:embed page.html page.css choices.html
var files embed.FS

// view is all that the template shows.
type view struct {
	*balance.Report
	library *content.Library
	Fields  []field
}

// field is one map's part of the page.
type field struct {
	balance.Summary
	Name    string
	Curve   curve
	Picture picture
}

// Painter draws a map's ground in a theme, with so many pixels to a tile.
type Painter func(m *content.Map, theme *content.Theme, tileSide int) *image.RGBA

// Render returns the page. The library is the one that the report's games were played with.
func Render(report *balance.Report, library *content.Library, paint Painter) ([]byte, error) {
	v := view{Report: report, library: library}
	for i, s := range report.ByMap() {
		var other []balance.WaveRow
		if report.Against != nil {
			other = report.Against.ByMap()[i].Waves
		}
		var spikes []int
		for _, f := range report.Findings {
			if f.Kind == balance.Spike && f.Map == s.Map {
				spikes = append(spikes, f.Wave)
			}
		}
		drawn, err := pictureOf(library, paint, library.Maps.Get(s.Map), s.Heat, s.Games)
		if err != nil {
			return nil, err
		}
		v.Fields = append(v.Fields, field{s, v.MapName(s.Map), curveOf(s.Waves, other, spikes), drawn})
	}
	page, err := template.New("page.html").Funcs(helpers).ParseFS(files, "page.html", "page.css", "choices.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, v)
	return out.Bytes(), err
}

// MapName returns a map's name.
func (v view) MapName(id content.ID) string { return v.library.Maps.Get(id).Name }

// HeroName returns a character's name.
func (v view) HeroName(id content.ID) string { return v.library.Characters.Get(id).Name }

// Leakers lists the enemies that ever got through.
func (v view) Leakers() []balance.EnemyRow {
	return slices.DeleteFunc(slices.Clone(v.Enemies), func(e balance.EnemyRow) bool { return e.Leaks == 0 })
}

// unfolded is how many choices of a kind are shown before the rest are folded away.
const unfolded = 12

var helpers = template.FuncMap{
	"percent": balance.Percent,
	"seeds":   balance.SeedText,
	"words":   func(kind balance.FindingKind) string { return strings.ReplaceAll(string(kind), "_", " ") },
	"fixed":   func(places int, v float64) string { return fmt.Sprintf("%.*f", places, v) },
	"maybe": func(places int, v *float64) string {
		if v == nil {
			return "–"
		}
		return fmt.Sprintf("%.*f", places, *v)
	},
	// width is a share as a percentage, for a style.
	"width": func(part, whole float64) float64 { return tenths(100 * part / max(whole, 1e-9)) },
	// filled is a share as a percentage of a bar, which it never leaves.
	"filled": func(share float64) float64 { return tenths(100 * max(0, min(1, share))) },
	"head":   func(rows []balance.Choice) []balance.Choice { return rows[:min(len(rows), unfolded)] },
	"tail":   func(rows []balance.Choice) []balance.Choice { return rows[min(len(rows), unfolded):] },
	// hue runs from red, for no wins, through gold to green.
	"hue": func(rate float64) int { return int(4 + 112*rate*(0.6+0.4*rate)) },
	// lean is how far a value is from even, as a percentage of a bar that runs from a quarter to four times.
	"lean":  func(v *float64) float64 { return tenths(25 * min(2, math.Abs(math.Log2(*v)))) },
	"ahead": func(v *float64) bool { return *v >= 1 },
}

func tenths(v float64) float64 { return math.Round(v*10) / 10 }
