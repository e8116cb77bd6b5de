package save

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestAScenarioReadsTheSameHoweverItWasTyped(t *testing.T) {
	clean, err := os.ReadFile("testdata/format1/scenarios/yard.txt")
	must(t, err)
	for _, typed := range []string{
		string(clean),
		"\ufeff# yard\r\n\r\nSIZE\t20 X 10\r\nWorld: Torus # wraps\r\n" +
			"FIXED,10,5,,\r\npolite (3, 4) N\r\nhurried;1;1;south;2\r\n\"friendly\",20,10,w,0",
		"fixe 10 5\npoli 3 4 nord\nPRESSÉ 1 1 sud 2\namical 20 10 ouest 0\ntaille 20 10\nmonde tore\n",
		"taille 20×10\nmonde tore\nfixe 10 5 est\npoli 3 4 nord\npressé 1 1 sud 2\namical 20 10 ouest 0\n",
		"size 20x10\nworld torus\nfixe 10 5 1\npoli 3 4 nord\npresse\u0301 1 1 sud 2\namical 20 10 ouest 0\n",
	} {
		if world, err := ParseScenario([]byte(typed)); err != nil || ScenarioText(world) != string(clean) {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}

func TestABadScenarioNamesItsLine(t *testing.T) {
	const head = "size 5x5\nworld torus\nfixed 1 1\n"
	for text, cause := range map[string]string{
		head + "crazy 1 1":        "line 4: cell 1, 1 already holds",
		head + "\ncrazy 6 1":      "line 5: cell 6, 1 is outside",
		head + "lazy 2 2":         `line 4: "lazy" is not a kind`,
		head + "crazy 2":          "line 4: write a robot",
		head + "crazy 2 2 up":     "line 4: \"up\" is not a heading",
		head + "crazy 2 2 est 10": "line 4: \"10\" is not a speed",
		head + "size 6":           "line 4: size is given twice",
		"size 1001x1":             "line 1: the world cannot be",
		"world flat":              "closed or torus",
		"format 2":                "later version",
		"":                        "no size",
	} {
		if _, err := ParseScenario([]byte(text)); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestEveryBuiltInScenarioOpens(t *testing.T) {
	for name := range examples {
		if world, _, err := (Store{t.TempDir()}).ReadScenario(name); err != nil || world.Count() < 5 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func FuzzParseScenario(f *testing.F) {
	f.Add([]byte("size 5 5\nworld tore\npoli 1 2 nord 3 # x"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if world, err := ParseScenario(data); err == nil {
			again, err := ParseScenario([]byte(ScenarioText(world)))
			if err != nil || ScenarioText(again) != ScenarioText(world) {
				t.Fatalf("%s: %v", ScenarioText(world), err)
			}
		}
	})
}
