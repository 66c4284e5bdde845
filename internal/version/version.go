// Package version names the release, for the program and for its archives.
package version

// Number is the release's semantic version.
const Number = "1.0.0"
