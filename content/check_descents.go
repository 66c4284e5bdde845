package content

func (l *loader) checkDescents() {}
