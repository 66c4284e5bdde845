package forms

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
)

// browser is the list at the left: one section, or what a search finds in all.
type browser struct {
	section, search string
	scroll          ui.Scroll
	// reveal asks for the definition in hand to be scrolled to.
	reveal bool
	// flipped is set once the author has folded or unfolded the definitions of other packs.
	flipped bool

	listings []listing
	listed   listed
}

// listed is what the listings were made for.
type listed struct {
	revision        int
	section, search string
}

type listing struct {
	edit.Entry
	name    string
	picture content.Ref
	// override is set if the pack changes an earlier pack's definition, and has not just taken its id.
	override bool
}

const listingHeight, headingHeight = 36, 24

func listingOf(p *edit.Pack, e edit.Entry) listing {
	at := edit.At(e.Section, e.ID)
	parent, extends := p.Parent(e.Section, e.ID)
	return listing{e, cmp.Or(desk.Text(p, at.In("name")), e.ID), refIn(p, desk.Text(p, at.In("graphic"))), extends && e.Inherited && same(parent, at)}
}

// refIn returns the picture or sound that a path in the pack names.
func refIn(p *edit.Pack, path string) content.Ref {
	if path == "" || strings.Contains(path, ":") {
		return content.Ref(path)
	}
	return content.Ref(p.ID() + ":" + strings.ReplaceAll(path, `\`, "/"))
}

func (b *browser) list(p *edit.Pack) []listing {
	now := listed{p.Revision(), b.section, strings.ToLower(strings.TrimSpace(b.search))}
	if now == b.listed {
		return b.listings
	}
	if now.section != b.listed.section || now.search != b.listed.search {
		b.scroll = ui.Scroll{}
	}
	sections := []string{b.section}
	if now.search != "" {
		sections = edit.Sections()
	}
	var own, others []listing
	for _, section := range sections {
		for _, e := range p.Definitions(section) {
			if l := listingOf(p, e); !strings.Contains(strings.ToLower(l.name+" "+l.ID), now.search) {
				continue
			} else if e.Own {
				own = append(own, l)
			} else {
				others = append(others, l)
			}
		}
	}
	b.listings, b.listed = slices.Concat(own, others), now
	return b.listings
}

func (t *Tab) drawBrowser(s *shell.Shell, d *desk.Desk, room gfx.Rect) {
	b, head := &t.browser, room.CutTop(30, 8)
	if s.Button("About the pack", head, ui.Chosen.When(t.at.Section == "")).Clicked {
		t.turnTo(edit.Manifest)
	}
	drawProblemMark(s, d.ProblemsAt(edit.Manifest), &head)
	b.search, _ = s.Field("Search", room.CutTop(28, 6), b.search, ui.FieldOptions{Hint: "Search everything", Longest: 60})
	picker := room.CutTop(30, 4)
	touch := s.DropFace("Section", picker, ui.Choice{Label: label(b.section)}, ui.Strong)
	if section, ok := s.List("Section", picker, touch.Clicked, b.section, func() []ui.Choice { return sectionChoices(d) }); ok {
		b.search = ""
		t.turnToSection(d, section)
	}
	t.drawNew(s, d, room.CutBottom(32, 6))
	listings := b.list(d.Pack)
	s.Scrolled(&b.scroll, room, func(list *gfx.Rect) {
		top := list.Y
		if len(listings) == 0 && b.search != "" {
			s.Text("Nothing has that name.", list.CutTop(listingHeight, 0), ui.Small)
		}
		for i, l := range listings {
			if i == 0 && l.Own {
				s.Text("In this pack", list.CutTop(headingHeight, 0).Inset(2, 0), ui.Small)
			} else if !l.Own && (i == 0 || listings[i-1].Own) && !t.drawOthersHeading(s, d, list.CutTop(headingHeight, 0), len(listings)-i) {
				break
			}
			row, at := list.CutTop(listingHeight, 0), edit.At(l.Section, l.ID)
			if b.reveal && same(at, t.at) && (row.Y < room.Y || row.Bottom() > room.Bottom()) {
				b.scroll.To(row.Y - top - room.H/3)
			}
			if row.Bottom() > room.Y && row.Y < room.Bottom() && t.drawListing(s, d, l, row) && !same(at, t.at) {
				t.turnTo(at)
			}
		}
	})
	b.reveal = false
}

// drawOthersHeading reports whether the definitions of other packs are unfolded. In a game of its own they start folded.
func (t *Tab) drawOthersHeading(s *shell.Shell, d *desk.Desk, r gfx.Rect, count int) bool {
	b, title, style, angle := &t.browser, "From the base game", ui.Small, 0.0
	if len(d.Base.Packs()) > 1 {
		title = "From other packs"
	}
	touch := s.Touch("Others", r)
	if e := d.Pack.Entry(t.at.Section, t.at.ID); b.reveal && e.Inherited && !e.Own {
		b.flipped = d.StandsAlone()
	} else if touch.Clicked && b.listed.search == "" {
		b.flipped = !b.flipped
	}
	open := b.flipped == d.StandsAlone() || b.listed.search != ""
	if open {
		angle = math.Pi / 2
	}
	if touch.Hot {
		style = style.In(ui.Gold)
		s.Say(r, title, "You can use these, extend them or change them.")
	}
	s.Chevron(r.CutLeft(14, 2).Centre(), 3.5, angle, style.Color)
	s.Text(title+" ("+words.Count(count)+")", r, style)
	return open
}

func sectionChoices(d *desk.Desk) (choices []ui.Choice) {
	for _, section := range edit.Sections() {
		c := ui.Choice{Value: section, Label: label(section), Help: sectionHelp(section)}
		if own := len(ownIDs(d, section)); own > 0 {
			c.Note = strconv.Itoa(own) + " here"
		}
		choices = append(choices, c)
	}
	return choices
}

func (t *Tab) drawListing(s *shell.Shell, d *desk.Desk, l listing, row gfx.Rect) (clicked bool) {
	at, style := edit.At(l.Section, l.ID), ui.Body
	touch := s.Touch(at.String(), row)
	switch {
	case same(at, t.at):
		s.Round(row, 6, ui.Gold.Fade(0.2), ui.Gold.Fade(0.1))
		style = ui.Strong.In(ui.Gold)
	case touch.Hot:
		s.Round(row, 6, ui.Muted.Fade(0.16), ui.Muted.Fade(0.1))
	case !l.Own:
		style = style.In(ui.Parchment.Mix(ui.Muted, 0.6))
	}
	if row = row.Inset(3, 2); l.picture != "" {
		s.Picture(l.picture, row.CutLeft(row.H, 2), gfx.White)
	}
	row.CutLeft(3, 0)
	drawProblemMark(s, d.ProblemsAt(at), &row)
	note := l.ID
	if t.browser.listed.search != "" {
		note = edit.Noun(l.Section) + " · " + note
	}
	if l.override {
		note += " · changed"
	}
	s.Text(l.name, row.CutTop(18, 0), style.Sized(13.5))
	s.Text(note, row, ui.Small.Sized(11))
	return touch.Clicked
}

// drawProblemMark takes the icon of the worst problem, if there is one, off the right of a row.
func drawProblemMark(s *shell.Shell, problems []edit.Problem, row *gfx.Rect) {
	if len(problems) > 0 {
		s.Picture(desk.ProblemIcon(problems[0]), gfx.Around(row.CutRight(24, 0).Centre(), 16, 16), gfx.White)
	}
}

// drawNew offers a blank definition, or an heir of any other.
func (t *Tab) drawNew(s *shell.Shell, d *desk.Desk, r gfx.Rect) {
	section := t.browser.section
	noun := edit.Noun(section)
	parent, ok := s.List("New", r, s.Button("New "+noun, r, ui.Primary).Clicked, "", func() []ui.Choice {
		choices := []ui.Choice{{Label: "A blank " + noun}}
		for _, c := range parentChoices(d.Pack, edit.At(section, "")) {
			c.Label, c.Help = "Like "+c.Label, "It inherits all that you do not change."
			choices = append(choices, c)
		}
		return choices
	})
	if !ok {
		return
	}
	id, fields := d.Pack.FreeID(section, "new_"+strings.ReplaceAll(strings.ToLower(noun), " ", "_")), object("name", text("New "+noun))
	if parent == "" {
		fields.Members = append(fields.Members, blankDefinition(d, section).Members...)
	} else {
		fields.Members = slices.Concat(object("extends", text(parent)).Members, fields.Members)
	}
	t.made(s, edit.At(section, id), d.Pack.Add(section, id, fields))
}

// made takes up a new definition, ready for its id to be typed.
func (t *Tab) made(s *shell.Shell, at edit.Place, err error) {
	if s.Report(nil, err) {
		t.browser.search, t.browser.reveal = "", true
		t.turnTo(at)
		s.Focus("id")
	}
}

// label turns a key into words.
func label(key string) string {
	parts := strings.Split(key, "_")
	for i, part := range parts {
		if short := strings.TrimSuffix(part, "s"); slices.Contains([]string{"hp", "npc", "id"}, short) {
			parts[i] = strings.ToUpper(short) + part[len(short):]
		}
	}
	return words.Sentence(strings.Join(parts, " "))
}
