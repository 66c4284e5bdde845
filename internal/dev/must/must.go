// Package must shortens the steps that set a test up. Only tests import it.
package must

import (
	"errors"
	"testing"
)

// Get returns a call's value, and panics with its error.
func Get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Do ends the test if any of some steps failed.
func Do(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}
