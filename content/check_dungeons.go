package content

func (l *loader) checkDungeons() {}
