package jsonfile

// Places returns the place of each offset in a text. With it, a reader of another
// syntax can build Nodes, and so share the checks and messages of JSON files.
func Places(name, text string) func(offset int) Place {
	f := &file{name: name, text: text}
	return func(offset int) Place { return Place{f, min(offset, len(text))} }
}
