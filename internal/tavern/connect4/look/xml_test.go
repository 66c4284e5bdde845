package look

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

// The sample stands for files that players already have, so it is never edited.
func TestTheFrozenXMLFileOpensWithoutItsPicture(t *testing.T) {
	const path = "testdata/format1.xml"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	got, problems := Read(path, data)
	if len(problems) != 1 || !strings.Contains(problems.Error(), `warning: there is no picture "imgs/missing.jpg"`) {
		t.Fatal(problems)
	}
	want := mustRead(t, `{
		"gameboard": {"columns": 8, "blockSize": 56, "boardColor": "#101010", "shadowColor": "#20e0d0", "shadowDistance": 0},
		"user": {"playerNames": ["North", "South"], "playerColors": ["#d04010", "#f0e020"]},
		"background": {"imgOffsets": [-4, -90], "bgColor": "#000", "bgShadingColors": ["#002040", "#000"], "disableShading": true},
		"ui": {"playerTitleColor": "#101010", "playerTitleStrokeColor": "#306060", "playerScoreColor": "#101010"}}`)
	want.Name, want.BuiltIn, want.Background.Img = "format1.xml", false, "imgs/missing.jpg"
	if !reflect.DeepEqual(got, want) || got.Board.Rows != 6 {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestXMLAsPeopleSaveItMeansTheSameAsJSON(t *testing.T) {
	const groups = `<gameboard rows="5"/> <user playerNames="Tom &amp; Zoë,"/>`
	want := mustRead(t, `{"gameboard": {"rows": 5}, "user": {"playerNames": ["Tom & Zoë", null]}}`)
	for _, text := range []string{
		groups,
		"\ufeff\r\n<!-- mine -->\r\n" + groups + "\r\n",
		`<?xml version="1.0" encoding="utf-16"?><settings format="1" xmlns="x" xmlns:e="y" e:note="z">` + groups + `</settings>`,
		"<GameBoard\n\tRows = ' 5 ' columns = ''></GameBoard><user playerNames='Tom &#38; Zo&#235;, '/><ui/>",
	} {
		if got := mustRead(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v", text, got)
		}
	}
}

func TestMistakesInXMLAreLocated(t *testing.T) {
	for text, want := range map[string]string{
		"<ui/>\n<gameboard colums='7'/>":            `s:2:12: unknown key "colums"; did you mean "columns"?`,
		`<gamebord rows="5"/>`:                      `s:1:2: unknown key "gamebord"; did you mean "gameboard"?`,
		`<gameboard columns="8" rows = "3"/>`:       `s:1:31: "rows" must be between 4 and 20`,
		`<user playerColors="f00, 12"/>`:            `s:1:26: each of "playerColors": "12" is not a colour`,
		`<gameboard rows="5" rows="6"/>`:            `s:1:21: duplicate key "rows"`,
		`<ui/><ui/>`:                                `s:1:7: duplicate key "ui"`,
		`<gameboard><rows>5</rows></gameboard>`:     `s:1:18: "5" is outside any tag; a setting is an attribute`,
		`<gameboard rows=5/>`:                       `s:1:17: a value needs straight quotes`,
		`<gameboard rows="5">`:                      `s:1:20: the file ends inside an element`,
		`<user playerNames="Tom & Jo, Al"/>`:        `s:1:24: in XML, & must be written as &amp;`,
		"<user playerNames='Zo\xeb,'/>":             `UTF-8`,
		"<\x00u\x00i\x00/\x00>\x00":                 `UTF-8`,
		`<ui></user>`:                               `s:1:11: this XML cannot be read: element <ui> closed by </user>`,
		`<settings format="2"><lights/></settings>`: `s:1:18: format 2 is newer`,
		strings.Repeat("<a>", maxXMLBytes):          `s:1:1: the file is larger than the limit of 1 MiB`,
	} {
		if l, problems := Read("s", []byte(text)); l != nil || len(problems) != 1 || !strings.Contains(problems.Error(), want) {
			t.Errorf("%.60s: %v\nwant %s", text, problems, want)
		}
	}
}
