package descent

import (
	"math"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// card is something on offer, as a draft, a pedlar or a shrine shows it.
type card struct {
	words.Card
	// kind heads it, as in "Tower family".
	kind string
	tint gfx.Color
	// upgrades are what a family's first tower can become.
	upgrades  []words.Card
	synergies []words.Synergy
	// turnsAt is the age of its screen at which it is turned face up, and heard whether that has sounded.
	turnsAt float64
	heard   bool
	// lift goes from 0 to 1 while the player points at it.
	lift   float64
	scroll ui.Scroll
	// cramped is set if its text needs scrolling.
	cramped bool
}

const turnTime, burstTime = 0.32, 0.9

var (
	cardTop, cardBottom = gfx.Hex(0x2b2440), gfx.Hex(0x151020)
	brass               = gfx.Hex(0xc9a24c)
)

// splendour is 0 for a common card and 1 for a mythic one.
func (c *card) splendour() float64 {
	if c.Rarity == nil {
		return 0
	}
	return float64(*c.Rarity) / float64(content.Mythic)
}

func (c *card) faceUp(age float64) bool { return age >= c.turnsAt+turnTime }

// hover lifts the card while it is hot, and returns where it then is.
func (c *card) hover(r gfx.Rect, hot bool, seconds float64) gfx.Rect {
	c.lift = approach(c.lift, hot, seconds/0.12)
	return r.Move(0, -10*c.lift)
}

// draw leaves some room at the card's foot for the caller, and returns it.
func (c *card) draw(s *shell.Shell, r gfx.Rect, age, foot float64) gfx.Rect {
	turn := max(0, min(1, (age-c.turnsAt)/turnTime))
	seen, whole := gfx.Around(r.Centre(), r.W*math.Abs(math.Cos(turn*math.Pi)), r.H), s.Canvas
	s.Round(seen.Inset(-4, -3).Move(0, 7+6*c.lift), 16, gfx.Black.Fade(0.3), gfx.Black.Fade(0.45))
	if turn < 0.5 {
		drawCardBack(s, seen, r)
		return gfx.Rect{}
	}
	if !c.heard {
		c.heard = true
		s.Speaker.Play(c.sound(), r.Centre().X/s.Bounds().W-0.5)
	}
	c.drawFrame(s, seen)
	s.Canvas = s.Clip(seen.Inset(3, 3))
	room := r.Inset(16, 12)
	left := room.CutBottom(foot, 6)
	c.drawHead(s, &room)
	c.drawSynergies(s, &room)
	c.drawRules(s, room)
	s.Canvas = whole
	drawBurst(s, gfx.V(r.Centre().X, r.Y+85), 90+220*c.splendour(), (age-c.turnsAt-turnTime/2)/burstTime, int(30*c.splendour()), c.tint)
	return left
}

func (c *card) sound() string {
	if c.Rarity != nil && *c.Rarity >= content.Rare {
		return sound.LootRare
	}
	return sound.Loot
}

func drawCorners(s *shell.Shell, r gfx.Rect, tint gfx.Color) {
	if r.W < 90 {
		return
	}
	for i, at := range [...]gfx.Vec{{X: r.X, Y: r.Y}, {X: r.Right(), Y: r.Y}, {X: r.Right(), Y: r.Bottom()}, {X: r.X, Y: r.Bottom()}} {
		s.Sprite(gfx.Sprite{Ref: art("corner"), At: at, Anchor: gfx.V(0.07, 0.07), Size: 38, Angle: float64(i) * math.Pi / 2, Tint: tint})
	}
}

func drawCardBack(s *shell.Shell, seen, r gfx.Rect) {
	s.Round(seen, 8, gfx.Hex(0x3c2a62), gfx.Hex(0x1c1234))
	s.Outline(seen, 8, 3, brass, brass.Shade(0.5))
	s.Outline(seen.Inset(12, 12), 6, 1, brass.Fade(0.5), brass.Fade(0.3))
	s.Clip(seen.Inset(4, 4)).Picture(art("seal"), r.Inset(30, 30), gfx.White)
	drawCorners(s, seen, brass)
}

func (c *card) drawFrame(s *shell.Shell, r gfx.Rect) {
	halo := c.lift*0.22 + c.splendour()*(0.2+0.06*math.Sin(s.Time*3))
	for spread := 3.0; spread <= 12 && halo > 0; spread += 3 {
		light := c.tint.Light(halo * (1 - spread/15))
		s.Outline(r.Inset(-spread, -spread), 8+spread, spread+1, light, light)
	}
	edge := c.tint.Mix(gfx.White, 0.45*c.lift)
	s.Round(r, 8, cardTop.Mix(c.tint, 0.16+0.1*c.splendour()), cardBottom)
	s.Outline(r, 8, 3, edge, edge.Shade(0.55))
	drawCorners(s, r, edge)
}

func (c *card) drawHead(s *shell.Shell, room *gfx.Rect) {
	s.Text(c.kind, room.CutTop(20, 0).Inset(18, 0), ui.Strong.Sized(13).In(c.tint.Mix(ui.Parchment, 0.4)).Aligned(gfx.Centre))
	stand := room.CutTop(min(108, room.H*0.27), 0)
	s.Glow(stand.Centre(), stand.W*0.62, stand.H, c.tint.Light(0.4+0.2*c.lift))
	if c.splendour() > 0.3 {
		drawRays(s.Canvas, stand.Centre(), stand.W*0.55, s.Time, c.tint.Light(0.35*c.splendour()))
		drawMotes(s, stand.Inset(0, -20), int(12*c.splendour()), c.tint.Light(1))
	}
	at := stand.Centre().Up(2 * math.Sin(s.Time*2+c.turnsAt*9))
	size := stand.H
	if gfx.IsSheet(c.Picture) {
		size, at = size*1.2, at.Up(8) // A tower's frame leaves room for it to fire.
	}
	s.Sprite(gfx.Sprite{Ref: c.Picture, Frame: gfx.Walk + gfx.Frame(int(s.Time*8)%6), At: at, Anchor: gfx.Middle, Size: size, Grow: 0.06 * c.lift, Tint: gfx.White})
	if s.Text(c.Title, room.CutTop(30, 0), ui.Title.Sized(min(22, room.W/10)).In(ui.Parchment)); c.Rarity == nil {
		return
	}
	ribbon := room.CutTop(22, 6)
	s.Sweep(ribbon.Column(0, 2, 0), gfx.Color{}, c.tint.Shade(0.45))
	s.Sweep(ribbon.Column(1, 2, 0), c.tint.Shade(0.45), gfx.Color{})
	s.Amount(ribbon, words.Gem(*c.Rarity), words.Name(*c.Rarity), ui.Label.Sized(14).In(c.tint.Mix(gfx.White, 0.6)))
}

// drawSynergies takes room for them off the bottom.
func (c *card) drawSynergies(s *shell.Shell, room *gfx.Rect) {
	const most, icon = 2, 26
	shown, style, height := c.synergies[:min(most, len(c.synergies))], ui.Body.Sized(12).In(ui.Green), 0.0
	rowHeight := func(text string) float64 { return max(icon, s.ParagraphHeight(text, room.W-icon-14, style)) + 2 }
	for _, synergy := range shown {
		height += rowHeight(synergy.Text)
	}
	if len(shown) < len(c.synergies) {
		height += 15
	} else if len(shown) == 0 {
		return
	}
	box := room.CutBottom(height+6, 6)
	s.Round(box, 6, ui.Green.Fade(0.12), ui.Green.Fade(0.06))
	box = box.Inset(4, 4)
	for _, synergy := range shown {
		row := box.CutTop(rowHeight(synergy.Text), 0)
		s.Picture(synergy.Picture, row.CutLeft(icon, 6), gfx.White)
		s.Paragraph(synergy.Text, new(row.Inset(0, (row.H-s.ParagraphHeight(synergy.Text, row.W, style))/2)), style)
	}
	if more := len(c.synergies) - len(shown); more > 0 {
		s.Text("And with "+words.Count(more)+" more of yours.", box, style.Aligned(gfx.Centre))
	}
}

// noteStyle sets back a later note with a title, which as a rule only explains a status.
func (c *card) noteStyle(i int, size float64) gfx.Style {
	if i > 0 && c.Notes[i].Title != "" {
		return ui.Body.Sized(max(12, size-2)).In(ui.Violet.Mix(ui.Parchment, 0.45)).Aligned(gfx.Centre)
	}
	return ui.Body.Sized(size).Aligned(gfx.Centre)
}

// rulesHeight measures the notes and the description at a size.
func (c *card) rulesHeight(s *shell.Shell, width, size float64) float64 {
	height := 4 + s.ParagraphHeight(c.Description, width, ui.Small.Sized(max(12, size-2)))
	for i, note := range c.Notes {
		height += s.ParagraphHeight(note.Titled(), width, c.noteStyle(i, size)) + 5
	}
	return height
}

// drawRules sets the text as large as fits, and scrolls what will not fit at all.
func (c *card) drawRules(s *shell.Shell, room gfx.Rect) {
	if len(c.Facts) > 0 {
		c.drawFacts(s, room.CutTop(34, 4))
	}
	if len(c.upgrades) > 0 {
		c.drawUpgrades(s, room.CutBottom(34, 2))
	}
	size := 16.0
	for size > 13 && c.rulesHeight(s, room.W, size) > room.H {
		size--
	}
	spare := room.H - c.rulesHeight(s, room.W, size)
	c.cramped, spare = spare < 0, max(0, spare)
	s.Scrolled(&c.scroll, room, func(page *gfx.Rect) {
		page.CutTop(min(18, spare/4), 0)
		for i, note := range c.Notes {
			page.CutTop(2, 0)
			s.Paragraph(note.Titled(), page, c.noteStyle(i, size))
			page.CutTop(3, 0)
		}
		page.CutTop(4+spare*0.7, 0)
		s.Paragraph(c.Description, page, ui.Small.Sized(max(12, size-2)).Aligned(gfx.Centre))
	})
}

func (c *card) drawFacts(s *shell.Shell, row gfx.Rect) {
	for i, fact := range c.Facts {
		cell := row.Column(i, len(c.Facts), 2)
		s.Amount(cell.CutTop(20, 0), fact.Icon, fact.Value, ui.Strong.Sized(15).Aligned(gfx.Centre))
		s.Text(fact.Label, cell, ui.Small.Sized(11).Aligned(gfx.Centre))
	}
}

func (c *card) drawUpgrades(s *shell.Shell, row gfx.Rect) {
	const label = 70
	side := min(row.H+4, (row.W-label)/float64(len(c.upgrades)))
	row = gfx.Around(row.Centre(), label+side*float64(len(c.upgrades)), row.H)
	s.Text("Grows into", row.CutLeft(label, 0), ui.Small)
	for _, upgrade := range c.upgrades {
		r := row.CutLeft(side, 0)
		if s.Figure(upgrade.Picture, r.Inset(2, 1), gfx.White); s.Over(r) {
			s.Tip(r, upgrade)
		}
	}
}
