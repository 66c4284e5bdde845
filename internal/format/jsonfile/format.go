package jsonfile

import "strconv"

// Newer returns a file's "format", and where it is written, if it is later than the known one. Otherwise the node is nil.
func Newer(root *Node, known int) (float64, *Node) {
	for _, member := range root.Members {
		if format, err := strconv.ParseFloat(member.Value.Text, 64); err == nil && Fold(member.Key) == "format" && format > float64(known) {
			return format, member.Value
		}
	}
	return 0, nil
}

// RefuseNewer refuses a file whose "format" is later than the known one, and reports whether
// it did. Ask it before all else, since the rest of a newer file would only give noise.
func (r *Reader) RefuseNewer(root *Node, known int) bool {
	format, written := Newer(root, known)
	if written != nil {
		r.Refuse(written, "format %g is newer than this version of Crawler, which reads format %d", format, known)
	}
	return written != nil
}
