package robotlab

import (
	"bergerie/board"
	"bergerie/board/robots"
)

// trailTurns is how long a trail lasts.
const trailTurns = 16

// ErrFault is the reason for a robot that broke the rules.
const ErrFault board.Message = "robot %d stays where it is: %v"

// Run is a world at some turn, with what its robots last did.
type Run struct {
	World robots.World
	Turn  int

	dice board.Dice
	// deeds holds each robot's last act, by its number.
	deeds []robots.Deed
	// trails holds, while they are on, who last left each cell and when.
	trails []footprint
}

type footprint struct {
	turn  int32
	robot robots.ID
}

// NewRun returns a world at turn 0.
func NewRun(world robots.World, seed uint64) *Run {
	return &Run{World: world, dice: board.NewDice(seed, 0)}
}

// playTurn returns the last fault of the turn, if there is one.
func (r *Run) playTurn() (fault error) {
	r.Turn++
	robots.Run(r.World, 1, &r.dice, func(deed robots.Deed) {
		r.note(deed)
		if deed.Fault != nil {
			fault = ErrFault.With(deed.Robot, deed.Fault)
		}
	})
	return fault
}

func (r *Run) note(deed robots.Deed) {
	for len(r.deeds) <= int(deed.Robot) {
		r.deeds = append(r.deeds, robots.Deed{})
	}
	r.deeds[deed.Robot] = deed
	if r.HasTrails() && deed.From != deed.To {
		*r.footprint(deed.From) = footprint{int32(r.Turn), deed.Robot}
	}
}

// LastDeed returns a robot's last act, which is empty if it has not acted.
func (r *Run) LastDeed(id robots.ID) robots.Deed {
	if int(id) < len(r.deeds) {
		return r.deeds[id]
	}
	return robots.Deed{}
}

// HasTrails reports whether trails are recorded.
func (r *Run) HasTrails() bool { return r.trails != nil }

// SetTrails starts the trails afresh, or stops them.
func (r *Run) SetTrails(on bool) {
	r.trails = nil
	if size := r.World.Size(); on {
		r.trails = make([]footprint, size.Width*size.Height)
	}
}

// Trail returns the robot that has lately left a cell, or nil.
func (r *Run) Trail(cell board.Cell) robots.Robot {
	if !r.HasTrails() {
		return nil
	}
	last := r.footprint(cell)
	if _, present := r.World.Where(last.robot); present && r.Turn-int(last.turn) < trailTurns {
		return r.World.Robot(last.robot)
	}
	return nil
}

func (r *Run) footprint(cell board.Cell) *footprint {
	return &r.trails[cell.Y*r.World.Size().Width+cell.X]
}
