//go:build !gccgo

package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestCodeLiesInTheFiveTopFolders(t *testing.T) {
	listing, err := exec.Command("go", "list", "bergerie/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range strings.Fields(string(listing)) {
		if top := strings.Split(name+"/", "/")[1]; !strings.Contains(" ai board cmd save ui ", " "+top+" ") {
			t.Errorf("%s is outside them", name)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "bergerie/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	screen := []string{"bergerie/ui", "github.com/rivo/tview", "github.com/gdamore"}
	rules := []string{"bergerie/board/lamb", "bergerie/board/war", "bergerie/board/buffy", "bergerie/board/robots"}
	forbidden := map[string][]string{
		"bergerie/board":             append([]string{"bergerie/ai", "bergerie/save", "os", "io", "time"}, screen...),
		"bergerie/ai":                screen,
		"bergerie/save":              append([]string{"bergerie/ai", "encoding/json"}, screen...),
		"bergerie/cmd":               screen[1:],
		"bergerie/ui/internal/shell": append([]string{"bergerie/ui/internal/flow"}, rules...),
		"bergerie/ui/internal/flow":  append([]string{"bergerie/board/lamb", "bergerie/board/war"}, screen[1:]...),
	}
	facts := []string{"bergerie/ai", "bergerie/save", "bergerie/board/games", "bergerie/ui/internal/wording"}
	for _, name := range []string{"widget", "dialog", "lang", "keys", "text"} {
		forbidden["bergerie/ui/internal/"+name] = append(facts, rules...)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(listing)), "\n") {
		name, imports, _ := strings.Cut(line, " ")
		for layer, others := range forbidden {
			for _, other := range others {
				if strings.HasPrefix(name, layer) && strings.Contains(" "+imports, " "+other) {
					t.Errorf("%s imports %s", name, other)
				}
			}
		}
	}
}
