package save

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"bergerie/board"
	"bergerie/board/robots"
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

var (
	headings = map[string]robots.Heading{
		"north": robots.North, "nord": robots.North, "n": robots.North, "east": robots.East, "est": robots.East, "e": robots.East,
		"south": robots.South, "sud": robots.South, "s": robots.South, "west": robots.West, "ouest": robots.West, "w": robots.West, "o": robots.West,
	}
)

// scenario is what a file says, before the world is made: its lines may come in any order.
type scenario struct {
	size                board.Size
	shape               robots.Shape
	sizeLine, worldLine int
	robots              []robots.Robot
	lines               []int // of each robot
}

// ParseScenario reads a world of robots from a text that is no file's. A file may have warnings too: see ReadScenario.
func ParseScenario(data []byte) (robots.World, error) {
	text, bad, err := decode(data)
	if err != nil {
		return nil, err
	}
	return parseScenario(text, bad)
}

func parseScenario(text string, bad badLines) (robots.World, error) {
	s := &scenario{shape: robots.Shapes()[0]}
	for number := 1; text != ""; number++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		line, _, _ = strings.Cut(line, "#")
		if bad.spoil(number, line) {
			return nil, errLine.With(number, errNotUTF8)
		}
		words := strings.FieldsFunc(foldWord(line), func(r rune) bool {
			return unicode.IsSpace(r) || strings.ContainsRune(",;:=()"+quotes, r)
		})
		if len(words) == 0 {
			continue
		}
		if err := s.read(number, words[0], words[1:]); err != nil {
			return nil, errLine.With(number, err)
		}
	}
	return s.world()
}

func (s *scenario) read(line int, word string, rest []string) (err error) {
	switch word {
	case "format":
		return checkFormat(strings.Join(rest, " "))
	case "size", "taille":
		if s.sizeLine > 0 {
			return errGivenTwice.With(word)
		}
		s.sizeLine = line
		if len(rest) == 2 && afterDigits(rest[0]+rest[1]) == "" {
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
	if len(words) == 2 || len(words) == 1 && !isDigit(words[0][0]) {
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
		return nil, errLine.With(s.sizeLine, err)
	}
	for i, robot := range s.robots {
		// A torus would wrap it, but in a file that is a slip.
		if at := robot.Position(); !s.size.Contains(at) {
			return nil, errLine.With(s.lines[i], robots.ErrOutside.With(at.X+1, at.Y+1))
		}
		if err := world.Add(robot); err != nil {
			return nil, errLine.With(s.lines[i], err)
		}
	}
	return world, nil
}

// ScenarioText returns a world as it is stored.
func ScenarioText(world robots.World) string {
	var text strings.Builder
	fmt.Fprintf(&text, "size %s\nworld %s\n", world.Size(), robots.ShapeOf(world).Name)
	for _, robot := range world.Robots() {
		fmt.Fprintf(&text, "%s %d %d %s %d\n", robot.Kind(), robot.Position().X+1, robot.Position().Y+1, robot.Heading(), robot.Speed())
	}
	return text.String()
}
