package progress

import (
	"slices"

	"crawler/content"
)

// CampaignOf returns the last campaign that has a stop at a map, so a pack's comes before the base pack's. It is nil if none has.
func (p Progress) CampaignOf(id content.ID) *content.Campaign {
	for _, c := range slices.Backward(p.Library.Campaigns.All()) {
		if c.Stop(id) != nil {
			return c
		}
	}
	return nil
}

// Loose lists the maps that are in no campaign.
func (p Progress) Loose() []*content.Map {
	return slices.DeleteFunc(slices.Clone(p.Library.Maps.All()), func(m *content.Map) bool { return p.CampaignOf(m.ID) != nil })
}

// waits reports whether a stop is open and has yet to be won.
func (p Progress) waits(c *content.Campaign, stop *content.Stop) bool {
	return !p.Won(stop.Map) && p.StopNeed(c, stop).Met()
}

// NextStop returns a stop that is open and has yet to be won: one that follows a map, or else the first. It is nil if there is none.
func (p Progress) NextStop(c *content.Campaign, after content.ID) (next *content.Stop) {
	for i := range c.Stops {
		switch stop := &c.Stops[i]; {
		case stop.Map == after || !p.waits(c, stop):
		case slices.Contains(stop.After, after):
			return stop
		case next == nil:
			next = stop
		}
	}
	return next
}

// NextLoose returns the map in no campaign that is listed after one. After the last, it is the first that has no stars, or nil.
func (p Progress) NextLoose(after content.ID) *content.Map {
	all := p.Loose()
	if i := slices.IndexFunc(all, func(m *content.Map) bool { return m.ID == after }); i >= 0 && i+1 < len(all) {
		return all[i+1]
	}
	if i := slices.IndexFunc(all, func(m *content.Map) bool { return m.ID != after && !p.Won(m.ID) }); i >= 0 {
		return all[i]
	}
	return nil
}
