package report

import (
	"strings"

	"bergerie/board"
	"bergerie/board/robots"
)

type worldJSON struct {
	Steps  int         `json:"steps"`
	Seed   uint64      `json:"seed"`
	Size   string      `json:"size"`
	Torus  bool        `json:"torus"`
	World  string      `json:"world"`
	Robots []robotJSON `json:"robots"`
}

type robotJSON struct {
	Kind    string `json:"kind"`
	X       int    `json:"x"`
	Y       int    `json:"y"`
	Heading string `json:"heading"`
	Speed   int    `json:"speed"`
}

// World writes a world of robots after some turns, as a map or as JSON.
func (p *Printer) World(world robots.World, steps int, seed uint64) string {
	if p.Format != JSON {
		return p.worldMap(world) + p.words.T("Turns: %d. Seed: %d.", steps, seed) + "\n"
	}
	out := worldJSON{steps, seed, world.Size().String(), world.Wraps(), world.Shape().Name, []robotJSON{}}
	for _, robot := range world.Robots() {
		cell := robot.Position()
		out.Robots = append(out.Robots, robotJSON{robot.Kind(), cell.X + 1, cell.Y + 1, robot.Heading().String(), robot.Speed()})
	}
	return toJSON(out)
}

func (p *Printer) worldMap(world robots.World) string {
	var rows, legend []string
	for y := 0; y < world.Size().Height; y++ {
		row := []rune(strings.Repeat(". ", world.Size().Width))
		for x := 0; x < world.Size().Width; x++ {
			if id := world.At(board.Cell{X: x, Y: y}); id != 0 {
				robot := world.Robot(id)
				row[2*x], row[2*x+1] = robots.Kinds()[robots.KindOf(robot)].Glyph, rune(">v<^"[robot.Heading()])
			}
		}
		rows = append(rows, strings.TrimRight(string(row), " "))
	}
	for _, kind := range robots.Kinds() {
		legend = append(legend, string(kind.Glyph)+" "+p.words.Name(kind.Name, kind.French))
	}
	return lines(append(rows, "", strings.Join(legend, "  ")))
}
