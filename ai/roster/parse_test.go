//go:build !windows

package roster

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"bergerie/ai/kit"
	"bergerie/board"
)

// inFolderWith makes a new folder, with some empty programs in it, the current one.
func inFolderWith(t *testing.T, paths ...string) {
	before, err := os.Getwd()
	if err != nil || os.Chdir(t.TempDir()) != nil {
		t.Fatal("cannot change folder")
	}
	t.Cleanup(func() { _ = os.Chdir(before) })
	for _, path := range paths {
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, nil, 0o700) != nil {
			t.Fatal("cannot write", path)
		}
	}
}

// The forms that a tournament or a flag, a dialog and a retry accept.
const (
	inTournament = BuiltIn | NamedBot
	inDialog     = NamedBot | UnnamedBot
	inRetry      = NamedBot | UnnamedBot | Submission
)

func TestATextMeansOnePlayerWhereverItIsAccepted(t *testing.T) {
	inFolderWith(t, "bot.sh", "bots/a=b;x", "group/ia0.cpp")
	named := func(name, command string) Player { return Player{Form: NamedBot, Name: name, Command: command} }
	wanted := map[string]Player{
		"Fuite":            {Form: BuiltIn, Name: "flee", game: "war"},
		"DeepWolf=true":    named("DeepWolf", "true"),
		" My Bot = true":   named("My Bot", " true"),
		"x=env A=1 ./bot":  named("x", "env A=1 ./bot"),
		"sh bot=sh bot.sh": named("sh bot", "sh bot.sh"),
		"level3=true":      named("level3", "true"),
		"group/ia0.cpp":    {Form: Submission, Name: "ia0", Sources: kit.Submission{Name: "ia0", Path: "group/ia0.cpp"}},
	}
	for _, command := range []string{
		"true", "true -v", "sh bot.sh --depth=3", "sh bot.sh mode=test", "sh --mode=test", "./bot.sh depth=3", "env A=true ./bot.sh",
		"cd bots && A=1 ./x", "bots/a=b;x",
	} {
		wanted[command] = Player{Form: UnnamedBot, Name: "bot", Command: command}
	}
	for text, want := range wanted {
		for _, accepted := range []Form{BuiltIn, NamedBot, inTournament, inDialog, inRetry} {
			got, err := Parse("war", text, accepted)
			got.Sources = kit.Submission{Name: got.Sources.Name, Path: got.Sources.Path}
			if isAccepted := accepted&want.Form != 0; isAccepted && got != want || !isAccepted && err == nil {
				t.Errorf("%q among the forms %b: got %+v, %v", text, accepted, got, err)
			}
		}
	}
}

func TestARefusalSaysWhatToWrite(t *testing.T) {
	inFolderWith(t, "bot.py", "true x", "group/ia0.cpp")
	everywhere := []Form{inTournament, inDialog, inRetry}
	for _, c := range []struct {
		texts []string
		where []Form
		want  board.Message
	}{
		{[]string{"ia2=true", "IA 2=true", "Hasard =true"}, everywhere, errBuiltInName},
		{[]string{"=true", " =true"}, everywhere, errNoName},
		{[]string{"mine=", "mine= "}, everywhere, errNotBot},
		{[]string{"bot.py", "true x"}, everywhere, errPath},
		{[]string{"gone.cpp", "true gone.cpp", "gone/"}, everywhere, errNoFile},
		{[]string{"group", "group/ia0.cpp"}, []Form{inTournament, inDialog}, errSources},
		{[]string{"gone;true", "group/g;true;x", "group/a=true", "/no/such/a=true"}, []Form{inDialog, inRetry}, errNoFile},
		{[]string{"group/a=true"}, []Form{inTournament}, errPathAsName},
		{[]string{"sh bot.py --depth=3"}, []Form{inTournament}, errNoName},
		{[]string{"", "best", "true", "level3"}, []Form{BuiltIn, inTournament}, ErrPlayer},
	} {
		for _, text := range c.texts {
			for _, accepted := range c.where {
				if _, err := Parse("war", text, accepted); !errors.Is(err, c.want) {
					t.Errorf("%q among the forms %b: got %v", text, accepted, err)
				}
			}
		}
	}
}

func TestANameMayHoldASlashUnlessItCouldBeASubmissionThatIsGone(t *testing.T) {
	for _, accepted := range []Form{inTournament, inDialog} {
		if player, err := Parse("war", "4/B=true", accepted); err != nil || player.Name != "4/B" {
			t.Errorf("got %+v, %v", player, err)
		}
	}
	if _, err := Parse("war", "4/B=true", inRetry); !errors.Is(err, errNoFile) {
		t.Errorf("got %v", err)
	}
}
