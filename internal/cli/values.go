package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"crawler/content"
	"crawler/maps"
)

// These are the types of flags. Each error of Set ends the sentence "--flag must be".

// count is a whole number within bounds.
type count struct{ n, min, max int }

func (c *count) Type() string   { return "count" }
func (c *count) String() string { return strconv.Itoa(c.n) }

func (c *count) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < c.min || n > c.max {
		return fmt.Errorf("a whole number from %d to %d", c.min, c.max)
	}
	c.n = n
	return nil
}

// heroLevel is 0 until given.
type heroLevel int

func (l *heroLevel) Type() string   { return "level" }
func (l *heroLevel) String() string { return strconv.Itoa(int(*l)) }

func (l *heroLevel) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return errors.New("a whole number from 1 up")
	}
	*l = heroLevel(n)
	return nil
}

// idList grows with each use of its flag, by an id or by several with commas.
type idList struct{ ids *[]content.ID }

func (l idList) Type() string { return "ids" }

func (l idList) String() string {
	if len(*l.ids) == 0 {
		return ""
	}
	return fmt.Sprint(*l.ids)
}

func (l idList) Set(text string) error {
	for id := range strings.SplitSeq(text, ",") {
		if id = strings.TrimSpace(id); id == "" {
			return errors.New("an id, or a list of ids with commas")
		}
		*l.ids = append(*l.ids, content.ID(id))
	}
	return nil
}

// rate is a share from 0 to 1, written as 0.15 or 15%.
type rate maps.Fixed

func (r *rate) Type() string   { return "rate" }
func (r *rate) String() string { return maps.Fixed(*r).String() }

func (r *rate) Set(text string) error {
	digits, percent := strings.CutSuffix(text, "%")
	chance, err := strconv.ParseFloat(digits, 64)
	if percent {
		chance /= 100
	}
	if err != nil || math.IsNaN(chance) || chance < 0 || chance > 1 {
		return errors.New("from 0 to 1, or from 0% to 100%")
	}
	*r = rate(math.Round(chance * float64(maps.One)))
	return nil
}

// pair splits two whole numbers at a separator.
func pair(text, separator string) (a, b int, ok bool) {
	first, second, _ := strings.Cut(text, separator)
	a, errA := strconv.Atoi(strings.TrimSpace(first))
	b, errB := strconv.Atoi(strings.TrimSpace(second))
	return a, b, errA == nil && errB == nil
}

// size is a window's, written as 1280x720. The zero value leaves it to the window.
type size struct{ width, height int }

func (s *size) Type() string { return "size" }

func (s *size) String() string {
	if s.width == 0 {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.width, s.height)
}

func (s *size) Set(text string) error {
	const minWidth, minHeight, maxSide = 640, 360, 8192
	width, height, ok := pair(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	if !ok || width < minWidth || height < minHeight || max(width, height) > maxSide {
		return fmt.Errorf("a width and a height from %dx%d to %dx%d", minWidth, minHeight, maxSide, maxSide)
	}
	*s = size{width, height}
	return nil
}

// tile is written as 3,4. It is nil until given.
type tile struct{ at *maps.Tile }

func (t *tile) Type() string { return "tile" }

func (t *tile) String() string {
	if t.at == nil {
		return ""
	}
	return t.at.String()
}

func (t *tile) Set(text string) error {
	x, y, ok := pair(strings.Trim(text, "[]"), ",")
	if !ok {
		return errors.New("a tile such as 3,4")
	}
	t.at = &maps.Tile{X: x, Y: y}
	return nil
}
