package jsonfile

import "strconv"

// RefuseNewer refuses a file whose "format" is later than the known one, and reports whether
// it did. Ask it before all else, since the rest of a newer file would only give noise.
func (r *Reader) RefuseNewer(root *Node, known int) bool {
	for _, member := range root.Members {
		if format, err := strconv.ParseFloat(member.Value.Text, 64); err == nil && Fold(member.Key) == "format" && format > float64(known) {
			r.Refuse(member.Value, "format %g is newer than this version of Crawler, which reads format %d", format, known)
			return true
		}
	}
	return false
}
