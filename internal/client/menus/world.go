package menus

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// worldMap is a campaign: its stops on the map of the world, and a panel about the chosen one.
type worldMap struct {
	plan
	campaign *content.Campaign
	stop     *content.Stop
	chart    chart
	panel    stopPanel
}

// newWorldMap opens at the plan's map, or else where there is something to win. The library must have a campaign.
func newWorldMap(s *shell.Shell, p plan) *worldMap {
	w := &worldMap{plan: p}
	if p.chosen == nil {
		all := s.Library.Campaigns.All()
		w.show(s, all[len(all)-1]) // A player who has switched on a pack with a campaign has come for that.
	} else {
		w.campaign = s.Progress().CampaignOf(p.chosen.ID)
		w.stop = w.campaign.Stop(p.chosen.ID)
	}
	return w
}

func (w *worldMap) show(s *shell.Shell, c *content.Campaign) {
	w.campaign, w.chart = c, chart{}
	w.choose(s, cmp.Or(s.Progress().NextStop(c, ""), &c.Stops[0]))
}

func (w *worldMap) choose(s *shell.Shell, stop *content.Stop) {
	w.stop, w.chosen, w.mutators, w.panel.scroll = stop, s.Library.Maps.Get(stop.Map), nil, ui.Scroll{}
}

// Update leaves the stage's game where it is, since the world covers it.
func (w *worldMap) Update(s *shell.Shell, elapsed time.Duration) {
	s.Speaker.SetMenu()
	w.chart.walk(placeOf(w.stop), elapsed.Seconds())
}

func (w *worldMap) Draw(s *shell.Shell) {
	const panelWidth = 320
	screen := s.Bounds()
	s.Fill(screen, ui.Night)
	height := min(screen.H, (screen.W-panelWidth)*3/4)
	room := gfx.Around(screen.Centre(), height*4/3+panelWidth, height)
	side := room.CutRight(panelWidth, 0)
	w.drawChart(s, room)
	room = room.Inset(16, 12)
	w.drawHeading(s, room.CutTop(70, 0))
	w.drawPanel(s, side.Inset(8, 8))

	foot := room.CutBottom(38, 0)
	if s.Button("Back", foot.CutLeft(96, 8), ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		s.Go(&title{stage: w.stage})
	}
	custom := &customGame{plan: plan{stage: w.stage, chosen: w.chosen, difficulty: w.difficulty}}
	if s.Button("Custom game", foot.CutLeft(136, 8), ui.Plain).Clicked {
		s.Go(custom)
	}
	if loose := s.Progress().Loose(); len(loose) > 0 && s.Button(fmt.Sprintf("Other maps (%d)", len(loose)), foot.CutLeft(150, 8), ui.Plain).Clicked {
		custom.chosen = loose[0]
		s.Go(custom)
	}
	if s.Key(ebiten.KeyEnter, ebiten.KeyNumpadEnter) { // with the focus on nothing
		w.goOn(s)
	}
}

func (w *worldMap) drawHeading(s *shell.Shell, r gfx.Rect) {
	s.Glow(gfx.V(r.X+120, r.Y+24), 260, 80, ui.Night.Fade(0.6))
	if all := s.Library.Campaigns.All(); len(all) > 1 {
		button, next := r.CutRight(150, 10), all[(slices.Index(all, w.campaign)+1)%len(all)]
		button.H = 38
		touch := s.Button("Next campaign", button, ui.Plain)
		if touch.Hot {
			s.Say(button, next.Name, next.Description)
		}
		if touch.Clicked {
			w.show(s, next)
		}
	}
	line, tally := r.CutTop(38, 0), s.Progress().Tally(w.campaign)
	style := ui.Title.Sized(30).Aligned(gfx.Left)
	line.W = min(line.W, s.TextWidth(w.campaign.Name, style)+8)
	if s.Text(w.campaign.Name, line, style); s.Over(line) && w.campaign.Description != "" {
		s.Say(line, w.campaign.Name, w.campaign.Description)
	}
	r.H, style = 24, ui.Label.Sized(15).Aligned(gfx.Left)
	s.Amount(r.CutLeft(104, 0), "star", fmt.Sprintf("%d of %d", tally.Stars, tally.MostStars), style)
	if tally.MostChallenges > 0 {
		s.Amount(r, "crown", fmt.Sprintf("%d of %s", tally.Challenges, words.Plural(tally.MostChallenges, "challenge", "challenges")), style)
	}
}

// lock says what would open a stop, or is "".
func (w *worldMap) lock(s *shell.Shell, stop *content.Stop) string {
	if need := s.Progress().StopNeed(w.campaign, stop); !need.Met() {
		return words.Sentence(words.Need(s.Library, need.Wins, need.Stars)) + " to open it."
	}
	return ""
}

// goOn leads to the heroes, if the chosen stop is open.
func (w *worldMap) goOn(s *shell.Shell) {
	if why := w.lock(s, w.stop); why != "" {
		s.Speaker.Play(sound.Refuse, 0)
		s.NotifyWith(gfx.Icon("lock"), why, ui.Gold)
	} else {
		w.chooseHero(s, w)
	}
}
