package save

import (
	"fmt"
	"strings"

	"bergerie/board/robots"
)

const scenariosFolder = "scenarios"

// examples holds the built-in scenarios, with a semicolon for each line's end.
var examples = map[string]string{
	"square": "size 22x18; world closed;" + wall(6, 5, 1, 0, 4) + wall(6, 6, 0, 1, 2) + wall(14, 14, 1, 0, 4) + wall(17, 12, 0, 1, 2) +
		"polite 1 1; polite 22 18 west; hurried 3 9; hurried 20 6 south 2; hurried 11 16 west; crazy 12 3; crazy 4 15; crazy 11 9; friendly 2 17; friendly 20 2",
	"patrol": "size 18x12; world closed; polite 1 1; polite 7 1; polite 13 1; polite 18 12 west; polite 10 12 west; crazy 9 6",
	"spiral": "size 15x15; world closed; fixed 14 14; fixed 13 2; fixed 2 3; fixed 3 13; fixed 12 12; fixed 11 4; fixed 4 5; fixed 5 11; fixed 10 10; fixed 9 6;" +
		"hurried 1 14; hurried 15 15 north 2",
	"cage":    "size 16x12; world closed;" + wall(5, 3, 1, 0, 8) + wall(5, 10, 1, 0, 8) + wall(5, 4, 0, 1, 6) + wall(12, 4, 0, 1, 5) + "crazy 7 5; crazy 8 7; crazy 9 5; crazy 7 8; crazy 10 7",
	"friends": "size 22x16; world torus; friendly 2 2; friendly 20 3; friendly 11 8; friendly 3 14; friendly 18 13; fixed 7 5; fixed 15 11; hurried 1 9",
}

func wall(x, y, dx, dy, length int) string {
	var text strings.Builder
	for i := 0; i < length; i++ {
		fmt.Fprintf(&text, "fixed %d %d;", x+i*dx, y+i*dy)
	}
	return text.String()
}

// ReadScenario reads the world in a file. If there is no such file, it takes the
// name of a saved scenario, or else of a built-in one.
func (s Store) ReadScenario(name string) (world robots.World, warnings []error, err error) {
	path := s.locate(scenariosFolder, name)
	if _, builtIn := examples[name]; builtIn && !exists(path) {
		world, err = Example(name)
		return world, nil, err
	}
	data, err := readFile(path)
	if err != nil {
		return nil, nil, errFile.With(path, err)
	}
	text, bad, err := decode(data)
	if err == nil {
		world, err = parseScenario(text, bad)
	}
	if err != nil {
		return nil, nil, errFile.With(path, err)
	}
	return world, bad.warnings(), nil
}

// Example returns a built-in scenario: square, patrol, spiral, cage or friends.
func Example(name string) (robots.World, error) {
	return ParseScenario([]byte(strings.ReplaceAll(examples[name], ";", "\n")))
}

// SaveScenario stores a world under a name. Unless told to replace, it fails with ErrExists if the name is taken.
func (s Store) SaveScenario(name string, world robots.World, replace bool) error {
	path, err := s.namedPath(scenariosFolder, name)
	if err != nil {
		return err
	}
	return writeFile(path, ScenarioText(world), replace)
}

// Scenarios lists the files of the saved scenarios, by name. It does not read them.
func (s Store) Scenarios() []Entry { return s.files(scenariosFolder) }
