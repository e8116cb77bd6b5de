package save

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/save/internal/textfile"
	"bergerie/save/record"
)

const (
	errNoSize     board.Message = "the scenario has no size: add a line like size 20x10"
	errGivenTwice board.Message = "%s is given twice"
	errWorld      board.Message = "%q is not a world: write %v or %v"
	errKind       board.Message = "%q is not a kind of robot: choose one of %v"
	errRobot      board.Message = "write a robot as its kind, x and y, then perhaps a heading and a speed, like polite 3 4 east 1"
	errHeading    board.Message = "%q is not a heading: write north, east, south or west"
	errSpeed      board.Message = "%q is not a speed: it goes from 0 to %d"
)

var headings = map[string]robots.Heading{
	"north": robots.North, "nord": robots.North, "n": robots.North,
	"east": robots.East, "est": robots.East, "e": robots.East,
	"south": robots.South, "sud": robots.South, "s": robots.South,
	"west": robots.West, "ouest": robots.West, "w": robots.West, "o": robots.West,
}

// scenario is what a file says, before the world is made: its lines may come in any order.
type scenario struct {
	size                board.Size
	shape               robots.Shape
	sizeLine, worldLine int
	robots              []robots.Robot
	lines               []int // This is the line of each robot.
}

// ParseScenario reads a world of robots from a text. ReadScenario reads a file, and gives its warnings too.
func ParseScenario(data []byte) (robots.World, error) {
	file, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	return parseScenario(file)
}

func parseScenario(file textfile.File) (robots.World, error) {
	s := &scenario{shape: robots.Shapes()[0]}
	for number, text := 1, file.Text; text != ""; number++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		line, _, _ = strings.Cut(line, "#")
		if file.HasBadByte(number, line) {
			return nil, textfile.ErrLine.With(number, textfile.ErrNotUTF8)
		}
		words := strings.FieldsFunc(foldWord(line), func(r rune) bool {
			return unicode.IsSpace(r) || strings.ContainsRune(`,;:=()"'“”„‘’«»`, r)
		})
		if len(words) == 0 {
			continue
		}
		if err := s.read(number, words[0], words[1:]); err != nil {
			return nil, textfile.ErrLine.With(number, err)
		}
	}
	return s.world()
}

func (s *scenario) read(line int, word string, rest []string) (err error) {
	switch word {
	case "format":
		return record.CheckFormat(strings.Join(rest, " "))
	case "size", "taille":
		if s.sizeLine > 0 {
			return errGivenTwice.With(word)
		}
		s.sizeLine = line
		if len(rest) == 2 && strings.Trim(rest[0]+rest[1], "0123456789") == "" {
			rest = []string{rest[0], "x", rest[1]}
		}
		s.size, err = board.ParseSize(strings.Join(rest, " "))
		return err
	case "world", "monde":
		if s.worldLine > 0 {
			return errGivenTwice.With(word)
		}
		s.worldLine = line
		s.shape, err = findShape(strings.Join(rest, " "))
		return err
	}
	robot, err := parseRobot(word, rest)
	s.robots, s.lines = append(s.robots, robot), append(s.lines, line)
	if len(s.robots) > robots.MaxRobots {
		return robots.ErrCrowd.With(robots.MaxRobots)
	}
	return err
}

func parseRobot(kind string, words []string) (robots.Robot, error) {
	robot, err := newRobot(kind)
	if err != nil {
		return nil, err
	}
	if len(words) < 2 || len(words) > 4 {
		return nil, errRobot
	}
	x, errX := strconv.ParseInt(words[0], 10, 32)
	y, errY := strconv.ParseInt(words[1], 10, 32)
	if errX != nil || errY != nil {
		return nil, errRobot
	}
	robot.PutAt(board.Cell{X: int(x) - 1, Y: int(y) - 1})
	words = words[2:]
	if len(words) == 2 || len(words) == 1 && !unicode.IsDigit(rune(words[0][0])) {
		heading, known := headings[words[0]]
		if !known {
			return nil, errHeading.With(board.Excerpt(words[0]))
		}
		robot.Face(heading)
		words = words[1:]
	}
	if len(words) > 0 {
		speed, err := strconv.Atoi(words[0])
		robot.SetSpeed(speed)
		if err != nil || robot.Speed() != speed {
			return nil, errSpeed.With(board.Excerpt(words[0]), robots.MaxSpeed)
		}
	}
	return robot, nil
}

func (s *scenario) world() (robots.World, error) {
	if s.sizeLine == 0 {
		return nil, errNoSize
	}
	world, err := robots.NewShaped(s.size, s.shape)
	if err != nil {
		return nil, textfile.ErrLine.With(s.sizeLine, err)
	}
	for i, robot := range s.robots {
		// A torus would wrap the cell, but in a file it is a mistake.
		if at := robot.Position(); !s.size.Contains(at) {
			return nil, textfile.ErrLine.With(s.lines[i], robots.ErrOutside.With(at.X+1, at.Y+1))
		}
		if err := world.Add(robot); err != nil {
			return nil, textfile.ErrLine.With(s.lines[i], err)
		}
	}
	return world, nil
}

// ScenarioText returns a world as it is stored.
func ScenarioText(world robots.World) string {
	var text strings.Builder
	fmt.Fprintf(&text, "size %s\nworld %s\n", world.Size(), world.Shape().Name)
	for _, robot := range world.Robots() {
		fmt.Fprintf(&text, "%s %d %d %s %d\n", robot.Kind(), robot.Position().X+1, robot.Position().Y+1, robot.Heading(), robot.Speed())
	}
	return text.String()
}

var (
	accents = strings.NewReplacer(
		"à", "a", "â", "a", "ç", "c", "é", "e", "è", "e", "ê", "e", "ë", "e", "î", "i", "ï", "i", "ô", "o", "ù", "u", "û", "u", "ü", "u",
		"\u0300", "", "\u0301", "", "\u0302", "", "\u0308", "", "\u0327", "",
	)
	shapeSynonyms = map[string]string{"clos": "closed", "torique": "torus"}
)

// foldWord drops the letter case and the accents, which make no difference in a scenario.
func foldWord(word string) string { return accents.Replace(strings.ToLower(word)) }

// nameList is a detail of an error: the names that would have been understood, in each language.
type nameList struct{ english, french []string }

func (n *nameList) add(english, french string) {
	if french == "" {
		french = english
	}
	n.english = append(n.english, english)
	n.french = append(n.french, french)
}

func (n *nameList) Error() string  { return strings.Join(n.english, ", ") }
func (n *nameList) French() string { return strings.Join(n.french, ", ") }

func newRobot(word string) (robots.Robot, error) {
	// Nearly every line has a name as it is registered, and folding them all is slow.
	for _, kind := range robots.Kinds() {
		if word == kind.Name {
			return kind.New(), nil
		}
	}
	names := &nameList{}
	for _, kind := range robots.Kinds() {
		if word == foldWord(kind.Name) || word == foldWord(kind.French) {
			return kind.New(), nil
		}
		names.add(kind.Name, kind.French)
	}
	return nil, errKind.With(board.Excerpt(word), names)
}

func findShape(word string) (robots.Shape, error) {
	shapes := robots.Shapes()
	others, last := &nameList{}, &nameList{}
	for i, shape := range shapes {
		if word != "" && (word == foldWord(shape.Name) || word == foldWord(shape.French) || shapeSynonyms[word] == shape.Name) {
			return shape, nil
		}
		if i < len(shapes)-1 {
			others.add(shape.Name, shape.French)
		} else {
			last.add(shape.Name, shape.French)
		}
	}
	return robots.Shape{}, errWorld.With(board.Excerpt(word), others, last)
}
