package cli

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/spf13/pflag"

	"crawler/content"
	"crawler/internal/client/scenery"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/page"
	"crawler/maps"
)

// balanceOutputs says what to do with a run besides printing it.
type balanceOutputs struct {
	html, csv, save output
	expect          rateRange
}

func (o *balanceOutputs) declare(set *pflag.FlagSet) {
	o.html.kind, o.csv.kind, o.save.kind = htmlReportFile, csvReportFile, savedRunFile
	set.StringVar(&o.html.path, "html", "", "write the report to `FILE` as one page that works offline")
	set.StringVar(&o.csv.path, "csv", "", "write the numbers to `FILE` for a spreadsheet")
	set.StringVar(&o.save.path, "save", "", "write every game's record to `FILE`, for 'crawler balance merge'")
	set.Var(&o.expect, "expect-win-rate", "exit with 1 unless each map and character wins within `LOW:HIGH`, such as 0.35:0.8")
}

func (o *balanceOutputs) files() []output { return []output{o.html, o.csv, o.save} }

// balanceTiming is all that varies between two runs of one command.
type balanceTiming struct {
	Seconds float64 `json:"seconds"`
	Jobs    int     `json:"jobs"`
}

func (a *app) deliverRun(run *balance.Run, outputs *balanceOutputs, timing *balanceTiming, interrupted bool) error {
	return a.deliverReport(run.Report(), run.Library(), run.Encode, outputs, timing, interrupted)
}

// deliverReport prints a report and writes its files. One that fails does not stop the others.
func (a *app) deliverReport(report *balance.Report, library *content.Library, save func() ([]byte, error), outputs *balanceOutputs, timing *balanceTiming, interrupted bool) error {
	var failures []error
	write := func(file output, encode func() ([]byte, error)) {
		if file.path == "" {
			return
		}
		data, err := encode()
		if err == nil {
			err = file.write(data)
		}
		failures = append(failures, err)
	}
	write(outputs.save, save)
	write(outputs.csv, report.CSV)
	write(outputs.html, func() ([]byte, error) {
		return page.Render(report, library, func(m *content.Map, _ *content.Theme, tileSide int) *image.RGBA {
			return scenery.Of(library, m).Render(float64(tileSide))
		})
	})
	if a.shared.json {
		failures = append(failures, a.out.json(struct {
			balance.Report
			Interrupted bool           `json:"interrupted"`
			Timing      *balanceTiming `json:"timing,omitempty"`
		}{*report, interrupted, timing}))
	} else {
		a.printReport(report)
	}
	return errors.Join(append(failures, outputs.expect.check(report.Cells, interrupted))...)
}

// rateRange is written as 0.35:0.8 or 35%:80%, with both ends included.
type rateRange struct {
	low, high rate
	given     bool
}

func (r *rateRange) Type() string { return "range" }

func (r *rateRange) String() string {
	if !r.given {
		return ""
	}
	return r.low.String() + ":" + r.high.String()
}

func (r *rateRange) Set(text string) error {
	low, high, _ := strings.Cut(text, ":")
	if r.low.Set(low) != nil || r.high.Set(high) != nil || r.low > r.high {
		return errors.New("two rates from 0 to 1, the lower first, such as 0.35:0.8")
	}
	r.given = true
	return nil
}

func (r *rateRange) check(cells []balance.Score, interrupted bool) error {
	if !r.given {
		return nil
	}
	if interrupted {
		return errors.New("--expect-win-rate cannot pass a run that was interrupted")
	}
	misses := ""
	for _, cell := range cells {
		wins, games := int64(cell.Wins)*int64(maps.One), int64(cell.Games)
		if wins < int64(r.low)*games || wins > int64(r.high)*games {
			misses += fmt.Sprintf("\n  %s as %s wins %d of %d (%s)", cell.Map, cell.Character, cell.Wins, cell.Games, balance.Percent(cell.WinRate))
		}
	}
	if misses != "" {
		return fmt.Errorf("the win rate is outside the expected %s%s", r, misses)
	}
	return nil
}
