package maps

import (
	"fmt"
	"strconv"
	"strings"
)

// LineError is a mistake in a text file. Line and Column count from 1.
type LineError struct {
	Line, Column int
	Message      string
}

// Error gives "line:column: message".
func (e *LineError) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }

func lineError(index int, format string, args ...any) error {
	return &LineError{index + 1, 1, fmt.Sprintf(format, args...)}
}

func splitLines(data []byte) []string {
	text := strings.TrimPrefix(string(data), "\ufeff")
	return strings.Split(strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), " \t\n"), "\n")
}

// ParseMovingAI reads a Moving AI .map file. Its open ground becomes open floor.
func ParseMovingAI(data []byte) (*Grid, error) {
	lines := splitLines(data)
	width, height, first, err := movingAIHeader(lines)
	if err != nil {
		return nil, err
	}
	if rows := len(lines) - first; rows != height {
		return nil, lineError(len(lines)-1, "the map has %d rows, but its header says %d", rows, height)
	}
	g := newGrid(width, height)
	for y, row := range lines[first:] {
		if row = strings.TrimRight(row, " \t"); len(row) != width {
			return nil, lineError(first+y, "the row has %d tiles, but the header says %d", len(row), width)
		}
		for x, letter := range []byte(row) {
			switch letter {
			case '.', 'G', 'S':
				g.terrain[y*width+x] = Floor
			case 'W':
				g.terrain[y*width+x] = Water
			case '@', 'O', 'T':
			default:
				return nil, &LineError{first + y + 1, x + 1, fmt.Sprintf("unknown tile %q; use one of . G S W @ O T", letter)}
			}
		}
	}
	return g, nil
}

func movingAIHeader(lines []string) (width, height, firstRow int, err error) {
	size := map[string]*int{"width": &width, "height": &height}
	for i, line := range lines {
		words := strings.Fields(strings.ToLower(line))
		switch {
		case len(words) == 0 || words[0] == "type":
		case words[0] == "map" && width > 0 && height > 0:
			return width, height, i + 1, nil
		case len(words) == 2 && size[words[0]] != nil:
			n, err := strconv.Atoi(words[1])
			if err != nil || n < 1 || n > MaxSide {
				return 0, 0, 0, lineError(i, "%s must be from 1 to %d, not %.20q", words[0], MaxSide, words[1])
			}
			*size[words[0]] = n
		default:
			return 0, 0, 0, lineError(i, `not a Moving AI map: want "type", "height" and "width", then "map"`)
		}
	}
	return 0, 0, 0, lineError(len(lines)-1, `not a Moving AI map: no "map" line`)
}

// Scenario is one row of a Moving AI .scen file.
type Scenario struct {
	From, To Tile
	// Length is the published shortest length.
	Length Fixed
}

// ParseScenarios reads a Moving AI .scen file whose tiles must lie on the grid.
func ParseScenarios(data []byte, grid *Grid) ([]Scenario, error) {
	var scenarios []Scenario
	for i, line := range splitLines(data) {
		words := strings.Fields(line)
		if len(words) == 0 || strings.EqualFold(words[0], "version") {
			continue
		}
		if len(words) < 9 {
			return nil, lineError(i, "want 9 columns (bucket, map, width, height, start x, start y, goal x, goal y, length), not %d", len(words))
		}
		// Counted from the end, since a map's name may hold spaces.
		words = words[len(words)-5:]
		var s Scenario
		for k, field := range []*int{&s.From.X, &s.From.Y, &s.To.X, &s.To.Y} {
			var err error
			if *field, err = strconv.Atoi(words[k]); err != nil {
				return nil, lineError(i, "%.20q is not a whole number", words[k])
			}
		}
		if err := s.Length.UnmarshalJSON([]byte(words[4])); err != nil {
			return nil, lineError(i, "%.20q is not a length", words[4])
		}
		if !grid.Contains(s.From) || !grid.Contains(s.To) {
			return nil, lineError(i, "%v to %v is off the %d×%d map", s.From, s.To, grid.width, grid.height)
		}
		scenarios = append(scenarios, s)
	}
	return scenarios, nil
}
