package main

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// rgba is a premultiplied colour, so that faint pixels count for little.
type rgba [4]uint8

// shade is a colour and how much it matters to the picture.
type shade struct {
	color  rgba
	weight int64
}

// cluster is the shades that share one palette entry.
type cluster struct {
	shades []shade
	mean   rgba
	axis   int   // the channel that varies most
	spread int64 // the squared error along it
}

// quantize reduces a picture to 256 colours, which makes its PNG about a third
// of the size. It works in integers, so that every machine agrees.
func quantize(src *image.RGBA) *image.Paletted {
	shades := shadesOf(src)
	centres := []rgba{{}} // entry 0 stays wholly clear
	for _, c := range splitClusters(shades, 255) {
		centres = append(centres, c.mean)
	}
	index := make(map[rgba]uint8, len(shades))
	for _, s := range shades {
		index[s.color] = nearest(centres, s.color)
	}
	palette := make(color.Palette, len(centres))
	for i, c := range centres {
		palette[i] = color.RGBA{c[0], c[1], c[2], c[3]}
	}
	out := image.NewPaletted(src.Rect, palette)
	for i := range out.Pix {
		out.Pix[i] = index[rgba(src.Pix[4*i:])]
	}
	return out
}

func shadesOf(src *image.RGBA) []shade {
	counts := map[rgba]int64{}
	for pixel := range slices.Chunk(src.Pix, 4) {
		if pixel[3] > 0 {
			counts[rgba(pixel)]++
		}
	}
	var shades []shade
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b rgba) int { return slices.Compare(a[:], b[:]) }) {
		shades = append(shades, shade{c, counts[c]})
	}
	return shades
}

// splitClusters halves the most varied cluster until there are enough.
func splitClusters(shades []shade, limit int) []cluster {
	if len(shades) == 0 {
		return nil
	}
	clusters := []cluster{newCluster(shades)}
	for len(clusters) < limit {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
		widest := clusters[0]
		if widest.spread == 0 {
			break
		}
		low, high := widest.halves()
		clusters[0] = newCluster(low)
		clusters = append(clusters, newCluster(high))
	}
	return clusters
}

func newCluster(shades []shade) cluster {
	c := cluster{shades: shades}
	for channel := range c.mean {
		var sum, weight, spread int64
		for _, s := range shades {
			sum += int64(s.color[channel]) * s.weight
			weight += s.weight
		}
		mean := (sum + weight/2) / weight
		for _, s := range shades {
			gap := int64(s.color[channel]) - mean
			spread += gap * gap * s.weight
		}
		c.mean[channel] = uint8(mean)
		if spread > c.spread {
			c.axis, c.spread = channel, spread
		}
	}
	return c
}

// halves parts a cluster at its mean; neither half is empty if it has any spread.
func (c cluster) halves() (low, high []shade) {
	slices.SortStableFunc(c.shades, func(a, b shade) int { return cmp.Compare(a.color[c.axis], b.color[c.axis]) })
	at := slices.IndexFunc(c.shades, func(s shade) bool { return s.color[c.axis] > c.mean[c.axis] })
	if at < 0 {
		at = slices.IndexFunc(c.shades, func(s shade) bool { return s.color[c.axis] == c.mean[c.axis] })
	}
	return c.shades[:at], c.shades[at:]
}

func nearest(centres []rgba, c rgba) uint8 {
	best, least := 0, math.MaxInt
	for i, centre := range centres {
		distance := 0
		for channel := range c {
			gap := int(c[channel]) - int(centre[channel])
			distance += gap * gap
		}
		if distance < least {
			best, least = i, distance
		}
	}
	return uint8(best)
}
