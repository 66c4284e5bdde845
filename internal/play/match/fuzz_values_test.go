package match

import (
	"testing"

	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
)

// fuzzFrozen changes the values of a frozen save's game, but not its content, and gives it a true checksum.
func fuzzFrozen(f *testing.F, name string) {
	file, assets := must.Get(saveFile.Open(unzipped(name))), testpack.Base(f)
	testpack.FuzzValues(f, file.Game, func(t *testing.T, game []byte) bool {
		record, err := Decode(forge(file, game), assets)
		if err != nil {
			expectPlainError(t, err)
		} else {
			useRecord(t, record)
		}
		return err == nil
	}, "content")
}

func FuzzValuesOfFormatOne(f *testing.F) { fuzzFrozen(f, "format-1/summons") }

func FuzzValuesOfFormatTwo(f *testing.F) { fuzzFrozen(f, "format-2") }
