package roster

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"unicode"

	"bergerie/ai/arena"
	"bergerie/ai/kit"
	"bergerie/board"
)

// Form is a way to name a player. Forms are joined by |, to say which ones a command or a dialog accepts.
type Form int

// The forms of a player.
const (
	// BuiltIn is the name of a built-in player, in any spelling: level3, "Niveau 3".
	BuiltIn Form = 1 << iota
	// NamedBot is NAME=COMMAND.
	NamedBot
	// UnnamedBot is a command alone: the path of a file, or a text whose first word is a program.
	UnnamedBot
	// Submission is the path of a folder, an archive or a C++ source file, which has yet to be compiled.
	Submission
	// NamedSubmission is NAME=PATH for such a path. It gives a player whose form is Submission.
	NamedSubmission
)

// defaultBotName is the name of a bot that is given none.
const defaultBotName = "bot"

// Reasons why a text is refused.
const (
	errBuiltInName board.Message = "%s is a built-in player: give the bot another name"
	errNoFile      board.Message = "%s: no such file; for a command, write NAME=COMMAND"
	errNotBot      board.Message = "%q is not a bot: write NAME=COMMAND"
	errNoName      board.Message = "%q has no name: write NAME=COMMAND"
	errPath        board.Message = "%q is a path: write NAME=COMMAND, such as mine=./bot or 'mine=python3 bot.py'"
	errPathAsName  board.Message = "%q starts as a path does: give the bot a name with no /"
	errSources     board.Message = "%q is source code or a folder: on the command line, write NAME=PATH, such as mine=ia0.cpp, or --class DIR for a whole class"
)

// IsMisuse reports whether an error says that a player is written wrongly, and not that a file or a program is at fault.
func IsMisuse(err error) bool {
	for _, misuse := range []error{ErrPlayer, errBuiltInName, errNotBot, errNoName, errPath, errPathAsName, errSources} {
		if errors.Is(err, misuse) {
			return true
		}
	}
	return false
}

// Player is what a user's text stands for.
type Player struct {
	Form Form
	// Name is the standard spelling for a built-in player. A bot's name is kept as it was typed.
	Name string
	// Command is set for a bot, and Sources for a submission.
	Command string
	Sources kit.Submission

	game string
}

// Parse reads a player of a game in one of the accepted forms. It looks at the files that the text may name, and runs
// nothing. A path is never taken for a command line, even if its file is gone, since others may have chosen its name.
func Parse(game, text string, accepted Form) (Player, error) {
	builtIn, unknown := find(game, text)
	switch {
	case unknown == nil && accepted&BuiltIn != 0:
		return Player{Form: BuiltIn, Name: builtIn.name, game: game}, nil
	case accepted == BuiltIn:
		return Player{}, unknown
	case accepted&BuiltIn == 0:
		unknown = errNotBot.With(board.Excerpt(text))
	}
	sources, notSources := kit.At(text)
	name, command, isNamed := cutName(text, accepted)
	switch {
	case strings.TrimSpace(text) == "":
		return Player{}, unknown
	case notSources == nil && accepted&Submission != 0:
		return submitted(sources.Name, sources), nil
	case notSources == nil:
		return Player{}, errSources.With(board.Excerpt(text))
	case isNamed:
		return named(game, name, command, accepted)
	case kit.IsWrittenAsSubmission(text) && errors.Is(notSources, fs.ErrNotExist):
		return Player{}, errNoFile.With(text)
	case kit.IsWrittenAsSubmission(text):
		return Player{}, notSources
	case accepted&UnnamedBot != 0 && isCommand(text):
		return Player{Form: UnnamedBot, Name: defaultBotName, Command: text}, nil
	case exists(text):
		return Player{}, errPath.With(board.Excerpt(text))
	case accepted&UnnamedBot != 0:
		return Player{}, errNoFile.With(text)
	case strings.Contains(text, " ") && isCommand(text):
		return Player{}, errNoName.With(board.Excerpt(text))
	case strings.Contains(text, "="):
		return Player{}, errPathAsName.With(board.Excerpt(text))
	}
	return Player{}, unknown
}

// named returns the player of NAME=TEXT, where the text is a command or a submission.
func named(game, typedName, text string, accepted Form) (Player, error) {
	player, err := namedBot(game, typedName, text)
	if err != nil {
		return Player{}, err
	}
	path := strings.TrimSpace(text)
	// A program of PATH comes before a folder of the same name, as it does in a shell.
	if _, notProgram := exec.LookPath(path); notProgram == nil && filepath.Base(path) == path {
		return player, nil
	}
	sources, notSources := kit.At(path)
	switch {
	case notSources == nil && accepted&NamedSubmission != 0:
		return submitted(player.Name, sources), nil
	case notSources == nil:
		return Player{}, errSources.With(board.Excerpt(path))
	case kit.IsWrittenAsSubmission(path) && errors.Is(notSources, fs.ErrNotExist) && !arena.OpensWithProgram(path):
		return Player{}, errNoFile.With(path)
	}
	return player, nil
}

func submitted(name string, sources kit.Submission) Player {
	sources.AllowExample()
	return Player{Form: Submission, Name: name, Sources: sources}
}

func namedBot(game, typedName, command string) (Player, error) {
	name := strings.TrimFunc(typedName, func(r rune) bool { return r == '\t' || unicode.Is(unicode.Zs, r) })
	switch {
	case strings.TrimSpace(name) == "":
		return Player{}, errNoName.With(board.Excerpt(typedName + "=" + command))
	case strings.TrimSpace(command) == "":
		return Player{}, errNotBot.With(board.Excerpt(typedName + "=" + command))
	case IsBuiltIn(game, name):
		// A record could not tell the bot from the built-in player.
		return Player{}, errBuiltInName.With(name)
	}
	return Player{Form: NamedBot, Name: name, Command: command}, nil
}

// cutName splits NAME=COMMAND. It finds no name where the equals sign belongs to a path or to a command.
func cutName(text string, accepted Form) (name, command string, found bool) {
	name, command, found = strings.Cut(text, "=")
	folder, _, hasSlash := strings.Cut(filepath.ToSlash(name), "/")
	// A name such as 4/B is allowed, but not where a submission is: the whole folder of that one may be gone.
	isPath := exists(text) || hasSlash && (exists(folder+"/") || accepted&Submission != 0)
	return name, command, found && !isPath && !isInsideCommand(name, command)
}

// isInsideCommand tells the equals sign of "python3 bot.py --depth=3" from that of "python3 bot=python3 bot.py".
func isInsideCommand(before, after string) bool {
	words := strings.Fields(before)
	if len(words) < 2 || !arena.OpensWithProgram(words[0]) {
		return false
	}
	for _, argument := range words[1:] {
		if strings.HasPrefix(argument, "-") || exists(argument) {
			return true
		}
	}
	return words[0] == "env" || !arena.OpensWithProgram(after)
}

// isCommand reports whether a text with no name before it may be run.
func isCommand(text string) bool {
	if !exists(text) {
		return arena.OpensWithProgram(text)
	}
	// A file's bare name would be split into words and looked for in PATH, so it must be there as it is.
	_, err := exec.LookPath(text)
	return err == nil || filepath.Base(text) != text
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Enter parses a player, and returns it ready for a referee. It starts a bot once, to make sure that it can.
// The accepted forms leave out submissions, which need a compiler.
func Enter(game, text string, accepted Form) (*arena.Entrant, error) {
	player, err := Parse(game, text, accepted)
	if err != nil {
		return nil, err
	}
	return player.Entrant()
}

// Entrant returns a built-in player or a bot, ready for a referee. It starts a bot once, to make sure that it can.
func (p Player) Entrant() (*arena.Entrant, error) {
	if p.Form != BuiltIn {
		return arena.Program(p.Name, p.Command)
	}
	opponent, err := Opponent(p.game, p.Name)
	if err != nil {
		return nil, err
	}
	return arena.NewEntrant(p.Name, opponent), nil
}
