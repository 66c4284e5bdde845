package dungeon

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// lineWidth is where a list or an object is no longer written on one line.
const lineWidth = 170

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
	body := strings.TrimPrefix(laidOut(root, ""), "{\n") + "\n"
	return fmt.Appendf(nil, "{\n  \"format\": %d, \"id\": %q, \"name\": \"Generated map %s\",\n%s", pack.Format, DefaultID, checksum([]byte(body)), body), nil
}

// IsPack reports whether a file is one that [Pack] wrote, and has not been edited since.
func IsPack(data []byte) bool {
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) // as version control may do
	head := packHead.FindSubmatch(data)
	return head != nil && string(head[1]) == checksum(data[len(head[0]):])
}

func checksum(data []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)) }

// laidOut writes a value on one line if it fits, and otherwise gives each of its parts a line.
func laidOut(n *jsonfile.Node, indent string) string {
	numbers := !slices.ContainsFunc(n.Items, func(item *jsonfile.Node) bool { return item.Kind != jsonfile.List })
	if line := joined(n, "", ", ", "", oneLine); len(indent)+len(line) <= lineWidth || len(n.Members) == 0 && numbers {
		return line
	}
	inner := indent + "  "
	return joined(n, "\n"+inner, ",\n"+inner, "\n"+indent, func(part *jsonfile.Node) string { return laidOut(part, inner) })
}

func oneLine(n *jsonfile.Node) string { return joined(n, "", ", ", "", oneLine) }

// joined writes a value, with some text before, between and after its parts.
func joined(n *jsonfile.Node, before, between, after string, write func(*jsonfile.Node) string) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, write(item))
	}
	for _, member := range n.Members {
		parts = append(parts, `"`+member.Key+`": `+write(member.Value))
	}
	switch inside := before + strings.Join(parts, between) + after; n.Kind {
	case jsonfile.List:
		return "[" + inside + "]"
	case jsonfile.Object:
		return "{" + inside + "}"
	case jsonfile.String:
		text, _ := json.MarshalWithOption(n.Text, json.DisableHTMLEscape()) // a string can always be written
		return string(text)
	default:
		return n.Text
	}
}
