package testpack

import (
	"fmt"
	"slices"
	"testing"

	json "github.com/goccy/go-json"
)

// Lost lists the values of some JSON that a later writing of it lacks, or has otherwise. The later one may have more keys.
// A zero that is left out is not lost.
func Lost(tb testing.TB, old, later []byte) []string {
	tb.Helper()
	var was, is any
	for _, err := range []error{json.Unmarshal(old, &was), json.Unmarshal(later, &is)} {
		if err != nil {
			tb.Fatal(err)
		}
	}
	return slices.Sorted(slices.Values(lost("", was, is)))
}

func lost(path string, was, is any) (found []string) {
	switch was := was.(type) {
	case object:
		now, _ := is.(object)
		for key, value := range was {
			found = append(found, lost(path+"."+key, value, now[key])...)
		}
	case []any:
		now, _ := is.([]any)
		if len(now) != len(was) {
			return []string{fmt.Sprintf("%s had %d entries, and has %d", path, len(was), len(now))}
		}
		for i, value := range was {
			found = append(found, lost(fmt.Sprintf("%s[%d]", path, i), value, now[i])...)
		}
	default:
		if fmt.Sprint(was) != fmt.Sprint(is) && (is != nil || !slices.Contains([]any{0.0, "", false}, was)) {
			return []string{fmt.Sprintf("%s was %v, and is %v", path, was, is)}
		}
	}
	return found
}
