package ui

import (
	"strings"
	"testing"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"bergerie/save"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// tour visits every screen of every game, and calls look at each.
func tour(p *player, look func()) {
	visit := func(stops ...string) {
		for _, keys := range stops {
			p.presses(keys)
			look()
		}
	}
	visit("", "?", "End", "Esc m", "End", "Esc S", "Esc t", "Space", "Esc Down Space", "Esc Up Up Up Space", "Esc Esc H", "M", "r", "Esc Esc G", "Enter", "Esc G Down Enter", "Esc w", "Esc T", "Esc z", "Enter", "Esc L", "Enter", "Esc l", "Esc a", "Esc n", "y", "4 Tab 4 Tab 9 Enter")
	visit("Backspace2 Enter Enter", "h", "x", "x :", "Esc f", "f p", "p")
	p.plays(lambEscapes)
	visit("", "u", "w", "Esc", "Esc s", "Enter l", "Esc a", "Tab", "Esc e", "n t Right Down 5 Enter", "H", "Esc M", "Esc R", "T Up Up Up 1 Enter", "Esc")
	visit("n y 3 0 Tab 3 0 Enter", "Enter", "Z", "Z F b", "X", "y", "Left", "Esc F")
	visit("g", "o", "Right", "?", "Esc m", "Esc n y", "Esc :", "Esc", "h", "Enter", "Z", "Z", "X y")
	visit("g", "n", "n n", "B", "Esc Z", "Z ?", "Esc m", "Esc N", "3 Tab 1 Tab 1 Enter", "n", "Space", "s", "Esc")
	visit("g", "V i n n", "?", "Esc m", "Esc E", "Esc N", "Esc l", "Esc s", "Esc", "Esc Down J Right Right", "J l", "Enter", "n Esc")
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it visits every screen")
	}
}

func TestEveryScreenFitsInBothLanguages(t *testing.T) {
	skipIfShort(t)
	for _, language := range []string{"en", "fr"} {
		p := openIn(t, lang.Locale{Language: language}, Options{Seed: 1})
		tour(p, func() {
			screen := p.text()
			// A status line that is too long takes the place of the windows' lower edge.
			if rows := strings.Split(screen, "\n"); strings.Contains(screen, "…") || !strings.ContainsAny(rows[22], "└╚║") {
				t.Errorf("something does not fit:\n%s", screen)
			}
		})
	}
}

// These are in the kernel's own font, and in the Lat15 and Uni2 fonts of Debian's console-setup.
const consoleHas = "«»·àâçèéêëîïôùûüÉ•←↑→↓─│┌┐└┘═║╔╗╚╝█░■▼\u00a0"

func TestTheConsoleGetsOnlyWhatItsFontsHave(t *testing.T) {
	skipIfShort(t)
	p := openIn(t, lang.Locale{Language: "fr", Charset: text.Console}, Options{Seed: 1}).resizes(120, 40).sees("Entrée", "┌")
	tour(p, func() {
		for _, r := range p.text() {
			if r > unicode.MaxASCII && !strings.ContainsRune(consoleHas, r) {
				t.Fatalf("%q is on the screen:\n%s", r, p.text())
			}
		}
	})
}

func TestAChosenThemeWinsOverNoColor(t *testing.T) {
	if !widget.HasColor {
		t.Skip("this build has no themes")
	}
	hasColor := func(p *player) bool {
		_, paper, _ := p.styleOf(`\W/`).Decompose()
		return paper != tcell.ColorDefault
	}
	// The first is what the settings store when only the language is chosen.
	for stored, want := range map[string]bool{`[Language "en"]`: false, `[Theme ""]`: false, `[Theme "dark"]`: true, `[Theme "mono"]`: false} {
		store := open(t, Options{}).hasFile("settings/look.txt", stored).shell.Store
		if p := openIn(t, lang.Locale{NoColor: true}, Options{Store: store}); hasColor(p) != want {
			t.Errorf("%s: colour is not %v", stored, want)
		}
	}
	p := openIn(t, lang.Locale{NoColor: true}, Options{})
	if hasColor(p.presses("S Enter")) || !hasColor(p.presses("S Down Right").sees("the terminal's background").presses("Enter")) {
		t.Error("the settings do not decide")
	}
}

func TestASCIIAndNoColourHoldOnEveryScreen(t *testing.T) {
	skipIfShort(t)
	p := openIn(t, lang.Locale{Language: "fr", Charset: text.ASCII, NoColor: true}, Options{Seed: 1})
	p.sees("Le loup et l'agneau", "Entree", "+ Damier 8x8")
	tour(p, func() {
		cells, _ := p.cells()
		for _, cell := range cells {
			if ink, paper, _ := cell.Style.Decompose(); cell.Runes[0] > unicode.MaxASCII || ink != tcell.ColorDefault || paper != tcell.ColorDefault {
				t.Fatalf("%q in %v on %v:\n%s", cell.Runes, ink, paper, p.text())
			}
		}
	})
}

func TestLatin1KeepsItsAccents(t *testing.T) {
	openIn(t, lang.Locale{Language: "fr", Charset: text.Latin1}, Options{}).sees("Entrée", "+ Damier 8×8").presses("n").sees("[ Oui ]", "[ Non ]")
}

func TestSettingsTakeEffectAtOnceAndAreRemembered(t *testing.T) {
	p := open(t, Options{})
	background := func() tcell.Color {
		cells, _ := p.cells()
		_, paper, _ := cells[len(cells)-1].Style.Decompose()
		return paper
	}
	if background() != tcell.ColorDefault {
		t.Error("the terminal's own background is not kept")
	}
	p.presses("m End").clicksOn("settings").presses("f Down Right Right Right Down Right Enter").sees("Damier 8x8")
	p = p.restart(Options{}).sees("Damier 8x8")
	if widget.HasColor && background() != tcell.PaletteColor(231) {
		t.Errorf("the light theme's background is %v", background())
	}
	p.restart(Options{Look: save.Look{Language: "en"}}).sees("Board 8x8")
}

func TestTheHelpIndentsItsKeysUnderTheirHeadings(t *testing.T) {
	open(t, Options{}).presses("? End").sees("║ Program", "║   q ")
}
