// Package cookbook has only tests: each recipe of docs/cookbook is played on the real
// rules, and docs/authors/cookbook.md is held to the pack and to the game's own sentences.
package cookbook
