package main

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"bergerie/save"
	"bergerie/ui/report"
)

func checkHelp(t *testing.T, french *report.Printer, command *cobra.Command) {
	help := helpOf(command)
	texts := []string{help.About}
	if regexp.MustCompile(`\S  +\w`).MatchString(help.Examples) {
		texts = append(texts, help.Examples) // these have words beside them
	}
	for _, item := range append(help.Commands, help.Flags...) {
		texts = append(texts, item.Text)
	}
	for _, text := range texts {
		if french.Translate(text) == text {
			t.Errorf("help: no French for %q", text)
		}
	}
	for _, line := range strings.Split(helpText(command, french), "\n") {
		if len([]rune(line)) > 80 && !strings.Contains(line, " bergerie ") {
			t.Errorf("too long: %q", line)
		}
	}
	for _, sub := range command.Commands() {
		if ownWords[sub.Name()] == "" {
			checkHelp(t, french, sub)
		}
	}
}

func TestAllHelpHasATranslation(t *testing.T) {
	root := newRoot()
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpFlag()
	root.InitDefaultVersionFlag()
	checkHelp(t, report.NewPrinter(io.Discard, save.Look{Language: "fr"}, save.UserStore()), root)
}

func TestTheLanguageComesFromTheFlagTheSettingsOrTheLocale(t *testing.T) {
	put := newHome(t)
	t.Setenv("LC_ALL", "fr_FR.UTF-8")
	bergerie("", "solve --size 4").expect(t, 0, "Résultat", "les loups gagnent en 8")
	bergerie("", "solve --size 4 --ascii").expect(t, 0, "Resultat")
	bergerie("", "solve --size 4 --lang en").expect(t, 0, "wolves win")
	bergerie("", "scores --size").expect(t, exitUsage, "--size demande une valeur", "Voir")
	french := bergerie("", "solve --size 4 --json")
	put("settings/look.txt", "[Language en]")
	bergerie("", "--help").expect(t, 0, "Usage:", "--size WIDTHxHEIGHT")
	bergerie("", "solve --time 5 --lang fr").expect(t, exitUsage, "secondes", "Voir")
	bergerie("", "--lang de").expect(t, exitUsage, "en or fr")
	if english := bergerie("", "solve --size 4 --json"); english != french {
		t.Errorf("JSON differs:\n%s\n%s", english.out, french.out)
	}
}

func TestAFileOrAPipeGetsUTF8(t *testing.T) {
	newHome(t)("settings/look.txt", "[Characters ascii]")
	for _, locale := range []string{"C", "fr_FR.ISO8859-1"} {
		t.Setenv("LC_ALL", locale)
		bergerie("", "solve --size 4 --lang fr").expect(t, 0, "Résultat")
		bergerie("", "tournament lamb level1 level2 --games 2 --markdown --lang fr").expect(t, 0, "é")
		bergerie("", "--size 3x8 --lang fr").expect(t, exitUsage, "de 4 à 100")
	}
}

func TestShellsCompleteCommandsFlagsAndPlayers(t *testing.T) {
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		bergerie("", "completion "+shell).expect(t, 0, "__complete")
	}
	for line, offered := range map[string]string{
		"": "robots", "--play": "wolves", "buffy stats --strategy": "planner", "tournament war ia1": "ia2", "war --lang": "fr",
	} {
		bergerie("", "__complete "+line, "").expect(t, 0, offered)
	}
}
