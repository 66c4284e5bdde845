package panel

import (
	"crawler/ecs"
	"crawler/internal/client/workshop/desk"
)

// Setup implements desk.Evidence.
func (p *Panel) Setup(d *desk.Desk) (ecs.Setup, bool) {
	q, playable := p.question(d)
	return q.Setup, playable
}
