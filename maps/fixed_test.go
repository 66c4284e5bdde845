package maps

import "testing"

func TestFixedReadsAndWritesDecimalsExactly(t *testing.T) {
	for text, want := range map[string]string{
		"0.07": "0.07", "100.0": "100", "-1.5": "-1.5", "1e3": "1000", "999999.999999": "999999.999999", "0.000029": "0.000029", "0.0000005": "0.000001",
		"1e-999999999": "0", "3999999999999.999999": "3999999999999.999999",
	} {
		var f Fixed
		if err := f.UnmarshalJSON([]byte(text)); err != nil || f.String() != want {
			t.Errorf("%s read as %v, %v; want %s", text, f, err, want)
		}
	}
	for _, text := range []string{"1e999999999", "5e12", "NaN", `"1"`, "null", ""} {
		if err := new(Fixed).UnmarshalJSON([]byte(text)); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestFixedArithmeticSaturates(t *testing.T) {
	for name, c := range map[string]struct{ got, want Fixed }{
		"small product": {Whole(25).Mul(One / 2), 12_500_000},
		"large product": {Whole(1e9).Mul(-Whole(1000)), -Whole(1e12)},
		"overflow":      {Whole(1e9).Mul(Whole(1e9)), MaxFixed},
		"sum":           {MaxFixed.Add(MaxFixed), MaxFixed},
		"quotient":      {Whole(3).Div(Whole(4)), 750_000},
		"by zero":       {One.Div(0), MaxFixed},
		"distance":      {Tile{1, 1}.Centre().Distance(Tile{4, 5}.Centre()), Whole(5)},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestAPointOnAStepIsExact(t *testing.T) {
	for distance := range 2*One + 1 {
		side := distance * 707_107 / One
		slanted, straight := Direction(3).From(Tile{}, distance), Direction(6).From(Tile{}, distance)
		if slanted != (Point{X: -side, Y: side}) || straight != (Point{Y: -distance}) {
			t.Fatalf("%v along a step gives %v and %v", distance, slanted, straight)
		}
	}
}

func TestWholeNumbersSaturate(t *testing.T) {
	for n, want := range map[int]Fixed{-3: -3 * One, 4e12: MaxFixed, 4e12 + 1: MaxFixed, -1 << 63: -MaxFixed} {
		if got := Whole(n); got != want {
			t.Errorf("Whole(%d) is %v, want %v", n, got, want)
		}
	}
}
