package robots

// Kind is a kind of robot.
type Kind struct {
	// Name and French are what scenarios call it, in lower case.
	Name, French string
	Glyph        rune
	New          func() Robot
}

var kinds = []Kind{
	{"fixed", "fixe", '#', func() Robot { return &fixed{} }},
	{"crazy", "fou", '?', func() Robot { return &crazy{} }},
	{"polite", "poli", 'P', func() Robot { return &polite{} }},
	{"hurried", "pressé", '!', func() Robot { return &hurried{} }},
	{"friendly", "amical", '&', func() Robot { return &friendly{} }},
}

// Register adds a kind from outside this package. Call it from an init function.
func Register(kind Kind) { kinds = append(kinds, kind) }

// Kinds lists the kinds of robot.
func Kinds() []Kind { return kinds[:len(kinds):len(kinds)] }

// KindOf returns a robot's place among the Kinds, or -1.
func KindOf(robot Robot) int {
	for i, kind := range kinds {
		if kind.Name == robot.Kind() {
			return i
		}
	}
	return -1
}
