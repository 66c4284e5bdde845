package content

import (
	"io/fs"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// The sounds that the game makes itself.
const (
	ambienceNames = "crypt grove frost forge"
	effectNames   = "boss victory defeat wave_start wave_end telegraph leak hero_down level_up loot_rare rewind roar " +
		"click hover refuse build upgrade sell loot chest equip lever " +
		"gulp streak_low streak_mid streak_high hiss bonk " +
		"clack four_down four_up scatter spill tap " +
		"ballista frost brazier mortar coil blades cauldron banner obelisk barricade " +
		"sword bow spell explosion trap heal shield summon crit hit kill coin"
)

type assetUse struct {
	ref  Ref
	kind pack.AssetKind
}

// checkText checks a string, where it is written, against what it names.
func (l *loader) checkText(packID string, f *jsonfile.Field, text *jsonfile.Node, removed bool) {
	if l.reader.Full() {
		return
	}
	section, kind := f.Tag.Get("ref"), pack.AssetKind(f.Tag.Get("asset"))
	switch {
	case kind != "" && Ref(text.Text).web():
		l.reader.Refuse(text, `%q must name a file in a pack; a web address is valid only in "link"`, f.Key)
	case kind != "":
		if l.stack.Qualify(packID, text) && !removed {
			l.checkAsset(f, text, kind)
		}
	case removed:
	case section != "":
		l.stack.CheckID(section, text)
	case f.Shape.Type == reflect.TypeFor[Ref]():
		if address, err := url.Parse(text.Text); err != nil || !Ref(text.Text).web() || address.Host == "" {
			l.reader.Refuse(text, "%q must be a web address that starts with https:// or http://", f.Key)
		}
	case f.Key == "id" && !l.restoring: // the stack has not seen that of an ability in place
		l.stack.CheckName(text, "an id")
	case f.Key == "tags" || f.Key == "tag" || f.Key == "immune" || f.Key == "takes":
		l.stack.CheckName(text, "a tag")
	case f.Key == "name" && strings.ContainsAny(text.Text, "\n\t"):
		l.reader.Refuse(text, "a name must be one line, with no tabs")
	}
}

func (l *loader) checkAsset(f *jsonfile.Field, text *jsonfile.Node, kind pack.AssetKind) {
	ref := Ref(text.Text)
	if name, ok := ref.Synthesised(); ok && kind == pack.Sound {
		l.checkSynthesised(f, text, name)
		return
	}
	use := assetUse{ref, kind}
	if role := f.Tag.Get("use"); role == "ambience" || role == "music" {
		use.kind = pack.Ambience
	}
	if _, checked := l.assetFaults[use]; !checked {
		check := l.library.assets.Check
		if builtIn := strings.HasPrefix(text.Text, baseID+":") && len(l.library.assets[baseID]) == 1; builtIn {
			check = l.library.assets.CheckTrusted
		} else if l.verifying {
			check = l.stack.VerifyAsset
		}
		l.assetFaults[use] = check(text.Text, use.kind)
	}
	if err := l.assetFaults[use]; err != nil && !l.restoring {
		l.stack.RefuseAsset(text, kind, err)
	} else if l.verifying && kind != pack.Sound {
		l.warnOfShape(f, text)
	}
}

func (l *loader) checkSynthesised(f *jsonfile.Field, text *jsonfile.Node, name string) {
	noun, names := "sound", strings.Fields(effectNames)
	switch f.Tag.Get("use") {
	case "ambience":
		noun, names = "ambience", strings.Fields(ambienceNames)
	case "music":
		l.reader.Refuse(text, `music must be a sound file; the built-in tunes come with the "ambience"`)
		return
	}
	switch {
	case slices.Contains(names, name):
	case l.restoring:
		l.assetFaults[assetUse{Ref(text.Text), pack.Sound}] = fs.ErrNotExist
	default:
		l.reader.Refuse(text, "unknown built-in %s %s%s", noun, jsonfile.Quote(name), jsonfile.OneOf(name, names))
	}
}
