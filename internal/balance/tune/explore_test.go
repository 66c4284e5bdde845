package tune

import (
	"fmt"
	"math"
	"testing"
)

func TestExplore(t *testing.T) {
	for _, c := range []struct{name string; waves int; f func(*model)}{
		{"plain",20,func(*model){}},
		{"spike12",20,func(m *model){m.multiply(11,3)}},
		{"spike20",20,func(m *model){m.multiply(19,3)}},
		{"nasty7",20,func(m *model){m.edge[6]-=1}},
		{"boss15",20,func(m *model){m.bossEdge[14]-=1}},
		{"x6",20,func(m *model){m.multiplyAll(6)}},
		{"/6",20,func(m *model){m.multiplyAll(1./6)}},
		{"steep",20,func(m *model){m.luck=0.02}},
		{"flat",20,func(m *model){m.luck=0.4}},
		{"hopeless",20,func(m *model){m.hopeless=0.1}},
		{"eight",8,func(m *model){}},{"short",3,func(m *model){}},
	} { for _, target := range []float64{.25,.55,.85} {
		var sum, sq, worst, peak, peakMax, early float64; v:=map[Verdict]int{}
		const N=6
		var last *Result
		for seed := range uint64(N) {
			m := newModel(seed, c.waves); c.f(m)
			f, in := m.fitter(target)
			found, _ := f.fit(t.Context(), in)
			v[f.report(found).Verdict]++
			r := m.truth(f, found.steps); last=r
			e := r.WinRate-target
			sum+=e; sq+=e*e; worst=max(worst,math.Abs(e))
			p:=0.
			for n,w := range r.Waves { s:=float64(w.Defeats)/float64(max(1,r.Games-r.Wins)); p=max(p,s); if n<c.waves/2 {early+=s}}
			peak+=p; peakMax=max(peakMax,p)
		}
		fmt.Printf("%-8s %.2f bias %+.3f rms %.3f worst %.3f peak %.2f/%.2f early %.2f %v ", c.name,target,sum/N,math.Sqrt(sq/N),worst,peak/N,peakMax,early/N,v)
		for _,w := range last.Waves[c.waves/2:] {fmt.Print(100*w.Defeats/max(1,last.Games-last.Wins)," ")}
		fmt.Println()
	}}
}
