package content

func (l *loader) checkCampaigns() {}
