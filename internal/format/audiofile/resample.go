package audiofile

import "math"

// The resampler's windowed sinc: its lobes on each side, and its points in each.
const (
	lobes      = 8
	lobePoints = 512
)

// resample converts between rates, dropping what the lower cannot hold.
func resample(in []float32, from, to int) []float32 {
	if from == to {
		return in
	}
	kernel := sincKernel()
	step := float64(from) / float64(to)
	cutoff := min(1, 1/step)
	reach := lobes / cutoff
	out := make([]float32, int(math.Ceil(float64(len(in))/step)))
	for i := range out {
		centre := float64(i) * step
		var sum float32
		for j := max(int(math.Ceil(centre-reach)), 0); j <= min(int(centre+reach), len(in)-1); j++ {
			sum += in[j] * kernel[int(math.Abs(float64(j)-centre)*cutoff*lobePoints+0.5)]
		}
		out[i] = sum * float32(cutoff)
	}
	return out
}

func sincKernel() []float32 {
	kernel := make([]float32, lobes*lobePoints+1)
	kernel[0] = 1
	for i := 1; i < len(kernel); i++ {
		x := math.Pi * float64(i) / lobePoints
		kernel[i] = float32(math.Sin(x) / x * (0.5 + 0.5*math.Cos(x/lobes)))
	}
	return kernel
}
