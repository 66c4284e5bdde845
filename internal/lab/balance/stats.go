package balance

import "math"

// z95 is the normal quantile of a two-sided 95% interval.
const z95 = 1.959963984540054

// Wilson returns the 95% score interval of a rate. Unlike the textbook one, it holds near 0 and 1.
func Wilson(successes, trials int) (low, high float64) {
	return wilson(float64(successes), float64(trials))
}

func wilson(k, n float64) (low, high float64) {
	if n == 0 {
		return 0, 1
	}
	centre := (k + z95*z95/2) / (n + z95*z95)
	half := z95 * math.Sqrt(k*(n-k)/n+z95*z95/4) / (n + z95*z95)
	return max(0, centre-half), min(1, centre+half)
}

// interval is Wilson's, with every so many trials counted as one.
func interval(successes, trials int, designEffect float64) [2]float64 {
	low, high := wilson(float64(successes)/designEffect, float64(trials)/designEffect)
	return [2]float64{rounded(low), rounded(high)}
}

// designEffect is Kish's: how many games say as much as one independent game, given the wins and the games of each seed.
// It goes from 1, where a seed's games end independently, to their number, where they end alike or nothing can be told.
func designEffect(wins ratio) float64 {
	if wins.n == 0 {
		return 1
	}
	seeds, rate := float64(wins.n), wins.value()
	perSeed := wins.y / seeds
	if wins.n < 2 || rate == 0 || rate == 1 {
		return perSeed
	}
	spread := wins.standardError() * widening(wins.n)
	return max(1, min(perSeed, spread*spread*wins.y/(rate*(1-rate))))
}

// widening is about how much wider Student's t is than the normal quantile, since a spread is itself a guess from few samples.
func widening(samples int) float64 { return 1 + (z95*z95+1)/(4*float64(samples-1)) }

// ratio estimates one total over another from independent samples of both. With y at 1, it is a mean.
type ratio struct {
	// n counts the samples that held anything.
	n                int
	x, y, xx, xy, yy float64
}

func (r *ratio) add(x, y float64) {
	if x != 0 || y != 0 {
		r.n++
		r.x, r.y, r.xx, r.xy, r.yy = r.x+x, r.y+y, r.xx+x*x, r.xy+x*y, r.yy+y*y
	}
}

func (r ratio) value() float64 { return share(r.x, r.y) }

func (r ratio) standardError() float64 {
	if r.n < 2 || r.y == 0 {
		return math.Inf(1)
	}
	v, n := r.value(), float64(r.n)
	return math.Sqrt(max(0, r.xx-2*v*r.xy+v*v*r.yy)*n/(n-1)) / r.y
}

// margin is three standard errors: wider than 95%, since a report looks at many things at once.
func (r ratio) margin() float64 { return 3 * r.standardError() }

func (r ratio) low() float64  { return r.value() - r.margin() }
func (r ratio) high() float64 { return r.value() + r.margin() }

// signTest returns the exact two-sided chance that a fair coin splits at least as unevenly.
// On the pairs of games with different outcomes, it is McNemar's test.
func signTest(up, down int) float64 {
	logFactorial := func(n int) float64 {
		v, _ := math.Lgamma(float64(n + 1))
		return v
	}
	n, tail := up+down, 0.0
	for k := range min(up, down) + 1 {
		tail += math.Exp(logFactorial(n) - logFactorial(k) - logFactorial(n-k) - float64(n)*math.Ln2)
	}
	return min(1, 2*tail)
}

// share divides, and gives 0 for a share of nothing.
func share[N int | float64](part, whole N) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

// rounded keeps a report readable, and free of the last bits, in which processors differ.
func rounded(v float64) float64 { return math.Round(v*1e6)/1e6 + 0 }

// known returns the value of a ratio, or nil if it has none.
func known(r ratio) *float64 {
	if r.y == 0 {
		return nil
	}
	return new(rounded(r.value()))
}
