package sheet

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// Manifest heads a pack of changes.
type Manifest struct {
	// Over is what the pack is stacked on.
	Over *content.Library
	// ID gets a number if a pack under it has that id.
	ID, Name string
	// Requires holds ids of packs, in any order. The base pack's is left out.
	Requires []string
}

func (m Manifest) text() string {
	id, packs := m.ID, m.Over.Packs()
	for n := 2; slices.ContainsFunc(packs, func(under pack.Manifest) bool { return under.ID == id }); n++ {
		id = fmt.Sprintf("%s_%d", m.ID, n)
	}
	name := &jsonfile.Node{Kind: jsonfile.String, Text: m.Name}
	text, requires := fmt.Sprintf(`"format": %d, "id": %q, "name": %s`, pack.Format, id, name.OneLine()), &jsonfile.Node{Kind: jsonfile.List}
	for i, under := range packs {
		listed := slices.ContainsFunc(requires.Items, func(n *jsonfile.Node) bool { return n.Text == under.ID })
		if i > 0 && !listed && slices.Contains(m.Requires, under.ID) {
			requires.Items = append(requires.Items, &jsonfile.Node{Kind: jsonfile.String, Text: under.ID})
		}
	}
	if len(requires.Items) > 0 {
		text += `, "requires": ` + requires.OneLine()
	}
	return text
}

// Pack writes one file that makes some changes, of which those to one definition must be next to each other.
// It has the given section even if that is empty.
func (m Manifest) Pack(section string, changes []Change) []byte {
	body, root := " "+m.text(), entries(changes)
	part(root, section, jsonfile.List, jsonfile.Place{})
	for _, section := range root.Members {
		var lines []string
		for _, entry := range section.Value.Items {
			lines = append(lines, "\n    "+strings.ReplaceAll(entry.LaidOut(), "\n", "\n    "))
		}
		body += fmt.Sprintf(",\n  %q: [%s\n  ]", section.Key, strings.Join(lines, ","))
	}
	body = strings.ReplaceAll(body, "[\n  ]", "[]") + "\n}\n"
	return fmt.Appendf(nil, "{\n  \"version\": %q,%s", checksum([]byte(body)), body)
}

// packHead matches the start of such a pack. Its version is a checksum of all that follows.
var packHead = regexp.MustCompile(`^\{\n  "version": "([0-9a-f]{8})",( "format": \d+, "id": "([a-z_]+?)(?:_\d+)?")`)

func checksum(data []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)) }

// Unedited reports whether a file is as [Manifest.Pack] wrote it, for a manifest with an id.
func Unedited(id string, data []byte) bool {
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) // as version control may do
	head := packHead.FindSubmatch(data)
	return head != nil && string(head[3]) == id && string(head[1]) == checksum(data[len(head[0])-len(head[2]):])
}
