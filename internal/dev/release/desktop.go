package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
	"golang.org/x/image/draw"

	"crawler/internal/cli"
)

// emblemFile is the picture that the window also has for its icon.
const emblemFile = "content/base/art/ui/emblem.png"

const summary = "A tower-defense game in a torchlit dungeon"

// forDesktop returns the program with all that gives it a name and an icon on the target's desktop.
func (t target) forDesktop(program []byte, emblem image.Image) ([]file, error) {
	switch t.os {
	case "windows":
		return windowsProgram(program, emblem)
	case "darwin":
		return macApp(program, emblem)
	default:
		return linuxProgram(program, emblem)
	}
}

func windowsProgram(program []byte, emblem image.Image) ([]file, error) {
	var sizes []image.Image
	for _, side := range []int{256, 64, 48, 32, 24, 16} {
		sizes = append(sizes, scaled(emblem, side))
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return nil, err
	}
	var info version.Info
	// Windows shows the description as the program's name.
	for key, text := range map[string]string{
		version.ProductName: "Crawler", version.FileDescription: "Crawler", version.Comments: summary, version.OriginalFilename: "crawler.exe",
	} {
		err = errors.Join(err, info.Set(version.LangDefault, key, text))
	}
	info.SetFileVersion(cli.Version)
	info.SetProductVersion(cli.Version)
	var resources winres.ResourceSet
	resources.SetVersionInfo(info)
	resources.SetManifest(winres.AppManifest{Compatibility: winres.Win10AndAbove, DPIAwareness: winres.DPIPerMonitorV2, UseCommonControlsV6: true})
	var out bytes.Buffer
	err = errors.Join(err, resources.SetIcon(winres.ID(1), icon), resources.WriteToEXE(&out, bytes.NewReader(program)))
	return []file{{name: "crawler.exe", data: out.Bytes(), runs: true}}, err
}

// The least system is that of Go itself.
const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleExecutable</key><string>crawler</string>
	<key>CFBundleIconFile</key><string>crawler.icns</string>
	<key>CFBundleIdentifier</key><string>game.crawler.Crawler</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleName</key><string>Crawler</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleShortVersionString</key><string>` + cli.Version + `</string>
	<key>CFBundleVersion</key><string>` + cli.Version + `</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.strategy-games</string>
	<key>LSMinimumSystemVersion</key><string>12.0</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

func macApp(program []byte, emblem image.Image) ([]file, error) {
	const contents = "Crawler.app/Contents/"
	var pictures []byte
	// Each kind stands for a size. The last three are for screens of double density.
	for _, kind := range []struct {
		name string
		side int
	}{{"ic07", 128}, {"ic08", 256}, {"ic11", 32}, {"ic12", 64}, {"ic13", 256}} {
		picture, err := scaledPNG(emblem, kind.side)
		if err != nil {
			return nil, err
		}
		pictures = append(pictures, icnsBlock(kind.name, picture)...)
	}
	return []file{
		{name: contents + "Info.plist", data: []byte(infoPlist)},
		{name: contents + "MacOS/crawler", data: program, runs: true},
		{name: contents + "Resources/crawler.icns", data: icnsBlock("icns", pictures)},
		{name: "crawler", linksTo: contents + "MacOS/crawler"},
	}, nil
}

// icnsBlock puts a kind and a length before some data. An icon file is one block that holds others.
func icnsBlock(kind string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
}

// StartupWMClass is the class that the window gives itself.
const desktopEntry = `[Desktop Entry]
Type=Application
Name=Crawler
Comment=` + summary + `
Exec=crawler
Icon=crawler
Terminal=false
Categories=Game;StrategyGame;
StartupWMClass=Crawler
`

// linuxProgram lays share out as it is in ~/.local and /usr/local, so that to install it is to copy it.
func linuxProgram(program []byte, emblem image.Image) ([]file, error) {
	files := []file{{name: "crawler", data: program, runs: true}, {name: "share/applications/crawler.desktop", data: []byte(desktopEntry)}}
	for _, side := range []int{48, 256} {
		picture, err := scaledPNG(emblem, side)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/crawler.png", side), data: picture})
	}
	return files, nil
}

func scaled(picture image.Image, side int) image.Image {
	out := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.CatmullRom.Scale(out, out.Rect, picture, picture.Bounds(), draw.Src, nil)
	return out
}

func scaledPNG(picture image.Image, side int) ([]byte, error) {
	var out bytes.Buffer
	err := png.Encode(&out, scaled(picture, side))
	return out.Bytes(), err
}
