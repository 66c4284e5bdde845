package main

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"crawler/internal/cli"
	"crawler/internal/dev/must"
)

// bareProgram is the least Windows program: its headers, and one section that holds "code".
func bareProgram() []byte {
	const block = 512
	out := bytes.NewBufferString("MZ" + strings.Repeat("\x00", 58) + "\x40\x00\x00\x00PE\x00\x00")
	optional := pe.OptionalHeader64{Magic: 0x20b, SectionAlignment: 4096, FileAlignment: block, SizeOfImage: 8192, SizeOfHeaders: block, NumberOfRvaAndSizes: 16}
	for _, header := range []any{
		pe.FileHeader{Machine: pe.IMAGE_FILE_MACHINE_AMD64, NumberOfSections: 1, SizeOfOptionalHeader: uint16(binary.Size(optional))},
		optional,
		pe.SectionHeader32{Name: [8]byte{'.', 't', 'e', 'x', 't'}, VirtualSize: 4, VirtualAddress: 4096, SizeOfRawData: block, PointerToRawData: block},
	} {
		out.Write(must.Get(binary.Append(nil, binary.LittleEndian, header)))
	}
	program := make([]byte, 2*block)
	copy(program, out.Bytes())
	copy(program[block:], "code")
	return program
}

func desktopFiles(system string) []file {
	return must.Get(target{system, "amd64"}.forDesktop(bareProgram(), must.Get(readEmblem(os.DirFS("../../..")))))
}

func dataOf(t *testing.T, files []file, name string) []byte {
	t.Helper()
	i := slices.IndexFunc(files, func(f file) bool { return f.name == name })
	if i < 0 {
		t.Fatalf("there is no %s", name)
	}
	return files[i].data
}

// sideOf returns the size of an icon, which must be painted in the middle and clear in the corner.
func sideOf(t *testing.T, data []byte) int {
	t.Helper()
	icon := must.Get(png.Decode(bytes.NewReader(data)))
	side := icon.Bounds().Dx()
	_, _, _, corner := icon.At(0, 0).RGBA()
	if _, _, _, middle := icon.At(side/2, side/2).RGBA(); corner != 0 || middle < 0xf000 || icon.Bounds().Dy() != side {
		t.Errorf("the icon of %v is not the emblem", icon.Bounds())
	}
	return side
}

func TestTheWindowsProgramHasAnIconAndAVersion(t *testing.T) {
	program := dataOf(t, desktopFiles("windows"), "crawler.exe")
	if code := must.Get(must.Get(pe.NewFile(bytes.NewReader(program))).Section(".text").Data()); !bytes.HasPrefix(code, []byte("code")) {
		t.Error("the code is lost")
	}
	resources := must.Get(winres.LoadFromEXE(bytes.NewReader(program)))
	info := must.Get(version.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), version.LangDefault)))
	texts := *info.Table()[version.LangDefault]
	for i, part := range strings.Split(cli.Version, ".") {
		if strconv.Itoa(int(info.FileVersion[i])) != part || info.ProductVersion != info.FileVersion {
			t.Errorf("the versions are %v and %v", info.FileVersion, info.ProductVersion)
		}
	}
	if texts[version.ProductName] != "Crawler" || texts[version.ProductVersion] != cli.Version {
		t.Errorf("the texts are %v", texts)
	}
	var sides []int
	resources.WalkType(winres.RT_ICON, func(_ winres.Identifier, _ uint16, data []byte) bool {
		sides = append(sides, sideOf(t, data))
		return true
	})
	if _, err := resources.GetIcon(winres.ID(1)); err != nil || !slices.Equal(sides, []int{256, 64, 48, 32, 24, 16}) {
		t.Errorf("the icon has the sizes %v: %v", sides, err)
	}
}

func TestTheMacAppNamesItsOwnProgramAndIcon(t *testing.T) {
	const contents = "Crawler.app/Contents/"
	files := desktopFiles("darwin")
	var plist struct {
		Dict struct {
			Items []string `xml:",any"`
		} `xml:"dict"`
	}
	if err := xml.Unmarshal(dataOf(t, files, contents+"Info.plist"), &plist); err != nil {
		t.Fatal(err)
	}
	value := func(key string) string { return plist.Dict.Items[slices.Index(plist.Dict.Items, key)+1] }
	if got := value("CFBundleShortVersionString"); got != cli.Version {
		t.Errorf("the version is %s", got)
	}
	if !bytes.Equal(dataOf(t, files, contents+"MacOS/"+value("CFBundleExecutable")), bareProgram()) {
		t.Error("the program has changed, which would break its signature")
	}
	icons := dataOf(t, files, contents+"Resources/"+value("CFBundleIconFile"))
	if string(icons[:4]) != "icns" || int(binary.BigEndian.Uint32(icons[4:])) != len(icons) {
		t.Fatalf("the icon file begins %q", icons[:8])
	}
	var sides []int
	for rest := icons[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		sides = append(sides, sideOf(t, rest[8:binary.BigEndian.Uint32(rest[4:])]))
	}
	if !slices.Equal(sides, []int{128, 256, 32, 64, 256}) {
		t.Errorf("the icon has the sizes %v", sides)
	}
}

func TestTheDesktopFileIsValidAndHasItsIcons(t *testing.T) {
	files := desktopFiles("linux")
	for folder, want := range map[string]int{"48x48": 48, "256x256": 256} {
		if got := sideOf(t, dataOf(t, files, "share/icons/hicolor/"+folder+"/apps/crawler.png")); got != want {
			t.Errorf("the icon in %s is %d wide", folder, got)
		}
	}
	if _, err := exec.LookPath("desktop-file-validate"); err != nil && os.Getenv("CI") == "" {
		t.Skip("the rest needs desktop-file-validate")
	}
	entry := filepath.Join(t.TempDir(), "crawler.desktop")
	if err := os.WriteFile(entry, dataOf(t, files, "share/applications/crawler.desktop"), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("desktop-file-validate", entry).CombinedOutput(); err != nil || len(out) > 0 {
		t.Errorf("%v: %s", err, out)
	}
}

func TestAnArchiveIsTheSameEachTime(t *testing.T) {
	for _, system := range []string{"linux", "windows", "darwin"} {
		_, first, err := target{system, "amd64"}.pack(desktopFiles(system))
		if _, second, _ := (target{system, "amd64"}).pack(desktopFiles(system)); err != nil || !bytes.Equal(first, second) {
			t.Errorf("%s: two archives differ: %v", system, err)
		}
	}
}
