package pack_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"fmt"
	"os"
	"runtime"
	"testing"

	"crawler/internal/dev/must"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// bomb is a zip with a manifest and so many files that each unpack to the same blanks, and state a size.
func bomb(t *testing.T, deflated []byte, files int, stated uint64) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	w, err := archive.Create("pack.json")
	must.Do(t, err)
	_, err = w.Write([]byte(manifest))
	must.Do(t, err)
	for i := range files {
		w, err := archive.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i, ".json"), Method: zip.Deflate,
			UncompressedSize64: stated, CompressedSize64: uint64(len(deflated))})
		must.Do(t, err)
		_, err = w.Write(deflated)
		must.Do(t, err)
	}
	must.Do(t, archive.Close())
	return write(t, t.TempDir(), "p.zip", out.String())
}

func TestWhatIsTooLargeIsRefusedUnread(t *testing.T) {
	const size, budget = jsonfile.MaxBytes + 1, 4 << 20
	var deflated bytes.Buffer
	w, err := flate.NewWriter(&deflated, flate.BestSpeed)
	must.Do(t, err)
	_, err = w.Write(bytes.Repeat([]byte(" "), size))
	must.Do(t, err, w.Close())
	hugeZip, folder := write(t, t.TempDir(), "p.zip", "PK"), t.TempDir()
	write(t, folder, "pack.json", manifest)
	must.Do(t, os.Truncate(hugeZip, pack.MaxBytes+1), os.Truncate(write(t, folder, "a.json", "{}"), size))

	for path, want := range map[string]string{
		bomb(t, deflated.Bytes(), 64, size): "unpacks to more than the limit of 256 MiB",
		bomb(t, deflated.Bytes(), 1, size):  "0.json:1:1: it is too large: the limit is 16 MiB",
		bomb(t, deflated.Bytes(), 1, 100):   "0.json:1:1: zip: not a valid zip file",
		hugeZip:                             "more than the limit of 256 MiB",
		folder:                              "a.json:1:1: it is too large: the limit is 16 MiB",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		expectRefused(t, path, want)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > budget {
			t.Errorf("%s: took %d bytes", want, used)
		}
	}
}
