// Package golden has only tests: recorded games on a frozen pack, whose hashes must be
// the same on every processor and after every change that is only meant to gain speed.
package golden
