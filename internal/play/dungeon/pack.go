package dungeon

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// packHead matches the manifest of a pack that Pack wrote. Its name ends in a checksum of all that follows.
var packHead = regexp.MustCompile(`^\{\n  "format": \d+, "id": "generated", "name": "Generated map ([0-9a-f]{8})",\n`)

// Pack writes a map and its waves as a pack of one file, laid out to be read and edited.
func Pack(m *content.Map, waves *content.WaveSet) ([]byte, error) {
	named := *m
	named.Waves = waves.ID
	data, err := json.MarshalWithOption(struct {
		Maps  []*content.Map     `json:"maps"`
		Waves []*content.WaveSet `json:"waves"`
	}{[]*content.Map{&named}, []*content.WaveSet{waves}}, json.DisableHTMLEscape())
	if err != nil {
		return nil, fmt.Errorf("cannot write the generated map: %w", err)
	}
	reader := jsonfile.NewReader()
	root := reader.Parse("the generated map", data)
	if root == nil {
		return nil, reader.Problems()
	}
	body := strings.TrimPrefix(root.LaidOut(), "{\n") + "\n"
	return fmt.Appendf(nil, "{\n  \"format\": %d, \"id\": %q, \"name\": \"Generated map %s\",\n%s", pack.Format, DefaultID, checksum([]byte(body)), body), nil
}

// IsPack reports whether a file is one that [Pack] wrote, and has not been edited since.
func IsPack(data []byte) bool {
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) // as version control may do
	head := packHead.FindSubmatch(data)
	return head != nil && string(head[1]) == checksum(data[len(head[0]):])
}

func checksum(data []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)) }
