package content

import (
	"fmt"
	"slices"
	"strings"
)

// enum is a small number with names. An empty name marks a zero value that means "unset".
type enum interface {
	~uint8
	names() []string
}

func enumName[E enum](value E) string {
	if names := value.names(); int(value) < len(names) {
		return names[value]
	}
	return ""
}

func parseEnum[E enum](value *E, text []byte) error {
	names := (*value).names()
	i := slices.Index(names, string(text))
	if i < 0 {
		return fmt.Errorf("%.40q is not one of %s", text, strings.TrimPrefix(strings.Join(names, ", "), ", "))
	}
	*value = E(i)
	return nil
}
