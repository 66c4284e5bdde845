// Package api has only a test, which holds the importable packages to the names that they have promised.
package api
